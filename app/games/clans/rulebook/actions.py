"""Rules C12 to C21: what a clan does on its turn."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

ACTIONS = Chapter(
    say_as("clans", "Actions"),
    (
        Rule(
            "C12",
            say("Taking turns"),
            say(
                "Everybody gets as much rage as their stat shows. From the first player on, each takes exactly one "
                "action or passes, round and round. Passing costs all the rage that you have left."
            ),
            say("If a card gives you rage when you have none, you take turns again, even after passing."),
        ),
        Rule(
            "C13",
            say("Out of rage"),
            say("With no rage you take no action, not even a free one. You still answer calls to battle, and fight."),
        ),
        Rule(
            "C14",
            say("The end of the actions"),
            say("The phase is over once nobody has rage, or once every province that still stands has been pillaged."),
        ),
        Rule(
            "C15",
            say("Invading"),
            say(
                "Pay a figure's strength in rage and move it from your reserve to a province of the ring. Your leader "
                "costs nothing. Only a card lets you invade the centre. A ship invades a fjord, and nothing else does."
            ),
            say("The province needs an empty village. A fjord can be used while one of its provinces stands."),
        ),
        Rule(
            "C16",
            say("Horns limit your figures"),
            say(
                "You never have more figures on the board than your horns show, however they get there. Monsters "
                "count, and the dead do not."
            ),
            say(
                "Warriors that a card brings in need villages and horns too. That is no invasion, and sets off no text."
            ),
        ),
        Rule(
            "C17",
            say("Marching"),
            say("For 1 rage, move figures from one province to any one other, however far away, or to the centre."),
            say("Take as many as you like. Outside the centre each needs an empty village."),
        ),
        Rule(
            "C18",
            say("Ships"),
            say(
                "A ship never moves. It counts in both provinces of its fjord: in battles, for pillaging and for "
                "quests."
            ),
        ),
        Rule(
            "C19",
            say("Upgrading"),
            say(
                "Pay the card's strength in rage and put it on your sheet. If it is a monster or upgrades a figure, "
                "one such figure may invade at once, for free."
            ),
            say(
                "The card's strength is the figure's strength from then on. The text of a warrior upgrade counts once "
                "in a battle, however many warriors are there."
            ),
        ),
        Rule(
            "C20",
            say("Upgrade slots"),
            say(
                "You have one slot each for warriors, leader and ship, two for monsters and three for the clan. A card "
                "that has to make room leaves the game, and a monster's figure goes with its card."
            ),
            say("You replace a card only when no slot of its kind is free."),
        ),
        Rule(
            "C21",
            say("Committing to a quest"),
            say("Playing a quest is an action, and costs no rage."),
            say("It lies face down until the quests are scored. Two of the same both pay, and failing costs nothing."),
        ),
    ),
)
