"""The gangs and their figures, beside the field and on it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from app.games.common.legends import Sign
from app.games.common.printing import Printable
from app.games.field.scene import Badge, Miniature
from app.kernel.decisions import Point
from app.kernel.words import Words, join, say, say_as

from ..board import Board
from ..content.vocabulary import Feat, Side
from ..state import Earned, Figure, Status, ThingKind
from ..text.names import STATUSES, THINGS, figure_subject, gang_name, gang_subject
from ..view import View
from .faces import Face, faces_of
from .signs import AIMING, FEAT_SIGNS, LEADER, SIDES, STATUS_ICONS


@dataclass(frozen=True)
class Member(Printable):
    """A figure as it is just now, wherever it stands."""

    face: Face
    seat: int
    id: str
    status: Status
    stance: Literal["ready", "active", "spent", "down"]
    aiming: bool
    carries: tuple[ThingKind, ...]

    @property
    def subject(self) -> str:
        return figure_subject(self.id)

    @property
    def name(self) -> Words:
        return say_as("skirmish", "{name} {tag}", name=self.face.name, tag=self.id.upper())

    @property
    def facts(self) -> Sequence[Words]:
        facts = [STATUSES[self.status]]
        if self.stance in ("active", "spent"):
            facts.append(
                say_as("skirmish", "acting now") if self.stance == "active" else say_as("skirmish", "has acted")
            )
        if self.aiming:
            facts.append(AIMING.name)
        return [*facts, *(say("with: {thing}", thing=THINGS[kind].name) for kind in self.carries)]

    @property
    def told(self) -> Words:
        return join([self.name, *self.facts], ", ")

    @property
    def state_icon(self) -> str | None:
        return STATUS_ICONS.get(self.status, AIMING.icon if self.aiming else None)

    @property
    def load_icons(self) -> Sequence[str]:
        return [THINGS[kind].icon for kind in self.carries]


def members_of(board: Board) -> list[Member]:
    faces, table = faces_of(board.pack), board.table
    active, loads = table.activation and table.activation.figure, _loads(board)

    def member(figure: Figure) -> Member:
        stance: Literal["ready", "active", "spent", "down"] = "ready"
        if figure.status == "down":
            stance = "down"
        elif figure.id == active:
            stance = "active"
        elif figure.acted and figure.status == "able" and table.phase == "activations":
            stance = "spent"
        carried = loads.get(figure.id, ())
        return Member(faces[figure.kind], figure.seat, figure.id, figure.status, stance, figure.aiming, carried)

    return list(map(member, table.figures))


def _loads(board: Board) -> dict[str, tuple[ThingKind, ...]]:
    """By carrier, with a hostage last."""
    loads: dict[str, tuple[ThingKind, ...]] = {}
    for thing in sorted(board.table.things, key=lambda thing: thing.kind == "civilian"):
        if thing.carrier:
            loads[thing.carrier] = (*loads.get(thing.carrier, ()), thing.kind)
    return loads


@lru_cache(maxsize=2048)
def miniature_of(member: Member, at: Point) -> Miniature:
    badges = [Badge("tag", member.id.upper()), *(Badge("load", icon=icon) for icon in member.load_icons[:1])]
    if icon := member.state_icon or next(iter(member.load_icons[1:]), LEADER.icon if member.face.leader else None):
        badges.append(Badge("state", icon=icon))
    face, down = member.face, member.status == "down"
    return Miniature(
        member.subject, member.told, member.seat, at, face.radius, face.icon, member.stance, down, badges, not down
    )


class Source(NamedTuple):
    """All that one feat has earned."""

    feat: Feat
    prevented: bool
    points: int

    @property
    def sign(self) -> Sign:
        sign = FEAT_SIGNS[self.feat]
        return Sign(say("prevented: {feat}", feat=sign.name), icon="cancel") if self.prevented else sign


def sources_of(earned: Sequence[Earned]) -> list[Source]:
    sums: Counter[tuple[Feat, bool]] = Counter()
    for one in earned:
        sums[one.feat, one.prevented] += one.points
    return [Source(feat, prevented, points) for (feat, prevented), points in sums.items()]


@dataclass(frozen=True)
class Banner(Printable):
    """What heads a gang's sheet."""

    seat: int
    side: Side | None
    score: int | None
    """None where the scenario gives no points."""
    earned: tuple[Earned, ...]
    hand: int
    gone: Literal["conceded", "dropped_out"] | None

    @property
    def subject(self) -> str:
        return gang_subject(self.seat)

    @property
    def name(self) -> Words:
        return gang_name(self.seat)

    @property
    def side_sign(self) -> Sign | None:
        return SIDES[self.side] if self.side else None

    @property
    def sources(self) -> list[Source]:
        return sources_of(self.earned)

    @property
    def ledger(self) -> list[tuple[int, Source]]:
        rounds = dict.fromkeys(one.round for one in self.earned)
        return [(n, source) for n in rounds for source in sources_of([one for one in self.earned if one.round == n])]


def banner_of(board: Board, view: View, seat: int) -> Banner:
    gang = board.gangs[seat]
    gone: Literal["conceded", "dropped_out"] | None = None
    if gang.conceded or gang.dropped_out:
        gone = "conceded" if gang.conceded else "dropped_out"
    score = view.scores[seat] if board.scenario.scoring else None
    return Banner(seat, gang.side, score, tuple(gang.earned), view.hand_sizes[seat], gone)
