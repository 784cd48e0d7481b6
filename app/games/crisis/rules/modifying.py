"""Rolling a pool, and all that alters dice and damage (X3, X36 to X39)."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say, say_n

from ..board import Arena, Board
from ..content import vocabulary as fx
from ..events.attacks import CriticalsAdded, DiceModified, Rolled
from ..state import Clash, Roll
from ..steps import Move, Question
from .cues import Cue, current_clash, gambles, needed_symbols, rolls_of
from .dice import DIE, by_need, misses, softened


def roll_pool(move: Move, roll: Roll, purpose: Literal["attack", "defence", "dodge"]) -> None:
    roll.faces = [move.roll(DIE) for _ in range(roll.pool)]
    move.tell(Rolled(move.board.figures[roll.figure].actor, purpose, tuple(roll.faces)))


def add_criticals(move: Move, roll: Roll, attacking: bool) -> None:
    figure = move.board.figures[roll.figure]
    if "luckless" not in figure.conditions and (count := roll.faces.count("critical")):
        added = tuple(move.roll(DIE) for _ in range(count))
        roll.faces += added
        move.tell(CriticalsAdded(figure.actor, attacking, added))


def take_cover(move: Move, roll: Roll) -> None:
    if roll.cover and (open := misses(roll, attacking=False)):
        roll.faces[open[0]] = "block"
        move.tell(DiceModified(move.board.figures[roll.figure].actor, "cover", False, ("block",)))


def modify(move: Move, cue: Cue, effect: fx.Modifier) -> None:
    rule, clash = move.board.pack.abilities[cue.ability].rule, current_clash(move.board)
    own, theirs = rolls_of(clash, rule) if clash else (None, None)
    if clash is None or own is None:
        return
    match effect:
        case fx.AddDice():
            own.pool += effect.dice
        case fx.RemoveDice() if theirs:
            theirs.pool -= effect.dice
        case fx.TakeCover():
            own.cover = True
        case fx.CountBlanks():
            own.blanks_count = True
        case fx.Sharpen():
            clash.damage += effect.damage
        case fx.Soften():
            clash.damage = softened(clash.damage, effect)
        case fx.Reroll() | fx.ChangeDie() if rule.when in fx.OWN_ROLL:
            _improve(move, cue, effect, clash, own)
        case fx.Reroll() | fx.ChangeDie() if theirs:
            _spoil(move, cue, effect, clash, theirs)


def _improve(move: Move, cue: Cue, effect: fx.Reroll | fx.ChangeDie, clash: Clash, roll: Roll) -> None:
    attacking = roll is clash.attacker
    open = misses(roll, attacking)
    if isinstance(effect, fx.ChangeDie):
        _change(move, cue, roll, attacking, open[:1], "hit" if attacking else "block")
    elif len(open) < effect.dice and gambles(move.board, clash, roll):
        move.then(RiskSuccesses(move.board.figures[cue.bearer].seat, cue, effect.dice))
    else:
        _reroll(move, cue, roll, attacking, open[: effect.dice])


def _spoil(move: Move, cue: Cue, effect: fx.Reroll | fx.ChangeDie, clash: Clash, roll: Roll) -> None:
    """Takes successes, and first those on which a rule of the attack hangs."""
    if move.board.has(move.board.figures[roll.figure], "unshakable"):
        return
    attacking = roll is clash.attacker
    wanted, others = by_need(roll, attacking, needed_symbols(move.board, clash) if attacking else Counter())
    if isinstance(effect, fx.ChangeDie):
        _change(move, cue, roll, attacking, [*wanted, *others][:1], "block" if attacking else "hit")
    else:
        _reroll(move, cue, roll, attacking, [*wanted, *others][: effect.dice])


def _change(move: Move, cue: Cue, roll: Roll, attacking: bool, places: Sequence[int], face: fx.Face) -> None:
    for at in places:
        roll.faces[at] = face
        move.tell(DiceModified(move.board.figures[roll.figure].actor, "changed", attacking, (face,), cue.ability))


def _reroll(move: Move, cue: Cue, roll: Roll, attacking: bool, places: Sequence[int]) -> None:
    for at in places:
        roll.faces[at] = move.roll(DIE)
    if faces := tuple(roll.faces[at] for at in places):
        move.tell(DiceModified(move.board.figures[roll.figure].actor, "rerolled", attacking, faces, cue.ability))


class RiskSuccesses(Question, frozen=True):
    """An attacker has more rerolls than misses, and lacks a symbol."""

    cue: Cue
    dice: int

    def decision(self, board: Arena) -> Decision:
        _, open, spare = self._dice(board)
        paid = board.pack.abilities[self.cue.ability].rule.optional
        options = [Option("0", say("Keep every success"))] if open or not paid else []
        options += [
            Option(str(count), say_n("Reroll {n} success as well", "Reroll {n} successes as well", count))
            for count in range(1, min(self.dice - len(open), len(spare)) + 1)
        ]
        prompt = say("Do you risk successes for the symbol that is missing?")
        return Decision(self.seat, prompt, say("Dice are being rerolled."), options)

    def resolve(self, move: Move, answer: Answer) -> None:
        roll, open, spare = self._dice(move.board)
        _reroll(move, self.cue, roll, True, open + spare[: int(answer.choice)])

    def _dice(self, board: Board) -> tuple[Roll, list[int], list[int]]:
        clash = board.table.attack
        assert clash is not None
        assert clash.attacker is not None
        return clash.attacker, misses(clash.attacker, attacking=True), gambles(board, clash, clash.attacker)
