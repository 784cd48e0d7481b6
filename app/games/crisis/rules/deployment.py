"""Setting the squads down, and choosing their leaders (X7, X16, X49, X50)."""

from app.games.field import zones
from app.games.field.plane import distance
from app.games.field.pointing import pointer_option
from app.games.field.reach import Placement, Reach
from app.games.field.zones import Deployment, along_the_edge
from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.words import say

from ..board import Arena, Board
from ..events.preparing import Deployed, LeadTaken
from ..state import SEATS, TABLE, Edge, Figure, Plan, edge_named
from ..steps import Move, Question, Step, figure_options
from ..text.cards import offered_text
from ..text.names import EDGES, figure_subject, token_subject
from .spots import SpotQuestion

ALL = "all"
DEPLOYMENT_RANGE = 3
SIDES: dict[Edge, zones.Side] = {"south": "bottom", "west": "left", "north": "top", "east": "right"}
OPPOSITE: dict[Edge, Edge] = {"south": "north", "west": "east", "north": "south", "east": "west"}
SPOTS_APART = 3000
"""Listed spots that are closer together than this are one and the same to a player."""


def waiting(board: Board, seat: int) -> list[Figure]:
    return [one for one in board.figures if one.seat == seat and one.at is None and not board.has(one, "latecomer")]


def leaders(board: Board, seat: int) -> list[Figure]:
    characters, affiliation = board.pack.characters, board.table.sides[seat].affiliation
    own = (one for one in board.figures if one.seat == seat and one.card in characters)
    return [one for one in own if (lead := characters[one.card].leadership) and lead.affiliation == affiliation]


def _edge(board: Board, seat: int) -> Edge:
    edge = board.table.sides[seat].edge
    assert edge, "Edges are taken before anybody is deployed."
    return edge


def _set_down(move: Move, figure: Figure, at: Point) -> Figure | None:
    """Gives the grunt that comes with it and is deployed next, if there is one."""
    board, figure.at = move.board, at
    move.tell(Deployed(figure.actor))
    character = board.pack.characters.get(figure.card)
    if character is None or character.grunt is None or board.grunt(figure.seat):
        return None
    board.figures.append(Figure(len(board.figures), figure.seat, character.grunt))
    return board.figures[-1]


class DeployNext(Step, frozen=True):
    seat: int | None = None
    """Whoever has priority begins."""
    automatic: tuple[int, ...] = ()
    """The seats that leave it to the table."""

    def run(self, move: Move) -> None:
        board = move.board
        board.table.phase = "deployment"
        first = board.table.priority if self.seat is None else self.seat
        seat = next((one for one in (first, 1 - first) if waiting(board, one)), None)
        if seat is None:
            return
        if seat not in self.automatic:
            move.then(PickDeployed(seat, self.automatic))
            return
        figure: Figure | None = waiting(board, seat)[0]
        while figure:
            figure = _set_down(move, figure, Deploy(seat, figure.id, _edge(board, seat)).loneliest(board))
        move.then(DeployNext(1 - seat, self.automatic))


class PickDeployed(Question, frozen=True):
    automatic: tuple[int, ...] = ()

    def decision(self, board: Arena) -> Decision:
        options = figure_options(board, waiting(board, self.seat))
        if len(options) > 1:
            options.append(Option(ALL, say("Deploy them all for me"), say("spread out before the tokens")))
        prompt = say("Your edge: {edge}. Whom do you deploy?", edge=EDGES[_edge(board, self.seat)])
        return Decision(self.seat, prompt, _DEPLOYING, options, opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == ALL:
            move.then(DeployNext(self.seat, (*self.automatic, self.seat)))
        else:
            move.then(Deploy(self.seat, int(answer.choice), _edge(move.board, self.seat)))
            move.then(DeployNext(1 - self.seat, self.automatic))


class PickEntry(Question, frozen=True):
    """For a latecomer."""

    figure: int

    def decision(self, board: Arena) -> Decision:
        barred = board.table.sides[1 - self.seat].edge
        options = [Option(edge, name) for edge, name in EDGES.items() if edge != barred]
        prompt = say("At which edge does {who} arrive?", who=board.name(board.figures[self.figure]))
        return Decision(self.seat, prompt, _DEPLOYING, options, opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        move.then(Deploy(self.seat, self.figure, edge_named(answer.choice)))


class Deploy(SpotQuestion, frozen=True):
    figure: int
    edge: Edge

    def reach(self, board: Board) -> Reach:
        return self._room(board)[0]

    def decision(self, board: Arena) -> Decision:
        reach, middle = self._room(board)
        options = [pointer_option(middle), Option("middle", say("In the middle"), points=(middle,))]
        for token in sorted(board.table.tokens, key=lambda token: distance(reach.centre, token.at or middle)):
            aim = reach.lead(token.at or middle)
            if all(distance(aim, option.points[0]) >= SPOTS_APART for option in options) and token.at:
                label = say("Facing {token}", token=board.token_name(token))
                spot = reach.nearest(token.at) or middle
                options.append(Option(f"token:{token.id}", label, None, token_subject(token.id), (spot,)))
        prompt = say("Where do you deploy {who}?", who=board.name(board.figures[self.figure]))
        return Decision(self.seat, prompt, _DEPLOYING, options, subject=figure_subject(self.figure))

    def resolve(self, move: Move, answer: Answer) -> None:
        if grunt := _set_down(move, move.board.figures[self.figure], answer.points[0]):
            move.then(Deploy(self.seat, grunt.id, self.edge))

    def loneliest(self, board: Board) -> Point:
        """Of the spots that face a token, one with the fewest allies beside it, and then the shortest way."""
        reach, middle = self._room(board)
        allies = [board.base(one).at for one in board.standing(self.seat)]
        facing = [(reach.nearest(token.at) or middle, token.at) for token in board.table.tokens if token.at]
        ranked = (
            (sum(distance(spot, at) < SPOTS_APART for at in allies), distance(spot, to), spot) for spot, to in facing
        )
        return min(ranked, default=(0, 0, middle))[2]

    def _room(self, board: Board) -> tuple[Deployment | Placement, Point]:
        """The zone and its free spot nearest the middle. Were it full, the nearest spot outside would do (X28)."""
        room, centre = board.room(board.figures[self.figure]), (TABLE // 2, TABLE // 2)
        zone = along_the_edge(room.field, SIDES[self.edge], board.pack.reach(DEPLOYMENT_RANGE))
        reach = Deployment(room, zone, wholly=False)
        if middle := reach.nearest(centre):
            return reach, middle
        middle = room.nearest(zone.centre) or zone.centre
        return Placement(room, room.base.moved(middle), 0), middle


_DEPLOYING = say("A character is being deployed.")


class ChooseLeaders(Step, frozen=True):
    def run(self, move: Move) -> None:
        move.board.secrets.plans = {seat: Plan() for seat in SEATS}
        move.together(*([PickLeader(seat)] for seat in SEATS))
        move.then(ShowLeaders())


class PickLeader(Question, frozen=True):
    def decision(self, board: Arena) -> Decision:
        options = [
            Option(str(one.id), board.name(one), offered_text(board.pack.granted[one.card][0].rule, 0))
            for one in leaders(board, self.seat)
        ]
        return Decision(self.seat, say("Who leads your squad?"), say("A leader is being chosen."), options)

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.secrets.plans[self.seat].leader = int(answer.choice)


class ShowLeaders(Step, frozen=True):
    def run(self, move: Move) -> None:
        for seat, side in enumerate(move.board.table.sides):
            side.leader = move.uncover(move.board.secrets.plans, seat).leader
            if side.leader is not None:
                move.tell(LeadTaken(move.board.figures[side.leader].actor))
