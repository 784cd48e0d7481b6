"""The rules as players read them."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

_CORE = (
    Rule(
        "S1",
        say_as("skirmish", "Gangs"),
        say("All gangs are built to the same points limit. A leader has a level from 1 to 3."),
        say(
            "The scenarios follow a published game, but this core, S1 to S7, is our own. A figure has shooting, melee, "
            "toughness, a weapon and a cost. A gang has exactly one leader, and while it is able each of its levels "
            "adds a card to the hand. Gangs are shown once all are chosen."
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
            "Each round, all who have an able figure play a hand card at once. From the highest down you take turns "
            "activating one figure, until all have acted."
        ),
    ),
    Rule(
        "S4",
        say("Action points"),
        say("One move covers up to 10 cm."),
        say(
            "An activation has 6 AP. A move costs 2, aiming 1, a shot 3 and a blow in melee 2. You walk round other "
            "bases and all terrain that is not loose. Distances are measured from edge to edge."
        ),
    ),
    Rule(
        "S5",
        say_as("skirmish", "Attacks"),
        ruling=say(
            "A shot needs range, a line past all tall terrain, and no able enemy in contact; melee needs contact. Both "
            "sides secretly choose to flip a card or play one. The attacker adds skill and weapon, the defender "
            "toughness. A shot has −2 beyond half its range, and +2 if you have aimed and not moved or attacked since. "
            "Terrain in the way within 3 cm of the target is cover: +3 to the defence. A win incapacitates, and a win "
            "by 6 or more puts the figure out."
        ),
    ),
    Rule(
        "S6",
        say("Incapacitated and out"),
        say(
            "An incapacitated figure takes a recovery test: it stays in the game if it passes, and is out if not. An "
            "enemy in contact can put it out with a melee action."
        ),
        say(
            "It cannot act or be shot at, and its base stays in the way. The test comes last in a round, except the "
            "final one: a flipped card and its toughness must make 11, and then it is able again."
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
)

_EVERY_SCENARIO = (
    Rule(
        "S8",
        say("What a scenario sets"),
        say(
            "It may set the field, zones, points limit, make-up of the gangs, objectives, terrain, special rules, a "
            "limit of rounds or time, how to win, what scores, reinforcements and events."
        ),
        say(
            "Reinforcements arrive in their gang's zone before the initiative. A captive is taken along like loot, but "
            "only by those who may leave. You keep a time limit yourselves, and end the game by S17."
        ),
    ),
    Rule("S9", say("The edge"), say("No move goes beyond the edge. Figures leave only where a scenario lets them.")),
    Rule(
        "S10",
        say("Victory points"),
        say(
            "Each scenario has its own prices: for figures and leaders put out, places held or reached, things found "
            "or recovered, people rescued, steps of a job, or foiling the enemy."
        ),
    ),
    Rule(
        "S11",
        say_as("skirmish", "Goals"),
        say(
            "A scenario may be won by a goal instead: taking a place or holding it to the end, bringing out a thing, a "
            "person or a figure, stopping an enemy, lasting some rounds, or doing any of it in time."
        ),
        say("If several meet their goals at the same moment, points and tie-breaks decide between them."),
    ),
    Rule(
        "S12",
        say("The scenario comes first"),
        say(
            "Wiping out the enemy wins only if the scenario says so, or if the enemy then cannot meet its goal. There "
            "is no round limit unless the scenario has one."
        ),
    ),
    Rule(
        "S13",
        say("Agree before you start"),
        say(
            "Sizes, distances, counts and rounds can be changed until the game starts. A field is usually 90 by 90 or "
            "80 by 120 cm, and larger for five or six gangs."
        ),
    ),
    Rule(
        "S14",
        say("Fair terrain"),
        say(
            "No zone has a view of the whole field, and each has cover close by. There is more than one way from zone "
            "to zone. The middle is neither empty nor walled up."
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
            "From three gangs on, zones are 20 by 20 cm. All grow alike until the largest gang is sure to fit. They "
            "lie at least 10 cm apart and hold no terrain."
        ),
    ),
    Rule(
        "S16",
        say("Picking zones"),
        say(
            "Everybody draws a card, picks a zone from the highest down, and shuffles the card back. Then you place "
            "one figure each in the opposite order, round and round, until all stand."
        ),
        say("A gang's figures are placed in the order of its list, the leader first."),
    ),
    Rule(
        "S17",
        say("Stopping early"),
        say("The game ends at once if all who are still in it agree."),
        say(
            "Points count as they stand, and a scenario without points is a draw. A gang that gives up cannot win. An "
            "ally takes over its figures; without one they drop what they carry and leave, scoring for nobody."
        ),
    ),
)

_OPEN_FIGHT = (
    Rule(
        "S18",
        say("How long the fight lasts"),
        say(
            "Play 6 rounds, or 4 or 8, or agree to fight until only one gang has able figures. Only in that form does "
            "a gang with none drop out. A beaten gang keeps its points and may win with them."
        ),
        say(
            "The incapacitated of a gang that drops out score for nobody. The fight also ends when only one gang has "
            "any figures, or, without a round limit, after 8 rounds in which none goes out."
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
)

_TERRITORY = (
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
        say("A zone dominates what is within 8 cm, and cover is close within 8 cm. Clearly shorter is a whole move."),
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
            "Each marker that you control scores at once, and you keep the points. Putting figures out scores nothing."
        ),
        say("A marker is worth 2 points a round, unless you agree otherwise."),
    ),
    Rule(
        "S26",
        say("How long control lasts"),
        say(
            "Play 6 rounds, or 4 or 8. Between two gangs the game stops, with the score as it is, the moment one has "
            "no able figure. With more, the others play on."
        ),
    ),
    Rule(
        "S27",
        say("Winning control"),
        say(
            "The most points win. A tie goes to the most markers controlled at the end, then to the most able figures, "
            "then to an able leader. After that it is a draw."
        ),
    ),
)

_LOOT = (
    Rule(
        "S28",
        say("Search sites"),
        say(
            "Nine sites, or more for five or six gangs, are spread outside the zones and beyond their grasp. One hides "
            "the main loot and three hide small loot; nobody knows which. The edges have at least three exits."
        ),
    ),
    Rule(
        "S29",
        say_as("skirmish", "Searching"),
        say(
            "A figure in contact with a site searches it for 5 AP, and its activation is over. It takes what it finds "
            "for free. Each site is searched once."
        ),
        say("If it already carries loot, the find stays lying there."),
    ),
    Rule(
        "S30", say("Carrying loot"), say("A figure carries one piece at most, and each of its moves is 3 cm shorter.")
    ),
    Rule(
        "S31",
        say("Loot changes hands"),
        say(
            "For 1 AP you hand it to an able ally in contact. A carrier who is incapacitated or put out drops it, and "
            "anybody in contact can pick it up for 1 AP."
        ),
    ),
    Rule(
        "S32",
        say("Getting away"),
        say("A figure that leaves by an exit does not come back, and what it carries is secured."),
        say("Leaving is a move, for 2 AP, by a figure that touches the exit."),
    ),
    Rule(
        "S33",
        say("What loot is worth"),
        say(
            "Secured, the main loot scores 5 and small loot 1. Figures score as in the open fight. Loot still on the "
            "field is worth nothing, and so is leaving without any."
        ),
    ),
    Rule(
        "S34",
        say("How long the hunt lasts"),
        say("There is no round limit, and finding the main loot ends nothing. Play until no more can be secured."),
        say("After 8 rounds in a row with no search, no loot secured and no figure going out, the game is scored."),
    ),
    Rule(
        "S35",
        say("Winning the hunt"),
        say(
            "The most points win. A tie goes to whoever secured the main loot, then to the most small loot, then to "
            "the most able figures. After that it is a draw."
        ),
        say("Figures that got away count as able."),
    ),
)

_RAID = (
    Rule(
        "S36",
        say("Two sides"),
        say(
            "Attackers face defenders, each side under one points limit. The town has at least four possible targets, "
            "alike in their ways and cover and nowhere all in view, and exits on at least three edges."
        ),
        say("Allies split their limit evenly, keep their own cards, and win together."),
    ),
    Rule(
        "S37",
        say("The secret target"),
        say("The attackers pick one target and are bound by it. The defenders learn it only when the raid shows it."),
        say("The first attacker picks, and all attackers know. The first task shows it to everybody."),
    ),
    Rule(
        "S38",
        say("Taking positions"),
        say(
            "The defenders start in the town, at least 10 cm from every exit and not all at one target. The attackers "
            "come in by approaches on the edge."
        ),
        say(
            "The town begins 20 cm from the edges, and at a target means within 10 cm. The defenders deploy first. "
            "Then each attacking gang picks a corner of its own."
        ),
    ),
    Rule(
        "S39",
        say("Before the raid"),
        say("Until it begins the defenders may do all but attack, however close the attackers come to any target."),
    ),
    Rule(
        "S40",
        say("The raid begins"),
        say("It begins the moment an attacker attacks, takes a hostage or does the first task at the secret target."),
        say("So it does when an attacker takes a captive along."),
    ),
    Rule(
        "S41",
        say("The robbery"),
        say(
            "It takes two tasks of 2 AP each, in contact with the secret target, by one able attacker or two. One who "
            "took part then has the loot."
        ),
    ),
    Rule(
        "S42",
        say("The getaway"),
        say(
            "Loot is carried, handed on, dropped and picked up as in S30 and S31, by defenders too. Only an attacker "
            "who has it may leave, by any exit."
        ),
    ),
    Rule(
        "S43",
        say("Winning the raid"),
        say(
            "There are no rounds to count and no points. The attackers win when the loot leaves the field or no "
            "defender is able. The defenders win when no attacker is able to finish the job."
        ),
        say("They also win after 8 rounds in a row with no task, no loot picked up and no figure going out."),
    ),
)

RULEBOOK = (
    Chapter(say("Our own core"), _CORE),
    Chapter(say("Every scenario"), _EVERY_SCENARIO),
    Chapter(say("Open fight"), _OPEN_FIGHT),
    Chapter(say("Territory control"), _TERRITORY),
    Chapter(say("The lost loot"), _LOOT),
    Chapter(say("The raid"), _RAID),
)
