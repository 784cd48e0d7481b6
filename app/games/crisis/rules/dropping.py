"""The tokens of a holder who falls (X20)."""

from msgspec.structs import replace

from app.games.field import spots
from app.games.field.plane import distance
from app.games.field.pointing import distinct, pointer_option
from app.games.field.reach import Placement
from app.games.field.room import Room
from app.games.field.things import Base, Field
from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.words import say

from ..board import CLIMBING_SIZE, Arena, Board
from ..events.rounds import TokenHandled, TokenPlaced
from ..state import TABLE, Figure
from ..steps import Move
from ..text.names import figure_subject, token_subject
from .spots import ENEMIES_LISTED, SpotQuestion

DROP_RANGE = 2


def drop_tokens(move: Move, holder: Figure) -> None:
    base = move.board.base(holder)
    for token in move.board.held(holder):
        token.holder, token.at = None, base.at
        move.tell(TokenHandled(holder.actor, "dropped", token.id, token.crisis, token.number))
        move.then(PlaceToken(1 - holder.seat, token.id, base.at, base.radius))


class PlaceToken(SpotQuestion, frozen=True):
    token: int
    holder_at: Point
    holder_radius: int

    def reach(self, board: Board) -> Placement:
        """A token may lie under bases and on terrain, unless nobody could climb that."""
        towering = tuple(replace(one, footing="solid") for one in board.field.pieces if one.size > CLIMBING_SIZE)
        room = Room(Field(TABLE, TABLE, towering), Base(self.holder_at))
        return Placement(room, Base(self.holder_at, self.holder_radius), board.pack.reach(DROP_RANGE))

    def decision(self, board: Arena) -> Decision | None:
        reach, here = self.reach(board), self.holder_at
        if (nearest := reach.nearest(here)) is None:
            return None
        friends = sorted(board.standing(self.seat), key=lambda one: distance(here, board.base(one).at))
        listed = [
            Option(f"ally:{one.id}", say("Toward {goal}", goal=board.name(one)), None, figure_subject(one.id), (spot,))
            for one in friends[:ENEMIES_LISTED]
            if (spot := spots.toward(reach, board.base(one).at))
        ]
        listed.append(Option("here", say("On the spot"), points=(nearest,)))
        name = board.token_name(board.table.tokens[self.token])
        prompt, doing = say("Where does {token} land?", token=name), say("{token} is being placed.", token=name)
        options = [pointer_option(nearest), *distinct(listed)]
        return Decision(self.seat, prompt, doing, options, subject=token_subject(self.token))

    def resolve(self, move: Move, answer: Answer) -> None:
        token = move.board.table.tokens[self.token]
        token.at = answer.points[0]
        move.tell(TokenPlaced(self.seat, token.id, token.crisis, token.number))
