"""Power, conditions, damage and what comes of too much of it (X5, X43, X46 to X50)."""

from typing import Literal

from ..board import Board
from ..content.vocabulary import Condition
from ..events.figures import Cause, ConditionChanged, Fell, Harmed, Healed, PowerChanged
from ..state import MOST_POWER, Figure
from ..steps import Move
from .dropping import drop_tokens
from .timing import Occasion, open_window

FALL_RANGE = 3


def charge(board: Board, figure: Figure, amount: int) -> int:
    """Gives power, and says how much of it stuck."""
    if board.is_grunt(figure):
        return 0
    gained = min(amount, 1 if "damped" in figure.conditions else amount, MOST_POWER - figure.power)
    figure.power += gained
    return gained


def gain_power(move: Move, figure: Figure, amount: int, ability: str) -> None:
    if gained := charge(move.board, figure, amount):
        move.tell(PowerChanged(figure.actor, gained, ability))


def lose_power(move: Move, figure: Figure, amount: int, ability: str) -> None:
    if lost := min(amount, figure.power):
        figure.power -= lost
        move.tell(PowerChanged(figure.actor, -lost, ability))


def inflict(move: Move, figure: Figure, condition: Condition, ability: str) -> None:
    pack = move.board.pack
    # A crisis overrides what a character's card says (X1).
    if condition in move.board.profile(figure).body.immune and pack.abilities[ability].card not in pack.crises:
        move.tell(ConditionChanged(figure.actor, condition, "resisted"))
    elif condition not in figure.conditions:
        figure.conditions.append(condition)
        move.tell(ConditionChanged(figure.actor, condition, "gained", ability))


def shake(move: Move, figure: Figure, condition: Condition, ability: str | None = None) -> None:
    figure.conditions.remove(condition)
    move.tell(ConditionChanged(figure.actor, condition, "lost", ability))


def heal(move: Move, figure: Figure, amount: int, ability: str | None = None) -> None:
    if healed := min(amount, figure.damage):
        figure.damage -= healed
        move.tell(Healed(figure.actor, healed, ability))


def harm(move: Move, figure: Figure, amount: int, cause: Cause, hostile: bool, ability: str | None = None) -> int:
    """Deals damage, and says how much was suffered. It is `hostile` if it is the other side's doing."""
    if not figure.standing or not (damage := min(amount, move.board.stamina_left(figure))):
        return 0
    figure.damage += damage
    empowers = hostile and not (cause == "attack" and "numb" in figure.conditions)
    move.tell(Harmed(figure.actor, damage, charge(move.board, figure, damage) if empowers else 0, cause, ability))
    check_fall(move, figure)
    return damage


def check_fall(move: Move, figure: Figure) -> None:
    board = move.board
    if board.stamina_left(figure) > 0:
        return
    near = [
        one for one in board.figures if one.standing and one is not figure and board.within(figure, one, FALL_RANGE)
    ]
    if figure.injured or board.is_grunt(figure):
        _remove(move, figure, "knocked_out")
    else:
        figure.dazed = True
        move.tell(Fell(figure.actor, "dazed"))
        drop_tokens(move, figure)
    _tell_the_grunt(move, figure.seat)
    open_window(move, [Occasion(one.id, "fall") for one in near])


def _remove(move: Move, figure: Figure, how: Literal["knocked_out", "deserted"]) -> None:
    move.tell(Fell(figure.actor, how))
    drop_tokens(move, figure)
    figure.at, figure.out, figure.conditions, figure.power = None, True, [], 0


def _tell_the_grunt(move: Move, seat: int) -> None:
    grunt = move.board.grunt(seat)
    if grunt is None or grunt.out:
        return
    parents = move.board.parents(grunt)
    if all(parent.out for parent in parents):
        _remove(move, grunt, "deserted")
    elif not any(parent.standing for parent in parents):
        grunt.activated = True
