"""What bots found when they played a pack."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from app.kernel.records import Record
from app.kernel.setups import Scenario
from app.kernel.words import Text, Words, say

TrialState: TypeAlias = Literal["waiting", "playing", "done"]
Mishap: TypeAlias = Literal["stuck", "crash", "endless", "slow"]

MISHAPS: dict[Mishap, Words] = {
    "stuck": say("A dead end"),
    "crash": say("A crash"),
    "endless": say("No end"),
    "slow": say("Too slow"),
}
GAMES_A_SCENARIO = 20
"""That the best bot plays, unless somebody says otherwise."""
_CAREFUL_FOR_EACH_RANDOM = 4
_MOST_TROUBLES = 5


@dataclass(frozen=True)
class Bout:
    """One game to play. Random play finds what careful play never tries, but says nothing of the chances."""

    scenario: str
    seats: int
    number: int
    careful: bool


@dataclass(frozen=True)
class Outcome:
    won: bool = False
    """By the first seat, which in a cooperative game is by all."""
    mishap: Mishap | None = None
    cause: Words = ""


def bouts_for(scenarios: Sequence[Scenario], games: int) -> list[Bout]:
    """In rounds, so that each scenario has had its share whenever time runs out."""
    bouts = []
    for number in range(games + games // _CAREFUL_FOR_EACH_RANDOM):
        careful = (number + 1) % (_CAREFUL_FOR_EACH_RANDOM + 1) != 0
        for scenario in scenarios:
            seats = scenario.min_seats + number % (scenario.max_seats - scenario.min_seats + 1)
            bouts.append(Bout(scenario.id, seats, number, careful))
    return bouts


class Trouble(Record):
    mishap: Mishap
    cause: Text
    games: int = 1


class Tally(Record):
    careful: int = 0
    """Games that the best bot played to their end."""
    won: int = 0
    troubles: list[Trouble] = []


class Trial(Record):
    state: TrialState
    planned: int = 0
    played: int = 0
    tallies: dict[str, Tally] = {}
    """By scenario."""

    @property
    def complete(self) -> bool:
        return self.played == self.planned

    @property
    def troubled(self) -> bool:
        return any(tally.troubles for tally in self.tallies.values())

    def count(self, bout: Bout, won: bool, trouble: Trouble | None) -> None:
        tally = self.tallies.setdefault(bout.scenario, Tally())
        self.played += 1
        if trouble is None:
            tally.careful += bout.careful
            tally.won += bout.careful and won
        elif same := next((one for one in tally.troubles if one.cause == trouble.cause), None):
            same.games += 1
        elif len(tally.troubles) < _MOST_TROUBLES:
            tally.troubles.append(trouble)
