"""What each word of the vocabulary does."""

from app.games.field.plane import distance
from app.kernel.decisions import Point

from ..board import Board
from ..content import vocabulary as fx
from ..state import Figure
from ..steps import Move
from .cues import Cue, recipients
from .damage import gain_power, harm, heal, inflict, lose_power, shake
from .hurling import PickPiece
from .modifying import modify
from .moving import ChangeForm, Relocate
from .shoving import Shove


def apply(move: Move, cue: Cue, effect: fx.Effect, spared: tuple[int, ...]) -> None:
    board = move.board
    bearer = board.figures[cue.bearer]
    match effect:
        case fx.Aimed():
            for figure in recipients(board, cue, effect):
                if figure.id not in spared:
                    _affect(move, cue, effect, figure)
        case _ if not bearer.standing:
            pass
        case fx.Hurl():
            move.then(PickPiece(bearer.seat, bearer.id, effect))
        case fx.Transform():
            move.then(ChangeForm(bearer.seat, bearer.id))
        case fx.ExtraAction():
            if board.table.activation and board.active is bearer:
                board.table.activation.actions += 1
        case _:
            modify(move, cue, effect)


def _affect(move: Move, cue: Cue, effect: fx.Aimed, figure: Figure) -> None:
    board, key = move.board, cue.key
    match effect:
        case fx.Gain(power=int(power)):
            gain_power(move, figure, power, key)
        case fx.Gain():
            gain_power(move, figure, board.table.attack.damage if board.table.attack else 0, key)
        case fx.Drain():
            lose_power(move, figure, effect.power, key)
        case fx.Hurt():
            hostile = not _of_the_mission(board, cue) and board.figures[cue.bearer].seat != figure.seat
            harm(move, figure, effect.damage, "enemy" if hostile else "other", ability=key)
        case fx.Heal():
            heal(move, figure, effect.damage, key)
        case fx.Inflict():
            inflict(move, figure, effect.condition, key)
        case fx.Cure():
            for condition in list(figure.conditions):
                shake(move, figure, condition, key)
        case _:
            _displace(move, cue, effect, figure)


def _displace(move: Move, cue: Cue, effect: fx.Aimed, figure: Figure) -> None:
    board = move.board
    bearer, rule = board.figures[cue.bearer], board.pack.abilities[cue.key].rule
    # Whoever has just paid for a move wants it. One that comes along with something else may be declined.
    optional = not isinstance(rule, fx.Power) or rule.use == "innate" or len(rule.effects) > 1
    match effect:
        case fx.Advance():
            move.then(Relocate(bearer.seat, figure.id, "advance", speed=effect.distance, optional=optional))
        case fx.Place():
            move.then(Relocate(bearer.seat, figure.id, "place", range=effect.within, optional=optional))
        case fx.Push() | fx.Throw() if _of_the_mission(board, cue):
            move.then(Shove(1 - figure.seat, figure.id, effect, _nearest_token(board, cue)))
        case fx.Push() | fx.Throw() if bearer.at:
            move.then(Shove(bearer.seat, figure.id, effect, bearer.at, bearer.id, optional))


def _of_the_mission(board: Board, cue: Cue) -> bool:
    card = board.pack.abilities[cue.key].card
    return card in board.pack.crises or card in board.pack.one_shots


def _nearest_token(board: Board, cue: Cue) -> Point:
    """From where a crisis pushes. A token that is held is where its holder is."""
    bearer = board.figures[cue.bearer]
    here, tokens = board.base(bearer).at, board.tokens_at(bearer, board.pack.abilities[cue.key].card)
    return min((token.at or here for token in tokens), key=lambda at: distance(here, at), default=here)
