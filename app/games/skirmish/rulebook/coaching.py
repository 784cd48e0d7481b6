"""The coach of a first game: one short lesson for each kind of question."""

from app.kernel.decisions import Decision
from app.kernel.game import Lesson
from app.kernel.words import say

from ..board import Board
from ..content.cards import Pack
from ..rules.activation import PickAction
from ..rules.arranging import Arrange, Shift
from ..rules.deploying import Deploy, PickZone
from ..rules.fighting import PickCard
from ..rules.handling import PickCarrier
from ..rules.moving import PickDestination
from ..rules.mustering import PickGang, PickTarget
from ..rules.rounds import PickFigure, PickInitiative
from ..view import View

_ARRANGING = Lesson(
    say("A fair field"),
    say(
        "Drag any piece or token elsewhere. Whatever that makes unfair is ringed, and must be mended before you start."
    ),
    "S14",
)
_BY_QUESTION: dict[type, Lesson] = {
    PickGang: Lesson(
        say("Pick a gang"),
        say("Each figure has three values: shooting, melee and toughness. Long guns are the easiest to begin with."),
        "S1",
    ),
    Arrange: _ARRANGING,
    Shift: _ARRANGING,
    PickTarget: Lesson(
        say("Keep them guessing"),
        say("The defenders do not learn your target until you start work there. Walk toward another one to fool them."),
        "S37",
    ),
    PickZone: Lesson(
        say("Pick a zone"),
        say("All zones are about equally good. Buildings block shots; low walls and thickets only give cover."),
        "S16",
    ),
    Deploy: Lesson(
        say("Set up your gang"),
        say("Tap a spot in your zone and confirm it, or have all your figures placed for you."),
        "S15",
    ),
    PickInitiative: Lesson(
        say("Who goes first"),
        say(
            "This card is spent, and the rest of your hand is for attacks. While the enemy is far away, play a low one."
        ),
        "S3",
    ),
    PickFigure: Lesson(
        say("One figure each"),
        say("The gangs take turns, and each figure acts once a round. Drag one on the field to move it at once."),
        "S3",
    ),
    PickAction: Lesson(
        say("Six action points"),
        say("Moving 10 cm costs 2 AP, aiming 1 and a shot 3. Attacks are offered once an enemy is in range and sight."),
        "S4",
    ),
    PickDestination: Lesson(
        say("Pick a spot"),
        say("Each green outline is one more move. Tap inside to see who could shoot at whom from there, then confirm."),
        "S4",
    ),
    PickCarrier: Lesson(
        say("Who takes the loot"),
        say("A carrier is slow and draws all the fire, so pick a tough one who has a short way to an exit."),
        "S41",
    ),
}
_ATTACKING = Lesson(
    say("Card against card"),
    say(
        "Flip a card for free, or spend one from your hand. The higher total wins, and a large win puts the enemy out."
    ),
    "S5",
)
_DEFENDING = Lesson(
    say("Under attack"),
    say("Your card plus toughness must beat their total. The odds shown are those of being hit, so lower is better."),
    "S5",
)
_BY_VERB = {
    "leave": Lesson(say("Getting away"), say("What it carries is secured, and it does not come back."), "S32"),
    "rob": Lesson(say("The robbery"), say("The first task shows the target to everybody, and ends any truce."), "S41"),
    "take": Lesson(say("Carrying loot"), say("It slows the carrier, and counts only once it is off the field."), "S30"),
    "search": Lesson(say("Search here"), say("It takes 5 AP, so search before you do anything else."), "S29"),
    "finish": Lesson(
        say("Down is not out"),
        say("An incapacitated enemy may get up when the round ends. Putting it out now needs no card."),
        "S6",
    ),
    "shoot": Lesson(
        say("Take the shot"),
        say("A shot is harder beyond half its range and against cover. With 1 AP to spare, aim first."),
        "S5",
    ),
    "melee": Lesson(
        say("In contact"),
        say("A blow costs only 2 AP, and cover is no help. A figure that touches an able enemy cannot shoot."),
        "S5",
    ),
}
"""The first whose action is on offer is taught."""
_MARKERS = Lesson(
    say("Hold the markers"),
    say("End the round with an able figure in a marker's ring. One able enemy in the same ring spoils it."),
    "S24",
)


def coach(pack: Pack, view: View, decision: Decision | None) -> Lesson | None:
    if decision is None:
        return None
    match decision.question:
        case PickCard() if view.table.clash:
            return _ATTACKING if view.table.clash.attacker.seat == decision.seat else _DEFENDING
        case PickFigure() if view.table.round > 1 and Board(pack, view.table).places("marker"):
            return _MARKERS
        case PickAction():
            verbs = {option.id.partition(":")[0] for option in decision.options}
            return next((lesson for verb, lesson in _BY_VERB.items() if verb in verbs), _BY_QUESTION[PickAction])
    return _BY_QUESTION.get(type(decision.question))
