"""Every game that this server has, by its id."""

from collections.abc import Mapping

from app.games.clans.game import CLANS
from app.games.crisis.game import CRISIS
from app.games.duel.game import DUEL
from app.games.quest.game import QUEST
from app.games.skirmish.game import SKIRMISH
from app.kernel.errors import Refusal
from app.kernel.match import AnyGame
from app.kernel.words import join, say

GAMES: Mapping[str, AnyGame] = {game.id: game for game in (QUEST, CLANS, DUEL, CRISIS, SKIRMISH)}


def game_named(id: str) -> AnyGame:
    if id not in GAMES:
        raise Refusal(say("There is no game “{id}”. There are: {known}.", id=id, known=join(GAMES)))
    return GAMES[id]
