"""What the options of each question would do on the field. The questions' own methods judge every point."""

from collections.abc import Sequence

from app.games.field.plane import length_of
from app.games.field.walking import Walk
from app.kernel.decisions import Decision, Option, Point
from app.kernel.previews import Mark, Preview, area, caption, disc, line
from app.kernel.words import Words, say, say_n

from ..board import Board
from ..content.cards import Pack
from ..rules.actions import shootable
from ..rules.activation import PickAction
from ..rules.arranging import Shift
from ..rules.deploying import Deploy
from ..rules.ground import piece_of, token_of
from ..rules.layout.fairness import flaws
from ..rules.moving import PickDestination
from ..rules.rounds import PickFigure
from ..state import Figure, Layout, Placed
from ..view import View
from .mission import marks_of
from .outlook import centimetres, lines_of_fire, outlook
from .terrain import icon_of

FLAWS_TOLD = 2


def preview(pack: Pack, view: View, decision: Decision, option: Option, points: Sequence[Point]) -> Preview:
    board, question = Board(pack, view.table), decision.question
    if isinstance(question, PickDestination | Deploy) and option.points:
        return _at_a_spot(board, question, points[0]) if points else _allowed(board, question)
    if isinstance(question, Shift) and points:
        return _shifted(board, question, points[0])
    match question, option.id.split(":"):
        case PickFigure(), ["activate", id]:
            figure = board.figure(id)
            return Preview([_one_move(board, figure), *_shots(board, figure)])
        case PickAction(), ["move"] if board.active:
            return Preview([_one_move(board, board.active)])
        case PickAction(), ["aim"] if board.active:
            return Preview(_shots(board, board.active))
        case PickAction(), ["shoot", id] if board.active:
            return Preview(list(lines_of_fire(board, board.active, board.base(board.active), [board.figure(id)])))
    return Preview()


def _one_move(board: Board, figure: Figure) -> Mark:
    return area("allowed", Walk(board.room(figure), board.stride(figure)).outline())


def _shots(board: Board, figure: Figure) -> list[Mark]:
    base = board.base(figure)
    return list(lines_of_fire(board, figure, base, shootable(board, figure, base)))


def _allowed(board: Board, question: PickDestination | Deploy) -> Preview:
    return Preview([area("allowed", question.reach(board).outline())])


def _at_a_spot(board: Board, question: PickDestination | Deploy, point: Point) -> Preview:
    figure = question.walker(board) if isinstance(question, PickDestination) else board.figure(question.figure)
    reach, base = question.reach(board), board.base(figure).moved(point)
    ghost = disc("moved", point, base.radius, board.profile(figure).icon)
    if (refusal := question.objection(board, point)) is not None:
        instead = reach.nearest(point)
        hint = [disc("allowed", instead, base.radius)] if instead else []
        return Preview([*hint, ghost], refusal=refusal, instead=(instead,) if instead else ())
    around, way = outlook(board, figure, base), [ghost]
    if len(path := reach.path(point)) > 1:
        way = [line("moved", path), ghost, caption("moved", point, centimetres(length_of(path)), base.radius)]
    return Preview([*around.marks, *way], around.notes)


def _shifted(board: Board, question: Shift, point: Point) -> Preview:
    layout = question.shifted(board, point)
    thing = question.moving(layout)
    if isinstance(thing, Placed):
        ghost = area("moved", [piece_of(board.pack.terrain[thing.terrain], thing).outline])
    else:
        ghost = disc("moved", thing.at, token_of(thing).radius, icon_of(board.pack, board.table.scenario, thing))
    if (refusal := question.objection(board, point)) is not None:
        return Preview([ghost], refusal=refusal)
    return _judged(board, layout, ghost)


def _judged(board: Board, layout: Layout, ghost: Mark) -> Preview:
    unfair = flaws(board.pack, board.table.scenario, layout)
    notes: list[Words] = [say("{reason} ({rule})", reason=one.reason, rule=one.rule) for one in unfair[:FLAWS_TOLD]]
    if more := len(unfair[FLAWS_TOLD:]):
        notes.append(say_n("And {n} more flaw.", "And {n} more flaws.", more))
    rings = [mark for mark in marks_of(unfair) if mark.shape == "disc"]
    return Preview([*rings, ghost], notes or [say("The layout would be fair.")])
