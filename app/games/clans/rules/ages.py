"""Laying out the isle, the six phases of an age, and the last three of them (C1, C5, C32 to C35)."""

from ..content.cards import AGES, CENTRE
from ..events.ages import AgeBegan, IsleLaidOut, PhaseBegan, ProvinceFell, QuestShown
from ..state import DOOM_GLORY, Phase
from ..steps import Move, Step
from .drafting import DealCards, DiscardHands
from .effects import trigger
from .ending import end
from .figures import kill
from .gains import PickStat, change_glory
from .occasions import Occasion
from .turns import BeginActions

DESTROYED_AT_START = {4: 1, 3: 2, 2: 3}


class LayOutIsle(Step, frozen=True):
    first_player: int | None
    """None leaves it to chance."""

    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        table.first_player = move.pick(board.seats) if self.first_player is None else self.first_player
        table.rewards = dict(zip(board.map.outer, move.shuffled(board.map.rewards), strict=True))
        table.rewards[CENTRE] = "all"
        provinces = move.shuffled(board.map.outer)
        table.destroyed = [move.draw(provinces) for _ in range(DESTROYED_AT_START[len(board.clans)])]
        table.dooms = [move.draw(provinces) for _ in AGES]
        move.tell(IsleLaidOut(tuple(table.destroyed), tuple(table.dooms)))
        move.then(BeginAge())


class BeginAge(Step, frozen=True):
    def run(self, move: Move) -> None:
        move.tell(AgeBegan(move.board.table.age, move.board.actor(move.board.seats[0])))
        move.then(*map(BeginPhase, PHASES), EndAge())


class BeginPhase(Step, frozen=True):
    phase: Phase

    def run(self, move: Move) -> None:
        move.board.table.phase = self.phase
        move.tell(PhaseBegan(self.phase))
        move.then(PHASES[self.phase])


class ScoreQuests(Step, frozen=True):
    """Scores one quest, and comes back for the next."""

    def run(self, move: Move) -> None:
        board = move.board
        seat = next((seat for seat in board.seats if board.clans[seat].quests_committed), None)
        if seat is None:
            return
        card = move.draw(board.hands[seat].quests)
        board.clans[seat].quests_committed -= 1
        board.table.discards.append(card)
        fulfilled = board.fulfils(seat, board.pack.quests[card])
        move.tell(QuestShown(board.actor(seat), card, fulfilled))
        if fulfilled:
            change_glory(move, seat, board.pack.quests[card].glory, "quest", card)
            move.then(PickStat(seat, card))
            trigger(move, "quest", Occasion(seat))
        move.then(self)


class SinkProvince(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, province = move.board, move.board.doomed
        board.table.destroyed.append(province)
        move.tell(ProvinceFell(province))
        for occasion in [Occasion.at(board, seat, province) for seat in board.seats if board.present(seat, province)]:
            kill(move, occasion.seat, occasion.own, province, "C34")
            change_glory(move, occasion.seat, DOOM_GLORY[board.table.age] * len(occasion.own), "doom")
            trigger(move, "doom", occasion)


class HonourTheDead(Step, frozen=True):
    def run(self, move: Move) -> None:
        for seat in move.board.seats:
            trigger(move, "return", Occasion(seat))


class EndAge(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, table = move.board, move.board.table
        for clan in board.clans:
            clan.reserve, clan.dead = clan.reserve + clan.dead, []
        table.pillaged = []
        if table.age == AGES[-1]:
            end(move, "glory")
        else:
            table.age, table.first_player = table.age + 1, board.left_of(table.first_player)
            move.then(BeginAge())


PHASES: dict[Phase, Step] = {
    "draft": DealCards(),
    "actions": BeginActions(),
    "discard": DiscardHands(),
    "quests": ScoreQuests(),
    "doom": SinkProvince(),
    "return": HonourTheDead(),
}
