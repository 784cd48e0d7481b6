"""Rules C1 to C11: the isle, the clans and the draft."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

ISLE = Chapter(
    say("The isle and the clans"),
    (
        Rule(
            "C1",
            say("Three ages"),
            say(
                "The game lasts three ages. Each has six phases: the draft, the actions, the discard, the quests, the "
                "doom and the return of the dead. Whoever has the most glory after the third wins."
            ),
            say(
                "Clans that tie share the win. A clan that gives up leaves with its figures and cards and cannot win, "
                "and the others play on; a pillage that it had begun is called off. If the table ends the game early, "
                "glory and legendary stats count as they stand, and quests that lie face down do not."
            ),
        ),
        Rule(
            "C2",
            say("A clan's stats"),
            say(
                "Rage, axes and horns each have a track of six steps, and you start on the first, with no glory. Rage "
                "runs 6, 7, 8, 9, 12, 12. Axes run 3, 4, 5, 6, 8, 8. Horns run 4, 5, 6, 7, 10, 10."
            ),
            say("A step beyond the sixth is lost."),
        ),
        Rule(
            "C3",
            say_as("clans", "Figures"),
            say("Until an upgrade says otherwise, a leader has strength 3, a ship 2 and a warrior 1."),
            say("Each clan has one leader, one ship and eight warriors. The clans differ only in their looks."),
        ),
        Rule(
            "C4",
            say("The isle"),
            say(
                "The centre borders every other province. It has no villages, and any number of figures fit in. A "
                "fjord lies between two provinces and belongs to both."
            ),
            say(
                "Eight provinces in three regions form a ring around the centre. A village holds one figure, and a "
                "fjord any number of ships."
            ),
        ),
        Rule(
            "C5",
            say("What the sea has taken"),
            say(
                "One province is destroyed before a game of four, two before a game of three, and three before one of "
                "two."
            ),
            say(
                "They are drawn at random from the ring, and so are the three that will fall, which everybody knows "
                "from the start. Nobody can enter a destroyed province, and it counts for no quest."
            ),
        ),
        Rule(
            "C6",
            say("The decks"),
            say("Each age has its own deck. Three players leave out eight of its cards, and two players six more."),
            say(
                "A full deck has 34 cards: 13 battle cards, 9 quests, 6 clan upgrades, 3 monsters and 3 figure "
                "upgrades."
            ),
        ),
        Rule(
            "C7",
            say_as("clans", "Rewards"),
            say(
                "Pillaging a province of the ring gives a step of rage, axes or horns, or 5 glory. The centre gives a "
                "step of all three stats."
            ),
            say(
                "The ring's tokens are three of rage, two of axes, two of horns and one of glory. They are dealt at "
                "random, face up, and stay for the whole game."
            ),
        ),
        Rule(
            "C8",
            say("The first player"),
            say("Whoever was born furthest north goes first in the first age. After each age the marker moves left."),
            say("Name that seat when you open the table, or leave it to chance."),
        ),
    ),
)

DRAFT = Chapter(
    say("The draft"),
    (
        Rule(
            "C9",
            say("Drafting"),
            say(
                "Set aside the card that you kept, if any. You are dealt eight: take one and pass the others to the "
                "left, again and again, until you have six. The last two are discarded."
            ),
            say("Everybody picks at the same time, in secret."),
        ),
        Rule(
            "C10", say("Drafting with two"), say("Two players take two cards before they pass, and do so three times.")
        ),
        Rule(
            "C11",
            say("First game"),
            say("With this option the first age has no draft, and you play all eight cards that you are dealt."),
        ),
    ),
)
