"""The whole table. Each part is made of values that can be printed once and kept."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from app.games.common.printing import Printable, Same
from app.games.field.scene import Battlefield
from app.kernel.previews import Mark, caption, line
from app.kernel.words import Words

from ..board import Board
from ..content.cards import Pack
from ..content.playing_cards import Card
from ..content.vocabulary import SIDES
from ..rules.actions import AP
from ..rules.ground import token_of
from ..text.names import card_subject, gang_name
from ..view import View
from .clashes import Fight, Recoveries, fight_of, recoveries_of
from .faces import Face, faces_of
from .gangs import Banner, Member, banner_of, members_of, miniature_of
from .mission import Briefing, Clock, Inspection, Order, Turn, inspection_of, marks_of
from .objectives import Objectives, objectives_of
from .playing import PLAYING_CARDS, PlayingCard
from .recruiting import Recruiting
from .standings import Final, final_of
from .terrain import ground_of, icon_of, markers_of, terrain_of, zones_of

MOST_SHEETS_IN_A_COLUMN = 3


@dataclass(frozen=True)
class Acting(Printable):
    member: Member
    ap: int
    full = AP


@dataclass(frozen=True)
class Library(Printable):
    """The cards that a closer look may need."""

    faces: tuple[Face, ...]


class Hand(NamedTuple):
    seat: int
    name: Words
    cards: Sequence[tuple[PlayingCard, str]]
    """Each with its subject."""
    chosen: Card | None
    deck: int
    discards: int


class Target(NamedTuple):
    id: str
    name: Words
    icon: str


class Scene:
    def __init__(self, pack: Pack, view: View) -> None:
        self.pack, self.view, self.table = pack, view, view.table
        self.board = Board(pack, view.table)

    @cached_property
    def members(self) -> list[Member]:
        return members_of(self.board)

    @property
    def field(self) -> Battlefield:
        table, layout = self.table, self.table.layout
        holders = {gang.zone: seat for seat, gang in reversed(list(enumerate(table.gangs)))}
        standing = zip(self.members, table.figures, strict=True)
        return Battlefield(
            ground_of(layout.width, layout.height),
            terrain_of(Same(self.pack), layout, self.inspection is not None),
            zones_of(layout, None if table.round else tuple(map(holders.get, range(len(layout.zones))))),
            tuple(markers_of(self.board, self.view)),
            tuple(miniature_of(member, figure.at) for member, figure in standing if figure.at),
            [
                *self._names_of_targets(),
                *self._line_of_attack(),
                *marks_of(self.inspection.flaws if self.inspection else ()),
            ],
        )

    def _names_of_targets(self) -> Iterator[Mark]:
        for place in self.board.places("target"):
            if self.table.target in (None, place.id):
                yield caption("goal", place.at, self.board.place_name(place), above=token_of(place).radius)

    def _line_of_attack(self) -> Iterator[Mark]:
        clash = self.table.clash
        if clash and clash.harm is None:
            bases = (self.board.base(self.board.figure(who.id)) for who in (clash.attacker, clash.defender))
            yield line("cover" if "cover" in clash.defence else "sight", self.board.ground.sight_line(*bases))

    @property
    def briefing(self) -> Briefing:
        return Briefing(Same(self.pack), self.table.scenario, self.table.terms)

    @property
    def clock(self) -> Clock:
        return Clock(Same(self.pack), self.table.scenario, self.table.terms, self.table.round, self.table.phase)

    @property
    def order(self) -> Order:
        board, table = self.board, self.table
        if table.phase == "initiative":
            return Order(tuple(Turn(seat, None) for seat in board.seats if board.able(seat)), None, settled=False)
        cards = [(seat, table.gangs[seat].initiative) for seat in table.order if table.outcome is None]
        turns = tuple(Turn(seat, None if card is None else PLAYING_CARDS[card]) for seat, card in cards)
        return Order(turns, board.active.seat if board.active else None)

    @property
    def recruiting(self) -> Recruiting | None:
        if self.table.phase != "muster":
            return None
        return Recruiting(Same(self.pack), self.table.scenario, tuple(sorted({one.limit for one in self.table.gangs})))

    @property
    def objectives(self) -> Objectives:
        return objectives_of(self.board, self.view)

    @property
    def inspection(self) -> Inspection | None:
        table = self.table
        arranging = table.phase == "layout" and table.terms.arranged
        return inspection_of(Same(self.pack), table.scenario, table.layout) if arranging else None

    @property
    def activation(self) -> Acting | None:
        if (activation := self.table.activation) is None:
            return None
        return Acting(next(one for one in self.members if one.id == activation.figure), activation.ap)

    @property
    def fight(self) -> Fight | None:
        return fight_of(self.pack, self.table.clash) if self.table.clash else None

    @property
    def recoveries(self) -> Recoveries | None:
        return recoveries_of(self.pack, self.table.recoveries) if self.table.recoveries else None

    def banner(self, seat: int) -> Banner:
        return banner_of(self.board, self.view, seat)

    def gang(self, seat: int) -> list[Member]:
        return [member for member in self.members if member.seat == seat]

    @property
    def columns(self) -> Sequence[Sequence[int]]:
        """The seats whose sheets lie on the left and on the right: side against side, if that is even enough."""
        seats = range(len(self.table.gangs))
        sides = [[seat for seat in seats if self.table.gangs[seat].side == side] for side in SIDES]
        if 0 < max(map(len, sides)) <= MOST_SHEETS_IN_A_COLUMN:
            return sides
        return seats[: (len(seats) + 1) // 2], seats[(len(seats) + 1) // 2 :]

    @property
    def density(self) -> Literal["roomy", "lines", "portraits"]:
        """How much of each figure its gang's sheet has room for."""
        sizes = Counter(figure.seat for figure in self.table.figures)
        lines = max(sum(sizes[seat] + 1 for seat in column) for column in self.columns)
        return "roomy" if lines <= 6 else "lines" if lines <= 8 else "portraits"

    @property
    def library(self) -> Library:
        kinds = {figure.kind for figure in self.table.figures}
        return Library(tuple(face for id, face in faces_of(self.pack).items() if id in kinds))

    @property
    def final(self) -> Final | None:
        return final_of(self.board, self.table.outcome) if self.table.outcome else None

    @property
    def hands(self) -> list[Hand]:
        dealt = self.table.round > 0 and self.table.outcome is None
        return [self._hand(seat) for seat in self.view.own] if dealt else []

    def _hand(self, seat: int) -> Hand:
        own, discards = self.view.own[seat], len(self.table.gangs[seat].discards)
        cards = [(PLAYING_CARDS[card], card_subject(seat, card)) for card in own.hand]
        return Hand(seat, gang_name(seat), cards, own.chosen, self.view.deck_sizes[seat], discards)

    @property
    def secret_target(self) -> Target | None:
        """While only the attackers know it."""
        if self.view.target is None or self.table.target is not None or self.table.outcome:
            return None
        place = self.board.place(self.view.target)
        return Target(place.id, self.board.place_name(place), icon_of(self.pack, self.table.scenario, place))
