"""Gaining glory, rage and steps on the tracks."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Isle
from ..content.vocabulary import STATS, Stat
from ..events.gains import GloryChanged, RageChanged, StatRaised
from ..state import LAST_STEP, GlorySource
from ..steps import Move, Question
from ..text.names import STAT_NAMES, card_subject, stat_subject


def change_glory(move: Move, seat: int, amount: int, source: GlorySource, cause: str | None = None) -> None:
    if amount:
        glory = move.board.clans[seat].glory
        glory[source] = glory.get(source, 0) + amount
        move.tell(GloryChanged(move.board.actor(seat), amount, source, cause))


def change_rage(move: Move, seat: int, amount: int, cause: str) -> None:
    clan = move.board.clans[seat]
    if amount := max(amount, -clan.rage):
        clan.rage += amount
        move.tell(RageChanged(move.board.actor(seat), amount, cause))


def raise_stat(move: Move, seat: int, stat: Stat, cause: str | None = None) -> None:
    clan = move.board.clans[seat]
    if clan.steps[stat] < LAST_STEP:
        clan.steps[stat] += 1
        move.tell(StatRaised(move.board.actor(seat), stat, clan.steps[stat], clan.stat(stat), cause))


class PickStat(Question, frozen=True):
    cause: str

    def decision(self, board: Isle) -> Decision:
        clan = board.clans[self.seat]
        return Decision(
            self.seat,
            say("{card}: which stat rises by a step?", card=board.pack.name(self.cause)),
            say("{clan} is choosing a stat to raise.", clan=board.name(self.seat)),
            [
                Option(stat, STAT_NAMES[stat], subject=stat_subject(clan.id, stat))
                for stat in STATS
                if clan.steps[stat] < LAST_STEP
            ],
            subject=card_subject(self.cause),
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        raise_stat(move, self.seat, next(stat for stat in STATS if stat == answer.choice), self.cause)
