"""The box, and the rules on one screen."""

from app.kernel.box import Box
from app.kernel.rulebook import Reminder
from app.kernel.words import say

BOX = Box(
    say("The spring tide has laid a drowned city bare. Two heroes duel for its crown, and every card can be answered."),
    icon="crown",
    minutes=(20, 40),
)

REFRESHER = (
    Reminder(
        say("Destroy the other hero"),
        say(
            "You win when the opposing hero has as much damage as health. Whoever has to draw from an empty deck loses."
        ),
        "D5",
        icon="crown",
    ),
    Reminder(
        say("One resource a turn"),
        say("Ready your cards and draw one. Then you may place any card face down as a resource, or a quest face up."),
        "D6",
        icon="card-play",
    ),
    Reminder(
        say("Last in, first out"),
        say(
            "Cards and powers wait on the chain, where instants and powers can answer them. The newest resolves first."
        ),
        "D13",
        icon="crossed-chains",
    ),
    Reminder(
        say("Allies need a turn"),
        say("A new ally cannot attack until your next turn, but can protect at once. Damage stays until it is healed."),
        "D8",
        icon="three-friends",
    ),
    Reminder(
        say("One attack at a time"),
        say("Exhaust a hero or ally to attack any opposing one. Both deal their attack, even an exhausted defender."),
        "D19",
        icon="crossed-swords",
    ),
    Reminder(
        say("Protectors step in"),
        say("A ready protector may exhaust to become the defender. It is no help against abilities."),
        "D22",
        icon="guards",
    ),
    Reminder(
        say("Weapons and armour"),
        say("A hero in combat may pay to strike with one weapon. Armour exhausts to prevent any damage to its hero."),
        "D24",
        icon="breastplate",
    ),
    Reminder(
        say("Quests pay twice"),
        say("Complete a face-up quest whenever you have priority. It turns face down and remains a resource."),
        "D17",
        icon="compass",
    ),
)
