"""Advice in the supply phase: where to go, and what to trade."""

from app.kernel.decisions import Decision
from app.kernel.game import Advice
from app.kernel.words import say

from ..board import Board
from ..rules.action_cards import changeable
from ..rules.supply import PickSupply
from ..rules.trading import AcceptSwap, PickDeal, Trade
from .kit import USUAL_GEAR, gain_from_training, gain_from_unseen, gear_worth
from .outlook import Outlook
from .picking import advise, best
from .reasons import hero_name

GOODWILL = 1.0
"""What the party may seem to lose by a swap that somebody asks for: they may know better."""


def pick_supply(outlook: Outlook, question: PickSupply, decision: Decision) -> Advice:
    board, hero = outlook.board, outlook.board.hero(question.seat)
    lessons = [gain_from_training(board, hero, kind) for kind in changeable(board, hero, "trained")]
    # Gear counts for more the more often its hero acts, as training does.
    gear = USUAL_GEAR * (0.5 + 1.5 / max(2, len(board.table.heroes)))
    full = len(hero.gear) >= hero.capacity
    worths = {
        "trainer": max(lessons, default=0.0),
        "smith": gain_from_unseen(board, hero, 1.3 * gear),
        "arena": gear * (0.8 if full else 0.2),
    }
    if full and not question.taken:
        # The smith can then fill the new place.
        worths["arena"] = max(worths["arena"], worths["smith"] + 0.1)
    choice, name = best(decision, worths.__getitem__), hero_name(board, hero)
    if choice == "trainer":
        return advise(choice, say("An advanced action pays off every time it is played."))
    if choice == "arena":
        return advise(choice, say("More room lets {hero} keep the next good find.", hero=name))
    if full:
        return advise(choice, say("The smith may have something better than what {hero} carries.", hero=name))
    return advise(choice, say("{hero} has room for more gear.", hero=name))


def trade(outlook: Outlook, question: Trade, decision: Decision) -> Advice:
    """The bot never opens a trade: it would keep people waiting, or undo what they arranged."""
    return advise("done", say("Trading is optional, and nothing is lost by keeping your own gear."))


def _party_gain(board: Board, seat: int, gives: str, partner: int, gets: str) -> float:
    one, other = board.hero(seat), board.hero(partner)
    gain = gear_worth(board, other, gives) - gear_worth(board, one, gives)
    return gain + (gear_worth(board, one, gets) - gear_worth(board, other, gets) if gets else 0.0)


def pick_deal(outlook: Outlook, question: PickDeal, decision: Decision) -> Advice:
    board = outlook.board

    def gain(id: str) -> float:
        partner, _, back = id.partition(":")
        return 1e-6 if id == "keep" else _party_gain(board, question.seat, question.card, int(partner), back)

    choice = best(decision, gain)
    if choice == "keep":
        return advise(choice, say("No trade would put “{gear}” to better use.", gear=board.pack.name(question.card)))
    return advise(choice, say("The party gets more out of its gear this way round."))


def accept_swap(outlook: Outlook, question: AcceptSwap, decision: Decision) -> Advice:
    if _party_gain(outlook.board, question.seat, question.gives, question.partner, question.gets) >= -GOODWILL:
        return advise("yes", say("The party gets about as much out of its gear this way round, or more."))
    return advise("no", say("The gear suits both heroes better as it is."))
