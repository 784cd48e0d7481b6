"""Effects made of other effects: conditions, choices and trials."""

from msgspec.structs import replace

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Board, Dungeon
from ..content import effects as fx
from ..events.base import by
from ..events.heroes import Chose, TrialRolled
from ..state import Hero
from ..steps import Move, Question, Source
from ..text.effects import sentences
from .dice import roll_white, successes_in
from .measures import holds
from .resolving import by_choice, deciding, handles, reader_for, resolve, worth_offering
from .targets import subject_of


def _branch_taken(board: Board, effect: fx.If, source: Source) -> fx.Effects:
    return effect.then if holds(board, effect.when, source) else effect.otherwise


@handles(fx.If, only_if=lambda board, effect, source, _: bool(_branch_taken(board, effect, source)))
def _if(move: Move, effect: fx.If, source: Source, you: Hero) -> None:
    resolve(move, _branch_taken(move.board, effect, source), source)


@handles(fx.EachHero)
def _each_hero(move: Move, effect: fx.EachHero, source: Source, you: Hero) -> None:
    for hero in move.board.standing():
        resolve(move, effect.effects, replace(source, seat=hero.seat))


@handles(fx.Trial, only_if=lambda _board, _effect, _source, you: not you.defeated)
def _trial(move: Move, effect: fx.Trial, source: Source, you: Hero) -> None:
    faces = roll_white(move, effect.dice)
    successes = successes_in(faces)
    move.tell(TrialRolled(you.card, tuple(faces), successes, effect.need, **by(source)))
    # Whoever takes a chance has not chosen its outcome.
    resolve(move, effect.then if successes >= effect.need else effect.otherwise, replace(source, by_choice=False))


@handles(
    fx.May,
    only_if=lambda board, effect, source, you: not you.defeated and worth_offering(board, effect.effects, source),
)
def _may(move: Move, effect: fx.May, source: Source, you: Hero) -> None:
    move.then(OfferEffects(effect.effects, source))


@handles(fx.Choose)
def _choose(move: Move, effect: fx.Choose, source: Source, you: Hero) -> None:
    move.then(PickBranch(effect.branches, source))


class OfferEffects(Question, frozen=True):
    effects: fx.Effects
    source: Source

    def ask(self, board: Dungeon) -> Decision:
        seat, card = self.source.seat, board.pack.name(self.source.card)
        options = [Option("yes", say("Yes"), sentences(reader_for(board), self.effects)), Option("no", say("No"))]
        prompt = say("{card}: do you want to?", card=card)
        return Decision(
            seat, prompt, deciding(board, seat, self.source), options, subject=subject_of(board, self.source)
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == "yes":
            resolve(move, self.effects, by_choice(self.source))


class PickBranch(Question, frozen=True):
    branches: tuple[fx.Branch, ...]
    source: Source

    def ask(self, board: Dungeon) -> Decision:
        reader, seat = reader_for(board), board.decider(self.source.seat)
        options = [
            Option(str(index), branch.label, sentences(reader, branch.effects))
            for index, branch in enumerate(self.branches)
        ]
        open_ones = [
            option
            for option, branch in zip(options, self.branches, strict=True)
            if worth_offering(board, branch.effects, self.source)
        ]
        prompt = say("{card}: what do you do?", card=board.pack.name(self.source.card))
        doing = deciding(board, seat, self.source)
        return Decision(seat, prompt, doing, open_ones or options[-1:], subject=subject_of(board, self.source))

    def resolve(self, move: Move, answer: Answer) -> None:
        board, branch = move.board, self.branches[int(answer.choice)]
        move.tell(Chose(board.hero(board.decider(self.source.seat)).card, branch.label, **by(self.source)))
        forced = not worth_offering(board, branch.effects, self.source)
        resolve(move, branch.effects, replace(self.source, by_choice=not forced))
