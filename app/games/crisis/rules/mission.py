"""Priority, the two crises, the threat limit and the edges (X11 to X13)."""

from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.words import say

from ..board import Arena
from ..content.cards import CrisisType, thousandths
from ..content.lists import crises_of
from ..content.vocabulary import Face
from ..events.preparing import CrisesShown, EdgeTaken, MissionSet, OneShotLaid, PriorityRolled, PriorityWon
from ..state import SEATS, TABLE, Edge, Token, edge_named
from ..steps import Move, Question, Step
from ..text.cards import crisis_summary
from ..text.names import CRISIS_TYPES, EDGES, card_subject
from .deployment import OPPOSITE
from .dice import DIE
from .terrain import clear_objectives

PRIORITY_DICE = 5

_DOING = say("The mission is being chosen.")


def _rank(faces: tuple[Face, ...]) -> tuple[int, ...]:
    counts = [faces.count(face) for face in ("critical", "wild", "hit")]
    return sum(counts), *counts


class RollForPriority(Step, frozen=True):
    def run(self, move: Move) -> None:
        rolls = [tuple(move.roll(DIE) for _ in range(PRIORITY_DICE)) for _ in SEATS]
        for seat, faces in enumerate(rolls):
            move.tell(PriorityRolled(seat, faces))
        first, second = map(_rank, rolls)
        if first == second:
            move.then(self)
        else:
            move.board.table.priority = int(second > first)
            move.tell(PriorityWon(move.board.table.priority))


class ChooseMission(Step, frozen=True):
    quick: bool
    one_shot: str | None = None

    def run(self, move: Move) -> None:
        table = move.board.table
        table.phase, table.one_shot = "mission", self.one_shot
        if self.one_shot:
            move.tell(OneShotLaid(self.one_shot))
        if not self.quick:
            move.then(PickCrisisType(table.priority), PickLimit(1 - table.priority), PickEdge(table.priority))
            return
        table.crises = [
            *_turn_up(move, table.priority, "secure", 1),
            *_turn_up(move, 1 - table.priority, "extraction", 1),
        ]
        _set_limit(move, min(table.crises, key=lambda card: move.board.pack.crises[card].threat))
        _take_edge(move, "south")


def _turn_up(move: Move, seat: int, type: CrisisType, count: int) -> list[str]:
    deck = move.shuffled(crises_of(move.board.pack, move.board.table.sides[seat].roster, type))
    move.board.secrets.crisis_decks.append(deck)
    return [move.draw(deck) for _ in range(count)]


class PickCrisisType(Question, frozen=True):
    def decision(self, board: Arena) -> Decision:
        prompt = say("Of which type do you turn up two crises, for the other side to pick from?")
        return Decision(self.seat, prompt, _DOING, [Option(type, name) for type, name in CRISIS_TYPES.items()])

    def resolve(self, move: Move, answer: Answer) -> None:
        own, other = sorted(CRISIS_TYPES, key=lambda type: type != answer.choice)
        move.then(ShowCrises(self.seat, own), ShowCrises(1 - self.seat, other))


class ShowCrises(Step, frozen=True):
    seat: int
    type: CrisisType

    def run(self, move: Move) -> None:
        move.board.table.offered = _turn_up(move, self.seat, self.type, 2)
        move.tell(CrisesShown(self.seat, tuple(move.board.table.offered)))
        move.then(PickCrisis(1 - self.seat))


class PickCrisis(Question, frozen=True):
    def decision(self, board: Arena) -> Decision:
        pack = board.pack
        options = [
            Option(card, pack.name(card), crisis_summary(pack.crises[card]), card_subject(card))
            for card in board.table.offered
        ]
        return Decision(self.seat, say("Which crisis is played?"), _DOING, options)

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.table.crises.append(answer.choice)
        move.board.table.offered = []


class PickLimit(Question, frozen=True):
    def decision(self, board: Arena) -> Decision:
        cards = {board.pack.crises[card].threat: card for card in board.table.crises}
        options = [
            Option(card, board.pack.name(card), say("threat {n}", n=_limit(board, card)), card_subject(card))
            for card in cards.values()
        ]
        return Decision(self.seat, say("Which crisis sets the threat limit?"), _DOING, options)

    def resolve(self, move: Move, answer: Answer) -> None:
        _set_limit(move, answer.choice)


def _limit(board: Arena, crisis: str) -> int:
    one_shot = board.table.one_shot
    return board.pack.crises[crisis].threat + (board.pack.one_shots[one_shot].threat if one_shot else 0)


def _set_limit(move: Move, crisis: str) -> None:
    table = move.board.table
    table.threat_limit = _limit(move.board, crisis)
    move.tell(MissionSet(tuple(table.crises), table.threat_limit))


class PickEdge(Question, frozen=True):
    def decision(self, board: Arena) -> Decision:
        prompt = say("Which edge is yours? It is the bottom of both crises' maps.")
        return Decision(self.seat, prompt, _DOING, [Option(edge, name) for edge, name in EDGES.items()])

    def resolve(self, move: Move, answer: Answer) -> None:
        _take_edge(move, edge_named(answer.choice))


def on_the_table(spot: tuple[float, float], bottom: Edge) -> Point:
    """A spot of a crisis's map, with that edge as the map's bottom."""
    x, y = map(thousandths, spot)
    return {"south": (x, y), "west": (TABLE - y, x), "north": (TABLE - x, TABLE - y), "east": (y, TABLE - x)}[bottom]


def _take_edge(move: Move, edge: Edge) -> None:
    table = move.board.table
    for seat, own in ((table.priority, edge), (1 - table.priority, OPPOSITE[edge])):
        table.sides[seat].edge = own
        move.tell(EdgeTaken(seat, own))
    for card in table.crises:
        for number, spot in enumerate(move.board.pack.crises[card].spots, 1):
            table.tokens.append(Token(len(table.tokens), card, number, on_the_table(spot, edge)))
    clear_objectives(move)
