"""The rules as players read them."""

from .campaign import CAMPAIGN, OTHER_QUESTS
from .dungeon import ENEMIES, LOCATIONS
from .fortunes import WOUNDS
from .heroes import ACTIONS, ACTIVATION
from .own_cards import OWN_CARDS
from .setting_out import PARTY, ROUND

RULEBOOK = (PARTY, ROUND, ACTIVATION, ACTIONS, ENEMIES, LOCATIONS, WOUNDS, CAMPAIGN, OTHER_QUESTS, OWN_CARDS)
