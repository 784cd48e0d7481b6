"""Noticing the moments that cards wait for. What they set off joins the chain later (D14)."""

from ..board import Arena, Board
from ..content.vocabulary import Moment
from ..state import Link, Piece


def notice(board: Arena, piece: Piece, moment: Moment) -> None:
    for index, trigger in enumerate(board.card(piece).triggers):
        if trigger.at == moment and not piece.turned_over:
            board.table.waiting_triggers.append(
                Link(board.next_id(), piece.seat, "trigger", piece.named, index, (), piece.host)
            )


def notice_all(board: Arena, seat: int, moment: Moment, but: Piece | None = None) -> None:
    for piece in board.pieces(seat):
        if piece is not but:
            notice(board, piece, moment)


def notice_attack(board: Arena, attacker: Piece) -> None:
    for piece in attack_watchers(board, attacker):
        notice(board, piece, "attack")


def attack_watchers(board: Board, attacker: Piece) -> list[Piece]:
    """The cards whose moment "attack" means this attacker."""

    def watched(piece: Piece) -> int:
        if piece.host is not None:
            return piece.host
        return piece.id if piece.card in board.pack.allies else piece.seat

    return [piece for piece in board.table.pieces.values() if watched(piece) == attacker.id]
