"""The coach: one short lesson for each kind of question, and for a turn the one that the position calls for."""

from app.kernel.decisions import Decision
from app.kernel.game import Lesson
from app.kernel.words import say

from ..board import Board
from ..content.cards import AGES, Pack
from ..rules.battle import PickBattleCard
from ..rules.drafting import PickDraftCard, PickKeptCard
from ..rules.gains import PickStat
from ..rules.invading import PickLanding
from ..rules.marching import MARCH_COST, PickDestination, PickFollower
from ..rules.pillaging import AnswerCall
from ..rules.turns import PickAction
from ..rules.upgrading import PickReplacedUpgrade
from ..state import LEADER, SHIP
from ..view import View

_LITTLE_RAGE = 2
"""One action can easily use it up."""

DRAFT = (
    Lesson(
        say("Glory wins"),
        say(
            "In three ages, win glory by battles, quests and even drowning. First pick your hand from the "
            "cards that go round. If in doubt, press Suggest."
        ),
        "C9",
    ),
    Lesson(
        say("Battle cards"),
        say("A red card adds its number to your strength in one battle. The weak ones often pay you for losing."),
        "C25",
    ),
    Lesson(
        say("Quest cards"),
        say(
            "A green card pays its number in glory, if you commit it and meet its goal when the age ends. The map "
            "names each province's region."
        ),
        "C32",
    ),
    Lesson(
        say("Upgrade cards"),
        say(
            "The other cards cost the rage in their corner, and stay with your clan. Rage is scarce, so two such "
            "cards are plenty."
        ),
        "C19",
    ),
    Lesson(
        say("Six cards an age"),
        say("You draft six, and draw no more until the next age. Have at least one strong battle card among them."),
        "C9",
    ),
)
"""By the number of cards taken. The last one stays, and is the only one for later ages."""

INVADE = Lesson(
    say("Go ashore"),
    say("You take one action a turn, and pay with rage. Begin by invading: your leader is strong, and lands for free."),
    "C15",
)
LAST_RAGE = Lesson(
    say("Your last rage"),
    say("At 0 rage you get no more turns in this age, not even for what is free. So pillage and commit quests first."),
    "C13",
)
PILLAGE = Lesson(
    say("Pillage for rewards"),
    say(
        "Pillaging is free and takes a province's token. But rivals next to it may come in and fight you for "
        "it, and the centre is next to every province."
    ),
    "C22",
)
COMMIT = Lesson(
    say("Commit your quests"),
    say("A quest in your hand pays nothing. Committing it takes a turn but no rage, and failing it costs nothing."),
    "C21",
)
UPGRADE = Lesson(
    say("Upgrade your clan"),
    say("An upgrade lasts beyond this age. A monster or an upgraded figure may also invade at once, for free."),
    "C19",
)
DOOM = Lesson(
    say("Drown for glory"),
    say(
        "When the age ends, the sea takes the province with the bright wave. Each figure that drowns there pays glory."
    ),
    "C34",
)
SPEND = Lesson(
    say("Use your rage"),
    say(
        "Rage is not saved for the next age. Invade or march to where a token or a quest awaits you. A march also "
        "reaches the centre."
    ),
    "C17",
)
PASS = Lesson(
    say("Time to pass"),
    say("Passing gives up the rest of your rage. You still answer calls to battle, and your quests are still scored."),
    "C12",
)

LANDING = Lesson(
    say("Pick a province"),
    say(
        "A figure needs a free village. The round token is the reward for pillaging there: glory, or more "
        "rage, axes (glory per victory) or horns (figures on the isle)."
    ),
    "C7",
)
FJORD = Lesson(
    say("Pick a fjord"),
    say("A ship never moves again, but counts in the provinces on both shores: for pillaging, battles and quests."),
    "C18",
)
_MARCH = Lesson(
    say("On the march"),
    say("For 1 rage, any figures of one province go to any other, however far. It is also the way into the centre."),
    "C17",
)
BY_QUESTION: dict[type, Lesson] = {
    PickDestination: _MARCH,
    PickFollower: _MARCH,
    AnswerCall: Lesson(
        say("A call to battle"),
        say(
            "Clans take turns to send in one figure from next door, for free, so a lead may not last. The winner "
            "gains glory; losing figures die."
        ),
        "C23",
    ),
    PickBattleCard: Lesson(
        say("One secret card"),
        say(
            "The highest total of figures and card wins, and in a tie everybody loses. Losers keep their card, "
            "but their figures are dead until the age ends."
        ),
        "C26",
    ),
    PickReplacedUpgrade: Lesson(
        say("No slot is free"),
        say("Your sheet holds two monsters and three clan upgrades. One leaves the game, a monster with its figure."),
        "C20",
    ),
    PickKeptCard: Lesson(
        say("Keep one card"),
        say(
            "It joins the six that you draft next. Then quests are scored, the sea takes a province, and the dead "
            "return."
        ),
        "C31",
    ),
    PickStat: Lesson(
        say("Raise a stat"),
        say(
            "Rage buys actions, axes are the glory for a victory, horns allow more figures. A stat on its fourth "
            "step pays 10 glory at the end."
        ),
        "C36",
    ),
}


def coach(pack: Pack, view: View, decision: Decision | None) -> Lesson | None:
    if decision is None:
        return None
    match decision.question:
        case PickDraftCard(seat=seat):
            taken = len(view.hands[seat].cards) if view.table.age == AGES[0] else len(DRAFT)
            return DRAFT[min(taken, len(DRAFT) - 1)]
        case PickAction():
            return _for_a_turn(Board(pack, view.table), decision)
        case PickLanding(figure=figure):
            return FJORD if figure == SHIP else LANDING
    return BY_QUESTION[type(decision.question)]


def _for_a_turn(board: Board, decision: Decision) -> Lesson:
    """The first that fits. Following one lesson makes way for the next."""
    clan, verbs = board.clans[decision.seat], {option.id.partition(":")[0] for option in decision.options}
    nothing_won = not clan.score and not any(clan.steps.values())
    fits = (
        (LAST_RAGE, clan.rage <= _LITTLE_RAGE and verbs & {"pillage", "quest"}),
        (INVADE, not clan.forces and f"invade:{LEADER}" in (option.id for option in decision.options)),
        (PILLAGE, "pillage" in verbs and nothing_won),
        (COMMIT, "quest" in verbs),
        (UPGRADE, "upgrade" in verbs),
        (PILLAGE, "pillage" in verbs),
        (DOOM, verbs & {"invade", "march"} and board.room(board.doomed)),
        (SPEND, verbs & {"invade", "march"} and clan.rage > MARCH_COST),
    )
    return next((lesson for lesson, fitting in fits if fitting), PASS)
