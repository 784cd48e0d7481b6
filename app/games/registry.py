"""Every game that this server has, by its id."""

from collections.abc import Mapping

from app.kernel.match import AnyGame

from .clans.game import CLANS
from .crisis.game import CRISIS
from .duel.game import DUEL
from .quest.game import QUEST
from .skirmish.game import SKIRMISH

GAMES: Mapping[str, AnyGame] = {game.id: game for game in (QUEST, CLANS, DUEL, CRISIS, SKIRMISH)}
