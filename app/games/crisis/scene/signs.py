"""The pictures that stand for things, on cards and on the field alike."""

from app.games.common.legends import Sign
from app.kernel.words import Words, say, say_as

from ..content.cards import TokenKind
from ..content.vocabulary import Element
from ..text.names import ELEMENTS, TOKEN_KINDS

STAMINA = Sign(say_as("crisis", "Stamina"), icon="hearts")
SPEED = Sign(say_as("crisis", "Speed"), icon="wingfoot")
SIZE = Sign(say_as("crisis", "Size"), icon="body-height")
DAZED = Sign(say_as("crisis", "Dazed"), icon="night-sleep")
INJURED = Sign(say_as("crisis", "Injured"), icon="broken-heart")
ACTIVATED = Sign(say_as("crisis", "Activated"), icon="check-mark")
OUT = Sign(say_as("crisis", "Knocked out"), icon="death-skull")
WAITING = Sign(say_as("crisis", "Not deployed yet"), icon="sands-of-time")
LEADER = Sign(say_as("crisis", "Leader"), icon="crown")

ELEMENT_SIGNS: dict[Element, Sign] = {
    "physical": Sign(ELEMENTS["physical"], icon="fist"),
    "energy": Sign(ELEMENTS["energy"], icon="laser-blast"),
    "mystic": Sign(ELEMENTS["mystic"], icon="pentacle"),
}
DEFENCE_SIGNS: dict[Element, Sign] = {
    "physical": Sign(say("Physical defence"), ELEMENT_SIGNS["physical"].icon),
    "energy": Sign(say("Energy defence"), ELEMENT_SIGNS["energy"].icon),
    "mystic": Sign(say("Mystic defence"), ELEMENT_SIGNS["mystic"].icon),
}
SHAPES: dict[str, Words] = {"beam": say_as("crisis", "Beam"), "area": say_as("crisis", "Area")}
TOKEN_SIGNS: dict[TokenKind, Sign] = {
    "civilian": Sign(TOKEN_KINDS["civilian"], icon="person"),
    "asset": Sign(TOKEN_KINDS["asset"], icon="briefcase"),
    "site": Sign(TOKEN_KINDS["site"], icon="flying-flag"),
    "switch": Sign(TOKEN_KINDS["switch"], icon="lever"),
}
