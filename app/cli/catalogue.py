"""The games that the commands know."""

from app.games.registry import GAMES
from app.kernel.errors import Refusal
from app.kernel.match import AnyGame
from app.kernel.words import join, say


def game_named(id: str) -> AnyGame:
    if id not in GAMES:
        raise Refusal(say("There is no game “{id}”. There are: {known}.", id=id, known=join(GAMES)))
    return GAMES[id]
