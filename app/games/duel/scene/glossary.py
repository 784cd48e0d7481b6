"""What an enlarged card explains about its kind, its keywords and the state that it is in."""

from app.games.common.legends import Glossary, Note
from app.kernel.words import Words, say, say_as

from ..text.cards import KEYWORDS, KINDS
from .faces import MARKS

STATES: dict[str, Words] = {
    "exhausted": say_as("duel", "Exhausted"),
    "fresh": say_as("duel", "Just arrived"),
    "turned": say_as("duel", "Power spent"),
}

NOTES: dict[str, Note] = {
    **{id: Note(term.name, term.help, "D22" if id == "protector" else "D29") for id, term in KEYWORDS.items()},
    "hero": Note(KINDS["hero"], say("You lose when yours is destroyed. Its own power works once a game."), "D10"),
    "ally": Note(KINDS["ally"], say("Cost at the top, attack on the left, health on the right. Damage stays."), "D9"),
    "ability": Note(KINDS["ability"], say("It works once and is discarded, unless its text keeps it in play."), "D7"),
    "weapon": Note(
        KINDS["weapon"],
        say("In a combat of your hero's, exhaust it and pay the strike cost on the right to gain its attack."),
        "D24",
    ),
    "armour": Note(KINDS["armour"], say("Exhaust it to take its defence off damage to your hero."), "D27"),
    "item": Note(KINDS["item"], say("It stays in play and fills its slot."), "D11"),
    "quest": Note(
        KINDS["quest"], say("A resource that lies face up. Completing it gives its reward and turns it over."), "D17"
    ),
    "instant": Note(MARKS["instant"], say("Play it whenever you have priority, on either turn."), "D7"),
    "unique": Note(MARKS["unique"], say("You can control only one card of this name."), "D11"),
    "attachment": Note(MARKS["attachment"], say("It stays on another card, and is destroyed with it."), "D9"),
    "token": Note(MARKS["token"], say("Only an effect makes it. It is gone once it leaves play."), "D9"),
    "exhausted": Note(STATES["exhausted"], say("It readies at the start of its controller's turn."), "D4"),
    "fresh": Note(STATES["fresh"], say("It can protect, but not attack before its controller's next turn."), "D8"),
    "turned": Note(
        STATES["turned"], say("This hero has used its power, and is turned over: it has no text any more."), "D10"
    ),
}

GLOSSARY = Glossary("duel", NOTES)
