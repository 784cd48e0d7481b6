"""The smart bot's answer to each question."""

from app.games.field.measuring import gap
from app.games.field.plane import distance
from app.games.field.pointing import FREE
from app.kernel.chance import Chance
from app.kernel.decisions import Answer, Decision, Option
from app.kernel.game import Advice
from app.kernel.words import Words, say

from ..board import Board
from ..content.cards import Pack
from ..content.vocabulary import CM
from ..foresight import card_odds
from ..rules.activation import PickAction
from ..rules.arranging import AGAIN, Arrange
from ..rules.deploying import Deploy, PickZone
from ..rules.fighting import FLIP, PickCard
from ..rules.handling import PickCarrier
from ..rules.moving import PickDestination
from ..rules.rounds import PickFigure, PickInitiative, yet_to_act
from ..state import Clash, Figure
from ..view import View
from .tactics import Tactics, harm

WORTH_A_CARD = 0.15
"""A hand card must shift the odds by this much."""
CLOSE = 25 * CM


def smart_bot(pack: Pack, view: View, decision: Decision, chance: Chance) -> Advice:
    board, options = Board(pack, view.table), decision.options
    figure, activation, clash = board.active, view.table.activation, view.table.clash
    match decision.question:
        case PickAction() if figure and activation:
            return _advise(*Tactics(board, view, figure, activation.ap).action([option.id for option in options]))
        case PickDestination() if figure and activation:
            return _walk(Tactics(board, view, figure, activation.ap), decision)
        case PickCard() if clash:
            return _card(board, view, decision.seat, clash)
        case PickInitiative():
            return _bid(board, decision)
        case PickFigure():
            first = min(yet_to_act(board, decision.seat), key=lambda one: (not board.load(one), _safety(board, one)))
            return _advise(f"activate:{first.id}", say("It has the most to lose by waiting."))
        case PickCarrier():
            toughest = max(options, key=lambda option: board.profile(board.figure(option.id)).toughness)
            return _advise(toughest.id, say("It is the hardest to stop."))
    return _set_up(board, view, decision, chance)


def _advise(option: str, reason: Words) -> Advice:
    return Advice(Answer((option,)), reason)


def _set_up(board: Board, view: View, decision: Decision, chance: Chance) -> Advice:
    options, goal = decision.options, board.place(view.target).at if view.target else None
    match decision.question:
        case Arrange():
            # The first option is to play on, or else to lay out a new field.
            fair = options[0].id != AGAIN
            return _advise(options[0].id, say("The field is fair.") if fair else say("This field is not fair yet."))
        case PickZone() if goal:
            nearest = min(options, key=lambda option: distance(board.table.layout.zones[int(option.id)].centre, goal))
            return _advise(nearest.id, say("It is closest to the target."))
        case Deploy():
            spots = [option for option in options[1:] if option.points]
            if goal:
                nearest = min(spots, key=lambda option: distance(option.points[0], goal))
                return _advise(nearest.id, say("It is closest to the target."))
            return _advise(_spread(board, decision.seat, spots).id, say("Spread out, the gang can answer anything."))
    return _advise(chance.pick(options).id, say("One is as good as another, and chance gives nothing away."))


def _spread(board: Board, seat: int, spots: list[Option]) -> Option:
    standing = sum(figure.status != "waiting" for figure in board.members(board.gangs[seat].team))
    return spots[standing % len(spots)]


def _walk(tactics: Tactics, decision: Decision) -> Advice:
    if (way := tactics.way()) is None:
        return Advice(Answer((FREE,), (tactics.base.at,)), say("It is well placed where it is."))
    to = tactics.walked_on(way.to)
    listed = next((option.id for option in decision.options[1:] if option.points == (to,)), FREE)
    return Advice(Answer((listed,), (to,)), way.reason)


def _safety(board: Board, figure: Figure) -> int:
    return min((gap(board.base(figure), board.base(enemy)) for enemy in board.enemies(figure)), default=2 * CLOSE)


def _bid(board: Board, decision: Decision) -> Advice:
    hand = decision.options
    if any(board.load(figure) for figure in board.table.figures if figure.at) and board.scenario.goals:
        return _advise(hand[0].id, say("Whoever acts first may decide the game."))
    if any(_safety(board, figure) < CLOSE for figure in board.able(decision.seat)):
        return _advise(hand[len(hand) // 2].id, say("Acting first would help, but the best cards are for attacks."))
    return _advise(hand[-1].id, say("Nothing is urgent, so the worst card can go."))


def _card(board: Board, view: View, seat: int, clash: Clash) -> Advice:
    sign = 1 if seat == clash.attacker.seat else -1
    values = {id: sign * harm(odds) for id, odds in card_odds(board, view, seat, clash).items()}
    best = max(values.values())
    if best - values[FLIP] < WORTH_A_CARD:
        return _advise(FLIP, say("No card in the hand is much better than the deck."))
    cheapest = min((id for id in values if id != FLIP and values[id] >= best - WORTH_A_CARD / 3), key=int)
    return _advise(cheapest, say("This card is clearly better than a flip."))
