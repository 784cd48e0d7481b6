"""Using an ability: choosing its target, paying for it, and resolving its effects in order."""

from functools import singledispatch

from app.kernel.decisions import Answer, Decision
from app.kernel.words import say

from ..board import Arena
from ..content import vocabulary as fx
from ..events.figures import AbilityUsed
from ..state import Figure
from ..steps import Move, Question, Step, figure_options
from .cues import Cue, choosable, price, recipients, use_of
from .ending import one_effect

_NAME_THEIR_CAUSE = (fx.Gain, fx.Drain, fx.Hurt, fx.Heal, fx.Inflict, fx.Cure, fx.Reroll, fx.ChangeDie)


def use(move: Move, cue: Cue, spared: tuple[int, ...] = ()) -> None:
    """`spared` are the figures that an effect of the same name has already reached at this trigger (X1)."""
    rule = move.board.pack.abilities[cue.ability].rule
    with one_effect(move):
        if isinstance(rule, fx.Power) and rule.target:
            move.then(PickTarget(move.board.figures[cue.bearer].seat, cue, spared))
        else:
            perform(move, cue, spared)


def perform(move: Move, cue: Cue, spared: tuple[int, ...]) -> None:
    board = move.board
    figure, ability = board.figures[cue.bearer], board.pack.abilities[cue.ability]
    rule, table = ability.rule, board.table
    figure.power -= price(board, figure, ability)
    if isinstance(rule, fx.Power) and rule.once_a:
        (table.used_this_turn if rule.once_a == "turn" else table.used_this_round).append(
            use_of(board, figure, ability)
        )
    if ability.card in board.pack.tactics:
        table.sides[figure.seat].tactics.remove(ability.card)
        table.sides[figure.seat].played.append(ability.card)
    if rule.optional or not all(isinstance(effect, _NAME_THEIR_CAUSE) for effect in rule.effects):
        move.tell(AbilityUsed(figure.actor, cue.ability, rule.optional))
    move.then(*(ResolveEffect(cue, index, spared) for index in range(len(rule.effects))))


class PickTarget(Question, frozen=True):
    cue: Cue
    spared: tuple[int, ...] = ()

    def decision(self, board: Arena) -> Decision:
        name = board.pack.abilities[self.cue.ability].name
        prompt, doing = say("Choose a target for {power}.", power=name), say("{power} is being aimed.", power=name)
        return Decision(self.seat, prompt, doing, figure_options(board, choosable(board, self.cue)))

    def resolve(self, move: Move, answer: Answer) -> None:
        perform(move, Cue(self.cue.ability, self.cue.bearer, int(answer.choice)), self.spared)


class ResolveEffect(Step, frozen=True):
    cue: Cue
    effect: int
    spared: tuple[int, ...] = ()

    def run(self, move: Move) -> None:
        board = move.board
        effect = board.pack.abilities[self.cue.ability].rule.effects[self.effect]
        if isinstance(effect, fx.Aimed):
            figures = [one for one in recipients(board, self.cue, effect) if one.id not in self.spared]
        else:
            figures = [bearer] if (bearer := board.figures[self.cue.bearer]).standing else []
        for figure in figures:
            apply(effect, move, self.cue, figure)


@singledispatch
def apply(effect: fx.Effect, move: Move, cue: Cue, figure: Figure) -> None:
    """To one of those that it is aimed at, or else to its bearer.

    `effects.py` registers each word. It cannot be imported here, since effects set off further abilities.
    """
    raise NotImplementedError(f"Nothing is registered for {effect}.")
