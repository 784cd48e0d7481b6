"""Laying out the field, and rearranging it by hand (S13, S14)."""

from msgspec.structs import replace

from app.games.field.arranging import TURN, piece_fault
from app.games.field.measuring import touching
from app.games.field.plane import distance
from app.games.field.pointing import pointer_option
from app.games.field.zones import Zone
from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.words import Words, join, say

from ..board import Arena, Board
from ..content.vocabulary import CM
from ..events.course import LaidOut
from ..state import Layout, Place, Placed
from ..steps import Move, PointQuestion, Question, Step
from ..text.names import piece_name, piece_subject, place_subject
from .ground import piece_of, token_of
from .layout.fairness import flaws
from .layout.places import with_places
from .layout.scattering import VARIANTS, with_terrain
from .layout.zoning import zoned

DONE, AGAIN = "done", "again"
NUDGE = 5 * CM
FLAWS_NAMED = 3

_ARRANGING = say("The field is being rearranged.")


class LayOut(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        in_zones = [seat for seat in board.seats if board.gangs[seat].side != "defenders"]
        radii = [[board.profile(one).radius for one in table.figures if one.seat == seat] for seat in in_zones]
        bare = zoned(board.scenario, table.terms, len(board.gangs), radii)
        bare = with_places(bare, table.terms, board.scenario.captives)
        board.lay(with_terrain(board.pack, table.scenario, bare, move.pick(range(VARIANTS))))
        table.phase = "layout"
        if table.terms.arranged:
            move.then(Arrange(tolerated=_unfairness(board)))
        else:
            move.tell(LaidOut(_unfairness(board)))


def _unfairness(board: Board) -> int:
    return len(flaws(board.pack, board.table.scenario, board.table.layout))


class Arrange(Question, frozen=True):
    tolerated: int
    """The flaws that the generated layout had. Nobody can start on one with more."""

    def decision(self, board: Arena) -> Decision:
        layout = board.table.layout
        unfair = flaws(board.pack, board.table.scenario, layout)
        options = [Option(DONE, say("Play on this field"))] if len(unfair) <= self.tolerated else []
        options.append(Option(AGAIN, say("Lay out a new one")))
        for placed in layout.pieces:
            options.append(
                Option(f"piece:{placed.id}", piece_name(board.pack, placed), subject=piece_subject(placed.id))
            )
        for place in layout.places:
            options.append(Option(f"place:{place.id}", board.place_name(place), subject=place_subject(place.id)))
        prompt: Words = say("The field is fair. Move whatever you like, or play on it.")
        if unfair:
            named = (say("{reason} ({rule})", reason=one.reason, rule=one.rule) for one in unfair[:FLAWS_NAMED])
            prompt = join([say("This field is not fair yet."), *named], " ")
        return Decision(board.seats[0], prompt, _ARRANGING, options, opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == DONE:
            move.tell(LaidOut(_unfairness(move.board)))
        elif answer.choice == AGAIN:
            move.then(LayOut())
        else:
            move.then(Shift(answer.choice.partition(":")[2]), self)


class Shift(PointQuestion, frozen=True):
    id: str
    """Of a piece or a place."""

    def moving(self, layout: Layout) -> Placed | Place:
        things: tuple[Placed | Place, ...] = (*layout.pieces, *layout.places)
        return next(thing for thing in things if thing.id == self.id)

    def decision(self, board: Arena) -> Decision:
        thing = self.moving(board.table.layout)
        x, y = thing.at
        nudges = {
            "up": (say("5 cm up"), (x, y - NUDGE)),
            "down": (say("5 cm down"), (x, y + NUDGE)),
            "left": (say("5 cm to the left"), (x - NUDGE, y)),
            "right": (say("5 cm to the right"), (x + NUDGE, y)),
        }
        options = [pointer_option(thing.at)]
        options += [
            Option(id, label, points=(to,)) for id, (label, to) in nudges.items() if not self.objection(board, to)
        ]
        if isinstance(thing, Place):
            name, subject = board.place_name(thing), place_subject(thing.id)
        else:
            name, subject = piece_name(board.pack, thing), piece_subject(thing.id)
            for degrees in (TURN, 90):
                if _piece_fault(board, _turned(thing, degrees)) is None:
                    options.append(Option(f"turn:{degrees}", say("Turn it by {degrees}°", degrees=degrees)))
        return Decision(board.seats[0], say("Where does {what} go?", what=name), _ARRANGING, options, subject=subject)

    def objection(self, board: Board, point: Point) -> Words | None:
        layout = board.table.layout
        if point == self.moving(layout).at:
            return None
        if not Zone(0, 0, layout.width, layout.height).holds(point):
            return say("That is not on the field.")
        thing = self.moving(self.shifted(board, point))
        if isinstance(thing, Placed):
            return _piece_fault(board, thing)
        if any(piece.footing == "solid" and touching(token_of(thing), piece) for piece in board.ground.field.pieces):
            return say("Terrain is in the way.")
        return None

    def shifted(self, board: Board, point: Point) -> Layout:
        layout = board.table.layout
        thing = self.moving(layout)
        if isinstance(thing, Place) and thing.kind == "exit":
            x, y = point
            edges = (x, 0), (x, layout.height), (0, y), (layout.width, y)
            return _with(layout, replace(thing, at=min(edges, key=lambda edge: distance(edge, point))))
        return _with(layout, replace(thing, at=point))

    def resolve(self, move: Move, answer: Answer) -> None:
        board = move.board
        thing = self.moving(board.table.layout)
        if answer.points:
            board.lay(self.shifted(board, answer.points[0]))
        elif isinstance(thing, Placed):
            board.lay(_with(board.table.layout, _turned(thing, int(answer.choice.partition(":")[2]))))
            move.then(self)


def _turned(placed: Placed, degrees: int) -> Placed:
    return replace(placed, turn=(placed.turn + degrees) % 180)


def _piece_fault(board: Board, placed: Placed) -> Words | None:
    piece = piece_of(board.pack.terrain[placed.terrain], placed)
    return piece_fault(board.ground.field, piece, clear_of=map(token_of, board.table.layout.places))


def _with(layout: Layout, thing: Placed | Place) -> Layout:
    if isinstance(thing, Place):
        return replace(layout, places=tuple(thing if one.id == thing.id else one for one in layout.places))
    return replace(layout, pieces=tuple(thing if one.id == thing.id else one for one in layout.pieces))
