"""Using an ability: choosing its target, paying for it, and resolving its effects in order."""

from app.kernel.decisions import Answer, Decision
from app.kernel.words import say

from ..content import vocabulary as fx
from ..events.figures import AbilityUsed
from ..steps import Arena, Move, Question, Step, figure_options
from .cues import Cue, choosable, is_optional, price, tally
from .ending import one_effect

_NAME_THEIR_CAUSE = (fx.Gain, fx.Drain, fx.Hurt, fx.Heal, fx.Inflict, fx.Cure, fx.Reroll, fx.Change)


def use(move: Move, cue: Cue, spared: tuple[int, ...] = ()) -> None:
    """`spared` are the figures that an effect of the same name has already reached at this trigger (X1)."""
    rule = move.board.pack.abilities[cue.key].rule
    with one_effect(move):
        if isinstance(rule, fx.Power) and rule.target:
            move.then(PickTarget(move.board.figures[cue.bearer].seat, cue, spared))
        else:
            perform(move, cue, spared)


def perform(move: Move, cue: Cue, spared: tuple[int, ...]) -> None:
    board = move.board
    figure, ability = board.figures[cue.bearer], board.pack.abilities[cue.key]
    rule, table = ability.rule, board.table
    figure.power -= price(board, figure, ability)
    if isinstance(rule, fx.Power) and rule.once_a:
        (table.used_this_turn if rule.once_a == "turn" else table.used_this_round).append(tally(board, figure, ability))
    if ability.card in board.pack.tactics:
        table.sides[figure.seat].tactics.remove(ability.card)
        table.sides[figure.seat].played.append(ability.card)
    if is_optional(rule) or not all(isinstance(effect, _NAME_THEIR_CAUSE) for effect in rule.effects):
        move.tell(AbilityUsed(figure.actor, cue.key, is_optional(rule)))
    move.then(*(Resolve(cue, index, spared) for index in range(len(rule.effects))))


class PickTarget(Question, frozen=True):
    cue: Cue
    spared: tuple[int, ...] = ()

    def decision(self, board: Arena) -> Decision:
        name = board.pack.abilities[self.cue.key].name
        prompt, doing = say("Choose a target for {power}.", power=name), say("{power} is being aimed.", power=name)
        return Decision(self.seat, prompt, doing, figure_options(board, choosable(board, self.cue)))

    def resolve(self, move: Move, answer: Answer) -> None:
        perform(move, Cue(self.cue.key, self.cue.bearer, int(answer.choice)), self.spared)


class Resolve(Step, frozen=True):
    cue: Cue
    effect: int
    spared: tuple[int, ...] = ()

    def run(self, move: Move) -> None:
        from .effects import apply  # Not at the top: effects set off further abilities, and so import this module.

        apply(move, self.cue, move.board.pack.abilities[self.cue.key].rule.effects[self.effect], self.spared)
