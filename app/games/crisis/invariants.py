"""What must be true of every state."""

from collections.abc import Iterator

from app.games.field.room import misplaced
from app.kernel.words import render

from .board import Board
from .rules.squads import MOST_TACTICS
from .state import MOST_POWER, TABLE, Figure


def broken_invariants(board: Board) -> Iterator[str]:
    table = board.table
    for base, fault in misplaced(board.field, board.bases()):
        yield f"{base.id}: {render(fault)}"
    for figure in table.figures:
        yield from (f"figure {figure.id} {fault}" for fault in _of_figure(board, figure))
    yield from _of_tokens(board)
    yield from _of_sides(board)


def _of_tokens(board: Board) -> Iterator[str]:
    table = board.table
    for token in table.tokens:
        if (token.at is None) == (token.holder is None):
            yield f"token {token.id} is not in exactly one place"
        if token.at and not all(0 <= coordinate <= TABLE for coordinate in token.at):
            yield f"token {token.id} is off the table"
        if token.holder is not None and not table.figures[token.holder].standing:
            yield f"token {token.id} is held by somebody who has fallen"
    if table.tokens and len(table.tokens) != sum(len(board.pack.crises[card].spots) for card in table.crises):
        yield "tokens have come or gone"


def _of_sides(board: Board) -> Iterator[str]:
    table = board.table
    for seat, side in enumerate(table.sides):
        cards = side.tactics + side.played
        if len(set(cards)) < len(cards) or len(cards) > MOST_TACTICS:
            yield f"seat {seat} has tactic cards that it cannot have"
        if side.score != sum(one.points for one in side.earned):
            yield f"seat {seat} has points that it has not earned"
        if sum(one.seat == seat and board.is_grunt(one) for one in table.figures) > 1:
            yield f"seat {seat} has several grunts"


def _of_figure(board: Board, figure: Figure) -> Iterator[str]:
    left = board.stamina_left(figure)
    if not 0 <= figure.power <= (0 if board.is_grunt(figure) else MOST_POWER):
        yield f"has {figure.power} power"
    if figure.damage < 0 or left < 0 or (not figure.out and figure.dazed != (left == 0)):
        yield f"has {left} stamina left"
    if figure.dazed and (figure.injured or board.is_grunt(figure)):
        yield "is dazed and should be knocked out"
    if figure.out and figure.at is not None:
        yield "is knocked out and on the table"
    if len(set(figure.conditions)) < len(figure.conditions):
        yield "has a condition twice"
