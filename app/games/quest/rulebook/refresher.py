"""What somebody who has played before needs to hear again."""

from app.kernel.box import Box
from app.kernel.rulebook import Reminder
from app.kernel.words import say

BOX = Box(
    say("Go into the dark together: dice, gear and a campaign, with the dungeon as your only enemy."),
    icon="dungeon-gate",
    minutes=(30, 60),
)

REFRESHER = (
    Reminder(
        say("You win or lose together"),
        say("The quest says how to win, which is checked at the end of a round. You lose when every hero has fallen."),
        "Q55",
        icon="laurels-trophy",
    ),
    Reminder(
        say("Four phases a round"),
        say("Heroes, enemies, location, peril. Two heroes act twice each; of three, the leader acts first and last."),
        "Q9",
        icon="hourglass",
    ),
    Reminder(
        say("One card an activation"),
        say("Exhaust Attack, Explore, Rest or Aid and resolve it. The one with the ready symbol brings all four back."),
        "Q12",
        icon="cycle",
    ),
    Reminder(
        say("Every action is a risk"),
        say("Each ready enemy engaged with you adds a black die, even when you rest. Each defence prevents 1 wound."),
        "Q15",
        icon="rolling-dices",
    ),
    Reminder(
        say("Tokens come before the roll"),
        say("Aid gives another hero success tokens, at most 2 on a card. A critical is a success and rolls again."),
        "Q17",
        icon="round-star",
    ),
    Reminder(
        say("Enemies follow their bar"),
        say("Each resolves it from left to right. Only a ranged attack reaches one that is not engaged with you."),
        "Q33",
        icon="claw-slashes",
    ),
    Reminder(
        say("Travel leaves the shadows behind"),
        say("With enough progress you may move on. Engaged enemies and nemeses come along; the others are discarded."),
        "Q43",
        icon="boot-prints",
    ),
    Reminder(
        say("Peril is the clock"),
        say("It moves a space each round, and coloured spaces strike. The last space strikes again every round."),
        "Q44",
        icon="death-skull",
    ),
)
