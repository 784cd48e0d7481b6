"""Whether a player who gets priority is asked, or passed for."""

from ..board import Arena, Board
from ..content.vocabulary import Aimed, Summon
from ..state import Link
from ..steps import Move
from .actions import Action, hand_actions, may_act_freely, open_actions
from .fighters import weapons_to_strike_with
from .links import effects_of
from .stats import Stats
from .stops import AUTO_PASS, stops_at


def is_asked(move: Move, stats: dict[int, Stats], seat: int) -> bool:
    board, secrets = move.board, move.board.secrets[seat]
    news, secrets.opponent_acted = secrets.opponent_acted, False
    if may_act_freely(board, seat):
        # Ending the turn unasked would tell on the hand, and the next draw would bar undoing the last move.
        return True
    if seat != move.mover and _might_respond(board, seat):
        # What follows tells the mover of this hand. The bar ignores the seat's settings, or it would call a bluff.
        move.revealing = True
    after_own_link = bool(board.table.chain) and board.table.chain[-1].seat == seat
    if weapons_to_strike_with(board, seat) and not after_own_link:
        return True
    stops = [stop for stop in stops_at(board.table, seat, news) if move.prefers(seat, stop)]
    if secrets.keeps_passing or not stops:
        return False
    # Whoever has set a stop of their own means it, if only to draw a card there.
    return _has_a_say(move, stats, seat, picky=all(stop.default == "on" for stop in stops))


def _has_a_say(move: Move, stats: dict[int, Stats], seat: int, *, picky: bool) -> bool:
    board, passes_unasked = move.board, move.prefers(seat, AUTO_PASS)

    def counts(action: Action) -> bool:
        return not (picky and passes_unasked) or action.verb == "strike" or _is_a_response(board, action.link(seat))

    if any(map(counts, open_actions(board, stats, seat, holds_cards=bool(board.secrets[seat].hand)))):
        return True
    if not passes_unasked:
        return _might_respond(board, seat)
    return any(map(counts, hand_actions(board, stats, seat, board.secrets[seat].hand)))


def _is_a_response(board: Board, link: Link) -> bool:
    """Whether it changes anything on the table or the chain, rather than only in hands and decks."""
    effects = effects_of(board.pack, link)
    return not effects or any(isinstance(effect, Aimed | Summon) for effect in effects)


def _might_respond(board: Arena, seat: int) -> bool:
    """With a card from the hand, as far as the opponent can tell."""
    cheapest = board.pack.cheapest_instant
    return bool(board.secrets[seat].hand) and cheapest is not None and cheapest <= len(board.ready_resources(seat))
