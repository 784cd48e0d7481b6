"""What things are called: for readers, and as the subjects that options and log lines point at."""

from dataclasses import dataclass

from app.kernel.words import Words, say, say_as

from ..content.cards import CrisisType, TokenKind
from ..content.pack import Pack
from ..content.vocabulary import Condition, Element, Face, Keyword, Speed
from ..state import Edge, Phase


@dataclass(frozen=True)
class Term:
    name: Words
    help: Words
    icon: str


def _showing(icon: str) -> tuple[str, ...]:
    """Icons are vendored by finding `icon=` in the source."""
    return (icon,)


CONDITIONS: dict[Condition, Term] = {
    "gashed": Term(say_as("crisis", "Gashed"), say("Suffers 1 damage as its activation ends."), icon="bleeding-wound"),
    "luckless": Term(say_as("crisis", "Luckless"), say("Its criticals add no dice."), icon="broken-bone"),
    "brittle": Term(say_as("crisis", "Brittle"), say("Rolls one defence die fewer."), icon="broken-shield"),
    "dazzled": Term(say_as("crisis", "Dazzled"), say("Rolls one attack die fewer."), icon="sight-disabled"),
    "numb": Term(say_as("crisis", "Numb"), say("Gains no power from the damage of attacks."), icon="frozen-orb"),
    "leaking": Term(say_as("crisis", "Leaking"), say("Loses 1 power in each power phase."), icon="leak"),
    "muddled": Term(say_as("crisis", "Muddled"), say("Its powers cost 1 more."), icon="misdirection"),
    "mired": Term(say_as("crisis", "Mired"), say("Its advances are short."), icon="quicksand"),
    "winded": Term(say_as("crisis", "Winded"), say("Its first action must be to shake this off."), icon="lungs"),
    "damped": Term(say_as("crisis", "Damped"), say("Gains at most 1 power at a time."), icon="battery-25"),
}
KEYWORDS: dict[Keyword, Term] = {
    "flying": Term(say_as("crisis", "Flying"), say("Advances as if it were size 5."), icon="feathered-wing"),
    "clinging": Term(say_as("crisis", "Clinging"), say("Advances as if it were size 5."), icon="gecko"),
    "shrouded": Term(say_as("crisis", "Shrouded"), say("Can be attacked only from within range 3."), icon="fog"),
    "unshakable": Term(say_as("crisis", "Unshakable"), say("Enemies cannot modify its dice."), icon="anvil"),
    "latecomer": Term(
        say_as("crisis", "Latecomer"),
        say("Is deployed as round 2 starts, at its own edge or a flank."),
        icon="stopwatch",
    ),
}
FACES: dict[Face, Words] = {
    "critical": say_as("crisis", "critical"),
    "wild": say_as("crisis", "wild"),
    "hit": say_as("crisis", "hit"),
    "block": say_as("crisis", "block"),
    "blank": say_as("crisis", "blank"),
    "failure": say_as("crisis", "failure"),
}
FACE_ICONS: dict[Face, tuple[str, ...]] = {
    "critical": _showing(icon="bright-explosion"),
    "wild": _showing(icon="vortex"),
    "hit": _showing(icon="punch"),
    "block": _showing(icon="shield"),
    "blank": (),
    "failure": _showing(icon="skull-crack"),
}
SPEEDS: dict[Speed, Words] = {
    "short": say_as("crisis", "short"),
    "medium": say_as("crisis", "medium"),
    "long": say_as("crisis", "long"),
}
ELEMENTS: dict[Element, Words] = {
    "physical": say_as("crisis", "physical"),
    "energy": say_as("crisis", "energy"),
    "mystic": say_as("crisis", "mystic"),
}
CRISIS_TYPES: dict[CrisisType, Words] = {
    "secure": say_as("crisis", "Secure"),
    "extraction": say_as("crisis", "Extraction"),
}
TOKEN_KINDS: dict[TokenKind, Words] = {
    "civilian": say_as("crisis", "Civilian"),
    "asset": say_as("crisis", "Asset"),
    "site": say_as("crisis", "Site"),
    "switch": say_as("crisis", "Switch"),
}
EDGES: dict[Edge, Words] = {
    "south": say_as("crisis", "South"),
    "west": say_as("crisis", "West"),
    "north": say_as("crisis", "North"),
    "east": say_as("crisis", "East"),
}
PHASES: dict[Phase, Words] = {
    "rosters": say_as("crisis", "Rosters"),
    "terrain": say_as("crisis", "Terrain"),
    "mission": say_as("crisis", "Mission"),
    "squads": say_as("crisis", "Squads"),
    "deployment": say_as("crisis", "Deployment"),
    "power": say_as("crisis", "Power phase"),
    "activation": say_as("crisis", "Activation phase"),
    "cleanup": say_as("crisis", "Cleanup"),
}


def token_name(pack: Pack, crisis: str, number: int) -> Words:
    return say("{kind} {number}", kind=TOKEN_KINDS[pack.crises[crisis].token], number=number)


def piece_name(pack: Pack, terrain: str, id: int) -> Words:
    return say("{kind} {number}", kind=pack.terrain[terrain].name, number=id + 1)


def side_name(seat: int) -> Words:
    return say("Squad {number}", number=seat + 1)


def figure_subject(id: int) -> str:
    return f"figure-{id}"


def token_subject(id: int) -> str:
    return f"token-{id}"


def piece_subject(id: int) -> str:
    return f"piece-{id}"


def card_subject(card: str) -> str:
    """A crisis or a one-shot card."""
    return f"card-{card}"


def roster_subject(seat: int, card: str) -> str:
    """A character or a tactic card, until the squads are shown."""
    return f"roster-{seat}-{card}"


def ready_roster_subject(roster: str, card: str | None = None) -> str:
    """The whole of it, or one of its characters."""
    return f"ready-{roster}-{card}" if card else f"ready-{roster}"


def tactic_subject(seat: int, card: str) -> str:
    return f"tactic-{seat}-{card}"


def side_subject(seat: int) -> str:
    return f"side-{seat}"
