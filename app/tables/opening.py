"""Starting a game: from a lobby, for the API, or for a campaign."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from app.kernel.chance import SEED_BYTES, seed_from
from app.kernel.errors import Refusal
from app.kernel.lists import Counts
from app.kernel.match import Match
from app.kernel.setups import Scenario, Setup
from app.kernel.words import say
from app.store.database import Unit
from app.tables import bringing, limits
from app.tables.keeper import Edit, Keeper
from app.tables.keys import new_id
from app.tables.library import Edition
from app.tables.links import Links
from app.tables.moves import Entry, new_salt, packed_events, trusting_no_rule
from app.tables.people import People
from app.tables.position import Position
from app.tables.records import BOT, Group, Head, Seat
from app.tables.remarks import SeedGiven
from app.tables.table import Table


@dataclass(frozen=True)
class Tokens:
    """The ways into a table that was opened without a browser."""

    id: str
    host: str
    spectator: str
    seats: Sequence[str]


def given_seed(seed: int | str | None) -> bytes | None:
    return None if seed is None else seed_from(limits.clean_line(str(seed), limits.SEED_LENGTH))


def listed_scenario(edition: Edition, id: str | None) -> Scenario:
    scenario = edition.offer.scenario(id)
    if not scenario.listed:
        raise Refusal(say("{name} can only be played in a campaign.", name=scenario.name))
    return scenario


async def start(edit: Edit) -> None:
    """Turn a lobby into a running game."""
    table = edit.table
    seats = tuple(structs.replace(seat, number=number) for number, seat in enumerate(table.seats))
    lists = table.setup.lists or bringing.lists_at(table)
    chosen = structs.replace(table.setup, roles=table.plan.roles, lists=lists, sides=table.plan.sides)
    setup = table.edition.offer.complete(chosen)
    with trusting_no_rule(table.id):
        seed = table.given_seed or secrets.token_bytes(SEED_BYTES)
        match, outcome = Match.start(table.game, table.content, setup, seed)
        position, events = Position.after(table.edition, match), packed_events(match.game, outcome.events)
    await edit.set(seats=seats, setup=setup)
    remarks = [SeedGiven()] if table.seeded else []
    await edit.append(Entry("start", position, Head(new_salt()), events, remarks, outcome.revealing))


class Opening:
    def __init__(self, keeper: Keeper, people: People, links: Links) -> None:
        self._keeper = keeper
        self._people = people
        self._links = links

    async def for_tokens(
        self,
        game_id: str,
        seats: int,
        scenario: str | None = None,
        options: Mapping[str, str] | None = None,
        seed: int | str | None = None,
        bots: Sequence[int] = (),
        lists: Sequence[Counts | str | None] = (),
        edition: Edition | None = None,
        sides: Sequence[str] = (),
    ) -> Tokens:
        """A table that starts at once, with a player and a token for each seat. `bots` are lent to the bot.

        Each of `lists` is a seat's cards, the id of a ready list, or None to choose in the game.
        """
        edition = edition or self._keeper.library.edition(game_id)
        chosen = listed_scenario(edition, scenario)
        roles = (None,) * min(seats, chosen.max_seats + 1)
        offer, fixed_seed = edition.offer, given_seed(seed)
        bare = offer.complete(Setup(chosen.id, roles, dict(options or {}), sides=tuple(sides)))
        cards = tuple(
            offer.ready_list(one, chosen.id, bare.terms_of(seat)).cards if isinstance(one, str) else one
            for seat, one in enumerate(lists)
        )
        setup = offer.complete(structs.replace(bare, lists=cards))
        if not set(bots) <= set(range(seats)):
            raise Refusal(say("There is no such seat."))

        async def work(unit: Unit) -> Tokens:
            group = await self.group_for_tokens(unit, seats)
            owners = enumerate(group.players[1:])
            taken = tuple(Seat(number, None, player.id, BOT if number in bots else None) for number, player in owners)
            edit = await self._keeper.add(unit, Table(new_id(), group, edition, setup, taken, given_seed=fixed_seed))
            await start(edit)
            return self.tokens_of(edit.table)

        tokens = await self._keeper.database.write(work)
        await self._keeper.current(tokens.id)
        return tokens

    async def in_group(
        self,
        unit: Unit,
        group: Group,
        edition: Edition,
        setup: Setup,
        owners: Sequence[str],
        seed: int | str | None = None,
    ) -> Table:
        """Start a managed table, inside `Keeper.change_group`. `owners` has a player's id or BOT for each role."""
        if any(owner != BOT and group.player(owner) is None for owner in owners):
            raise Refusal(say("There is no such player here."))
        seats = tuple(Seat(number, *seat) for number, seat in enumerate(zip(setup.roles, owners, strict=True)))
        table = Table(new_id(), group, edition, setup, seats, given_seed=given_seed(seed), managed=True)
        edit = await self._keeper.add(unit, table)
        await start(edit)
        return edit.table

    async def group_for_tokens(self, unit: Unit, seats: int) -> Group:
        """A host without a seat, who so sees no hand, and then a player for each seat."""
        group = await self._people.found(unit, None, "Host", open=False)
        for number in range(seats):
            player = await self._people.add(unit, group, f"Player {number + 1}", None)
            group = replace(group, players=(*group.players, player))
        return group

    def tokens_of(self, table: Table) -> Tokens:
        host, *seats = (self._links.personal_of(player) for player in table.group.players)
        return Tokens(table.id, host, self._links.spectator_of(table.group), seats)
