"""What the options of each question would do on the field. The questions' own methods judge every point."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec.structs import replace as changed

from app.games.field.plane import length_of
from app.games.field.previews import refused
from app.games.field.reach import Reach
from app.games.field.sweeps import Flight
from app.kernel.decisions import Decision, Option, Point
from app.kernel.previews import Mark, Preview, area, disc, line
from app.kernel.words import Number, Words, join, say

from ..board import Board, shape_of
from ..content.cards import INCH
from ..content.pack import Pack
from ..rules.activation import PickAction
from ..rules.beams import AimBeam
from ..rules.deployment import Deploy, PickEntry
from ..rules.dropping import PlaceToken
from ..rules.hurling import AimPiece
from ..rules.mission import PickCrisis, PickEdge, on_the_table
from ..rules.moving import ChangeForm, Relocate
from ..rules.rounds import PickFigure
from ..rules.shoving import AimShove, crash_name
from ..rules.spots import PointQuestion, SpotQuestion
from ..rules.terrain import ShiftPiece
from ..state import Figure, Piece, edge_named
from ..view import View
from .signs import TOKEN_SIGNS
from .surroundings import line_to, ring, sighting, surroundings
from .terrain import edge_outline

TOKEN_RADIUS = 600


def preview(pack: Pack, view: View, decision: Decision, option: Option, points: Sequence[Point]) -> Preview:
    board, question = Board(pack, view.table), decision.question
    if isinstance(question, PointQuestion) and option.points:
        return _pointed(board, question, points[0]) if points else Preview(list(_allowed(board, question)))
    match question, option.id.split(":"):
        case PickFigure(), ["activate", id]:
            return _mobility(board, board.figures[int(id)])
        case PickAction(), ["move" | "climb" as how] if board.active:
            return _mobility(board, board.active, climbing=how == "climb")
        case PickAction(), ["attack", weapon, *target] if board.active:
            return _attack(board, board.active, weapon, [board.figures[int(id)] for id in target])
        case ShiftPiece(), ["turn", degrees]:
            piece = board.piece(question.piece)
            return _laid(board, changed(piece, angle=piece.angle + int(degrees)))
        case PickCrisis(), [card]:
            spots = (on_the_table(spot, "south") for spot in pack.crises[card].spots)
            return Preview([_token(board, card, spot) for spot in spots], [say("As seen from the south edge.")])
        case PickEdge() | PickEntry(), [id]:
            edge = edge_named(id)
            maps = [] if board.table.tokens else board.table.crises
            tokens = [_token(board, card, on_the_table(at, edge)) for card in maps for at in pack.crises[card].spots]
            return Preview([area("allowed", [edge_outline(pack, edge)]), *tokens])
    return Preview()


def _token(board: Board, crisis: str, at: Point) -> Mark:
    return disc("goal", at, board.pack.reach(1), TOKEN_SIGNS[board.pack.crises[crisis].token].icon)


def _laid(board: Board, piece: Piece, refusal: Words | None = None) -> Preview:
    picture = disc("moved", piece.at, TOKEN_RADIUS, board.pack.terrain[piece.terrain].icon)
    return Preview([area("moved", [shape_of(board.pack, piece).outline]), picture], refusal=refusal)


def _mobility(board: Board, figure: Figure, climbing: bool = False) -> Preview:
    return Preview([area("allowed", board.advance(figure, climbing=climbing).outline())])


def _attack(board: Board, attacker: Figure, key: str, targets: Sequence[Figure]) -> Preview:
    weapon, base = board.pack.weapons[key], board.base(attacker)
    sightings = (sighting(board, base, one) for one in targets or board.targets(attacker, weapon))
    lines = [mark for one in sightings if one for mark in line_to(board, base, one)]
    return Preview([*ring(board, base, weapon.attack.range), *lines])


def _allowed(board: Board, question: PointQuestion) -> Iterator[Mark]:
    match question:
        case SpotQuestion():
            yield area("allowed", question.reach(board).outline())
        case AimShove():
            fan, far = question.fan(board), board.pack.stride(question.effect.distance)
            yield area("allowed", [fan.outline(far)])
        case AimBeam():
            base = board.base(board.figures[question.attacker])
            yield from ring(board, base, board.pack.weapons[question.weapon].attack.range)
        case AimPiece():
            base = board.base(board.figures[question.thrower])
            yield disc("allowed", base.at, base.radius + board.pack.stride(question.distance))


def _pointed(board: Board, question: PointQuestion, point: Point) -> Preview:
    if isinstance(question, SpotQuestion):
        return _at_a_spot(board, question, question.reach(board), point)
    refusal = question.objection(board, point)
    match question:
        case ShiftPiece():
            return _laid(board, changed(board.piece(question.piece), at=point), refusal)
        case AimBeam() if point != board.figures[question.attacker].at:
            touched = question.touched(board, point)
            marks = [area("blocked" if refusal else "impact", [question.strip(board, point).outline])]
            marks += (disc("impact", base.at, base.radius) for base in map(board.base, touched))
            told = [say("The beam touches {enemies}.", enemies=join(map(board.name, touched)))] if touched else []
            return Preview(marks, told, refusal)
        case AimPiece() if refusal is None:
            flight = question.flight(board, point)
            marks = [area("moved", [question.strip(board, point).outline]), *_impacts(flight)]
            return Preview(marks, [_crash(board, flight)])
        case AimShove() if refusal is None:
            return _shoved(board, question, question.flight(board, point))
        case AimShove():
            return Preview([line("blocked", (question.fan(board).origin, point))], refusal=refusal)
    return Preview(refusal=refusal)


def _at_a_spot(board: Board, question: SpotQuestion, reach: Reach, point: Point) -> Preview:
    figure = _mover(board, question)
    if figure:
        ghost = disc("moved", point, reach.room.base.radius, board.profile(figure).body.icon)
    else:
        assert isinstance(question, PlaceToken)
        kind = board.pack.crises[board.table.tokens[question.token].crisis].token
        ghost = disc("moved", point, TOKEN_RADIUS, TOKEN_SIGNS[kind].icon)
    if refusal := reach.fault(point):
        return refused(reach, point, ghost, refusal)
    if figure is None:
        return Preview([disc("goal", point, board.pack.reach(1)), ghost])
    path, around = reach.path(point), surroundings(board, figure, reach.room.base.moved(point))
    if len(path) == 1:
        return replace(around, marks=[*around.marks, ghost])
    return Preview([*around.marks, line("moved", path), ghost], [_goes(board, figure, path), *around.notes])


def _mover(board: Board, question: SpotQuestion) -> Figure | None:
    """As it would be once it is there."""
    if isinstance(question, ChangeForm):
        return board.transformed(board.figures[question.figure])
    return board.figures[question.figure] if isinstance(question, Relocate | Deploy) else None


def _shoved(board: Board, question: AimShove, flight: Flight) -> Preview:
    figure = board.figures[question.figure]
    base = board.base(figure)
    marks = [
        line("moved", (base.at, flight.end)),
        disc("moved", flight.end, base.radius, board.profile(figure).body.icon),
    ]
    notes = [_goes(board, figure, (base.at, flight.end))]
    if not question.thrown:
        return Preview(marks, notes)
    return Preview([*_impacts(flight), *marks], [*notes, _crash(board, flight)])


def _goes(board: Board, figure: Figure, path: Sequence[Point]) -> Words:
    return say("{who} goes {length}″.", who=board.name(figure), length=Number(length_of(path) / INCH))


def _impacts(flight: Flight) -> Iterator[Mark]:
    yield from (disc("impact", base.at, base.radius) for base in flight.bases)
    yield from (area("impact", [piece.outline]) for piece in flight.pieces)


def _crash(board: Board, flight: Flight) -> Words:
    name = crash_name(board, flight)
    return say("It collides with {obstacle}.", obstacle=name) if name else say("It collides with nothing.")
