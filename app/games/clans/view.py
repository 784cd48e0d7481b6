"""What an audience knows: the table, its own hands, and how many cards the others hold."""

from app.games.common.copying import copy_of
from app.kernel.chance import Chance
from app.kernel.events import Audience
from app.kernel.records import Value
from app.kernel.words import Words, join, say

from .board import Isle
from .state import Hand, Table


class Backs(Value, frozen=True):
    """The sizes of a `Hand`'s piles."""

    cards: int
    draft: int
    aside: int
    quests: int
    played: int


class View(Value, frozen=True):
    table: Table
    backs: tuple[Backs, ...]
    """By seat."""
    hands: dict[int, Hand]
    """Of the audience's seats only."""


def view_of(board: Isle, audience: Audience) -> View:
    backs = tuple(Backs(*map(len, hand.piles)) for hand in board.hands)
    hands = {seat: Hand(*map(list, board.hands[seat].piles)) for seat in sorted(audience)}
    return View(copy_of(board.table), backs, hands)


def secrets_told(board: Isle) -> list[Words]:
    """What no seat's view shows."""
    cards = join(map(board.pack.name, board.secrets.unseen), ", ")
    return [say("Out of the game, face down: {cards}.", cards=cards)] if board.secrets.unseen else []


def redeal(board: Isle, audience: Audience, chance: Chance) -> None:
    others = [hand for seat, hand in enumerate(board.hands) if seat not in audience]
    quests = [hand.quests for hand in others]
    rest = [board.secrets.unseen, *(pile for hand in others for pile in hand.piles if pile is not hand.quests)]
    unknown = chance.shuffled(card for pile in quests + rest for card in pile)
    # Only a quest can have been committed.
    unknown.sort(key=board.pack.quests.__contains__)
    for pile in quests:
        pile[:] = [unknown.pop() for _ in pile]
    unknown = chance.shuffled(unknown)
    for pile in rest:
        pile[:] = [unknown.pop() for _ in pile]


def departed(view: View) -> frozenset[int]:
    return frozenset(seat for seat, clan in enumerate(view.table.clans) if clan.conceded)
