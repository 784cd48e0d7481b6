"""The rules as players read them."""

from .core import CORE
from .fights import OPEN_FIGHT, TERRITORY
from .loot import LOST_LOOT, RAID
from .scenarios import EVERY_SCENARIO

RULEBOOK = (CORE, EVERY_SCENARIO, OPEN_FIGHT, TERRITORY, LOST_LOOT, RAID)
