"""What things are called: for readers, and as the subjects that options and log lines point at."""

from collections import Counter
from collections.abc import Iterable

from app.kernel.words import Words, join, say, say_as, say_n

from ..content.cards import Pack, Reward, Slot
from ..content.vocabulary import Stat
from ..state import LEADER, PILLAGE_GLORY, SHIP, WARRIOR, GlorySource, Phase

RESERVE = "reserve"
"""Stands for the place in the subject of a figure that is not on the board yet."""

STAT_NAMES: dict[Stat, Words] = {
    "rage": say_as("clans", "Rage"),
    "axes": say_as("clans", "Axes"),
    "horns": say_as("clans", "Horns"),
}
SLOT_NAMES: dict[Slot, Words] = {
    "warrior": say_as("clans", "Warrior"),
    "leader": say_as("clans", "Leader"),
    "ship": say_as("clans", "Ship"),
    "monster": say_as("clans", "Monster"),
    "clan": say_as("clans", "Clan"),
}
PHASE_NAMES: dict[Phase, Words] = {
    "draft": say_as("clans", "Draft"),
    "actions": say_as("clans", "Actions"),
    "discard": say_as("clans", "Discard"),
    "quests": say_as("clans", "Quests"),
    "doom": say_as("clans", "Doom"),
    "return": say_as("clans", "Return of the dead"),
}
GLORY_NAMES: dict[GlorySource, Words] = {
    "battle": say_as("clans", "Battles"),
    "pillage": say_as("clans", "Glory tokens"),
    "quest": say_as("clans", "Quests"),
    "doom": say_as("clans", "Doom"),
    "cards": say_as("clans", "Cards"),
    "stats": say_as("clans", "Legendary stats"),
}
REWARD_NAMES: dict[Reward, Words] = {
    "rage": say("a step of rage"),
    "axes": say("a step of axes"),
    "horns": say("a step of horns"),
    "glory": say("{amount} glory", amount=PILLAGE_GLORY),
    "all": say("a step of all three stats"),
}
_FIGURE_NAMES = {LEADER: SLOT_NAMES["leader"], SHIP: SLOT_NAMES["ship"], WARRIOR: SLOT_NAMES["warrior"]}


def figure_name(pack: Pack, figure: str) -> Words:
    return _FIGURE_NAMES.get(figure) or pack.name(figure)


def figure_names(pack: Pack, figures: Iterable[str]) -> Words:
    return join(
        say_n("{n} warrior", "{n} warriors", count) if figure == WARRIOR else figure_name(pack, figure)
        for figure, count in Counter(figures).items()
    )


def place_subject(place: str) -> str:
    """A province or a fjord."""
    return f"place-{place}"


def reward_subject(province: str) -> str:
    return f"reward-{province}"


def figure_subject(clan: str, figure: str, place: str) -> str:
    """A clan's warriors in one place all have the same."""
    return f"figure-{clan}-{figure}-{place}"


def card_subject(card: str) -> str:
    return f"card-{card}"


def clan_subject(clan: str) -> str:
    return f"clan-{clan}"


def stat_subject(clan: str, stat: Stat) -> str:
    return f"stat-{clan}-{stat}"
