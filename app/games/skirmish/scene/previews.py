"""What the options of each question would do on the field. The questions' own methods judge every point."""

from collections.abc import Sequence
from functools import lru_cache

from app.games.field.plane import length_of
from app.games.field.previews import refused
from app.games.field.room import Room
from app.games.field.things import Base
from app.games.field.walking import Walk
from app.kernel.decisions import Decision, Option, Point
from app.kernel.previews import Mark, Preview, area, caption, disc, line
from app.kernel.words import Number, Words, say, say_n

from ..board import Board
from ..content.cards import Pack
from ..content.vocabulary import CM
from ..rules.actions import COSTS, shootable
from ..rules.activation import PickAction
from ..rules.arranging import Shift
from ..rules.deploying import Deploy
from ..rules.ground import Ground, piece_of, token_of
from ..rules.layout.fairness import flaws
from ..rules.moving import PickDestination, cheapest_walk
from ..rules.rounds import PickFigure
from ..state import Figure, Layout, Placed
from ..view import View
from .mission import marks_of
from .outlook import lines_of_fire, outlook
from .terrain import icon_of

FLAWS_TOLD = 2


def preview(pack: Pack, view: View, decision: Decision, option: Option, points: Sequence[Point]) -> Preview:
    board = Board(pack, view.table)
    if (figure := board.active) and (activation := view.table.activation):
        return _in_an_activation(board, figure, activation.ap, decision, option, points)
    match decision.question, option.id.split(":"):
        case Deploy() as question, _ if option.points:
            if points:
                return _deployed(board, question, points[0])
            return Preview([area("allowed", question.reach(board).outline())])
        case Shift() as question, _ if points:
            return _shifted(board, question, points[0])
        case PickFigure(), ["activate", id]:
            figure = board.figure(id)
            return Preview([*_moves(board, figure, COSTS["move"]), *_shots(board, figure)])
    return Preview()


def _in_an_activation(
    board: Board, figure: Figure, ap: int, decision: Decision, option: Option, points: Sequence[Point]
) -> Preview:
    match decision.question, option.id.split(":"):
        case PickDestination(), _ if points:
            return _walked(board, figure, ap, points[0])
        case (PickDestination(), _) | (PickAction(), ["move"]):
            return Preview(_moves(board, figure, ap))
        case PickAction(), ["aim"]:
            return Preview(_shots(board, figure))
        case PickAction(), ["shoot", id]:
            return Preview(list(lines_of_fire(board, figure, board.base(figure), [board.figure(id)])))
    return Preview()


def _moves(board: Board, figure: Figure, ap: int) -> Sequence[Mark]:
    """An outline for each move that it can pay for, one inside the other."""
    return _outlines(board.ground, board.base(figure), board.bases, board.stride(figure), ap // COSTS["move"])


# They are slow to draw, and asked for whenever the pointer crosses the figure.
@lru_cache(maxsize=64)
def _outlines(ground: Ground, base: Base, bases: tuple[Base, ...], stride: int, moves: int) -> Sequence[Mark]:
    walk = Walk(Room(ground.field, base, bases), moves * stride)
    return [area("allowed", rings) for rings in walk.outlines(moves)]


def _shots(board: Board, figure: Figure) -> list[Mark]:
    base = board.base(figure)
    return list(lines_of_fire(board, figure, base, shootable(board, figure, base)))


def _ghost(board: Board, figure: Figure, point: Point) -> Mark:
    profile = board.profile(figure)
    return disc("moved", point, profile.radius, profile.icon)


def _deployed(board: Board, question: Deploy, point: Point) -> Preview:
    figure = board.figure(question.figure)
    ghost = _ghost(board, figure, point)
    if (refusal := question.objection(board, point)) is not None:
        return refused(question.reach(board), point, ghost, refusal)
    around = outlook(board, figure, board.base(figure).moved(point))
    return Preview([*around.marks, ghost], around.notes)


def _walked(board: Board, figure: Figure, ap: int, point: Point) -> Preview:
    (cost, walk), ghost = cheapest_walk(board, figure, ap, point), _ghost(board, figure, point)
    if (refusal := walk.fault(point)) is not None:
        return refused(walk, point, ghost, refusal)
    path, around = walk.path(point), outlook(board, figure, board.base(figure).moved(point))
    price = say("{length} cm · {ap} AP", length=Number(length_of(path) / CM), ap=cost)
    marks = [*around.marks, line("moved", path), ghost, caption("moved", point, price, ghost.radius)]
    return Preview(marks, [say("That leaves {ap} AP.", ap=ap - cost), *around.notes])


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
