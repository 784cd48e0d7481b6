"""Moving a campaign to another pack, or to a newer version of its own, between quests."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from app.campaigns import departure
from app.campaigns.campaign import Campaign, Details, Match, OwnPack, Sort
from app.campaigns.cleaning import cleaned
from app.campaigns.ledger import Desk, Ledger
from app.campaigns.matching import Matcher, catalogue_of
from app.campaigns.outings import Outings
from app.kernel.words import Words, join, say
from app.packs.comparing import Differences, differences
from app.tables.errors import Conflict
from app.tables.library import Edition
from app.tables.visit import Member


@dataclass(frozen=True)
class Proposal:
    """What would happen. `pack` is None for the built-in one."""

    campaign: Campaign
    before: Edition
    after: Edition
    pack: OwnPack | None

    @cached_property
    def differences(self) -> Differences:
        return differences(self.before.content, self.after.content)

    @property
    def is_in_use(self) -> bool:
        origin = self.pack.origin if self.pack else None
        return (self.campaign.edition or self.before).hash == self.after.hash and self.campaign.details.pack == origin

    @property
    def obstacles(self) -> Sequence[Words]:
        return list(self._obstacles())

    @property
    def stays_at_home(self) -> Sequence[str]:
        """Cards in the pool that the new pack lacks. They remain on the sheet."""
        return [name for name in self.campaign.sheet.pool if self._is_gone("pool", name)]

    @property
    def next_quest(self) -> Words | None:
        ahead = departure.quests_ahead(self.campaign.sheet, Matcher(self._new.catalogue, self.details))
        return self._new.catalogue.cards["quest"][ahead[0]].name if ahead else None

    @cached_property
    def details(self) -> Details:
        """The sheet holds names, so a card that keeps its id under a new name is matched to the old one."""
        matches = {(match.sort, match.name.casefold()): match for match in self.campaign.details.matches}
        for sort, name in self._names():
            card = self._old.card(sort, name)
            if card in self._new.catalogue.cards[sort] and self._new.card(sort, name) != card:
                matches[sort, name.casefold()] = Match(sort, name, card)
            elif self._is_gone(sort, name):
                matches[sort, name.casefold()] = Match(sort, name, None)
        origin = self.pack.origin if self.pack else None
        return cleaned(replace(self.campaign.details, matches=tuple(matches.values()), pack=origin))

    @cached_property
    def _old(self) -> Matcher:
        return Matcher(catalogue_of(self.before), self.campaign.details)

    @cached_property
    def _new(self) -> Matcher:
        return Matcher(catalogue_of(self.after), self.campaign.details)

    def _names(self) -> Iterator[tuple[Sort, str]]:
        sheet = self.campaign.sheet
        for hero in sheet.heroes.values():
            yield "hero", hero.name
            yield from (("gear", gear.name) for gear in hero.gear)
        yield from (("pool", name) for name in (*sheet.pool, *sheet.slain))
        yield from (("quest", quest.name) for quest in sheet.quests)

    def _is_gone(self, sort: Sort, name: str) -> bool:
        card = self._old.card(sort, name)
        return card is not None and card not in self._new.catalogue.cards[sort] and not self._new.card(sort, name)

    def _obstacles(self) -> Iterator[Words]:
        if self.campaign.outing:
            yield say("A table of this campaign is running. Finish or abandon it first.")
        for hero in self.campaign.sheet.heroes.values():
            if self._is_gone("hero", hero.name):
                yield say("{hero} is in the party, but not in this pack.", hero=hero.name)
            for gear in hero.gear:
                if self._is_gone("gear", gear.name):
                    yield say("{hero} carries “{gear}”, which is not in this pack.", hero=hero.name, gear=gear.name)


class Adopting:
    def __init__(self, ledger: Ledger, outings: Outings) -> None:
        self._ledger = ledger
        self._outings = outings

    def propose(self, campaign: Campaign, pack: OwnPack | None) -> Proposal:
        after = pack.edition if pack else self._outings.need_built_in()
        return Proposal(campaign, self._outings.edition(campaign) or self._outings.need_built_in(), after, pack)

    async def adopt(self, member: Member, pack: OwnPack | None, seen: str) -> None:
        """`seen` is the hash of the content whose changes the host was shown."""

        async def work(desk: Desk) -> None:
            proposal = self.propose(desk.campaign, pack)
            if proposal.after.hash != seen:
                raise Conflict(say("The pack has changed again since you looked. Look at its changes once more."))
            if not proposal.is_in_use:
                if proposal.obstacles:
                    raise Conflict(join(proposal.obstacles, " "))
                await desk.set_pack(proposal.details, pack.edition if pack else None)

        member.as_host()
        await self._ledger.change(member, work)
