"""What a position is worth to any one figure's side, in victory points."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from app.games.field.plane import TOLERANCE, distance
from app.kernel.decisions import Point

from ..board import Board
from ..content.pack import Pack
from ..rules.objectives import INTERACTION_COST
from ..state import MOST_POWER, ROUNDS, WINNING_SCORE, Figure, Table, Token
from .worth import POWER, usual_damage

PER_THREAT = 0.4
"""What felling a character costs its side, apart from the tokens."""
CAUTION = 0.17
"""The share of the attacks that could reach a figure that are expected to."""
LATER = 0.5
"""What a gain counts for if it has to wait for the next round."""
USUAL_SCORE = 4
"""Of one side in one round."""


@dataclass(frozen=True, slots=True)
class Goal:
    """A token on the table, as one figure sees it."""

    token: Token
    at: Point
    staying: float
    """For contesting it when the round ends."""
    taking: float
    """For interacting with it."""


@dataclass(frozen=True, slots=True)
class Menace:
    at: Point
    range: float
    """From centre to centre."""
    stride: float
    damage: float


class Outlook:
    def __init__(self, pack: Pack, table: Table, seat: int) -> None:
        self.board = Board(pack, table)
        self.pack, self.table, self.seat = pack, table, seat
        self._goals: dict[int, list[Goal]] = {}
        self._menaces: dict[int, list[Menace]] = {}
        self._losses: dict[int, tuple[float, float]] = {}

    def supposing(self, changed: Figure) -> "Outlook":
        figures = [changed if figure.id == changed.id else figure for figure in self.table.figures]
        return Outlook(self.pack, replace(self.table, figures=figures), self.seat)

    @cached_property
    def _scores(self) -> list[int]:
        """As they would be if the round ended now."""
        scores = [side.score for side in self.table.sides]
        for token in self.table.tokens:
            if (seat := self.board.scorer(token)) is not None:
                scores[seat] += self.pack.crises[token.crisis].points
        return scores

    @property
    def deadlocked(self) -> bool:
        """Level after the last round: unless somebody takes a risk, the game goes on for ever."""
        return self.table.round > ROUNDS and self._scores[0] == self._scores[1]

    @cached_property
    def horizon(self) -> float:
        """How many more times a token that is taken now can be expected to score."""
        by_points = 1 + (WINNING_SCORE - max(self._scores)) / USUAL_SCORE
        return max(min(ROUNDS - self.table.round + 1, by_points, 2.5), 1)

    @cached_property
    def later(self) -> float:
        return LATER * min(self.horizon - 0.8, 1)

    def sign(self, figure: Figure) -> int:
        return 1 if figure.seat == self.seat else -1

    def stride(self, figure: Figure) -> int:
        """How far one advance takes its centre."""
        profile = self.board.profile(figure)
        return self.pack.stride("short" if "mired" in figure.conditions else profile.speed) + 2 * profile.radius

    def touch(self, figure: Figure) -> int:
        """From how far its centre contests a token."""
        return self.board.profile(figure).radius + self.pack.reach(1) + TOLERANCE

    def power_price(self, figure: Figure, cost: int) -> float:
        """Power is cheap to a figure that is about to have more than it can hold."""
        return POWER * cost * (1.3 - figure.power / MOST_POWER)

    # Objectives

    def goals(self, figure: Figure) -> list[Goal]:
        if figure.id not in self._goals:
            self._goals[figure.id] = [self._goal(figure, token, token.at) for token in self.table.tokens if token.at]
        return self._goals[figure.id]

    def _goal(self, figure: Figure, token: Token, at: Point) -> Goal:
        crisis = self.pack.crises[token.crisis]
        if crisis.scoring == "secured":
            lead = self._lead(token, figure)
            return Goal(token, at, 1.5 * crisis.points * (_grip(lead + _weight(figure)) - _grip(lead)), 0)
        if self.board.is_grunt(figure):
            return Goal(token, at, 0, 0)
        if crisis.scoring == "held":
            full = crisis.most_held is not None and len(self.board.held(figure)) >= crisis.most_held
            return Goal(token, at, 0, 0 if full else crisis.points * self.horizon)
        if token.controller == figure.seat:
            return Goal(token, at, 0.1 * crisis.points, 0)
        return Goal(token, at, 0, crisis.points * (1.4 if token.controller is None else 2.2))

    def _lead(self, token: Token, figure: Figure) -> float:
        """By how many healthy characters its side holds a token without it, counting a little on enemies to come."""
        lead, coming = 0.0, 0.0
        for other, apart in self._distances(token):
            if other is figure:
                continue
            if apart <= 0:
                lead += _weight(other) * (1 if other.seat == figure.seat else -1)
            elif other.seat != figure.seat and not other.activated and apart <= self.stride(other):
                coming += 0.2
        return lead - min(coming, 0.4)

    def _distances(self, token: Token) -> Iterator[tuple[Figure, float]]:
        for figure in self.table.figures:
            if token.at and figure.at and not figure.dazed:
                yield figure, distance(figure.at, token.at) - self.touch(figure)

    def ground(self, figure: Figure, at: Point) -> float:
        """For the tokens that it contests there."""
        touch = self.touch(figure)
        return sum(goal.staying for goal in self.goals(figure) if distance(at, goal.at) <= touch)

    def takings(self, figure: Figure, at: Point) -> float:
        """For the tokens that it can interact with there."""
        touch = self.touch(figure)
        offered = sorted((goal.taking for goal in self.goals(figure) if distance(at, goal.at) <= touch), reverse=True)
        return sum(offered[: figure.power // INTERACTION_COST])

    def prospects(self, figure: Figure, at: Point, moves: int) -> float:
        """For the best token that it could go on to: with these moves, or else in a later round."""
        touch, stride, best = self.touch(figure), self.stride(figure), 0.0
        for goal in self.goals(figure):
            strides = (distance(at, goal.at) - touch) / stride
            if strides > 0:
                now = goal.staying + (goal.taking if figure.power >= INTERACTION_COST else 0)
                later = self.later * (goal.staying + goal.taking) / (1 + 0.6 * max(strides - moves, 0))
                best = max(best, later, (0.9 - 0.05 * strides) * now if strides <= 0.95 * moves else 0)
            elif figure.power < INTERACTION_COST:
                best = max(best, self.later * goal.taking)
        return best

    def reachable(self, figure: Figure, at: Point, moves: int) -> float:
        """For the tokens there, or those that it could go on to. With no moves, it cannot interact either."""
        there = self.ground(figure, at) + (self.takings(figure, at) if moves else 0)
        return max(there, self.prospects(figure, at, moves))

    # Harm

    def harm(self, figure: Figure, damage: float) -> float:
        """What that much damage costs its side."""
        left = self.board.stamina_left(figure)
        each, fall = self._loss(figure)
        return each * left + fall if damage >= left else max(damage, 0) * (each + 0.4 * fall / left)

    def _loss(self, figure: Figure) -> tuple[float, float]:
        """For each point of damage, and on top of that for falling."""
        if figure.id not in self._losses:
            board = self.board
            character = self.pack.characters.get(figure.card)
            body = PER_THREAT * (character.threat if character else 1) * min(self.horizon / 2, 1)
            fall = body * (0.3 + 0.3 * figure.injured + 0.3 * (not figure.activated))
            fall += sum(self.pack.crises[token.crisis].points for token in board.held(figure)) * self.horizon
            fall += self.ground(figure, figure.at) if figure.at else 0
            self._losses[figure.id] = 0.6 * body / board.profile(figure).stamina, fall
        return self._losses[figure.id]

    def danger(self, figure: Figure, at: Point) -> float:
        """What the enemies that can get at it there are expected to cost its side."""
        damage = 0.0
        for menace in self._menaces_to(figure):
            strides = (distance(at, menace.at) - menace.range) / menace.stride
            damage += menace.damage * (2 if strides <= 0 else 1.3 - 0.3 * strides if strides <= 1 else 0)
        each, fall = self._loss(figure)
        share = min(CAUTION * damage / self.board.stamina_left(figure), 1)
        return share * (each * self.board.stamina_left(figure) + fall * (0.3 + 0.5 * share))

    def _menaces_to(self, figure: Figure) -> list[Menace]:
        if figure.id not in self._menaces:
            self._menaces[figure.id] = [self._menace(one, figure) for one in self.board.standing(1 - figure.seat)]
        return self._menaces[figure.id]

    def _menace(self, enemy: Figure, figure: Figure) -> Menace:
        theirs, own = self.board.profile(enemy), self.board.profile(figure)
        damage, range = max(
            (
                (usual_damage(attack.strength, own.defence.against(attack.element)), attack.range)
                for attack in (weapon.attack for weapon in theirs.weapons)
                if attack.cost <= enemy.power + 1
            ),
            default=(0, 1),
        )
        far = self.pack.reach(range) + theirs.radius + own.radius
        return Menace(enemy.at or (0, 0), far, self.stride(enemy), damage * (LATER if enemy.activated else 1))

    def footing(self, figure: Figure, at: Point) -> float:
        """All in all, for being left at a spot by somebody else's doing."""
        return self.reachable(figure, at, 0 if figure.activated else 1) - self.danger(figure, at)


def _weight(figure: Figure) -> float:
    return 0.45 if figure.injured else 1.0


def _grip(lead: float) -> float:
    """From -1 to 1: who will secure a token. The first character counts most, and a second makes it safer."""
    return lead / (abs(lead) + 0.4)
