"""The scenario, the round, the order of play, and the check of a layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from app.games.common.printing import Printable, Same
from app.kernel.decisions import Point
from app.kernel.previews import Mark, caption, disc
from app.kernel.words import Words, say

from ..content.cards import Pack
from ..content.vocabulary import CM, Scenario
from ..rules.layout.fairness import Unfair, flaws
from ..state import Layout, Phase, Terms
from ..text.cards import scenario_text
from ..text.names import PHASES, gang_name
from .playing import PlayingCard

_RING = 6 * CM
_BETWEEN_ACTIVATIONS: dict[Phase, Words] = {
    "muster": say("The gangs are being chosen."),
    "layout": say("The field is being arranged."),
    "deployment": say("The gangs are taking their places."),
    "initiative": say("All play a card at once. The highest goes first."),
    "activations": say("The next figure is being chosen."),
    "over": say("The game is over."),
}


@dataclass(frozen=True)
class Briefing(Printable):
    pack: Same[Pack]
    id: str
    terms: Terms

    @property
    def scenario(self) -> Scenario:
        return self.pack.value.scenarios[self.id]

    @property
    def text(self) -> Sequence[Words]:
        return scenario_text(self.pack.value, self.scenario, self.terms)


@dataclass(frozen=True)
class Clock(Briefing):
    round: int
    phase: Phase

    @property
    def phase_name(self) -> Words:
        return PHASES[self.phase]

    @property
    def caption(self) -> Words:
        return _BETWEEN_ACTIVATIONS[self.phase]


class Turn(NamedTuple):
    seat: int
    card: PlayingCard | None

    @property
    def name(self) -> Words:
        return gang_name(self.seat)


@dataclass(frozen=True)
class Order(Printable):
    turns: tuple[Turn, ...]
    current: int | None
    settled: bool = True
    """False while the cards for it are being chosen."""


@dataclass(frozen=True, eq=False)
class Inspection(Printable):
    flaws: Sequence[Unfair]


@lru_cache(maxsize=64)
def inspection_of(pack: Same[Pack], scenario: str, layout: Layout) -> Inspection:
    return Inspection(flaws(pack.value, scenario, layout))


def marks_of(flaws: Sequence[Unfair]) -> list[Mark]:
    """Each where it is, with its number in the list and its rule. Flaws at one spot share a caption."""
    spots: dict[Point, dict[str, list[str]]] = {}
    for number, flaw in enumerate(flaws, 1):
        spots.setdefault(flaw.at, {}).setdefault(flaw.rule, []).append(str(number))
    marks = [disc("blocked", at, _RING) for at in spots]
    for at, rules in spots.items():
        text = " · ".join(f"{', '.join(numbers)} ({rule})" for rule, numbers in rules.items())
        marks.append(caption("blocked", at, text, above=_RING * 3 // 4))
    return marks
