"""Rules C31 to C36: quests, the doom and the final score."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

END_OF_AN_AGE = Chapter(
    say("The end of an age"),
    (
        Rule(
            "C31",
            say_as("clans", "Discarding"),
            say("You may keep one card for the next age, and discard the others. In the third age you keep none."),
        ),
        Rule(
            "C32",
            say("Scoring quests"),
            say(
                "Quests are shown before the doom. Each that you have fulfilled gives its glory and a step of a stat "
                "of your choice. Fulfilled or not, it is then discarded."
            ),
            say(
                "A quest for a region pays 5, 7 or 9 glory, by its age. One for the centre or for four dead figures "
                "pays 6, 8 or 11."
            ),
        ),
        Rule(
            "C33",
            say("Quests for a region"),
            say(
                "You need more strength than anybody else in at least one province of the region, counting ships in "
                "its fjord. A tie is not enough."
            ),
        ),
        Rule(
            "C34",
            say("The doom"),
            say(
                "The sea takes this age's province. Every figure in it and in its fjord dies, and earns its clan 2 "
                "glory in the first age, 3 in the second and 4 in the third."
            ),
        ),
        Rule(
            "C35",
            say("The return of the dead"),
            say("All dead figures go back to their reserves, and every province that stands can be pillaged again."),
        ),
        Rule(
            "C36",
            say_as("clans", "Legendary stats"),
            say(
                "At the end of the game each stat on its fourth or fifth step gives 10 glory, and each on its sixth 20."
            ),
        ),
    ),
)
