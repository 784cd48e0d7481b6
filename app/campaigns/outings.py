"""Playing a campaign online: at most one table at a time, whose result enters the journal with its last move."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from app.campaigns import departure, homecoming
from app.campaigns.campaign import Campaign, Match, Outing
from app.campaigns.cleaning import cleaned
from app.campaigns.entries import Hero
from app.campaigns.ledger import Desk, Ledger, now
from app.campaigns.matching import Catalogue, Matcher, catalogue_of
from app.games.quest.game import QUEST
from app.games.quest.rules.handover import Party
from app.kernel.errors import Refusal
from app.kernel.setups import Setup
from app.kernel.words import join, say
from app.store import groups
from app.store.database import Unit
from app.tables import rows
from app.tables.errors import Conflict
from app.tables.library import Edition
from app.tables.records import BOT, Group, Player
from app.tables.service import Service
from app.tables.table import Table
from app.tables.visit import Member


class Unmatched(Conflict):
    def __init__(self, things: Sequence[departure.Thing]) -> None:
        names = join(thing.name for thing in things)
        super().__init__(say("The pack does not know {names}. Match each to a card, or leave it at home.", names=names))
        self.things = things


class MovedOn(Conflict):
    def __init__(self) -> None:
        super().__init__(say("The campaign has moved on meanwhile."))


def player_of(hero: Hero, group: Group) -> Player | None:
    return group.player(hero.player_id) or rows.named(group.players, hero.player)


class Outings:
    def __init__(self, service: Service, ledger: Ledger) -> None:
        self._service = service
        self._ledger = ledger
        self.built_in = service.library.editions.get(QUEST.id)
        """None on a server without the game, where campaigns can still be tracked."""
        service.keeper.on_finish.append(self._come_home)
        service.keeper.on_delete.append(self._abandon)

    def need_built_in(self) -> Edition:
        if self.built_in is None:
            raise Conflict(say("This server does not have The Emberdeep, so it can only track campaigns."))
        return self.built_in

    def edition(self, campaign: Campaign) -> Edition | None:
        """What its next table gets. None if that cannot be loaded."""
        edition = campaign.edition or self.built_in
        return edition if edition and edition.fault is None else None

    def need_edition(self, campaign: Campaign) -> Edition:
        self.need_built_in()
        if (edition := self.edition(campaign)) is None:
            raise Conflict(say("This campaign's cards cannot be loaded. Its host can choose another pack."))
        return edition

    def catalogue(self, campaign: Campaign) -> Catalogue | None:
        return catalogue_of(edition) if (edition := self.edition(campaign)) else None

    def matcher(self, campaign: Campaign) -> Matcher | None:
        return Matcher(catalogue, campaign.details) if (catalogue := self.catalogue(campaign)) else None

    def need_matcher(self, campaign: Campaign) -> Matcher:
        return Matcher(catalogue_of(self.need_edition(campaign)), campaign.details)

    async def set_options(self, member: Member, options: Mapping[str, str]) -> None:
        """They hold from the next table on."""
        self._service.library.edition(QUEST.id).offer.options(options)

        async def work(desk: Desk) -> None:
            await desk.set_details(replace(desk.campaign.details, options={**self.options(desk.campaign), **options}))

        await self._ledger.change(member, work)

    def options(self, campaign: Campaign) -> dict[str, str]:
        """Without any that the game no longer offers."""
        chosen = campaign.details.options
        settings = edition.offer.settings if (edition := self.edition(campaign)) else ()
        return {one.id: chosen[one.id] if one.allows(chosen.get(one.id, "")) else str(one.default) for one in settings}

    async def match(self, member: Member, matches: Sequence[Match]) -> None:
        async def work(desk: Desk) -> None:
            details, cards = desk.campaign.details, self.need_matcher(desk.campaign).catalogue.cards
            for match in matches:
                if match.card is not None and match.card not in cards[match.sort]:
                    raise Refusal(say("The pack has no card “{id}” of that kind.", id=match.card))
            latest = {(match.sort, match.name.casefold()): match for match in (*details.matches, *matches)}
            await desk.set_details(cleaned(replace(details, matches=tuple(latest.values()))))

        await self._ledger.change(member, work)

    async def go_on(self, member: Member, played: int | None = None, scenario: str | None = None) -> str:
        """The id of the running table, or of a new one. `played` is `Campaign.played` as the asker knew it."""

        async def work(desk: Desk) -> str:
            campaign = desk.campaign
            if campaign.outing:
                return campaign.outing.table
            if played not in (None, campaign.played):
                raise MovedOn
            desk.need_room(for_new_entry=True)
            return await self._set_out(desk, member.as_player(), scenario)

        return await self._ledger.change(member, work)

    async def _set_out(self, desk: Desk, starter: Player, scenario: str | None) -> str:
        campaign, matcher = desk.campaign, self.need_matcher(desk.campaign)
        if unknown := [thing for thing in departure.things_on(campaign.sheet, matcher) if not thing.settled]:
            raise Unmatched(unknown)
        scenario = scenario or departure.next_scenario(campaign.sheet, matcher)
        if scenario is None:
            raise Conflict(say("The campaign has no quest left. Begin a second run, or choose a quest."))
        luggage = departure.pack_up(campaign.sheet, matcher, scenario)
        if obstacle := luggage.obstacle(scenario):
            raise Conflict(obstacle)
        # Whoever starts the table looks after the heroes of those who have not come yet, and can hand them over.
        owners = {
            card: BOT if hero.player_id == BOT else (player_of(hero, desk.group) or starter).id
            for card, hero in luggage.heroes.items()
        }
        setup = Setup(scenario, tuple(owners), self.options(campaign), luggage.party.as_handover())
        seed = f"{campaign.details.seed}/{campaign.played}" if campaign.details.seed else None
        if campaign.details.online and not campaign.tables:
            await groups.set_open(desk.unit, campaign.id, False)
        edition = self.need_edition(campaign)
        table = await self._service.opening.in_group(desk.unit, desk.group, edition, setup, [*owners.values()], seed)
        heroes = {card: hero.id for card, hero in luggage.heroes.items()}
        outing = Outing(table.id, scenario, campaign.version, luggage.party, heroes, owners, luggage.gear, luggage.pool)
        await desk.set_outing(outing)
        if table.result is not None:
            # A supply phase can be over without a single decision, before the campaign knew its table.
            await self._come_home(desk.unit, table)
        return table.id

    async def _come_home(self, unit: Unit, table: Table) -> None:
        if not table.managed or table.result is None:
            return
        desk = await self._ledger.desk(unit, table.group)
        outing = desk.campaign.outing
        if outing is not None and outing.table == table.id:
            # With the table's own pack, which may be older than the server's.
            matcher = Matcher(catalogue_of(table.edition), desk.campaign.details)
            result = Party.from_handover(table.result.handover or {})
            await desk.append("", homecoming.entry_for(table, result, outing, matcher, now().date()), table.id)
            await desk.set_outing(None)

    async def _abandon(self, unit: Unit, table: Table) -> None:
        """Without its running table, a campaign is as it was before."""
        if table.managed:
            desk = await self._ledger.desk(unit, table.group)
            outing = desk.campaign.outing
            await desk.set_outing(None if outing and outing.table == table.id else outing)
