"""The game in brief: for somebody choosing one, and for somebody who has played it before."""

from app.kernel.box import Box
from app.kernel.rulebook import Reminder
from app.kernel.words import say

BOX = Box(
    say("Draft your cards, raid an island that is sinking, and win the most glory, even by dying well."),
    icon="drakkar",
    minutes=(45, 90),
)

REFRESHER = (
    Reminder(
        say("Glory wins, not land"),
        say("Three ages, each with a draft, actions, quests and a doom. The dead return after every age."),
        "C1",
        icon="laurels",
    ),
    Reminder(
        say("Draft six of eight"),
        say("Keep a card and pass the rest to the left, until you have six. Two players keep two at a time."),
        "C9",
        icon="card-pick",
    ),
    Reminder(
        say("Rage pays for actions"),
        say("One action a turn. At 0 rage you take none, not even a free one, but you still join battles."),
        "C13",
        icon="flame",
    ),
    Reminder(
        say("Invade and march"),
        say("Invading costs a figure's strength; the leader is free. For 1 rage, a group marches to any province."),
        "C15",
        icon="boot-prints",
    ),
    Reminder(
        say("Horns limit your figures"),
        say("No more of them on the board than you have horns. A ship counts for both provinces of its fjord."),
        "C16",
        icon="bull-horns",
    ),
    Reminder(
        say("Upgrades bring a free invasion"),
        say("Pay the card's strength. The upgraded figure or new monster may then invade at once, for nothing."),
        "C19",
        icon="upgrade",
    ),
    Reminder(
        say("Pillaging calls a battle"),
        say(
            "Neighbours may move in, then each plays a secret card. Losers die but keep their card; in a tie all lose."
        ),
        "C26",
        icon="crossed-axes",
    ),
    Reminder(
        say("Winning pays your axes"),
        say("The winner of a battle gains that much glory. The province's reward goes only to a pillager who wins."),
        "C29",
        icon="battle-axe",
    ),
    Reminder(
        say("Quests first, then the doom"),
        say("A quest gives glory and a step. Each figure that drowns gives 2, 3 or 4. At the end, high stats pay."),
        "C32",
        icon="big-wave",
    ),
)
