"""What the forms for this game's cards say, offer and start with."""

from app.games.common.labels import Labels

from ...rules.decks import RANDOM
from ...rules.supply import SUPPLY
from .cards import CARD_LABELS
from .doubts import doubts
from .effects import EFFECT_LABELS
from .previews import previews
from .quests import QUEST_LABELS
from .starts import KINDS
from .vocabulary import VOCABULARY_LABELS

LABELS = Labels(
    fields={**VOCABULARY_LABELS, **EFFECT_LABELS, **CARD_LABELS, **QUEST_LABELS},
    kinds=KINDS,
    faces=previews,
    doubts=doubts,
    reserved_ids=frozenset({RANDOM, SUPPLY}),
)
