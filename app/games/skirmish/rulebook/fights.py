"""The scenarios that are won on the field: by putting figures out, or by holding markers."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

OPEN_FIGHT = Chapter(
    say("Open fight"),
    (
        Rule(
            "S18",
            say("How long the fight lasts"),
            say(
                "Play 6 rounds, or 4 or 8, or agree to fight until only one gang has able figures. Only in that form "
                "does a gang with none drop out. A beaten gang keeps its points and may win with them."
            ),
            say(
                "The incapacitated of a gang that drops out score for nobody. The fight also ends when only one gang "
                "has any figures, or, without a round limit, after 8 rounds in which none goes out."
            ),
        ),
        Rule(
            "S19",
            say("Putting out scores"),
            say("An enemy that one of your figures puts out is worth 1 point, and a leader 2 for each level, once."),
        ),
        Rule(
            "S20",
            say("Incapacitating does not"),
            say("There is nothing for incapacitating a figure, and nothing for anybody if it then fails its test."),
        ),
        Rule(
            "S21",
            say("Winning the fight"),
            say(
                "The most points win. A tie goes to an able leader, then to the most able figures, then to the most "
                "figures counting the incapacitated. After that it is a draw."
            ),
        ),
    ),
)

TERRITORY = Chapter(
    say("Territory control"),
    (
        Rule(
            "S22",
            say("Markers"),
            say(
                "Two gangs play with 3 markers, three or four with 5, and each further gang adds one. One lies in the "
                "middle and the rest evenly round it, all before zones are picked."
            ),
        ),
        Rule(
            "S23",
            say("Fair markers"),
            say(
                "A marker lies outside the zones, at least 15 cm from the edges and 20 cm from the next. It has cover "
                "close by and can be approached from several sides. No zone dominates one or has clearly shorter ways, "
                "and they do not all lie on one line of sight."
            ),
            say(
                "A zone dominates what is within 8 cm, and cover is close within 8 cm. Clearly shorter is a whole move."
            ),
        ),
        Rule(
            "S24",
            say_as("skirmish", "Control"),
            say(
                "When a round ends, you control each marker that has an able figure of yours within 5 cm and no able "
                "enemy. One figure may control several, and one enemy contests against any number."
            ),
            say("Control is settled before the recovery tests."),
        ),
        Rule(
            "S25",
            say("Markers score"),
            say(
                "Each marker that you control scores at once, and you keep the points. Putting figures out scores "
                "nothing."
            ),
            say("A marker is worth 2 points a round, unless you agree otherwise."),
        ),
        Rule(
            "S26",
            say("How long control lasts"),
            say(
                "Play 6 rounds, or 4 or 8. Between two gangs the game stops, with the score as it is, the moment one "
                "has no able figure. With more, the others play on."
            ),
        ),
        Rule(
            "S27",
            say("Winning control"),
            say(
                "The most points win. A tie goes to the most markers controlled at the end, then to the most able "
                "figures, then to an able leader. After that it is a draw."
            ),
        ),
    ),
)
