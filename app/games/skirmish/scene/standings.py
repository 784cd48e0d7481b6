"""The result: the points, each tie-break, and which of them decided."""

from collections.abc import Sequence
from typing import NamedTuple

from app.kernel.words import Words, say, say_as

from ..board import Board
from ..content.vocabulary import TieBreak
from ..rules.standings import goals_of, measure
from ..state import Outcome
from ..text.names import DECIDERS, ENDINGS, FEATS, SIDE_NAMES
from .gangs import Source, sources_of

_HEADINGS: dict[TieBreak, Words] = {
    "able_leader": say_as("skirmish", "Able leader"),
    "able_figures": say_as("skirmish", "Able figures"),
    "figures_left": say_as("skirmish", "Figures left"),
    "markers_held": say_as("skirmish", "Markers held"),
    "main_loot_secured": say_as("skirmish", "Main loot"),
    "small_loot_secured": say_as("skirmish", "Small loot"),
}


class Column(NamedTuple):
    name: Words
    decisive: bool = False


class Row(NamedTuple):
    seats: Sequence[int]
    side: Words | None
    values: Sequence[Words | int]
    sources: Sequence[Source]
    won: bool
    contends: bool
    """It was level with the best until the deciding column."""


class Final(NamedTuple):
    ending: Words
    reason: Words
    side: Words | None
    """The winning one."""
    columns: Sequence[Column]
    rows: Sequence[Row]


def final_of(board: Board, outcome: Outcome) -> Final:
    scenario = board.scenario
    steps: list[TieBreak | None] = [None] * bool(scenario.scoring)
    steps += scenario.tie_breaks or ("able_figures", "figures_left")
    teams = {gang.team for gang in board.gangs}
    values = {team: [measure(board, team, by) if by else board.score(team) for by in steps] for team in teams}
    decisive = next((at for at, by in enumerate(steps) if (by or "points") == outcome.decided_by), None)
    winner = board.gangs[outcome.winners[0]].team if outcome.winners else None

    def row(team: int) -> Row:
        seats = [seat for seat, gang in enumerate(board.gangs) if gang.team == team]
        side, earned = board.side_of(team), [one for seat in seats for one in board.gangs[seat].earned]
        shown = [_shown(by, value) for by, value in zip(steps, values[team], strict=True)]
        level = winner is not None and team in board.teams and values[team][:decisive] == values[winner][:decisive]
        return Row(seats, side and SIDE_NAMES[side], shown, sources_of(earned), team == winner, level)

    ranked = sorted(teams, key=lambda team: (team == winner, team in board.teams, values[team], -team), reverse=True)
    columns = [
        Column(_HEADINGS[by] if by else say_as("skirmish", "Points"), at == decisive) for at, by in enumerate(steps)
    ]
    rows = list(map(row, ranked))
    side = rows[0].side if outcome.winners else None
    return Final(ENDINGS[outcome.ending], _reason(board, outcome, winner), side, columns, rows)


def _shown(by: TieBreak | None, value: int) -> Words | int:
    if by == "able_leader":
        return say_as("skirmish", "yes") if value else say_as("skirmish", "no")
    return int(value)


def _reason(board: Board, outcome: Outcome, winner: int | None) -> Words:
    if winner is None:
        return say("Nothing sets the best apart.") if board.scenario.scoring and board.table.round else ""
    if outcome.decided_by in _HEADINGS:
        return say("Level on points. The tie goes to: {step}.", step=DECIDERS[outcome.decided_by])
    met = (goal.feat for goal in goals_of(board, winner) if board.achieved(winner, goal.feat) >= goal.times)
    feat = next(met, None) if outcome.decided_by == "goal" else None
    return say("What decided: {reason}.", reason=FEATS[feat] if feat else DECIDERS[outcome.decided_by])
