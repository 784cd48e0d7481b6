"""The rules as players read them."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

_ISLE = (
    Rule(
        "C1",
        say("Three ages"),
        say(
            "The game lasts three ages. Each has six phases: the draft, the actions, the discard, the quests, the "
            "doom and the return of the dead. Whoever has the most glory after the third wins."
        ),
        say(
            "Clans that tie share the win. A clan that gives up leaves with its figures and cards and cannot win, and "
            "the others play on; a pillage that it had begun is called off. If the table ends the game early, glory "
            "and legendary stats count as they stand, and quests that lie face down do not."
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
            "The centre borders every other province. It has no villages, and any number of figures fit in. A fjord "
            "lies between two provinces and belongs to both."
        ),
        say(
            "Eight provinces in three regions form a ring around the centre. A village holds one figure, and a fjord "
            "any number of ships."
        ),
    ),
    Rule(
        "C5",
        say("What the sea has taken"),
        say(
            "One province is destroyed before a game of four, two before a game of three, and three before one of two."
        ),
        say(
            "They are drawn at random from the ring, and so are the three that will fall, which everybody knows from "
            "the start. Nobody can enter a destroyed province, and it counts for no quest."
        ),
    ),
    Rule(
        "C6",
        say("The decks"),
        say("Each age has its own deck. Three players leave out eight of its cards, and two players six more."),
        say("A full deck has 34 cards: 13 battle cards, 9 quests, 6 clan upgrades, 3 monsters and 3 figure upgrades."),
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
)

_DRAFT = (
    Rule(
        "C9",
        say("Drafting"),
        say(
            "Set aside the card that you kept, if any. You are dealt eight: take one and pass the others to the left, "
            "again and again, until you have six. The last two are discarded."
        ),
        say("Everybody picks at the same time, in secret."),
    ),
    Rule("C10", say("Drafting with two"), say("Two players take two cards before they pass, and do so three times.")),
    Rule(
        "C11",
        say("First game"),
        say("With this option the first age has no draft, and you play all eight cards that you are dealt."),
    ),
)

_ACTIONS = (
    Rule(
        "C12",
        say("Taking turns"),
        say(
            "Everybody gets as much rage as their stat shows. From the first player on, each takes exactly one action "
            "or passes, round and round. Passing costs all the rage that you have left."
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
            "You never have more figures on the board than your horns show, however they get there. Monsters count, "
            "and the dead do not."
        ),
        say("Warriors that a card brings in need villages and horns too. That is no invasion, and sets off no text."),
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
        say("A ship never moves. It counts in both provinces of its fjord: in battles, for pillaging and for quests."),
    ),
    Rule(
        "C19",
        say("Upgrading"),
        say(
            "Pay the card's strength in rage and put it on your sheet. If it is a monster or upgrades a figure, one "
            "such figure may invade at once, for free."
        ),
        say(
            "The card's strength is the figure's strength from then on. The text of a warrior upgrade counts once in "
            "a battle, however many warriors are there."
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
)

_PILLAGE = (
    Rule(
        "C22",
        say_as("clans", "Pillaging"),
        say("Pillaging is an action, and costs no rage."),
        say("You need a figure in the province or a ship in its fjord. It must stand, and be unpillaged in this age."),
    ),
    Rule(
        "C23",
        say("The call to battle"),
        say(
            "Starting to the pillager's left, each clan may move in one figure from a neighbouring province. That is "
            "free, and needs no rage."
        ),
        say(
            "The call goes round until everybody in a row has sent nobody, or the villages are full. Having sent "
            "nobody once, you may still send a figure later."
        ),
    ),
    Rule(
        "C24",
        say("Pillaging unopposed"),
        say("If no other clan is there after the call, you take the reward. Without a battle your axes earn nothing."),
    ),
    Rule(
        "C25",
        say("Battle cards"),
        say(
            "Otherwise every clan that is there picks a card in secret, and must do so if it holds any. All are shown "
            "at once. A quest or an upgrade adds nothing."
        ),
        say(
            "Texts act from the pillager to the left, a battle card before its owner's upgrades. A clan whose last "
            "figure a card slays fights on with its card. Strength from a text counts in battles, never for quests."
        ),
    ),
    Rule(
        "C26",
        say("Winning a battle"),
        say(
            "Add your card to the strength of your figures. The highest total wins. The losers' figures in the "
            "province and its fjord die, but the losers get their cards back. The winner's card is discarded."
        ),
        say("Texts about winning and losing act last, and count the figures that were there when it was decided."),
    ),
    Rule(
        "C27",
        say("A tied battle"),
        say(
            "If the highest total is shared, everybody in the battle loses: all their figures there die, all cards go "
            "back, and nobody gets the reward or glory for a victory."
        ),
        say("Texts about losing act for all. If two of the tied clans have a card that wins ties, it stays a tie."),
    ),
    Rule(
        "C28",
        say("The reward"),
        say("Only the pillager can take the reward, and only by winning."),
        say("Otherwise the province stays unpillaged, and anybody may try again."),
    ),
    Rule(
        "C29",
        say("Glory for the winner"),
        say("Then the winner, pillager or not, gains as much glory as their axes show. A step just taken counts."),
    ),
    Rule(
        "C30",
        say("A step of rage"),
        say("A step of rage raises the stat. It gives you nothing more to spend until the next age."),
    ),
)

_END_OF_AN_AGE = (
    Rule(
        "C31",
        say_as("clans", "Discarding"),
        say("You may keep one card for the next age, and discard the others. In the third age you keep none."),
    ),
    Rule(
        "C32",
        say("Scoring quests"),
        say(
            "Quests are shown before the doom. Each that you have fulfilled gives its glory and a step of a stat of "
            "your choice. Fulfilled or not, it is then discarded."
        ),
        say(
            "A quest for a region pays 5, 7 or 9 glory, by its age. One for the centre or for four dead figures pays "
            "6, 8 or 11."
        ),
    ),
    Rule(
        "C33",
        say("Quests for a region"),
        say(
            "You need more strength than anybody else in at least one province of the region, counting ships in its "
            "fjord. A tie is not enough."
        ),
    ),
    Rule(
        "C34",
        say("The doom"),
        say(
            "The sea takes this age's province. Every figure in it and in its fjord dies, and earns its clan 2 glory "
            "in the first age, 3 in the second and 4 in the third."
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
        say("At the end of the game each stat on its fourth or fifth step gives 10 glory, and each on its sixth 20."),
    ),
)

RULEBOOK = (
    Chapter(say("The isle and the clans"), _ISLE),
    Chapter(say("The draft"), _DRAFT),
    Chapter(say_as("clans", "Actions"), _ACTIONS),
    Chapter(say("Pillage and battle"), _PILLAGE),
    Chapter(say("The end of an age"), _END_OF_AN_AGE),
)
