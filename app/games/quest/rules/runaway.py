"""Stopping cards that set themselves or each other off without end (Q70).

The counts are part of the state, so a loop is also caught when it asks somebody each time round.
"""

from app.kernel.errors import Runaway
from app.kernel.words import say

from ..board import Dungeon
from ..events.by_hand import RunawayStopped
from ..events.flow import RoundBegan
from ..steps import Move

MOST_TIMES = 30
"""That one line of a card is set off in a hero's activation, or in another phase: once for each enemy there can be."""
MOST_EFFECTS = 500
"""Of one card in that time. This catches effects that multiply without setting anything off."""
MOST_EVENTS, MOST_ROUNDS = 2000, 20
"""In one move, which is refused beyond them. With the built-in cards it has a few dozen events."""


def begin_stretch(board: Dungeon) -> None:
    board.secrets.repeats.clear()
    board.secrets.stopped.clear()


def may_set_off(move: Move, card: str, line: str) -> bool:
    return _within(move, card, f"{card}/{line}", MOST_TIMES)


def may_take_effect(move: Move, card: str) -> bool:
    return _within(move, card, card, MOST_EFFECTS)


def refuse_unasked_rounds(move: Move) -> None:
    """Only a party without any ready action card gets here, as in an edited export."""
    if sum(isinstance(event, RoundBegan) for event in move.events) > MOST_ROUNDS:
        raise _without_end(move, move.board.table.quest or "")


def _without_end(move: Move, card: str) -> Runaway:
    name = move.board.pack.name(card)
    reason = say("“{card}” makes the game run on and on without anybody being asked anything.", card=name)
    return Runaway(move.runaways[0] if move.runaways else reason)


def _within(move: Move, card: str, key: str, most: int) -> bool:
    secrets = move.board.secrets
    if card in secrets.stopped:
        return False
    if len(move.events) > MOST_EVENTS:
        raise _without_end(move, card)
    secrets.repeats[key] = secrets.repeats.get(key, 0) + 1
    if secrets.repeats[key] <= most:
        return True
    secrets.stopped.append(card)
    move.tell(event := RunawayStopped(card))
    move.runaways.append(event.reason(move.board.pack))
    return False
