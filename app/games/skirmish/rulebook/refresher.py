"""The game in brief: for somebody choosing one, and for somebody who has played it before."""

from app.kernel.box import Box
from app.kernel.rulebook import Reminder
from app.kernel.words import say

BOX = Box(
    say("Lead a gang through a railway town after the last train: shoot it out, hunt for loot, or pull off a raid."),
    icon="railway",
    minutes=(30, 75),
)

REFRESHER = (
    Reminder(
        say("The scenario says who wins"),
        say("Points or a goal decide, not who is left standing. A gang that is wiped out can still win."),
        "S12",
        icon="treasure-map",
    ),
    Reminder(
        say("A few cards for the whole round"),
        say("Your hand is filled to three, plus your leader's level. One of them goes on the initiative."),
        "S2",
        icon="card-play",
    ),
    Reminder(
        say("Take turns, figure by figure"),
        say("Each has 6 AP. A move of 10 cm costs 2, aiming 1, a shot 3 and a blow 2."),
        "S4",
        icon="boot-prints",
    ),
    Reminder(
        say("Card against card"),
        say(
            "Each side flips a card or plays one, and adds skill or toughness. A win by 6 or more puts the figure out."
        ),
        "S5",
        icon="crosshair",
    ),
    Reminder(
        say("Down is not out"),
        say("A smaller win only incapacitates, and scores nothing. Finish the job in contact, or it may get up again."),
        "S6",
        icon="bandage-roll",
    ),
    Reminder(
        say("One enemy contests a marker"),
        say("Have an able figure within 5 cm when the round ends, and no able enemy there. Numbers do not count."),
        "S24",
        icon="flying-flag",
    ),
    Reminder(
        say("Loot counts only once it is out"),
        say("Searching costs 5 AP, so get there the round before. A carrier moves 7 cm and must leave by an exit."),
        "S29",
        icon="swap-bag",
    ),
    Reminder(
        say("The attackers start the raid"),
        say("Until they attack or go to work, the defenders may not. Two tasks at the secret target yield the loot."),
        "S40",
        icon="robber",
    ),
)
