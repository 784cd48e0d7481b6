"""Who may do what at a moment, and in which order (X6, X25, X35, X53)."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.records import Value
from app.kernel.words import Words, join, say, say_as

from ..board import Arena, Board
from ..content import vocabulary as fx
from ..content.profiles import Ability
from ..content.vocabulary import AS_ATTACKER, Moment
from ..state import Figure
from ..steps import Move, Question, Step, card_options
from ..text.cards import offered_text
from ..text.moments import situation
from ..text.names import figure_subject
from .cues import Cue, price, reached_by, tactics_for, usable
from .ending import one_effect
from .performing import perform, use

PASS = "pass"

_ORDER_MATTERS = (fx.Hurt, fx.Shove, fx.Advance, fx.Place, fx.Hurl, fx.Transform, fx.ChangeDie)


class Occasion(Value, frozen=True):
    """A moment, as one figure meets it."""

    figure: int
    moment: Moment
    other: int | None = None
    """The other party to the attack."""
    crisis: str | None = None
    """The one whose token it has interacted with."""


def open_window(move: Move, occasions: Sequence[Occasion]) -> None:
    """Lets both players and then the mission respond."""
    table, first = move.board.table, move.board.first_to_act
    own = {seat: tuple(one for one in occasions if move.board.figures[one.figure].seat == seat) for seat in (0, 1)}
    in_attack = any(one.other is not None for one in occasions) or (table.attack and table.attack.stage != "done")
    windows = [Window(first, own[first]), Window(1 - first, own[1 - first])]
    if first != table.priority and not in_attack:
        # What happens by itself goes by whose turn it is, and reactions by priority.
        windows = [Window(first, own[first], "innate"), windows[1], Window(first, own[first], "reactive")]
    move.then(*(Respond(window) for window in windows if window.occasions), ApplyMission(first, tuple(occasions)))


class Window(Value, frozen=True):
    """One player's chance to respond."""

    seat: int
    occasions: tuple[Occasion, ...]
    only: Literal["innate", "reactive"] | None = None
    used: tuple[tuple[int, str], ...] = ()
    """Each bearer with the name of what it has used."""
    reached: tuple[tuple[int, str], ...] = ()
    """Each figure with the name of an effect that it has had."""

    def cues(self, board: Board) -> list[Cue]:
        return [
            cue
            for occasion in self.occasions
            for ability in _abilities(board, board.figures[occasion.figure], occasion.moment)
            if ability.rule.when == occasion.moment
            and self.only != ("innate" if ability.rule.optional else "reactive")
            and (occasion.figure, ability.title) not in self.used
            and usable(board, cue := Cue(ability.key, occasion.figure, occasion.other))
        ]

    def take(self, move: Move, cue: Cue) -> None:
        board = move.board
        title = board.pack.abilities[cue.ability].title
        reached = [(figure, title) for figure in reached_by(board, cue)]
        use(move, cue, tuple(figure for figure, name in self.reached if name == title))
        used = (*self.used, (cue.bearer, title))
        move.then(Respond(replace(self, used=used, reached=(*self.reached, *reached))))


def _abilities(board: Board, figure: Figure, moment: Moment) -> Iterator[Ability]:
    clash = board.table.attack
    if moment in AS_ATTACKER and clash and clash.weapon:
        yield from board.pack.weapons[clash.weapon].rules
    yield from board.powers(figure)
    yield from tactics_for(board, figure)


class Respond(Step, frozen=True):
    """Resolves what must happen and cannot be affected by its order, and asks about the rest."""

    window: Window

    def run(self, move: Move) -> None:
        cues = self.window.cues(move.board)
        for cue in cues:
            rule = move.board.pack.abilities[cue.ability].rule
            if not rule.optional and not any(isinstance(effect, _ORDER_MATTERS) for effect in rule.effects):
                self.window.take(move, cue)
                return
        if cues:
            move.then(React(self.window.seat, self.window))


class React(Question, frozen=True):
    window: Window

    def decision(self, board: Arena) -> Decision:
        cues, abilities = self.window.cues(board), board.pack.abilities
        options = [self._option(board, cue) for cue in cues]
        prompt: Words = say("Which effect comes next?")
        if any(abilities[cue.ability].rule.optional for cue in cues):
            options.append(Option(PASS, say_as("crisis", "No reaction")))
            prompt = join((situation(board, self.window.occasions[0].moment), say("Do you want to react?")), " ")
        return Decision(self.seat, prompt, say("A reaction is being weighed."), options)

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice != PASS:
            self.window.take(move, self.cue(move.board, answer.choice))
        elif self.window.only != "reactive":
            move.then(Respond(replace(self.window, only="innate")))

    def cue(self, board: Board, option: str) -> Cue:
        return next(cue for cue in self.window.cues(board) if option == f"use:{cue.bearer}:{cue.ability}")

    def _option(self, board: Board, cue: Cue) -> Option:
        figure, ability = board.figures[cue.bearer], board.pack.abilities[cue.ability]
        label = say("{cause}: {what}", cause=board.name(figure), what=ability.name)
        detail = offered_text(ability.rule, price(board, figure, ability))
        if ability.card in board.pack.tactics:
            detail = join((say_as("crisis", "Tactic card"), detail), " · ")
        return Option(f"use:{cue.bearer}:{cue.ability}", label, detail, figure_subject(figure.id))


def _mission_cues(board: Board, card: str, occasions: Sequence[Occasion]) -> list[Cue]:
    cues = [
        Cue(ability.key, occasion.figure, occasion.other)
        for ability in board.pack.granted[card]
        for occasion in occasions
        if ability.rule.when == occasion.moment
    ]
    if cues and card in board.pack.crises:
        concerned = {one.figure for one in occasions if one.crisis in (None, card)}
        cues = [cue for cue in cues if cue.bearer in concerned and board.tokens_at(board.figures[cue.bearer], card)]
    return [cue for cue in cues if usable(board, cue)]


class ApplyMission(Step, frozen=True):
    """Nobody's effects: the one-shot card's, and last the crises'."""

    orderer: int
    occasions: tuple[Occasion, ...]

    def run(self, move: Move) -> None:
        board = move.board
        if board.table.one_shot:
            move.then(ApplyCard(board.table.one_shot, self.occasions))
        reached = {card: _mission_cues(board, card, self.occasions) for card in board.table.crises}
        due = [card for card, cues in reached.items() if cues]
        bearers = [{cue.bearer for cue in reached[card]} for card in due]
        if len(due) > 1 and bearers[0] & bearers[1]:
            move.then(OrderCrises(self.orderer, self.occasions))
        else:
            move.then(*(ApplyCard(card, self.occasions) for card in due))


class OrderCrises(Question, frozen=True):
    occasions: tuple[Occasion, ...]

    def decision(self, board: Arena) -> Decision:
        prompt, doing = say("Which crisis takes effect first?"), say("The crises are taking effect.")
        return Decision(self.seat, prompt, doing, card_options(board, board.table.crises))

    def resolve(self, move: Move, answer: Answer) -> None:
        cards = sorted(move.board.table.crises, key=lambda card: card != answer.choice)
        move.then(*(ApplyCard(card, self.occasions) for card in cards))


class ApplyCard(Step, frozen=True):
    card: str
    occasions: tuple[Occasion, ...]

    def run(self, move: Move) -> None:
        reached: dict[str, tuple[int, ...]] = {}  # By rule, since each reaches a character only once (X1).
        with one_effect(move):
            for cue in _mission_cues(move.board, self.card, self.occasions):
                spared = reached.get(cue.ability, ())
                perform(move, cue, spared)
                reached[cue.ability] = (*spared, *reached_by(move.board, cue))
