"""Rounds, turns, objectives and the end."""

from typing import Literal, TypeAlias

from app.kernel.events import Line
from app.kernel.words import Words, say, say_n

from ..content.pack import Pack
from ..state import Ending
from ..text.names import side_name, token_name, token_subject
from .base import CrisisEvent, FigureEvent, SideEvent

Handling: TypeAlias = Literal["picked_up", "took_control", "interacted", "dropped"]


class RoundBegan(CrisisEvent, frozen=True):
    round: int

    def line(self, pack: Pack) -> Line:
        return Line(say("Round {number}: everybody gains power.", number=self.round), "X5", "round")


class CleanupBegan(CrisisEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        return Line(say("Nobody is left to activate. The crises are scored."), "X25", "phase")


class Activated(FigureEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        return self.told(say("{figure} is activated.", figure=self.who(pack)), "X22", "turn")


class Passed(SideEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        return self.told(say("{side} passes.", side=self.side), "X23")


class PriorityPassed(SideEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        return self.told(say("{side} gets priority, since the other side activated last.", side=self.side), "X26")


class TokenHandled(FigureEvent, frozen=True):
    how: Handling
    token: int
    crisis: str
    number: int

    def line(self, pack: Pack) -> Line:
        who, token = self.who(pack), token_name(pack, self.crisis, self.number)
        if self.how == "picked_up":
            return self.told(say("{who} picks up {token}.", who=who, token=token), "X19", "good")
        if self.how == "interacted":
            return self.told(say("{who} interacts with {token}.", who=who, token=token), "X19")
        if self.how == "dropped":
            return self.told(say("{who} drops {token}.", who=who, token=token), "X20", "bad")
        text = say("{who} takes control of {token}.", who=who, token=token)
        return Line(text, "X21", "good", subject=token_subject(self.token), seat=self.figure.seat)


class TokenPlaced(SideEvent, frozen=True):
    token: int
    crisis: str
    number: int

    def line(self, pack: Pack) -> Line:
        text = say("{side} places {token}.", side=self.side, token=token_name(pack, self.crisis, self.number))
        return Line(text, "X20", subject=token_subject(self.token), seat=self.seat)


class Scored(SideEvent, frozen=True):
    crisis: str
    points: int
    score: int

    def line(self, pack: Pack) -> Line:
        text = say_n(
            "{side} scores {n} point for {crisis} and has {score}.",
            "{side} scores {n} points for {crisis} and has {score}.",
            self.points,
            side=self.side,
            crisis=pack.name(self.crisis),
            score=self.score,
        )
        return self.told(text, "X25", "good", f"+{self.points}")


ENDINGS: dict[Ending, Words] = {
    "points": say("Sixteen points have been reached."),
    "rounds": say("The last round has been scored."),
    "wiped_out": say("A squad has been wiped out."),
    "stalemate": say("Nobody has scored for three extra rounds."),
    "deadlock": say("After twelve rounds the scores are still level."),
    "conceded": say("A player has given up."),
    "ended": say("The table has ended the game early."),
}


class GameEnded(CrisisEvent, frozen=True):
    ending: Ending
    winner: int | None

    def line(self, pack: Pack) -> Line:
        why, rule = ENDINGS[self.ending], "X54" if self.ending == "points" else "X55"
        if self.winner is None:
            return Line(say("{why} The game is a draw.", why=why), rule, "round")
        return Line(say("{why} {side} wins.", why=why, side=side_name(self.winner)), rule, "round", seat=self.winner)
