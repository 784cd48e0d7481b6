"""The rules as players read them."""

from .cards import CARDS
from .chain import CHAIN
from .combat import COMBAT
from .frame import FRAME
from .quests import QUESTS

RULEBOOK = (FRAME, CARDS, CHAIN, QUESTS, COMBAT)
