"""Playing an upgrade (C19, C20)."""

from app.kernel.decisions import Answer, Decision
from app.kernel.words import say

from ..board import Board, Isle
from ..content.cards import SLOTS
from ..events.actions import Upgraded, UpgradeReplaced
from ..steps import Move, Question, card_options
from ..text.names import card_subject
from .figures import remove_monster
from .invading import PickLanding


def replaceable(board: Board, seat: int, card: str) -> list[str]:
    """The upgrades of which one must make room for this one. None while a slot is free."""
    slot = board.pack.upgrades[card].slot
    held = board.in_slot(seat, slot)
    return held if len(held) == SLOTS[slot] else []


def figure_of(board: Board, card: str) -> str | None:
    slot = board.pack.upgrades[card].slot
    return None if slot == "clan" else card if slot == "monster" else slot


def upgrade(move: Move, seat: int, card: str) -> None:
    if replaceable(move.board, seat, card):
        move.then(PickReplacedUpgrade(seat, card))
    else:
        _install(move, seat, card, None)


class PickReplacedUpgrade(Question, frozen=True):
    card: str

    def decision(self, board: Isle) -> Decision:
        return Decision(
            self.seat,
            say("Which upgrade leaves the game to make room for {card}?", card=board.pack.name(self.card)),
            say("{clan} is choosing an upgrade to replace.", clan=board.name(self.seat)),
            card_options(board, replaceable(board, self.seat, self.card)),
            subject=card_subject(self.card),
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        _install(move, self.seat, self.card, answer.choice)


def _install(move: Move, seat: int, card: str, replaced: str | None) -> None:
    board, clan = move.board, move.board.clans[seat]
    cost, figure = board.upgrade_cost(seat, card), figure_of(board, card)
    clan.rage -= cost
    board.hands[seat].cards.remove(card)
    move.tell(Upgraded(board.actor(seat), card, cost))
    if replaced is not None:
        clan.upgrades.remove(replaced)
        remove_monster(clan, replaced)
        board.table.discards.append(replaced)
        move.tell(UpgradeReplaced(board.actor(seat), replaced))
    clan.upgrades.append(card)
    if figure == card:
        clan.reserve.append(card)
    if figure is not None:
        move.then(PickLanding(seat, figure, after_upgrade=True))
