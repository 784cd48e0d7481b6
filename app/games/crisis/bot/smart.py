"""The answer to each question, with a reason."""

from collections.abc import Sequence

from app.games.field import spots
from app.games.field.plane import distance
from app.games.field.pointing import FREE
from app.kernel.chance import Chance
from app.kernel.decisions import Answer, Decision, Point
from app.kernel.game import Advice
from app.kernel.words import Words, say

from ..content.pack import Pack
from ..rules.activation import PickAction, PickCardUser
from ..rules.beams import AimBeam, PickNextTarget
from ..rules.collisions import PickObstacle
from ..rules.cues import Cue
from ..rules.deployment import Deploy, PickDeployed, PickEntry, PickLeader, waiting
from ..rules.dropping import PlaceToken
from ..rules.hurling import AimPiece, PickThrownPiece
from ..rules.mission import PickCrisis, PickCrisisType, PickEdge, PickLimit
from ..rules.modifying import RiskSuccesses
from ..rules.moving import ChangeForm, Relocate
from ..rules.performing import PickTarget
from ..rules.rounds import PickFigure
from ..rules.setting_up import PickRoster
from ..rules.shoving import AimShove
from ..rules.spots import STAY, PointQuestion
from ..rules.squads import PickSquad, PickTactics
from ..rules.terrain import CONTENT, RearrangeTerrain, ShiftPiece
from ..rules.timing import PASS, OrderCrises, React
from ..state import Figure, edge_named
from ..view import View
from .acting import PAYS_OFF, Choice, best_of, best_user, pick_action, pick_figure
from .fighting import best_hurl, best_shove, dodge_worth, strike_worth
from .going import best_trip, spot_worth
from .outlook import Outlook
from .powers import actions_left, cue_worth, effects_worth
from .preparing import best_tactics, deploy, next_for_the_squad
from .worth import might, rule_worth

_HURTS_MOST = say("This hurts the other side the most.")
_NO_MATTER = say("One is as good as another.")
_BEST_THERE = say("No other spot is better.")


def smart_bot(pack: Pack, view: View, decision: Decision, chance: Chance) -> Advice:
    outlook, options = Outlook(pack, view.table, decision.seat), [option.id for option in decision.options]
    match decision.question:
        case PointQuestion() as question:
            point, reason = _point(outlook, question, decision)
            if point is None:
                return Advice(Answer((STAY if STAY in options else FREE,)), reason)
            return Advice(Answer((FREE,), (point,)), reason)
        case PickTactics():
            return Advice(
                Answer(tuple(best_tactics(outlook, options))), say("These cards gain the most for their cost.")
            )
        case PickSquad():
            option = next_for_the_squad(outlook, view.plans[decision.seat], options)
            return Advice(Answer((option,)), say("This squad gets the most out of the threat limit."))
        case PickRoster() | PickCrisisType() | PickCrisis() | PickLimit() | PickEdge() | OrderCrises():
            return Advice(Answer((chance.pick(options),)), _NO_MATTER)
        case RearrangeTerrain():
            return Advice(Answer((CONTENT,)), _NO_MATTER)
    choice = _option(outlook, decision.question, options)
    return Advice(Answer((choice.option,)), choice.reason)


def _option(outlook: Outlook, question: object, options: Sequence[str]) -> Choice:
    board = outlook.board
    match question:
        case PickFigure():
            return pick_figure(outlook, options)
        case PickAction() if board.active and outlook.table.activation:
            return pick_action(outlook, board.active, outlook.table.activation, options)
        case PickCardUser():
            return best_user(outlook, question.card)
        case React():
            return best_of([_reaction(outlook, question, option) for option in options])
        case PickDeployed():
            weakest = min(waiting(board, outlook.seat), key=lambda one: might(board.profile(one)))
            return Choice(0, str(weakest.id), say("The strongest are deployed last, when more is known."))
        case RiskSuccesses():
            return Choice(0, options[0], say("A success is worth more than the hope of a symbol."))
    return best_of([_weighed(outlook, question, option) for option in options])


def _reaction(outlook: Outlook, question: React, option: str) -> Choice:
    if option == PASS:
        return Choice(0, PASS, say("No reaction is worth its price now."))
    cue = question.cue(outlook.board, option)
    worth = cue_worth(outlook, cue)
    return Choice(worth if outlook.pack.abilities[cue.ability].rule.optional else max(worth, 0), option, PAYS_OFF)


def _weighed(outlook: Outlook, question: object, option: str) -> Choice:
    """One option of a question whose options can each be judged alone."""
    board, pack = outlook.board, outlook.pack
    match question:
        case PickTarget(cue=cue):
            worth = effects_worth(outlook, Cue(cue.ability, cue.bearer, int(option)))
            return Choice(worth, option, say("The power does the most with this target."))
        case PickNextTarget():
            attacker, target = board.figures[question.attacker], board.figures[int(option)]
            return Choice(strike_worth(outlook, attacker, pack.weapons[question.weapon], target), option, _HURTS_MOST)
        case PickObstacle():
            kind, id = option.split(":")
            return Choice(dodge_worth(outlook, board.figures[int(id)]) if kind == "figure" else 0, option, _HURTS_MOST)
        case PickThrownPiece():
            size = pack.terrain[board.piece(int(option)).terrain].size
            return Choice(-size, option, say("The smallest piece hurts as much, and is missed least."))
        case PickLeader():
            worth = rule_worth(pack.granted[board.figures[int(option)].card][0].rule)
            return Choice(worth, option, say("This leadership gains the most."))
        case PickEntry():
            return _entry(outlook, question, option)
    raise NotImplementedError(f"The bot does not know {question}.")


def _entry(outlook: Outlook, question: PickEntry, option: str) -> Choice:
    edge = edge_named(option)
    spot, reason = deploy(outlook, Deploy(question.seat, question.figure, edge))
    return Choice(spot_worth(outlook, outlook.board.figures[question.figure], spot, 1) if spot else 0, option, reason)


def _point(outlook: Outlook, question: PointQuestion, decision: Decision) -> tuple[Point | None, Words]:
    """With no point, the figure stays where it may, and otherwise the pointer's own spot is taken."""
    match question:
        case Deploy():
            return deploy(outlook, question)
        case Relocate() | ChangeForm():
            return _relocate(outlook, question)
        case AimShove():
            worth, aim = best_shove(outlook, question)
            if question.optional and worth <= 0:
                return None, _BEST_THERE
            return aim, _BEST_THERE if outlook.board.figures[question.figure].seat == outlook.seat else _HURTS_MOST
        case AimPiece():
            return best_hurl(outlook, question)[1], _HURTS_MOST
        case AimBeam():
            return _aim_beam(outlook, question, [option.points[0] for option in decision.options]), _HURTS_MOST
        case PlaceToken():
            return _place_token(outlook, question), say("There we can pick it up before they do.")
        case ShiftPiece():
            return None, _NO_MATTER
    raise NotImplementedError(f"The bot does not know {question}.")


def _relocate(outlook: Outlook, question: Relocate | ChangeForm) -> tuple[Point | None, Words]:
    figure, reach = outlook.board.figures[question.figure], question.reach(outlook.board)
    if figure.seat != outlook.seat:
        tried = [spot for goal in outlook.goals(figure) if (spot := spots.away(reach, goal.at))]
        return min(tried, key=lambda spot: outlook.footing(figure, spot), default=None), _HURTS_MOST
    here, actions = reach.room.base.at, actions_left(outlook, figure)
    trip = best_trip(outlook, figure, reach, actions)
    if trip and trip.worth > spot_worth(outlook, figure, here, actions):
        return trip.to, trip.reason
    return (None if isinstance(question, Relocate) and question.optional else reach.nearest(here)), _BEST_THERE


def _aim_beam(outlook: Outlook, question: AimBeam, aims: Sequence[Point]) -> Point:
    board = outlook.board
    attacker, weapon = board.figures[question.attacker], outlook.pack.weapons[question.weapon]
    return max(
        aims, key=lambda aim: sum(strike_worth(outlook, attacker, weapon, one) for one in question.touched(board, aim))
    )


def _place_token(outlook: Outlook, question: PlaceToken) -> Point | None:
    """Toward whichever of the squad will be first to get there."""
    board, reach = outlook.board, question.reach(outlook.board)

    def delay(friend: Figure) -> float:
        spent = friend.activated or board.is_grunt(friend)
        return distance(question.holder_at, board.base(friend).at) / outlook.stride(friend) + 2 * spent

    friend = min(board.standing(outlook.seat), key=delay, default=None)
    return reach.nearest(board.base(friend).at) if friend else None
