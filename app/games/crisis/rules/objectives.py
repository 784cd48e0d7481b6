"""Interacting with tokens, and scoring them (X17 to X21, X25)."""

from ..board import Board
from ..events.rounds import Handling, Scored, TokenHandled
from ..state import ROUNDS, Activation, Earned, Figure, Token
from ..steps import Move, Step
from .ending import check_scores
from .timing import Occasion, open_window

INTERACTION_COST = 1


def interactable(board: Board, figure: Figure, activation: Activation) -> list[Token]:
    if figure.power < INTERACTION_COST:
        return []
    return [
        token
        for token in board.table.tokens
        if token.id not in activation.interacted and _allowed(board, figure, token) and board.contests(figure, token)
    ]


def _allowed(board: Board, figure: Figure, token: Token) -> bool:
    crisis = board.pack.crises[token.crisis]
    if crisis.scoring == "held":
        return crisis.most_held is None or len(board.held(figure)) < crisis.most_held
    if crisis.scoring == "controlled":
        return token.controller != figure.seat
    return any(rule.when == "interaction" for rule in crisis.rules)


def interact(move: Move, figure: Figure, activation: Activation, token: Token) -> None:
    figure.power -= INTERACTION_COST
    activation.interacted.append(token.id)
    how: Handling = "interacted"
    match move.board.pack.crises[token.crisis].scoring:
        case "held":
            token.at, token.holder, how = None, figure.id, "picked_up"
        case "controlled":
            token.controller, how = figure.seat, "took_control"
    move.tell(TokenHandled(figure.actor, how, token.id, token.crisis, token.number))
    open_window(move, [Occasion(figure.id, "interaction", crisis=token.crisis)])


class ScoreCrises(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        scorers = [(token.crisis, board.scorer(token)) for token in table.tokens]
        for crisis in table.crises:
            for seat, side in enumerate(table.sides):
                if points := scorers.count((crisis, seat)) * board.pack.crises[crisis].points:
                    side.score += points
                    side.earned.append(Earned(table.round, crisis, points))
                    move.tell(Scored(seat, crisis, points, side.score))
        quiet = table.round > ROUNDS and all(seat is None for _, seat in scorers)
        table.quiet_rounds = table.quiet_rounds + 1 if quiet else 0
        check_scores(move)
