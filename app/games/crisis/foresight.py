"""Notes on what to expect of an option."""

from collections.abc import Mapping, Sequence

from app.kernel.decisions import Decision, Option
from app.kernel.words import Number, Words, join, say

from .board import Board
from .content.pack import Pack
from .content.profiles import Weapon
from .rules.activation import PickAction
from .rules.beams import AimBeam, PickNextTarget
from .rules.odds import attack_odds
from .rules.shoving import AimShove, crash_name
from .state import Figure
from .view import View


def foresee(pack: Pack, view: View, decision: Decision) -> Mapping[str, Words]:
    board = Board(pack, view.table)
    notes = {option.id: _note(board, decision, option) for option in decision.options}
    return {id: note for id, note in notes.items() if note is not None}


def _note(board: Board, decision: Decision, option: Option) -> Words | None:
    figures, weapons = board.figures, board.pack.weapons
    match decision.question, option.id.split(":"):
        case PickAction(), ["attack", key, target] if board.active:
            return attack_note(board, board.active, weapons[key], figures[int(target)])
        case PickAction(), ["attack", key] if board.active:
            return _of_several(board, board.active, weapons[key], board.targets(board.active, weapons[key]))
        case AimBeam() as beam, ["through", *targets]:
            return _of_several(
                board, figures[beam.attacker], weapons[beam.weapon], [figures[int(id)] for id in targets]
            )
        case PickNextTarget() as sweep, [target]:
            return attack_note(board, figures[sweep.attacker], weapons[sweep.weapon], figures[int(target)])
        case AimShove() as shove, ["way", _] if shove.thrown:
            obstacle = crash_name(board, shove.flight(board, option.points[0]))
            return obstacle and say("hits {obstacle}", obstacle=obstacle)
    return None


def attack_note(board: Board, attacker: Figure, weapon: Weapon, defender: Figure) -> Words:
    odds, left = attack_odds(board, attacker, weapon, defender), board.stamina_left(defender)
    notes = [
        say("{percent}% to damage", percent=round(100 * odds.at_least(1))),
        say("{mean} on average", mean=Number(odds.mean_up_to(left))),
    ]
    if (percent := round(100 * odds.at_least(left))) and (defender.injured or board.is_grunt(defender)):
        notes.append(say("{percent}% to knock out", percent=percent))
    elif percent:
        notes.append(say("{percent}% to daze", percent=percent))
    return join(notes, " · ")


def _of_several(board: Board, attacker: Figure, weapon: Weapon, targets: Sequence[Figure]) -> Words:
    if len(targets) == 1:
        note = attack_note(board, attacker, weapon, targets[0])
        return say("{cause}: {what}", cause=board.name(targets[0]), what=note)
    means = (
        join(
            (board.name(one), Number(attack_odds(board, attacker, weapon, one).mean_up_to(board.stamina_left(one)))),
            " ",
        )
        for one in targets
    )
    return say("damage on average: {means}", means=join(means, " · "))
