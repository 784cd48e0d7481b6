"""Every game that this server has, by its id."""

from collections.abc import Mapping

from app.kernel.match import AnyGame

from .clans.game import CLANS
from .crisis.game import CRISIS
from .duel.game import DUEL
from .quest.game import QUEST

GAMES: Mapping[str, AnyGame] = {QUEST.id: QUEST, CLANS.id: CLANS, DUEL.id: DUEL, CRISIS.id: CRISIS}
