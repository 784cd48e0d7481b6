"""The game in brief: for somebody choosing one, and for somebody who has played it before."""

from app.kernel.box import Box
from app.kernel.rulebook import Reminder
from app.kernel.words import say

BOX = Box(
    say("Lead a squad that a comet has changed through a wrecked city. Hold the objectives, and throw the rest."),
    icon="comet-spark",
    minutes=(45, 100),
)

REFRESHER = (
    Reminder(
        say("Objectives win, not fights"),
        say("Both crises are scored at the end of each round. 16 points win at once; after round 6, the most do."),
        "X54",
        icon="laurels",
    ),
    Reminder(
        say("One character a turn"),
        say("It has two actions: move, attack, shake off a condition, or an action power. The same one twice is fine."),
        "X24",
        icon="sprint",
    ),
    Reminder(
        say("Healthy ones hold the ground"),
        say(
            "Within range 1 of a token, more healthy characters secure it. Injured ones count only if none is healthy."
        ),
        "X18",
        icon="flag-objective",
    ),
    Reminder(
        say("Interacting is no action"),
        say("For 1 power, pick up a token or take control of it. A holder who is dazed drops everything."),
        "X19",
        icon="grab",
    ),
    Reminder(
        say("Successes against successes"),
        say("Criticals and wilds always count, hits in attack and blocks in defence. Each first critical adds a die."),
        "X35",
        icon="rolling-dices",
    ),
    Reminder(
        say("Pain is power"),
        say("Everybody gains 1 power a round, and 1 for each damage from the enemy. It pays for the best tricks."),
        "X43",
        icon="power-lightning",
    ),
    Reminder(
        say("Everybody falls twice"),
        say("First a character is dazed, and gets up injured when the round ends. The second time it is knocked out."),
        "X46",
        icon="knocked-out-stars",
    ),
    Reminder(
        say("Use the terrain"),
        say("Close behind it you have cover, unless the attacker is within range 2. Most of it can also be thrown."),
        "X39",
        icon="wooden-crate",
    ),
)
