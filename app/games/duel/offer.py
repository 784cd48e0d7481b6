"""What a lobby chooses from."""

from app.kernel.setups import Offer, Role, Scenario, Setup
from app.kernel.words import say

from .board import Board
from .content.cards import Pack
from .content.lists import DeckRules
from .rules.dealing import Begin, bare_state
from .rules.stops import PREFERENCES
from .state import SEATS, State
from .steps import Step

SCENARIOS = (
    Scenario("full", say("Spring tide"), say("The full duel, with decks of at least 60 cards."), 2, 2, icon="big-wave"),
    Scenario("short", say("Neap tide"), say("The short format, with decks of at least 30 cards."), 2, 2, icon="waves"),
)


def offer_of(pack: Pack) -> Offer:
    roles = [Role(id, hero.name, hero.title, hero.icon) for id, hero in pack.heroes.items()]
    return Offer(SCENARIOS, roles, lists=DeckRules(pack), preferences=PREFERENCES)


def set_up(pack: Pack, setup: Setup) -> tuple[State, Step]:
    return bare_state(pack, setup), Begin()


def seat_roles(board: Board) -> list[str | None]:
    return [board.hero(seat).card if seat in board.table.pieces else None for seat in SEATS]
