"""The scenarios that are won by carrying something off."""

from app.kernel.rulebook import Chapter, Rule
from app.kernel.words import say, say_as

LOST_LOOT = Chapter(
    say("The lost loot"),
    (
        Rule(
            "S28",
            say("Search sites"),
            say(
                "Nine sites, or more for five or six gangs, are spread outside the zones and beyond their grasp. One "
                "hides the main loot and three hide small loot; nobody knows which. The edges have at least three "
                "exits."
            ),
        ),
        Rule(
            "S29",
            say_as("skirmish", "Searching"),
            say(
                "A figure in contact with a site searches it for 5 AP, and its activation is over. It takes what it "
                "finds for free. Each site is searched once."
            ),
            say("If it already carries loot, the find stays lying there."),
        ),
        Rule(
            "S30",
            say("Carrying loot"),
            say("A figure carries one piece at most, and each of its moves is 3 cm shorter."),
        ),
        Rule(
            "S31",
            say("Loot changes hands"),
            say(
                "For 1 AP you hand it to an able ally in contact. A carrier who is incapacitated or put out drops it, "
                "and anybody in contact can pick it up for 1 AP."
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
                "Secured, the main loot scores 5 and small loot 1. Figures score as in the open fight. Loot still on "
                "the field is worth nothing, and so is leaving without any."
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
                "The most points win. A tie goes to whoever secured the main loot, then to the most small loot, then "
                "to the most able figures. After that it is a draw."
            ),
            say("Figures that got away count as able."),
        ),
    ),
)

RAID = Chapter(
    say("The raid"),
    (
        Rule(
            "S36",
            say("Two sides"),
            say(
                "Attackers face defenders, each side under one points limit. The town has at least four possible "
                "targets, alike in their ways and cover and nowhere all in view, and exits on at least three edges."
            ),
            say("Allies split their limit evenly, keep their own cards, and win together."),
        ),
        Rule(
            "S37",
            say("The secret target"),
            say(
                "The attackers pick one target and are bound by it. The defenders learn it only when the raid shows it."
            ),
            say("The first attacker picks, and all attackers know. The first task shows it to everybody."),
        ),
        Rule(
            "S38",
            say("Taking positions"),
            say(
                "The defenders start in the town, at least 10 cm from every exit and not all at one target. The "
                "attackers come in by approaches on the edge."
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
            say(
                "It begins the moment an attacker attacks, takes a hostage or does the first task at the secret target."
            ),
            say("So it does when an attacker takes a captive along."),
        ),
        Rule(
            "S41",
            say("The robbery"),
            say(
                "It takes two tasks of 2 AP each, in contact with the secret target, by one able attacker or two. One "
                "who took part then has the loot."
            ),
        ),
        Rule(
            "S42",
            say("The getaway"),
            say(
                "Loot is carried, handed on, dropped and picked up as in S30 and S31, by defenders too. Only an "
                "attacker who has it may leave, by any exit."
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
    ),
)
