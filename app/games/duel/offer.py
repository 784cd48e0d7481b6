"""What a lobby chooses from."""

from app.kernel.setups import Offer, Role, Scenario
from app.kernel.words import say

from .cards import Pack
from .decks import DeckRules
from .stops import PREFERENCES

SCENARIOS = (
    Scenario("full", say("Spring tide"), say("The full duel, with decks of at least 60 cards."), 2, 2, icon="big-wave"),
    Scenario("short", say("Neap tide"), say("The short format, with decks of at least 30 cards."), 2, 2, icon="waves"),
)


def offer_of(pack: Pack) -> Offer:
    roles = [Role(id, hero.name, hero.title, hero.icon) for id, hero in pack.heroes.items()]
    return Offer(SCENARIOS, roles, lists=DeckRules(pack), preferences=PREFERENCES)
