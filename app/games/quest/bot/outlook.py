"""The position as the bot sees it, with the going price of a success on each kind of action."""

from functools import cached_property

from ..board import MOST_TOKENS, Board
from ..content.cards import Pack
from ..content.vocabulary import ActionKind
from ..rules.tokens import token_room
from ..state import Hero, Table
from .aims import aims_of
from .foes import Foes
from .health import Health
from .kit import card_worth
from .usual import Usual
from .weights import WEIGHTS


class Outlook:
    def __init__(self, pack: Pack, table: Table) -> None:
        self.board = Board(pack, table)
        self.aims = aims_of(self.board)
        self.usual = Usual(len(table.picks), self.aims.counter)

    @cached_property
    def health(self) -> Health:
        return Health(self.board, self.aims.rounds_left)

    @cached_property
    def foes(self) -> Foes:
        return Foes(self.board, self.aims, self.health, self.usual)

    def success_price(self, hero: Hero, kind: ActionKind) -> float:
        """What a success on this card is likely to be worth over the hero's next few activations."""
        match kind:
            case "attack":
                return (WEIGHTS.usual_attack + (self.aims.quarry + self.aims.toll) / 2) * self._busy(hero)
            case "explore":
                return max(self.aims.progress, 0.5) + abs(self.aims.counter) / 8
            case "rest":
                needed = min(1.0, (hero.wounds + self.health.incoming[hero.seat] + 1) / 5)
                return WEIGHTS.usual_rest * needed * min(2.5, self.health.price(hero.seat))
        friends = [one for one in self.board.table.heroes if one is not hero and not one.defeated]
        return max((self.tokens_worth(friend, 3) for friend in friends), default=0.0) / 3

    def prospect(self, hero: Hero, kind: ActionKind) -> float:
        """What playing this card later on is likely to be worth."""
        return card_worth(self.board, self.board.action_card(hero, kind), kind, self.success_price(hero, kind))

    def tokens_worth(self, hero: Hero, gained: float) -> float:
        """Those that find room on Attack and Explore are worth the most."""
        good = min(gained, 2 * MOST_TOKENS - hero.actions["attack"].tokens - hero.actions["explore"].tokens)
        poor = min(gained, token_room(hero)) - good
        return WEIGHTS.token * (good + poor / 3) * min(1.0, (self.aims.rounds_left + 0.5) / 2)

    def _busy(self, hero: Hero) -> float:
        """How likely the hero is to have a target."""
        if self.board.engaged(hero.seat):
            return 1.0
        if not self.board.shadows:
            return 0.6
        return 1.0 if any(passive.ranged for passive in self.board.action_card(hero, "attack").passives) else 0.75
