"""The whole table. Each part is made of values that can be printed once and kept."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from app.games.common.printing import Printable, Same
from app.games.field.scene import Battlefield
from app.kernel.previews import Mark, line
from app.kernel.words import Words

from ..board import Board
from ..content.lists import shards_of
from ..content.pack import Pack
from ..state import ROUNDS, SEATS, WINNING_SCORE, Phase
from ..text.names import (
    CONDITIONS,
    PHASES,
    card_subject,
    ready_roster_subject,
    roster_subject,
    side_subject,
    tactic_subject,
)
from ..view import View
from .clashes import Fight, fight_of
from .faces import Face, faces_of
from .members import Member, member_of, miniature_of
from .terrain import ground_of, marker_of, terrain_of, zone_of


@dataclass(frozen=True)
class Clock(Printable):
    round: int
    phase: Phase
    limit: int
    scores: tuple[int, ...]
    rounds = ROUNDS

    @property
    def phase_name(self) -> Words:
        return PHASES[self.phase]


@dataclass(frozen=True)
class Standing(Printable):
    seat: int
    score: int
    priority: bool
    affiliation: Same[Words] | None
    goal = WINNING_SCORE

    @property
    def subject(self) -> str:
        return side_subject(self.seat)


@dataclass(frozen=True)
class Objective(Printable):
    """A crisis or a one-shot card."""

    face: Face
    scorers: tuple[int | None, ...] = ()
    """For each token, whom it would score for now."""

    @property
    def subject(self) -> str:
        return card_subject(self.face.id)


@dataclass(frozen=True)
class Library(Printable):
    """The cards that a closer look may need."""

    faces: tuple[Face, ...]
    conditions = CONDITIONS


class Stub(NamedTuple):
    """A card of which only the name shows until it is enlarged."""

    face: Face
    subject: str
    spent: bool = False
    shard: Face | None = None


@dataclass(frozen=True)
class ReadyRoster(Printable):
    id: str
    name: Same[Words]
    stubs: tuple[Stub, ...]
    """Its characters, in the order in which a suggested squad takes them."""

    @property
    def subject(self) -> str:
        return ready_roster_subject(self.id)


class Source(NamedTuple):
    """A card that has given a side points."""

    face: Face
    by_round: Sequence[int]


class Scene:
    def __init__(self, pack: Pack, view: View) -> None:
        self.pack, self.table, self.plans = pack, view.table, view.plans
        self.board, self.faces = Board(pack, view.table), faces_of(pack)

    @cached_property
    def members(self) -> list[Member]:
        return [member_of(self.board, figure) for figure in self.table.figures]

    @cached_property
    def scorers(self) -> list[int | None]:
        return [self.board.scorer(token) for token in self.table.tokens]

    @property
    def field(self) -> Battlefield:
        pack, table = Same(self.pack), self.table
        edges = [(seat, side.edge) for seat, side in enumerate(table.sides) if side.edge and not table.round]
        lying = [(token, token.at) for token in table.tokens if token.at]
        return Battlefield(
            ground_of(pack),
            terrain_of(pack, tuple(table.pieces), table.phase == "terrain"),
            tuple(zone_of(pack, seat, edge) for seat, edge in edges),
            tuple(marker_of(pack, one.id, one.crisis, one.number, at, self.scorers[one.id]) for one, at in lying),
            tuple(miniature_of(self.members[one.id], one.at) for one in table.figures if one.at),
            list(self._line_of_attack()),
        )

    def _line_of_attack(self) -> Iterator[Mark]:
        clash, figures = self.table.attack, self.table.figures
        if clash and clash.attacker and clash.stage != "done":
            start, end = figures[clash.attacker.figure].at, figures[clash.defender.figure].at
            if start and end:
                yield line("cover" if clash.defender.cover else "sight", (start, end))

    @property
    def clock(self) -> Clock:
        table = self.table
        return Clock(table.round, table.phase, table.threat_limit, tuple(side.score for side in table.sides))

    def standing(self, seat: int) -> Standing:
        side, rolled = self.table.sides[seat], self.table.phase not in ("rosters", "terrain")
        affiliation = Same[Words](self.pack.affiliations[side.affiliation].name) if side.affiliation else None
        return Standing(seat, side.score, rolled and self.table.priority == seat, affiliation)

    @property
    def objectives(self) -> list[Objective]:
        table = self.table
        return [
            Objective(self.faces[id], tuple(self.scorers[token.id] for token in table.tokens if token.crisis == id))
            for id in (*table.crises, *filter(None, [table.one_shot]))
        ]

    @property
    def offered(self) -> list[Objective]:
        return [Objective(self.faces[id]) for id in self.table.offered]

    @property
    def ready_rosters(self) -> list[ReadyRoster]:
        """While they are on offer."""
        rosters = self.pack.rosters.items() if self.table.phase == "rosters" else ()
        return [
            ReadyRoster(id, Same(one.name), self._characters(list(one.listed()), partial(ready_roster_subject, id)))
            for id, one in rosters
        ]

    def _characters(self, cards: Sequence[str], subject: Callable[[str], str]) -> tuple[Stub, ...]:
        shards = {bearer: self.faces[shard] for bearer, shard in shards_of(self.pack, cards).items()}
        return tuple(
            Stub(self.faces[id], subject(id), shard=shards.get(id)) for id in cards if id in self.pack.characters
        )

    def squad(self, seat: int) -> list[Member]:
        return [member for member in self.members if member.status.seat == seat]

    def roster(self, seat: int) -> Sequence[Stub]:
        """Its characters, until the squads are shown."""
        cards = [] if self.table.figures else self.table.sides[seat].roster
        return self._characters(cards, partial(roster_subject, seat))

    @property
    def picked(self) -> list[str]:
        """The subjects of what the audience's own seats have taken from their rosters, while that is secret."""
        plans = self.plans.items() if self.table.phase == "squads" else ()
        return [roster_subject(seat, id) for seat, plan in plans for id in (*plan.squad, *plan.tactics)]

    def tactics(self, seat: int) -> list[Stub]:
        side = self.table.sides[seat]
        if self.table.phase == "squads":
            return [Stub(self.faces[id], roster_subject(seat, id)) for id in side.roster if id in self.pack.tactics]
        return [Stub(self.faces[id], tactic_subject(seat, id), id in side.played) for id in side.tactics + side.played]

    @property
    def fight(self) -> Fight | None:
        clash = self.table.dodge or self.table.attack
        return fight_of(self.board, clash) if clash else None

    @property
    def library(self) -> Library:
        pack, table = self.pack, self.table
        ids = {card for one in table.figures for card in (one.card, one.shard) if card}
        stubs = [stub for seat in SEATS for stub in (*self.roster(seat), *self.tactics(seat))]
        stubs += (stub for roster in self.ready_rosters for stub in roster.stubs)
        ids.update(face.id for stub in stubs for face in (stub.face, stub.shard) if face)
        ids.update([form for id in ids if id in pack.characters and (form := pack.characters[id].form)])
        ids.update(table.crises, filter(None, [table.one_shot]))
        return Library(tuple(self.faces[id] for id in sorted(ids)))

    def sources(self, seat: int) -> list[Source]:
        earned, rounds = self.table.sides[seat].earned, range(1, self.table.round + 1)
        return [
            Source(
                self.faces[id],
                [sum(one.points for one in earned if (one.crisis, one.round) == (id, n)) for n in rounds],
            )
            for id in self.table.crises
        ]
