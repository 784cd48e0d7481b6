"""What holds for every scenario."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

EVERY_SCENARIO = Chapter(
    say("Every scenario"),
    (
        Rule(
            "S8",
            say("What a scenario sets"),
            say(
                "It may set the field, zones, points limit, make-up of the gangs, objectives, terrain, special rules, "
                "a limit of rounds or time, how to win, what scores, reinforcements and events."
            ),
            say(
                "Reinforcements arrive in their gang's zone before the initiative. A captive is taken along like loot, "
                "but only by those who may leave. You keep a time limit yourselves, and end the game by S17."
            ),
        ),
        Rule(
            "S9", say("The edge"), say("No move goes beyond the edge. Figures leave only where a scenario lets them.")
        ),
        Rule(
            "S10",
            say("Victory points"),
            say(
                "Each scenario has its own prices: for figures and leaders put out, places held or reached, things "
                "found or recovered, people rescued, steps of a job, or foiling the enemy."
            ),
        ),
        Rule(
            "S11",
            say_as("skirmish", "Goals"),
            say(
                "A scenario may be won by a goal instead: taking a place or holding it to the end, bringing out a "
                "thing, a person or a figure, stopping an enemy, lasting some rounds, or doing any of it in time."
            ),
            say("If several meet their goals at the same moment, points and tie-breaks decide between them."),
        ),
        Rule(
            "S12",
            say("The scenario comes first"),
            say(
                "Wiping out the enemy wins only if the scenario says so, or if the enemy then cannot meet its goal. "
                "There is no round limit unless the scenario has one."
            ),
        ),
        Rule(
            "S13",
            say("Agree before you start"),
            say(
                "Sizes, distances, counts and rounds can be changed until the game starts. A field is usually 90 by 90 "
                "or 80 by 120 cm, and larger for five or six gangs."
            ),
        ),
        Rule(
            "S14",
            say("Fair terrain"),
            say(
                "No zone has a view of the whole field, and each has cover close by. There is more than one way from "
                "zone to zone. The middle is neither empty nor walled up."
            ),
            say("Close by is within 12 cm. You cannot start on a field that rearranging has made unfair."),
        ),
        Rule(
            "S15",
            say("Deployment zones"),
            say(
                "Two gangs start in strips 15 cm deep on opposite edges, and four in the corners. Any other number is "
                "spread evenly round the edge. Every base starts wholly inside its zone."
            ),
            say(
                "From three gangs on, zones are 20 by 20 cm. All grow alike until the largest gang is sure to fit. "
                "They lie at least 10 cm apart and hold no terrain."
            ),
        ),
        Rule(
            "S16",
            say("Picking zones"),
            say(
                "Everybody draws a card, picks a zone from the highest down, and shuffles the card back. Then you "
                "place one figure each in the opposite order, round and round, until all stand."
            ),
            say("A gang's figures are placed in the order of its list, the leader first."),
        ),
        Rule(
            "S17",
            say("Stopping early"),
            say("The game ends at once if all who are still in it agree."),
            say(
                "Points count as they stand, and a scenario without points is a draw. A gang that gives up cannot win. "
                "An ally takes over its figures; without one they drop what they carry and leave, scoring for nobody."
            ),
        ),
    ),
)
