"""What things are called, and the keys by which a page finds them on the table."""

from app.kernel.events import Die
from app.kernel.words import Words, say, say_as

from ..content.cards import BlackFace, Colour, GearKind, Keyword, Pack, Rank, Trait, WhiteFace
from ..content.vocabulary import ActionKind, Condition
from ..state import NamedEnemy, Phase

ACTIONS: dict[ActionKind, Words] = {
    "attack": say_as("action", "Attack"),
    "explore": say_as("action", "Explore"),
    "rest": say_as("action", "Rest"),
    "aid": say_as("action", "Aid"),
}
CONDITIONS: dict[Condition, Words] = {
    "empowered": say("Empowered"),
    "bleeding": say("Bleeding"),
    "sickened": say("Sickened"),
}
KEYWORDS: dict[Keyword, Words] = {
    "advance": say_as("keyword", "Advance"),
    "retreat": say_as("keyword", "Retreat"),
    "inflict": say_as("keyword", "Inflict"),
    "hunt": say_as("keyword", "Hunt"),
    "daze": say_as("keyword", "Daze"),
    "bleed": say_as("keyword", "Bleed"),
    "sicken": say_as("keyword", "Sicken"),
}
TRAITS: dict[Trait, Words] = {"guard": say("Guard"), "elusive": say("Elusive"), "relentless": say("Relentless")}
RANKS: dict[Rank, Words] = {"standard": say("Enemy"), "elite": say("Elite"), "nemesis": say("Nemesis")}
GEAR_KINDS: dict[GearKind, Words] = {"weapon": say("Weapon"), "armour": say("Armour"), "accessory": say("Accessory")}
COLOURS: dict[Colour, Words] = {"amber": say("Amber"), "violet": say("Violet"), "red": say("Red")}
PHASES: dict[Phase, Words] = {
    "set_up": say("Set-up"),
    "hero": say("Hero phase"),
    "enemy": say("Enemy phase"),
    "location": say("Location phase"),
    "peril": say("Peril phase"),
    "supply": say("Supply phase"),
}


def _symbol(*, icon: str) -> tuple[str, ...]:
    return (icon,)


_SUCCESS, _DEFENCE = _symbol(icon="flat-hammer"), _symbol(icon="shield")

WHITE_FACES: dict[WhiteFace, Die] = {
    "success": Die("white", "success", say("Success"), _SUCCESS),
    "success_defence": Die("white", "success_defence", say("Success and defence"), _SUCCESS + _DEFENCE),
    "double": Die("white", "double", say("Two successes"), _SUCCESS + _SUCCESS),
    "critical": Die("white", "critical", say("Critical"), _symbol(icon="spiky-explosion")),
    "defence": Die("white", "defence", say("Defence"), _DEFENCE),
    "blank": Die("white", "blank", say("Blank")),
}
BLACK_FACES: dict[BlackFace, Die] = {
    "attack": Die("black", "attack", say("Enemy attack"), _symbol(icon="claw-slashes")),
    "nemesis": Die("black", "nemesis", say("Nemesis symbol"), _symbol(icon="horned-skull")),
    "blank": Die("black", "blank", say("Blank")),
}

LOCATION, PERIL, COUNTER = "location", "peril", "counter"


def hero_subject(hero: str) -> str:
    return f"hero:{hero}"


def action_subject(hero: str, kind: ActionKind) -> str:
    return f"action:{hero}:{kind}"


def enemy_subject(id: int) -> str:
    return f"enemy:{id}"


def card_subject(card: str) -> str:
    """For gear, and for an exploration card."""
    return f"card:{card}"


def enemy_name(pack: Pack, enemy: NamedEnemy) -> Words:
    name = pack.name(enemy.card) if enemy.card else say("Face-down enemy")
    return say("{name} {number}", name=name, number=enemy.copy) if enemy.copy else name
