"""Pushing and throwing a character (X30 to X32)."""

from collections.abc import Iterator

from app.games.field.fans import Fan
from app.games.field.plane import distance, rounded, step
from app.games.field.sweeps import Flight, sweep
from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.words import Words, join, say

from ..board import Arena, Board
from ..content import vocabulary as fx
from ..steps import Move
from ..text.names import figure_subject, piece_subject
from .collisions import PickObstacle, obstacles
from .moving import shift
from .spots import STAY, PointQuestion, pointer_aim

NO_DIRECTION = say("That point gives no direction.")
OBSTACLES_LISTED = 3

_IN_A_FAN = (
    say("Straight on"),
    say("A little to the right"),
    say("A little to the left"),
    say("Hard to the right"),
    say("Hard to the left"),
)
_ALL_ROUND = (
    say("To the east"),
    say("To the south-east"),
    say("To the south"),
    say("To the south-west"),
    say("To the west"),
    say("To the north-west"),
    say("To the north"),
    say("To the north-east"),
)


def bearings(fan: Fan, far: int) -> Iterator[Option]:
    labels = _ALL_ROUND if fan.all_round else _IN_A_FAN
    for number, (label, direction) in enumerate(zip(labels, fan.directions(), strict=True)):
        yield Option(f"way:{number}", label, points=(rounded(step(fan.origin, direction, far)),))


def crash_name(board: Board, flight: Flight) -> Words | None:
    figures, pieces = obstacles(board, flight)
    names = [*map(board.name, figures), *map(board.piece_name, pieces)]
    return join(names, "or") if names else None


class AimShove(PointQuestion, frozen=True):
    """The point gives the direction."""

    figure: int
    effect: fx.Push | fx.Throw
    source: Point
    """What it moves toward or away from."""
    by: int | None = None
    """The figure that does it, unless the mission does."""
    optional: bool = False

    @property
    def thrown(self) -> bool:
        return isinstance(self.effect, fx.Throw)

    def fan(self, board: Board) -> Fan:
        here = board.base(board.figures[self.figure]).at
        if self.effect.direction == "toward":
            return Fan.toward(here, self.source)
        return Fan.away(here, self.source if self.effect.direction == "away" else here)

    def flight(self, board: Board, point: Point) -> Flight:
        through = () if self.by is None else (figure_subject(self.by),)
        return sweep(board.room(board.figures[self.figure]), point, board.pack.stride(self.effect.distance), through)

    def objection(self, board: Board, point: Point) -> Words | None:
        fan = self.fan(board)
        return NO_DIRECTION if point == fan.origin else fan.fault(point)

    def decision(self, board: Arena) -> Decision | None:
        figure = board.figures[self.figure]
        if not figure.standing:
            return None
        name, fan = board.name(figure), self.fan(board)
        listed = [*(self._crashes(board, fan) if self.thrown else ())]
        listed += bearings(fan, board.pack.stride(self.effect.distance))
        options = [pointer_aim(listed[0].points[0]), *listed]
        if self.optional:
            options.append(Option(STAY, say("Leave {who} there", who=name)))
        if self.thrown:
            prompt, doing = say("Which way is {who} thrown?", who=name), say("{who} is being thrown.", who=name)
        else:
            prompt, doing = say("Which way is {who} pushed?", who=name), say("{who} is being pushed.", who=name)
        return Decision(self.seat, prompt, doing, options, subject=figure_subject(figure.id))

    def resolve(self, move: Move, answer: Answer) -> None:
        if not answer.points:
            return
        board = move.board
        figure, flight = board.figures[self.figure], self.flight(board, answer.points[0])
        shift(move, figure, flight.end, "throw" if self.thrown else "push")
        if self.thrown:
            size = board.profile(figure).size
            move.then(PickObstacle.after(board, self.seat, flight, size, figure.id, self.by is not None))

    def _crashes(self, board: Board, fan: Fan) -> list[Option]:
        """Into the enemies, and the nearest terrain, that it would really hit."""
        base = board.base(board.figures[self.figure])
        far = board.pack.stride(self.effect.distance) + base.radius
        enemies = [
            (f"enemy:{one.id}", board.name(one), figure_subject(one.id), board.base(one).at)
            for one in board.standing(1 - self.seat)
            if one.id != self.figure and distance(base.at, board.base(one).at) <= far + board.base(one).radius
        ]
        walls = [
            (
                f"piece:{piece.id}",
                board.piece_name(piece),
                piece_subject(piece.id),
                rounded(shape.polygon.closest(base.at)),
            )
            for piece, shape in board.shapes()
            if shape.polygon.may_reach(base.at, base.at, far)
        ]
        walls.sort(key=lambda wall: distance(base.at, wall[3]))
        return [
            Option(id, say("Into {obstacle}", obstacle=name), None, subject, (aim,))
            for id, name, subject, aim in (*enemies[:OBSTACLES_LISTED], *walls[:2])
            if self.objection(board, aim) is None and hits(self.flight(board, aim), subject)
        ]


def hits(flight: Flight, subject: str) -> bool:
    return any(base.id == subject for base in flight.bases) or any(piece.id == subject for piece in flight.pieces)
