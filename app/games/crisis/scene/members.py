"""A figure as it shows, on the field and in its squad's list."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, TypeAlias, cast

from app.games.common.legends import Sign
from app.games.common.printing import Printable, Same
from app.games.field.scene import Badge, Miniature, Posture
from app.kernel.decisions import Point
from app.kernel.words import Words, join, say

from ..board import Board
from ..content.pack import Pack
from ..content.vocabulary import Condition
from ..state import Figure
from ..text.names import CONDITIONS, figure_subject, side_name, token_name
from .faces import Face, faces_of
from .signs import ACTIVATED, DAZED, INJURED, LEADER, OUT, TOKEN_SIGNS, WAITING

Stance: TypeAlias = Posture | Literal["waiting", "out"]
_STANCE_SIGNS = {"waiting": WAITING, "spent": ACTIVATED, "down": DAZED, "out": OUT}


class Status(NamedTuple):
    """All that shows of a figure, apart from where it stands."""

    id: int
    seat: int
    body: str
    shard: str | None
    stance: Stance
    injured: bool
    damage: int
    power: int
    conditions: tuple[Condition, ...]
    held: tuple[tuple[str, int], ...]
    """Tokens, by their crisis and number."""
    leads: bool
    actions: int


class Chip(NamedTuple):
    kind: Literal["state", "condition", "load", "gear"]
    sign: Sign


@dataclass(frozen=True, eq=False)
class Member(Printable):
    pack: Pack
    status: Status

    @property
    def subject(self) -> str:
        return figure_subject(self.status.id)

    @property
    def face(self) -> Face:
        return faces_of(self.pack)[self.status.body]

    @property
    def stamina(self) -> int:
        return self.pack.profiles[self.status.body, self.status.injured].stamina

    @property
    def left(self) -> int:
        return self.stamina - self.status.damage

    @cached_property
    def chips(self) -> list[Chip]:
        return list(self._chips())

    @property
    def summary(self) -> Words:
        numbers = say("stamina {left} of {all}, power {n}", left=self.left, all=self.stamina, n=self.status.power)
        signs = (chip.sign.name for chip in self.chips)
        return join((self.pack.name(self.status.body), *[numbers] * (self.status.stance != "out"), *signs), ", ")

    def _chips(self) -> Iterator[Chip]:
        pack, status = self.pack, self.status
        if status.stance in _STANCE_SIGNS:
            yield Chip("state", _STANCE_SIGNS[status.stance])
        if status.stance == "out":
            return
        if status.injured:
            yield Chip("state", INJURED)
        for crisis, number in status.held:
            yield Chip("load", Sign(token_name(pack, crisis, number), TOKEN_SIGNS[pack.crises[crisis].token].icon))
        for condition in status.conditions:
            yield Chip("condition", Sign(CONDITIONS[condition].name, CONDITIONS[condition].icon))
        if status.leads:
            yield Chip("gear", LEADER)
        if status.shard:
            yield Chip("gear", Sign(pack.name(status.shard), pack.shards[status.shard].icon))


def member_of(board: Board, figure: Figure) -> Member:
    activation = board.table.activation
    actions = activation.actions if activation and activation.figure == figure.id else None
    status = Status(
        figure.id,
        figure.seat,
        figure.body,
        figure.shard,
        _stance(figure, active=actions is not None),
        figure.injured,
        figure.damage,
        figure.power,
        tuple(figure.conditions),
        tuple((token.crisis, token.number) for token in board.held(figure)),
        board.table.sides[figure.seat].leader == figure.id,
        actions or 0,
    )
    return _member(Same(board.pack), status)


def _stance(figure: Figure, active: bool) -> Stance:
    if figure.at is None:
        return "out" if figure.out else "waiting"
    if figure.dazed:
        return "down"
    return "active" if active else "spent" if figure.activated else "ready"


@lru_cache(maxsize=1024)
def _member(pack: Same[Pack], status: Status) -> Member:
    return Member(pack.value, status)


@lru_cache(maxsize=1024)
def miniature_of(member: Member, at: Point) -> Miniature:
    status = member.status
    return Miniature(
        member.subject,
        join((side_name(status.seat), member.summary), " · "),
        status.seat,
        at,
        member.pack.profiles[status.body, status.injured].radius,
        member.face.icon,
        cast(Posture, status.stance),
        hurt=status.injured,
        badges=list(_badges(member)),
        movable=status.stance == "active",
    )


def _badges(member: Member) -> Iterator[Badge]:
    if member.status.stance == "down":
        yield Badge("health", icon=DAZED.icon)
        return
    yield Badge("health", str(member.left))
    if member.status.power:
        yield Badge("store", str(member.status.power))
    yield from _one_badge("load", [chip.sign for chip in member.chips if chip.kind == "load"])
    yield from _one_badge("state", [chip.sign for chip in member.chips if chip.kind == "condition"])


def _one_badge(place: Literal["load", "state"], signs: list[Sign]) -> Iterator[Badge]:
    if signs:
        yield Badge(place, icon=signs[0].icon) if len(signs) == 1 else Badge(place, str(len(signs)))
