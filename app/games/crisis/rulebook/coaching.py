"""A newcomer's coach: one idea at a time, at the moment when it matters."""

from app.kernel.decisions import Decision
from app.kernel.game import Lesson
from app.kernel.words import say

from ..content.pack import Pack
from ..rules.activation import PickAction, PickCardUser
from ..rules.beams import AimBeam, PickNextTarget
from ..rules.collisions import PickObstacle
from ..rules.deployment import Deploy, PickDeployed, PickEntry, PickLeader
from ..rules.dropping import PlaceToken
from ..rules.hurling import AimPiece, PickThrownPiece
from ..rules.mission import PickCrisis, PickCrisisType, PickEdge, PickLimit
from ..rules.modifying import RiskSuccesses
from ..rules.moving import ChangeForm, Relocate
from ..rules.performing import PickTarget
from ..rules.rounds import PickFigure
from ..rules.setting_up import PickRoster
from ..rules.shoving import AimShove
from ..rules.squads import PickSquad, PickTactics
from ..rules.terrain import RearrangeTerrain, ShiftPiece
from ..rules.timing import PASS, OrderCrises, React
from ..view import View

_ROSTER = Lesson(
    say("Two squads, two crises"),
    say("You score for the tokens of two crises, and 16 points win. Your squad comes from a roster."),
    "X54",
)
_TERRAIN = Lesson(
    say("Set the scene"),
    say("Terrain gives cover, blocks sight and can be thrown. For a first game, leave it as it lies."),
    "X10",
)
_MISSION = Lesson(
    say("Choosing the mission"),
    say("One crisis has places to hold, the other has things to carry off. Both score in every round."),
    "X12",
)
_SQUAD = Lesson(
    say("Threat is the price"),
    say("More characters reach more tokens. If over half share an affiliation, its leader and cards help."),
    "X14",
)
_CARDS = Lesson(
    say("Cards work once"),
    say("One of your characters plays a tactic card and pays for it in power. After that it is gone."),
    "X8",
)
_WHO_DEPLOYS = Lesson(
    say("Look at the tokens"),
    say("They are what scores. Open the two crises above the squads to see how, then deploy in turns."),
    "X16",
)
_WHERE_TO_DEPLOY = Lesson(
    say("Start near a token"),
    say("Point into the lit strip and confirm, or take a listed spot. Tall terrain is slow to get round."),
    "X16",
)
_LATECOMER = Lesson(
    say("Late, but well placed"),
    say("This character may come in from a flank. Pick the edge with a token that nobody guards."),
    "X49",
)
_LEADER = Lesson(
    say("Follow the leader"),
    say("The whole squad has its leader's leadership, until that character is knocked out."),
    "X7",
)
_TURN = Lesson(
    say("One character a turn"),
    say("You take turns until each character has acted once. Then the tokens score. Open any card to read it."),
    "X22",
)
_SCORING = Lesson(
    say("Score every round"),
    say("The numbers under each crisis show who would score its tokens now. Fight only where it changes that."),
    "X25",
)
_PASSING = Lesson(
    say("Passing buys time"),
    say("With fewer characters left to act you may pass, and see where the other side goes first."),
    "X23",
)
_ACTIONS = Lesson(
    say("Two actions"),
    say("Move or attack, the same twice if you like. Head for a token, and keep 1 power to interact with it."),
    "X24",
)
_INTERACTING = Lesson(
    say("Take the token"),
    say("It costs 1 power and no action. It then scores for you in every round, until you lose it."),
    "X19",
)
_ATTACKING = Lesson(
    say("Pick your fights"),
    say("Your successes less theirs are the damage. A dazed enemy drops its tokens, but damage gives power."),
    "X38",
)
_CONDITIONS = Lesson(
    say("Conditions linger"),
    say("A condition stays until you spend an action to shake it off. A mild one may not be worth that."),
    "X48",
)
_NO_ACTIONS = Lesson(
    say("Power needs no action"),
    say("Most powers and cards work without an action. Power that you keep is there for later rounds."),
    "X6",
)
_MOVING = Lesson(
    say("Look before you go"),
    say("Point into the lit area to see the tokens, enemies and cover there. Nothing moves until you confirm."),
    "X27",
)
_FORMS = Lesson(
    say("Two forms"),
    say("The other form has its own attacks and speed. It keeps the damage, the power and the tokens."),
    "X52",
)
_TARGET = Lesson(
    say("Only useful targets"),
    say("The list has those in range on whom the power would have an effect. Undo takes it back."),
    "X6",
)
_SHOVING = Lesson(
    say("Off the token"),
    say("Move an enemy out of range 1 of a token and it no longer counts there. A throw also hurts if it hits."),
    "X30",
)
_HURLING = Lesson(
    say("Throw the scenery"),
    say("Whoever is hit suffers 3 damage less their successes at dodging. The piece is gone afterwards."),
    "X42",
)
_SEVERAL = Lesson(
    say("Several targets"),
    say("You pay once, and attack each enemy in turn with dice of its own. Allies are safe."),
    "X40",
)
_REACTING = Lesson(
    say("React or save up"),
    say("A reaction works only at this moment. What it costs is missing later, for tokens and attacks."),
    "X6",
)
_SYMBOLS = Lesson(
    say("Symbols set off rules"),
    say("This attack does more if the roll shows certain symbols. A rerolled success may be lost, though."),
    "X37",
)
_DROPPED = Lesson(
    say("You place the loot"),
    say("A holder who falls drops its tokens, and the other side places them. Put this where you get to it first."),
    "X20",
)
_ORDER = Lesson(
    say("You pick the order"),
    say("Both crises affect the same character. One that is dazed by the first is spared the second."),
    "X53",
)

LESSONS: dict[type, Lesson] = {
    PickRoster: _ROSTER,
    **dict.fromkeys((RearrangeTerrain, ShiftPiece), _TERRAIN),
    **dict.fromkeys((PickCrisisType, PickCrisis, PickLimit, PickEdge), _MISSION),
    PickSquad: _SQUAD,
    **dict.fromkeys((PickTactics, PickCardUser), _CARDS),
    PickDeployed: _WHO_DEPLOYS,
    Deploy: _WHERE_TO_DEPLOY,
    PickEntry: _LATECOMER,
    PickLeader: _LEADER,
    PickFigure: _TURN,
    PickAction: _ACTIONS,
    Relocate: _MOVING,
    ChangeForm: _FORMS,
    PickTarget: _TARGET,
    **dict.fromkeys((AimShove, PickObstacle), _SHOVING),
    **dict.fromkeys((PickThrownPiece, AimPiece), _HURLING),
    **dict.fromkeys((AimBeam, PickNextTarget), _SEVERAL),
    React: _REACTING,
    RiskSuccesses: _SYMBOLS,
    PlaceToken: _DROPPED,
    OrderCrises: _ORDER,
}
_BY_OPTION = {"interact": _INTERACTING, "attack": _ATTACKING, "shake": _CONDITIONS}
"""In an activation, the first of these that is on offer."""


def coach(pack: Pack, view: View, decision: Decision | None) -> Lesson | None:
    if decision is None:
        return None
    table, offered = view.table, {option.id.partition(":")[0] for option in decision.options}
    match decision.question:
        case PickAction() if table.activation:
            plain = _ACTIONS if table.activation.actions else _NO_ACTIONS
            return next((lesson for kind, lesson in _BY_OPTION.items() if kind in offered), plain)
        case PickFigure() if PASS in offered and table.round > 1:
            return _PASSING
        case PickFigure() if table.round > 1:
            return _SCORING
    return LESSONS[type(decision.question)]
