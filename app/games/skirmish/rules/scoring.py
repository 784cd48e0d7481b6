"""Feats, and the points that a scenario gives for them (S10)."""

from ..board import Board
from ..content.vocabulary import Award, Feat
from ..events.course import Scored
from ..state import Earned, ThingKind
from ..steps import Move

SECURING: dict[ThingKind, Feat] = {
    "main_loot": "main_loot_secured",
    "small_loot": "small_loot_secured",
    "captive": "captive_rescued",
}


def achieve(move: Move, seat: int, feat: Feat, worth: int = 1) -> None:
    board, gang = move.board, move.board.gangs[seat]
    gang.feats[feat] = gang.feats.get(feat, 0) + 1
    note_progress(board, feat)
    if points := points_for(board, seat, feat):
        _earn(move, seat, Earned(board.table.round, feat, points * worth))


def note_progress(board: Board, feat: Feat) -> None:
    if feat in board.scenario.progress:
        board.table.last_progress = board.table.round


def points_for(board: Board, seat: int, feat: Feat) -> int:
    agreed = board.table.terms.marker_points if feat == "marker_held" else None
    return sum(agreed or one.points for one in _awards(board, seat) if one.feat == feat and not one.prevented)


def score_prevention(move: Move) -> None:
    board = move.board
    for team in board.teams:
        seat = board.seats_of(team)[0]
        for award in _awards(board, seat):
            if award.prevented and not any(gang.team != team and award.feat in gang.feats for gang in board.gangs):
                _earn(move, seat, Earned(board.table.round, award.feat, award.points, prevented=True))


def _awards(board: Board, seat: int) -> list[Award]:
    return [award for award in board.scenario.scoring if award.side in (None, board.gangs[seat].side)]


def _earn(move: Move, seat: int, earned: Earned) -> None:
    move.board.gangs[seat].earned.append(earned)
    move.tell(Scored(seat, earned))
