"""What comes of something thrown: damage, wreckage and dodges (X41, X44, X45)."""

from app.games.field.sweeps import Flight
from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Arena, Board
from ..events.attacks import Compared
from ..events.figures import Collided, TerrainDestroyed, Unharmed
from ..state import Clash, Figure, Piece, Roll
from ..steps import Move, Question, Step
from ..text.names import figure_subject, piece_subject, side_name
from .damage import harm
from .dice import DODGED_DAMAGE, successes
from .modifying import add_criticals, roll_pool
from .timing import ApplyMission, Occasion, Respond, Window


def obstacles(board: Board, flight: Flight) -> tuple[list[Figure], list[Piece]]:
    met = {base.id for base in flight.bases} | {piece.id for piece in flight.pieces}
    figures = [one for one in board.figures if figure_subject(one.id) in met]
    return figures, [one for one in board.table.pieces if piece_subject(one.id) in met]


def destroy(move: Move, piece: Piece) -> None:
    """Pieces never overlap, so whoever stood on it has room on the ground below."""
    move.board.table.pieces.remove(piece)
    move.tell(TerrainDestroyed(piece))


class PickObstacle(Question, frozen=True):
    """The thrower picks one of the things that are hit at once."""

    figures: tuple[int, ...]
    pieces: tuple[int, ...]
    size: int
    """Of what is thrown."""
    thrown: int | None = None
    """The figure, unless it is terrain."""
    by_player: bool = True

    @classmethod
    def after(
        cls, board: Board, seat: int, flight: Flight, size: int, thrown: int | None = None, by_player: bool = True
    ) -> "PickObstacle":
        figures, pieces = obstacles(board, flight)
        return cls(seat, tuple(one.id for one in figures), tuple(one.id for one in pieces), size, thrown, by_player)

    def decision(self, board: Arena) -> Decision:
        options = [
            Option(
                f"figure:{one.id}",
                say("{who} of {side}", who=board.name(one), side=side_name(one.seat)),
                subject=figure_subject(one.id),
            )
            for one in map(board.figures.__getitem__, self.figures)
        ]
        options += [
            Option(f"piece:{id}", board.piece_name(board.piece(id)), subject=piece_subject(id)) for id in self.pieces
        ]
        return Decision(self.seat, say("What is hit?"), say("Something is about to be hit."), options)

    def resolve(self, move: Move, answer: Answer) -> None:
        board = move.board
        kind, _, id = answer.choice.partition(":")
        piece = board.piece(int(id)) if kind == "piece" else None
        struck = board.figures[int(id)] if kind == "figure" else None
        if self.thrown is not None:
            thrown = board.figures[self.thrown]
            move.tell(Collided(thrown.actor, struck.actor if struck else None, piece))
            harm(move, thrown, 1, "collision", self._hostile(thrown))
        if piece and board.pack.terrain[piece.terrain].size < self.size and board.interactive(piece):
            destroy(move, piece)
        if struck:
            move.then(RollDodge(struck.id, self._hostile(struck)))

    def _hostile(self, figure: Figure) -> bool:
        return self.by_player and figure.seat != self.seat


class RollDodge(Step, frozen=True):
    figure: int
    hostile: bool

    def run(self, move: Move) -> None:
        figure = move.board.figures[self.figure]
        if not figure.standing:
            return
        roll = Roll(figure.id, move.board.profile(figure).defence.physical)
        move.board.table.dodge = Clash(roll, stage="rolled")
        roll_pool(move, roll, "dodge")
        add_criticals(move, roll, attacking=False)
        rolled, orderer = (Occasion(figure.id, "defence_roll"),), move.board.first_to_act
        move.then(Respond(Window(figure.seat, rolled)), ApplyMission(orderer, rolled), EndDodge(self.hostile))


class EndDodge(Step, frozen=True):
    hostile: bool

    def run(self, move: Move) -> None:
        dodge = move.board.table.dodge
        assert dodge is not None
        figure, dodged = move.board.figures[dodge.defender.figure], len(successes(dodge.defender, attacking=False))
        move.tell(Compared(figure.actor, DODGED_DAMAGE, dodged))
        dodge.stage = "done"
        dodge.damage = harm(move, figure, max(DODGED_DAMAGE - dodged, 0), "dodge", self.hostile)
        if not dodge.damage:
            move.tell(Unharmed(figure.actor))
