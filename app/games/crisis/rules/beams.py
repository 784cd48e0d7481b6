"""Attacks on several targets: beams and areas (X40)."""

from collections.abc import Sequence

from app.games.field.sweeps import Strip, beams
from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.words import Words, join, say

from ..board import Arena, Board
from ..content.profiles import Weapon
from ..state import Figure
from ..steps import Move, Question, figure_options
from ..text.names import figure_subject
from .attacking import StartAttack
from .shoving import NO_DIRECTION
from .spots import PointQuestion, pointer_aim


def attack_all(move: Move, attacker: Figure, weapon: Weapon) -> None:
    targets = move.board.targets(attacker, weapon)
    if weapon.attack.shape == "beam" and len(targets) > 1:
        move.then(AimBeam(attacker.seat, attacker.id, weapon.key))
    else:
        move.then(PickNextTarget(attacker.seat, attacker.id, weapon.key, tuple(one.id for one in targets)))


class AimBeam(PointQuestion, frozen=True):
    """The point gives the direction."""

    attacker: int
    weapon: str

    def strip(self, board: Board, point: Point) -> Strip:
        return Strip(board.base(board.figures[self.attacker]), point, *self._tool(board))

    def touched(self, board: Board, point: Point) -> list[Figure]:
        strip = self.strip(board, point)
        return [one for one in self._targets(board) if strip.touches(board.base(one))]

    def objection(self, board: Board, point: Point) -> Words | None:
        if point == board.figures[self.attacker].at:
            return NO_DIRECTION
        return None if self.touched(board, point) else say("The beam would touch no enemy in sight.")

    def decision(self, board: Arena) -> Decision:
        attacker = board.figures[self.attacker]
        targets = {figure_subject(one.id): one for one in self._targets(board)}
        aims = beams(board.base(attacker), [board.base(one) for one in targets.values()], *self._tool(board))
        listed = [
            Option(
                "through:" + ":".join(str(targets[id].id) for id in ids),
                say("At {enemy}", enemy=join(board.name(targets[id]) for id in ids)),
                points=(aims[ids],),
            )
            for ids in sorted(aims, key=len, reverse=True)
        ]
        prompt = say("Where do you aim {attack}?", attack=board.pack.weapons[self.weapon].attack.name)
        options = [pointer_aim(listed[0].points[0]), *listed]
        return Decision(self.seat, prompt, _attacking(board, attacker), options, subject=figure_subject(attacker.id))

    def resolve(self, move: Move, answer: Answer) -> None:
        targets = tuple(one.id for one in self.touched(move.board, answer.points[0]))
        move.then(PickNextTarget(self.seat, self.attacker, self.weapon, targets))

    def _tool(self, board: Board) -> tuple[int, int]:
        """Its length, and its width, which is range 1."""
        return board.pack.reach(board.pack.weapons[self.weapon].attack.range), board.pack.reach(1)

    def _targets(self, board: Board) -> Sequence[Figure]:
        return board.targets(board.figures[self.attacker], board.pack.weapons[self.weapon])


class PickNextTarget(Question, frozen=True):
    attacker: int
    weapon: str
    targets: tuple[int, ...]
    """Measured once, before the first."""
    paid: bool = False

    def decision(self, board: Arena) -> Decision | None:
        attacker, last = board.figures[self.attacker], board.table.attack
        if not attacker.standing or (self.paid and last and last.lapsed):
            return None
        left = (board.figures[id] for id in self.targets if board.figures[id].standing)
        return Decision(
            self.seat, say("Who is attacked next?"), _attacking(board, attacker), figure_options(board, left)
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        target = int(answer.choice)
        rest = tuple(id for id in self.targets if id != target)
        move.then(StartAttack(self.attacker, self.weapon, target, self.paid))
        move.then(PickNextTarget(self.seat, self.attacker, self.weapon, rest, paid=True))


def _attacking(board: Board, attacker: Figure) -> Words:
    return say("{who} is attacking.", who=board.name(attacker))
