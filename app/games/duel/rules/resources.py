"""Placing resources and paying with them (D6, D16)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Arena, Board
from ..events.flow import GainedResource, PlacedResource
from ..state import Resource
from ..steps import Move, Question
from ..text.names import subject_of
from .zones import hand_options


def place(move: Move, seat: int, card: str, *, face_up: bool) -> None:
    board, quest = move.board, card if face_up else None
    board.secrets[seat].hand.remove(card)
    if not face_up:
        board.secrets[seat].face_down.append(card)
    board.table.sides[seat].resources.append(Resource(board.next_id(), quest))
    board.table.resource_placed = True
    move.tell(PlacedResource(board.hero(seat).named, quest))


def gain_resource(move: Move, seat: int) -> None:
    board, secrets = move.board, move.board.secrets[seat]
    if secrets.deck:
        secrets.face_down.append(move.draw(secrets.deck))
        board.table.sides[seat].resources.append(Resource(board.next_id(), exhausted=True))
        move.tell(GainedResource(board.hero(seat).named))


class PlaceResource(Question, frozen=True):
    seat: int

    def ask(self, board: Arena) -> Decision:
        return Decision(
            self.seat,
            say("Which card do you place face down as a resource?"),
            say("{hero} is choosing a resource.", hero=board.name(self.seat)),
            hand_options(board, self.seat),
            when_forced="ask" if len(board.secrets[self.seat].hand) > 1 else "skip",
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        place(move, self.seat, answer.choice, face_up=False)


def pay(move: Move, seat: int, cost: int, first: int | None = None) -> None:
    """Resources are all alike, except for a quest that has to be ready to be completed. Those go last."""
    ready = sorted(move.board.ready_resources(seat), key=lambda one: (one.id != first, one.quest is not None))
    spare = ready if cost == len(ready) else [one for one in ready if not _needs_to_be_ready(move.board, one)]
    for resource in spare[:cost]:
        resource.exhausted = True
    if cost > len(spare):
        move.then(PayWithQuest(seat, cost - len(spare)))


def _needs_to_be_ready(board: Board, resource: Resource) -> bool:
    return resource.quest is not None and any(power.exhaust for power in board.pack.quests[resource.quest].powers)


class PayWithQuest(Question, frozen=True):
    seat: int
    owed: int

    def ask(self, board: Arena) -> Decision:
        quests = {one.quest: one.id for one in board.ready_resources(self.seat) if one.quest}
        return Decision(
            self.seat,
            say("Which quest do you exhaust to pay? It cannot be completed until it is ready again."),
            say("{hero} is paying.", hero=board.name(self.seat)),
            [Option(str(id), board.pack.name(quest), subject=subject_of(id)) for quest, id in quests.items()],
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.resource(self.seat, int(answer.choice)).exhausted = True
        pay(move, self.seat, self.owed - 1)
