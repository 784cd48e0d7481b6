"""Labels for the cards that are dealt and played."""

from collections.abc import Mapping

from app.games.common.labels import Choice, Label
from app.kernel.words import say, say_as

from ...scene.glossary import NOTES
from ...text.names import ACTIONS, GEAR_KINDS, KEYWORDS, RANKS, TRAITS
from ..cards import ActionCard, ActionPair, EnemyCard, ExplorationCard, GearCard, HeroCard, LocationCard
from .effects import EFFECTS, effects
from .vocabulary import AMOUNTS, BY_SIZE, Choices

NAME = Label(say("Name"), needed=True)
ICON = Label(say_as("card form", "Picture"), look="icon", start="torch")
PASSIVES = Label(
    say("Standing changes"), say("More or fewer dice, ranged attacks, or a ban."), add=say("Add a standing change")
)
TRIGGERS = Label(say("Triggered effects"), say("What happens at a certain moment."), add=say("Add a triggered effect"))
BY_HAND = Label(
    say("A lasting rule, applied by hand"),
    say("For what the fields above cannot say. The players see it on the card and keep to it themselves."),
    look="long",
    rare=True,
)

_FLAVOUR = Label(say("Flavour text"), look="long", rare=True)
_HEAD = {"name": NAME, "icon": ICON}
_FOOT = {"by_hand": BY_HAND, "flavour": _FLAVOUR}
_RULES = {"passives": PASSIVES, "triggers": TRIGGERS, **_FOOT}
_TIER = Label(say_as("card form", "Tier"), sticky=True)
_COPIES = Label(say_as("card form", "Copies"))
_QUEST_ONLY = Label(
    say("Quest symbol"), say("It is never dealt at random, only where a quest names it."), rare=True, sticky=True
)
_ACTIONS: Choices = {str(kind): name for kind, name in ACTIONS.items()}
_RANKS: Choices = {"standard": say_as("card form", "Standard"), "elite": RANKS["elite"], "nemesis": RANKS["nemesis"]}
_KEYWORDS = {str(id): Choice(name, NOTES[id].meaning, say("Keywords")) for id, name in KEYWORDS.items()}
_TRAITS = {str(id): Choice(name, NOTES[id].meaning) for id, name in TRAITS.items()}

CARD_LABELS: Mapping[type, Mapping[str, Label]] = {
    HeroCard: {
        **_HEAD,
        "title": Label(say("Title or calling")),
        "health": Label(say("Health"), choices=BY_SIZE),
        "ready": Label(say("Action with the ready symbol"), choices=_ACTIONS),
        "actions": Label(say("Action cards"), choices=_ACTIONS),
        **_RULES,
    },
    ActionPair: {
        "basic": Label(say_as("card form", "Basic"), look="folded"),
        "advanced": Label(say_as("card form", "Advanced"), look="folded"),
    },
    ActionCard: {
        **_HEAD,
        "dice": Label(say("White dice")),
        "before": effects(say("Before the roll")),
        "after": effects(say("After the action")),
        **_RULES,
        "triggers": Label(TRIGGERS.name, TRIGGERS.help, add=TRIGGERS.add, rare=True),
    },
    EnemyCard: {
        **_HEAD,
        "tier": _TIER,
        "rank": Label(say_as("card form", "Rank"), choices=_RANKS, sticky=True),
        "copies": _COPIES,
        "attack": Label(say_as("card form", "Attack value")),
        "health": Label(say("Health"), choices=BY_SIZE),
        "resilience": Label(say("Resilience"), choices=AMOUNTS),
        "bar": Label(NOTES["bar"].name, NOTES["bar"].meaning, {**_KEYWORDS, **EFFECTS}, add=say("Add an effect")),
        "traits": Label(say_as("card form", "Traits"), choices=_TRAITS, look="ticks"),
        **_RULES,
        "attack_bonus": Label(say("Added to its attack"), choices=AMOUNTS, rare=True),
        "quest_only": _QUEST_ONLY,
    },
    LocationCard: {
        **_HEAD,
        "tier": _TIER,
        "explore": Label(say("Progress needed")),
        "face_up": Label(say("Enemies face up"), say("In all, for the whole party."), BY_SIZE),
        "face_down": Label(say("Enemies face down"), choices=BY_SIZE),
        **_RULES,
        "quest_only": _QUEST_ONLY,
    },
    ExplorationCard: {
        **_HEAD,
        "copies": _COPIES,
        "effects": effects(say("When it is drawn")),
        "passives": Label(PASSIVES.name, look="absent"),
        "triggers": Label(TRIGGERS.name, look="absent"),
        **_FOOT,
        "quest_only": _QUEST_ONLY,
    },
    GearCard: {
        **_HEAD,
        "kind": Label(say("Kind of gear"), choices={str(kind): name for kind, name in GEAR_KINDS.items()}, sticky=True),
        "legendary": Label(say("Legendary"), say("It comes only from a quest or the campaign pool."), sticky=True),
        "passives": PASSIVES,
        "use": effects(say("Use once"), say("Before picking an action, its hero may deplete it for this.")),
        "triggers": TRIGGERS,
        **_FOOT,
    },
}
