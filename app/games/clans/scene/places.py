"""What stands in each province and fjord."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.games.common.legends import Sign
from app.games.common.printing import Printable
from app.kernel.words import Words, join, say

from ..board import Board
from ..content.cards import Reward
from ..state import FIGURES
from ..text.names import figure_subject, place_subject, reward_subject
from .faces import REWARD_SIGNS, SLOT_SIGNS, Face
from .geography import SPACING, Site, Spot, in_rows

_CROWD = 12
"""More tokens than this are drawn smaller."""


class Token(NamedTuple):
    """A figure, or a stack of them."""

    seat: int
    clan: Sign
    sign: Sign | Face
    strength: int
    number: int
    subject: str

    @property
    def told(self) -> Words:
        told = say("{figure} of strength {strength}", figure=self.sign.name, strength=self.strength)
        return told if self.number == 1 else say("{n} × {figure}", n=self.number, figure=told)


@dataclass(frozen=True, slots=True)
class Place(Printable):
    site: Site
    tokens: tuple[Token, ...]
    sunk: bool
    reward: Reward | None = None
    """None in a fjord."""
    pillaged: bool = False
    falls_in: int | None = None
    """The age."""
    falls_now: bool = False
    contested: bool = False

    @property
    def subject(self) -> str:
        return place_subject(self.site.id)

    @property
    def reward_subject(self) -> str:
        return reward_subject(self.site.id)

    @property
    def reward_sign(self) -> Sign | None:
        return REWARD_SIGNS[self.reward] if self.reward else None

    @property
    def crowded(self) -> bool:
        return len(self.tokens) > _CROWD

    @property
    def spots(self) -> tuple[Spot, ...]:
        """One for each token, and then the empty villages."""
        count = len(self.tokens)
        if self.site.villages or not count:
            return self.site.villages
        if self.site.is_fjord:
            return in_rows(count, self.site.middle, 2)
        return (
            in_rows(count, self.site.middle, 5, SPACING * 3 // 4)
            if self.crowded
            else in_rows(count, self.site.middle, 4)
        )

    @property
    def told(self) -> Words:
        """All of it, for somebody who does not see the map."""
        site = self.site
        if self.sunk:
            return say("{place}: taken by the sea", place=site.name)
        facts: list[Words] = [site.region.name] if site.region else []
        if site.villages:
            free = len(site.villages) - len(self.tokens)
            facts.append(say("free villages: {free} of {all}", free=free, all=len(site.villages)))
        if sign := self.reward_sign:
            facts.append(say("already pillaged") if self.pillaged else say("reward: {reward}", reward=sign.name))
        if self.falls_in:
            facts.append(say("falls in age {age}", age=self.falls_in))
        facts += [say("{clan}: {figure}", clan=token.clan.name, figure=token.told) for token in self.tokens]
        return join([site.name, *facts], " · ")


class Pieces:
    """Makes the tokens of one moment."""

    def __init__(self, board: Board, faces: Mapping[str, Face], crests: Mapping[str, Sign]) -> None:
        self._board = board
        self._faces = faces
        self._crests = crests

    def stacked(self, seat: int, figures: Iterable[str], place: str) -> Iterator[Token]:
        counts, id = Counter(figures), self._board.clans[seat].id
        for figure in sorted(counts, key=_rank):
            sign, strength = (
                SLOT_SIGNS[figure] if figure in FIGURES else self._faces[figure],
                self._board.strength(seat, figure),
            )
            yield Token(seat, self._crests[id], sign, strength, counts[figure], figure_subject(id, figure, place))

    def at(self, site: Site) -> tuple[Token, ...]:
        """A village holds one figure. Elsewhere they are stacked."""
        stacks = [
            token
            for seat, clan in enumerate(self._board.clans)
            if site.id in clan.forces
            for token in self.stacked(seat, clan.forces[site.id], site.id)
        ]
        if not site.villages:
            return tuple(stacks)
        return tuple(single for stack in stacks for single in [stack._replace(number=1)] * stack.number)


def province(board: Board, pieces: Pieces, site: Site) -> Place:
    table, id = board.table, site.id
    falls_in = table.dooms.index(id) + 1 if id in table.dooms else None
    contested = table.battle is not None and table.battle.province == id
    sunk, pillaged = id in table.destroyed, id in table.pillaged
    return Place(
        site, pieces.at(site), sunk, table.rewards.get(id), pillaged, falls_in, falls_in == table.age, contested
    )


def fjord(board: Board, pieces: Pieces, site: Site) -> Place:
    return Place(site, pieces.at(site), sunk=site.id not in board.open_fjords)


def _rank(figure: str) -> tuple[int, str]:
    """Monsters, the leader, the ship, warriors."""
    return FIGURES.index(figure) if figure in FIGURES else -1, figure
