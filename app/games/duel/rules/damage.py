"""Damage, armour and healing (D9, D27)."""

from msgspec.structs import replace

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.records import Value
from app.kernel.words import say, say_as

from ..board import Arena
from ..events.pieces import Damaged, Healed, Prevented
from ..state import SEATS, Piece
from ..steps import NONE, Move, Question
from ..text.names import subject_of
from .stats import stats_of
from .triggers import notice_all


class Packet(Value, frozen=True):
    """Damage from one source to one character."""

    to: int
    amount: int
    cause: str
    rule: str


def deal(move: Move, packet: Packet) -> None:
    if packet.amount <= 0:
        return
    armour = move.board.ready_armour(packet.to) if packet.to in SEATS else []
    if not armour:
        _land(move, packet)
    elif _nothing_to_save(move.board, packet, armour):
        _block(move, packet, armour[0])
    else:
        move.then(UseArmour(packet))


def _nothing_to_save(board: Arena, packet: Packet, armour: list[Piece]) -> bool:
    """Whether keeping any of this armour for later could not turn out better."""
    hero, cards = board.hero(packet.to), [board.pack.armour[piece.card] for piece in armour]
    if len(cards) == 1 and hero.damage + packet.amount >= stats_of(board)[hero.id].health:
        return True
    other_use = any(power.exhaust for card in cards for power in card.powers)
    return packet.amount >= sum(card.defence for card in cards) and not other_use


def _block(move: Move, packet: Packet, armour: Piece) -> None:
    prevented = min(packet.amount, move.board.pack.armour[armour.card].defence)
    armour.exhausted = True
    move.tell(Prevented(armour.named, prevented))
    deal(move, replace(packet, amount=packet.amount - prevented))


def _land(move: Move, packet: Packet) -> None:
    piece = move.board.table.pieces[packet.to]
    piece.damage += packet.amount
    move.tell(Damaged(piece.named, packet.cause, packet.amount, packet.rule))


class UseArmour(Question, frozen=True):
    packet: Packet

    def ask(self, board: Arena) -> Decision:
        seat, amount = self.packet.to, self.packet.amount
        options = [
            Option(
                str(piece.id),
                say("Exhaust {armour}", armour=board.name(piece.id)),
                say("Prevents {n} damage.", n=min(amount, board.pack.armour[piece.card].defence)),
                subject_of(piece.id),
            )
            for piece in board.ready_armour(seat)
        ]
        return Decision(
            seat,
            say("{card} deals your hero {n} damage. Use armour?", card=board.pack.name(self.packet.cause), n=amount),
            say("{hero} is deciding on armour.", hero=board.name(seat)),
            [*options, Option(NONE, say_as("duel", "Take {n} damage", n=amount))],
            subject=subject_of(seat),
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == NONE:
            _land(move, self.packet)
        else:
            _block(move, self.packet, move.board.table.pieces[int(answer.choice)])


def heal(move: Move, piece: Piece, amount: int, cause: str) -> None:
    healed = min(amount, piece.damage)
    if healed and "heal" not in stats_of(move.board)[piece.id].cannot:
        piece.damage -= healed
        move.tell(Healed(piece.named, cause, healed))
        if piece.id in SEATS:
            notice_all(move.board, piece.seat, "hero_healed")
