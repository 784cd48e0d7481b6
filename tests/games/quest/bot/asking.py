"""Asking the smart bot about a staged position."""

from app.games.quest.bot.smart import smart_bot
from app.games.quest.content import effects as fx
from app.kernel.bots import consult
from app.kernel.chance import Chance, seed_from
from app.kernel.words import render

from ..small_cards import location, quest


def advice(game, decision=None):
    return consult(smart_bot, game.match, decision or game.decision, Chance(seed_from(0)))


def picks(game, by=None):
    """The advised options by the names that the driver gives them, joined if there are several."""
    decision = game.decision_of(by) if by else game.decision
    names = dict(zip((option.id for option in decision.options), game.names(decision), strict=True))
    return ", ".join(names[id] for id in advice(game, decision).answer.options)


def reason(game):
    return render(advice(game).reason)


def journey(explore=20):
    """A position's quest and locations, where the way onwards wins and time is short."""
    peril = {"track": ["plain"] * 4 + ["red"], "effects": {"red": [fx.LoseQuest()]}}
    sheet = quest(victory={"when": ["last_location", "explored"]}, peril=peril)
    return {"quest": sheet, "locations": [location("hall", explore=explore), location("cave", explore=8)]}
