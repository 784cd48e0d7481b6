"""What is put right before anybody gets priority (D5, D9, D11, D14)."""

from collections import defaultdict

from app.kernel.decisions import Answer, Decision
from app.kernel.words import say

from ..board import Arena, Board
from ..content.cards import Equipment, Playable
from ..events.chain import Lapsed
from ..state import SEATS, Piece
from ..steps import Move, Question, option_for
from .announcing import announce, count_link
from .ending import end
from .links import has_targets
from .stats import Stats
from .zones import destroy


def put_right(move: Move, stats: dict[int, Stats]) -> bool:
    """Deals with the most urgent thing that is amiss. False if nothing is."""
    return _end_if_lost(move, stats) or _destroy_fallen(move, stats) or _thin_out(move) or _add_trigger(move, stats)


def _end_if_lost(move: Move, stats: dict[int, Stats]) -> bool:
    board = move.board
    destroyed = [seat for seat in SEATS if board.hero(seat).damage >= stats[seat].health]
    losers = [seat for seat in SEATS if seat in destroyed or board.table.sides[seat].overdrawn]
    if len(losers) == len(SEATS):
        end(move, "both_lost")
    elif losers:
        end(move, "destroyed" if destroyed else "deck_empty", losers[0])
    return bool(losers)


def _destroy_fallen(move: Move, stats: dict[int, Stats]) -> bool:
    pack, pieces = move.board.pack, move.board.table.pieces
    fallen = [
        piece
        for id, piece in pieces.items()
        if (piece.card in pack.allies and piece.damage >= stats[id].health)
        or (piece.card in pack.abilities and pack.abilities[piece.card].attach and piece.host not in pieces)
    ]
    destroy(move, fallen, rule="D9")
    return bool(fallen)


def _thin_out(move: Move) -> bool:
    active = move.board.table.active
    for seat in (active, 1 - active):
        if crowd := too_many(move.board, seat):
            move.then(DestroySurplus(seat, tuple(piece.id for piece in crowd)))
            return True
    return False


def too_many(board: Board, seat: int) -> list[Piece]:
    """Cards of this seat that cannot all stay: unique ones of one name, or more than their slot holds."""
    names: defaultdict[str, list[Piece]] = defaultdict(list)
    slots: defaultdict[str, list[Piece]] = defaultdict(list)
    for piece in board.pieces(seat):
        card = board.card(piece)
        if isinstance(card, Playable) and card.unique:
            names[piece.card].append(piece)
        if isinstance(card, Equipment):
            slots[card.slot].append(piece)
    crowds = [crowd for crowd in names.values() if len(crowd) > 1]
    crowds += (crowd for slot, crowd in slots.items() if len(crowd) > board.pack.slots[slot].holds)
    return crowds[0] if crowds else []


class DestroySurplus(Question, frozen=True):
    seat: int
    among: tuple[int, ...]

    def ask(self, board: Arena) -> Decision:
        return Decision(
            self.seat,
            say("You cannot keep all of these in play. Which do you destroy?"),
            say("{hero} is choosing which card to keep.", hero=board.name(self.seat)),
            [option_for(board, board.table.pieces[id].named) for id in self.among],
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        destroy(move, [move.board.table.pieces[int(answer.choice)]], rule="D11")


def _add_trigger(move: Move, stats: dict[int, Stats]) -> bool:
    board, table = move.board, move.board.table
    if not table.waiting_triggers:
        return False
    link = min(table.waiting_triggers, key=lambda link: link.seat != table.active)
    table.waiting_triggers.remove(link)
    if has_targets(board, stats, link):
        announce(move, link)
    elif count_link(move):  # A loop can consist mostly of these.
        move.tell(Lapsed(board.hero(link.seat).named, link))
    return True
