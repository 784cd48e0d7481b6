"""What things are worth to the bot, in a currency in which a card in hand is about two."""

from math import sqrt

from ..board import Board
from ..content.cards import Ability, Ally, Armour, Card, Pack, Playable, Weapon
from ..content.vocabulary import Damage, Keyword
from ..rules.fighters import armed
from ..rules.links import effects_of, subjects_of
from ..rules.stats import Stats, printed
from ..state import SEATS, Piece
from ..view import View

WIN = 1000.0
CARD = 1.8

_KEYWORDS: dict[Keyword, float] = {
    "protector": 0.6,
    "eager": 0.1,
    "submerged": 0.5,
    "slippery": 0.3,
    "outranging": 1.0,
    "warded": 0.5,
}


def life_worth(health: int) -> float:
    """Each point counts for more as a hero runs out of them."""
    return 5 * sqrt(health) if health > 0 else -WIN


def text_worth(card: Card) -> float:
    lasting = sum(trigger.at not in ("arrival", "destruction") for trigger in card.triggers)
    return 1.3 * (len(card.ongoing) + lasting + len(card.powers))


def ally_worth(card: Card, stats: Stats, damage: int = 0) -> float:
    if damage >= stats.health:
        return 0
    idle = "attack" in stats.cannot or "ready" in stats.cannot
    body = stats.attack + 0.55 * (stats.health - damage) + sum(_KEYWORDS[keyword] for keyword in stats.keywords)
    return 0.5 + body * (0.15 if idle else 1) + text_worth(card)


def card_worth(card: Card) -> float:
    """Of a card in play, without looking at the table."""
    if isinstance(card, Ally):
        return ally_worth(card, printed(card))
    if isinstance(card, Weapon):
        return 2 + 1.5 * card.attack - 0.5 * card.strike_cost + text_worth(card)
    if isinstance(card, Armour):
        return 1 + 1.4 * card.defence + text_worth(card)
    return 1.5 + card.cost if isinstance(card, Playable) else CARD


class Outlook:
    """A view, from where one seat sits. Gains are positive and losses negative."""

    def __init__(self, pack: Pack, view: View, seat: int) -> None:
        self.pack, self.view, self.seat = pack, view, seat
        self.board = Board(pack, view.table)
        self.table, self.stats = view.table, view.stats
        self.hand = view.own[seat].hand
        self.funds = len(self.board.ready_resources(seat))

    def sign(self, piece: Piece) -> int:
        return 1 if piece.seat == self.seat else -1

    def health_left(self, piece: Piece) -> int:
        return self.stats[piece.id].health - piece.damage

    def armed(self, piece: Piece) -> Stats:
        return armed(self.board, self.stats, piece)

    def worth(self, piece: Piece) -> float:
        """To its controller."""
        card = self.board.card(piece)
        if isinstance(card, Ally):
            return ally_worth(card, self.stats[piece.id], piece.damage)
        if isinstance(card, Ability) and piece.host is not None:
            return 3
        return card_worth(card)

    def hurt(self, piece: Piece, amount: int, more_health: int = 0) -> float:
        """What its controller loses if it is dealt this much."""
        left = self.health_left(piece)
        if piece.id in SEATS:
            defence = self.board.defence(piece)
            # Wearing armour down is worth a little, since it opens the way for the next blow.
            return life_worth(left) - life_worth(left - max(0, amount - defence)) + 0.25 * min(amount, defence)
        return self.worth(piece) if amount >= left + more_health else 0.4 * amount

    def incoming(self, piece: Piece) -> int:
        """The damage that waits for it on the chain."""
        return sum(
            self.board.amount(effect.amount, link.seat)
            for link in self.table.chain
            for line, effect in enumerate(effects_of(self.pack, link))
            if isinstance(effect, Damage) and piece.id in subjects_of(self.board, link, line)
        )

    def doomed(self, piece: Piece) -> bool:
        return piece.card in self.pack.allies and self.incoming(piece) >= self.health_left(piece)
