"""Gangs, cards, moving and fighting."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

CORE = Chapter(
    say("Our own core"),
    (
        Rule(
            "S1",
            say_as("skirmish", "Gangs"),
            say("All gangs are built to the same points limit. A leader has a level from 1 to 3."),
            say(
                "The scenarios follow a published game, but this core, S1 to S7, is our own. A figure has shooting, "
                "melee, toughness, a weapon and a cost. A gang has exactly one leader, and while it is able each of "
                "its levels adds a card to the hand. Gangs are shown once all are chosen."
            ),
        ),
        Rule(
            "S2",
            say("Playing cards"),
            say("You have a deck of your own and a hand that only you see. Between equal values the suit decides."),
            say(
                "A deck has 52 cards, from 2 to the ace, which counts 14. Clubs beat spades, spades hearts, and hearts "
                "diamonds; after an exact tie both flip again. Hands are filled up to 3 each round. Used cards are "
                "discarded face up, and become the new deck when it runs out."
            ),
        ),
        Rule(
            "S3",
            say_as("skirmish", "Initiative"),
            say("The order of deployment has no bearing on who acts first."),
            say(
                "Each round, all who have an able figure play a hand card at once. From the highest down you take "
                "turns activating one figure, until all have acted."
            ),
        ),
        Rule(
            "S4",
            say("Action points"),
            say("One move covers up to 10 cm."),
            say(
                "An activation has 6 AP. A move costs 2, aiming 1, a shot 3 and a blow in melee 2. You walk round "
                "other bases and all terrain that is not loose. Distances are measured from edge to edge. You may make "
                "several moves as one, and pay for each that you begin. Only where you stop counts as reaching a "
                "place."
            ),
        ),
        Rule(
            "S5",
            say_as("skirmish", "Attacks"),
            ruling=say(
                "A shot needs range, a line past all tall terrain, and no able enemy in contact; melee needs contact. "
                "Both sides secretly choose to flip a card or play one. The attacker adds skill and weapon, the "
                "defender toughness. A shot has −2 beyond half its range, and +2 if you have aimed and not moved or "
                "attacked since. Terrain in the way within 3 cm of the target is cover: +3 to the defence. A win "
                "incapacitates, and a win by 6 or more puts the figure out."
            ),
        ),
        Rule(
            "S6",
            say("Incapacitated and out"),
            say(
                "An incapacitated figure takes a recovery test: it stays in the game if it passes, and is out if not. "
                "An enemy in contact can put it out with a melee action."
            ),
            say(
                "It cannot act or be shot at, and its base stays in the way. The test comes last in a round, except "
                "the final one: a flipped card and its toughness must make 11, and then it is able again."
            ),
        ),
        Rule(
            "S7",
            say("Hostages"),
            say("You may agree to play with civilians, who can be taken hostage."),
            say(
                "Taking one in contact costs 2 AP, and letting go 1. With a hostage a figure moves half as far and has "
                "cover against every shot. Civilians are in nobody's way and come to no harm."
            ),
        ),
    ),
)
