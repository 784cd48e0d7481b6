"""A pillage up to the battle: the call, and who answers it (C22, C23)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import Words, say

from ..board import Board, Isle
from ..events.battles import CallAnswered, PillageBegan
from ..state import Battle
from ..steps import STAY, Move, Question, Step
from ..text.names import figure_name, figure_subject, place_subject
from .battle import BeginBattle
from .figures import shift


def pillage(move: Move, seat: int, province: str) -> None:
    move.board.table.battle = Battle(province, seat, "call")
    move.tell(PillageBegan(move.board.actor(seat), province))
    move.then(CallNextClan(after=seat), BeginBattle())


def within_call(board: Board, seat: int, province: str) -> list[tuple[str, str]]:
    """The figures that could answer a call to this province, each with the place where it stands."""
    neighbours = board.map.neighbours
    return [
        (place, figure)
        for place, figures in board.clans[seat].forces.items()
        if place != province and place in neighbours
        for figure in figures
        if place in neighbours[province] or board.can(seat, figure, "roams")
    ]


class CallNextClan(Step, frozen=True):
    after: int

    def run(self, move: Move) -> None:
        board, battle = move.board, move.board.table.battle
        seat = board.left_of(self.after)
        if battle is not None and seat not in battle.called and board.room(battle.province) > 0:
            battle.called.append(seat)
            move.then(AnswerCall(seat), CallNextClan(after=seat))


class AnswerCall(Question, frozen=True):
    def decision(self, board: Isle) -> Decision | None:
        if (battle := board.table.battle) is None:
            return None
        names, clan = board.map.names, board.clans[self.seat]
        options = [
            Option(
                f"{place}:{figure}",
                say("{figure} from {origin}", figure=figure_name(board.pack, figure), origin=names[place]),
                subject=figure_subject(clan.id, figure, place),
            )
            for place, figure in dict.fromkeys(within_call(board, self.seat, battle.province))
        ]
        return Decision(
            self.seat,
            self._prompt(board, battle),
            say("{clan} is answering the call to battle.", clan=board.name(self.seat)),
            [*options, Option(STAY, say("Send nobody"))],
            subject=place_subject(battle.province),
        )

    def _prompt(self, board: Board, battle: Battle) -> Words:
        place, clan = board.map.names[battle.province], board.name(battle.pillager)
        if self.seat == battle.pillager:
            return say("You are pillaging {place}. Do you send another figure there?", place=place)
        return say("{clan} is pillaging {place}. Do you send a figure there?", clan=clan, place=place)

    def resolve(self, move: Move, answer: Answer) -> None:
        battle = move.board.table.battle
        if battle is not None and answer.choice != STAY:
            origin, figure = answer.choice.split(":")
            shift(move.board.clans[self.seat], figure, origin, battle.province)
            battle.called.clear()
            move.tell(CallAnswered(move.board.actor(self.seat), figure, origin, battle.province))
