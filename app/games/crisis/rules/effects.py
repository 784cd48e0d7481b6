"""What each word of the vocabulary does."""

from app.games.field.plane import distance
from app.kernel.decisions import Point

from ..board import Board
from ..content import vocabulary as fx
from ..state import Figure
from ..steps import Move
from .cues import Cue
from .damage import gain_power, harm, heal, inflict, lose_power, shake
from .hurling import PickThrownPiece
from .modifying import modify
from .moving import ChangeForm, Relocate
from .performing import apply
from .shoving import AimShove


@apply.register
def _gain(effect: fx.Gain, move: Move, cue: Cue, figure: Figure) -> None:
    dealt = move.board.table.attack.damage if move.board.table.attack else 0
    gain_power(move, figure, dealt if effect.power == "damage" else effect.power, cue.ability)


@apply.register
def _drain(effect: fx.Drain, move: Move, cue: Cue, figure: Figure) -> None:
    lose_power(move, figure, effect.power, cue.ability)


@apply.register
def _hurt(effect: fx.Hurt, move: Move, cue: Cue, figure: Figure) -> None:
    hostile = not _of_the_mission(move.board, cue) and move.board.figures[cue.bearer].seat != figure.seat
    harm(move, figure, effect.damage, "ability", hostile, cue.ability)


@apply.register
def _heal(effect: fx.Heal, move: Move, cue: Cue, figure: Figure) -> None:
    heal(move, figure, effect.damage, cue.ability)


@apply.register
def _inflict(effect: fx.Inflict, move: Move, cue: Cue, figure: Figure) -> None:
    inflict(move, figure, effect.condition, cue.ability)


@apply.register
def _cure(effect: fx.Cure, move: Move, cue: Cue, figure: Figure) -> None:
    for condition in list(figure.conditions):
        shake(move, figure, condition, cue.ability)


@apply.register
def _advance(effect: fx.Advance, move: Move, cue: Cue, figure: Figure) -> None:
    seat, optional = move.board.figures[cue.bearer].seat, _declinable(move.board, cue)
    move.then(Relocate(seat, figure.id, "advance", speed=effect.distance, optional=optional))


@apply.register
def _place(effect: fx.Place, move: Move, cue: Cue, figure: Figure) -> None:
    seat, optional = move.board.figures[cue.bearer].seat, _declinable(move.board, cue)
    move.then(Relocate(seat, figure.id, "place", range=effect.within, optional=optional))


@apply.register
def _shove(effect: fx.Push | fx.Throw, move: Move, cue: Cue, figure: Figure) -> None:
    board, bearer = move.board, move.board.figures[cue.bearer]
    if _of_the_mission(board, cue):
        move.then(AimShove(1 - figure.seat, figure.id, effect, _nearest_token(board, cue)))
    elif bearer.at:
        move.then(AimShove(bearer.seat, figure.id, effect, bearer.at, bearer.id, _declinable(board, cue)))


@apply.register
def _hurl(effect: fx.Hurl, move: Move, cue: Cue, figure: Figure) -> None:
    move.then(PickThrownPiece(figure.seat, figure.id, effect))


@apply.register
def _transform(effect: fx.Transform, move: Move, cue: Cue, figure: Figure) -> None:
    move.then(ChangeForm(figure.seat, figure.id))


@apply.register
def _extra_action(effect: fx.ExtraAction, move: Move, cue: Cue, figure: Figure) -> None:
    if move.board.table.activation and move.board.active is figure:
        move.board.table.activation.actions += 1


@apply.register
def _modify(effect: fx.Modifier, move: Move, cue: Cue, figure: Figure) -> None:
    modify(move, cue, effect)


def _declinable(board: Board, cue: Cue) -> bool:
    """Whoever has just paid for a move wants it. One that comes along with something else may be declined."""
    rule = board.pack.abilities[cue.ability].rule
    return not rule.optional or len(rule.effects) > 1


def _of_the_mission(board: Board, cue: Cue) -> bool:
    card = board.pack.abilities[cue.ability].card
    return card in board.pack.crises or card in board.pack.one_shots


def _nearest_token(board: Board, cue: Cue) -> Point:
    """From where a crisis pushes. A token that is held is where its holder is."""
    bearer = board.figures[cue.bearer]
    here, tokens = board.base(bearer).at, board.tokens_at(bearer, board.pack.abilities[cue.ability].card)
    return min((token.at or here for token in tokens), key=lambda at: distance(here, at), default=here)
