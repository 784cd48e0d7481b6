"""Rules D7 to D11 and D29: cards and their keywords."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

CARDS = Chapter(
    say_as("duel", "Cards"),
    (
        Rule(
            "D7",
            say("Playing cards"),
            say(
                "Allies and equipment (weapons, armour and items) stay in play. An ability works once and is "
                "discarded, unless it is ongoing or attached to another card. You may play an instant whenever you "
                "have priority; any other card only in your own action phase, outside combat and on an empty chain."
            ),
            ruling=say(
                "A token is an ally that an effect makes: it vanishes when it leaves play, and a side with 20 allies "
                "gets no more."
            ),
        ),
        Rule(
            "D8",
            say("New allies"),
            say(
                "An ally can neither attack nor exhaust for its own power unless it has been in play since your latest "
                "turn began. Protecting needs no such wait."
            ),
        ),
        Rule(
            "D9",
            say("Damage and destruction"),
            say(
                "Damage remains from turn to turn until it is healed. A hero or ally is destroyed once its damage "
                "reaches its health, and an attached ability once its host has left play."
            ),
        ),
        Rule(
            "D10",
            say("The hero's power"),
            say("Part of its cost is turning the hero over, so you can use it once a game."),
            ruling=say("A hero that is turned over keeps its health and damage and fights as before, but has no text."),
        ),
        Rule(
            "D11",
            say("Unique cards and slots"),
            say(
                "If you have two unique cards of one name in play, or more equipment than its slot holds, destroy "
                "cards of your choice among them until that is no longer so. The opponent's cards do not count."
            ),
        ),
        Rule(
            "D29",
            say_as("duel", "Keywords"),
            say(
                "An Eager ally can attack in the turn in which it arrives. Whoever is Submerged cannot be chosen as "
                "the defender, but may still protect. No protector can step in against a Slippery attacker. An "
                "Outranging attacker takes no damage back. A Warded card cannot be targeted by either side, but can be "
                "attacked."
            ),
        ),
    ),
)
