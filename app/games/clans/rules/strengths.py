"""The arithmetic of a battle, which bots and aids share with the rules."""

from collections.abc import Sequence

from ..board import Board
from ..content.cards import CENTRE, StrengthCard
from ..content.vocabulary import Condition
from ..state import Side
from .occasions import Occasion


def battle_strength(board: Board, seat: int, province: str, pillager: int) -> int:
    """What a clan has before cards are shown."""
    return strength_on(board, Occasion.at(board, seat, province), pillager)


def strength_on(board: Board, occasion: Occasion, pillager: int) -> int:
    seat, upgrades = occasion.seat, board.pack.upgrades
    bonuses = sum(_bonus(board, upgrades[card], occasion, pillager) for card in board.in_force(seat, occasion.own))
    return sum(board.strength(seat, figure) for figure in occasion.own) + bonuses


def boost_of(board: Board, card: str | None, occasion: Occasion, pillager: int, silenced: bool = False) -> int:
    """C25: only a battle card adds anything."""
    played = board.pack.battles.get(card or "")
    if played is None:
        return 0
    return played.strength + (0 if silenced else _bonus(board, played, occasion, pillager))


def texts_of(board: Board, side: Side) -> list[str]:
    """The cards whose text counts for a side."""
    played = [side.card] if side.card is not None and side.card in board.pack.battles and not side.silenced else []
    return played + board.in_force(side.seat, side.figures)


def winner_of(board: Board, sides: Sequence[Side]) -> int | None:
    highest = max(side.total for side in sides)
    best = [side for side in sides if side.total == highest]
    if len(best) > 1:
        strength_cards = board.pack.strength_cards
        best = [
            side for side in best if any("wins_ties" in strength_cards[card].powers for card in texts_of(board, side))
        ]
    return best[0].seat if len(best) == 1 else None


def _bonus(board: Board, card: StrengthCard, occasion: Occasion, pillager: int) -> int:
    bonus = card.bonus
    if bonus is None or not _holds(board, bonus.when, occasion, pillager):
        return 0
    return bonus.amount * occasion.count(board, bonus.per)


def _holds(board: Board, condition: Condition | None, occasion: Occasion, pillager: int) -> bool:
    match condition:
        case None:
            return True
        case "attacking":
            return occasion.seat == pillager
        case "defending":
            return occasion.seat != pillager
        case "centre":
            return occasion.province == CENTRE
        case "doomed":
            return occasion.province == board.doomed
        case "alone":
            return len(occasion.own) == 1
        case "outnumbered":
            return len(occasion.own) < occasion.rival_figures
