"""One character's activation (X24), and the tactic cards that are played on one's own turn (X8)."""

from collections.abc import Iterator

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import join, say, say_as, say_n

from ..board import Arena, Board
from ..content.profiles import Ability
from ..content.vocabulary import Power
from ..events.rounds import Activated
from ..state import Activation, Figure
from ..steps import Move, Question, Step, figure_options
from ..text.cards import attack_summary, cost_text, offered_text
from ..text.names import CONDITIONS, figure_subject, tactic_subject, token_subject
from .attacking import StartAttack
from .beams import attack_all
from .cues import Cue, price, usable
from .damage import harm, heal, shake
from .ending import one_effect
from .moving import Relocate, can_climb
from .objectives import INTERACTION_COST, interact, interactable
from .performing import use
from .timing import Occasion, open_window

END = "end"
MOST_CHOICES = 40
"""In one activation: only a pack whose powers pay for themselves gets that far."""


def _may_act(board: Board, figure: Figure) -> bool:
    """With any action. A winded figure can still shake that off."""
    activation = board.table.activation
    if activation is None or activation.figure != figure.id or not activation.actions:
        return False
    return activation.acted or "winded" not in figure.conditions


def _can_start(board: Board, figure: Figure, ability: Ability) -> bool:
    rule = ability.rule
    if not isinstance(rule, Power) or rule.use not in ("active", "action"):
        return False
    return (rule.use == "active" or _may_act(board, figure)) and usable(board, Cue(ability.key, figure.id))


def _spend_action(activation: Activation) -> None:
    activation.actions -= 1
    activation.acted = True


def _start(move: Move, figure: Figure, ability: Ability) -> None:
    activation = move.board.table.activation
    if activation and isinstance(ability.rule, Power) and ability.rule.use == "action":
        _spend_action(activation)
    use(move, Cue(ability.key, figure.id))


def users_of(board: Board, seat: int, card: str) -> Iterator[Figure]:
    """Who could play an active tactic card now."""
    ability = board.pack.granted[card][0]
    return (one for one in board.standing(seat) if not board.is_grunt(one) and _can_start(board, one, ability))


def tactic_options(board: Board, seat: int) -> Iterator[Option]:
    for card in board.table.sides[seat].tactics:
        tactic = board.pack.tactics[card]
        if tactic.when is None and any(users_of(board, seat, card)):
            label = say("Play {card}", card=tactic.name)
            yield Option(f"tactic:{card}", label, offered_text(tactic, tactic.cost), tactic_subject(seat, card))


class PickCardUser(Question, frozen=True):
    card: str

    def decision(self, board: Arena) -> Decision:
        name = board.pack.name(self.card)
        prompt, doing = say("Who plays {card}?", card=name), say("{card} is being played.", card=name)
        return Decision(self.seat, prompt, doing, figure_options(board, users_of(board, self.seat, self.card)))

    def resolve(self, move: Move, answer: Answer) -> None:
        _start(move, move.board.figures[int(answer.choice)], move.board.pack.granted[self.card][0])


class Activate(Step, frozen=True):
    figure: int

    def run(self, move: Move) -> None:
        figure = move.board.figures[self.figure]
        if figure.standing and not figure.activated:
            move.board.table.activation = Activation(figure.id)
            move.tell(Activated(figure.actor))
            move.then(PickAction(figure.seat), WindDown(figure.id))


class PickAction(Question, frozen=True):
    def decision(self, board: Arena) -> Decision | None:
        activation, figure = board.table.activation, board.active
        if activation is None or figure is None or not figure.standing or activation.choices >= MOST_CHOICES:
            return None
        options = [
            *self._interactions(board, figure, activation),
            *(self._actions(board, figure) if _may_act(board, figure) else ()),
            *(self._shakes(board, figure) if activation.actions else ()),
            *self._powers(board, figure),
            *tactic_options(board, self.seat),
            Option(END, say("End the activation")),
        ]
        name = board.name(figure)
        prompt = say_n("{who} has {n} action left.", "{who} has {n} actions left.", activation.actions, who=name)
        if not activation.actions:
            prompt = say("{who} has no actions left.", who=name)
        doing = say("{who} is acting.", who=name)
        return Decision(self.seat, prompt, doing, options, subject=figure_subject(figure.id), opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        board = move.board
        activation, figure = board.table.activation, board.active
        if activation is None or figure is None or answer.choice == END:
            return
        board.table.attack = board.table.dodge = None
        activation.choices += 1
        match answer.choice.split(":"):
            case ["interact", token]:
                interact(move, figure, activation, board.table.tokens[int(token)])
            case ["power", key]:
                _start(move, figure, board.pack.abilities[key])
            case ["tactic", card]:
                move.then(PickCardUser(self.seat, card))
            case action:
                _spend_action(activation)
                self._act(move, figure, action)
        move.then(self)

    def _act(self, move: Move, figure: Figure, action: list[str]) -> None:
        match action:
            case ["move"]:
                move.then(Relocate(self.seat, figure.id, "advance"))
            case ["climb"]:
                move.then(Relocate(self.seat, figure.id, "climb"))
            case ["attack", weapon, target]:
                move.then(StartAttack(figure.id, weapon, int(target)))
            case ["attack", weapon]:
                attack_all(move, figure, move.board.pack.weapons[weapon])
            case ["shake", condition]:
                shake(move, figure, next(one for one in figure.conditions if one == condition))

    def _actions(self, board: Board, figure: Figure) -> Iterator[Option]:
        yield Option("move", say_as("crisis", "Move"), subject=figure_subject(figure.id))
        if can_climb(board, figure):
            yield Option("climb", say_as("crisis", "Climb"), say("short, over taller terrain"))
        for weapon in board.profile(figure).weapons:
            attack = weapon.attack
            if attack.cost > figure.power or not (targets := board.targets(figure, weapon)):
                continue
            summary = attack_summary(attack)
            if attack.shape != "single":
                yield Option(f"attack:{weapon.key}", attack.name, summary)
                continue
            for one in targets:
                label = say("{attack} at {enemy}", attack=attack.name, enemy=board.name(one))
                yield Option(f"attack:{weapon.key}:{one.id}", label, summary, figure_subject(one.id))

    def _shakes(self, board: Board, figure: Figure) -> Iterator[Option]:
        for condition in figure.conditions:
            if condition == "winded" or _may_act(board, figure):
                term = CONDITIONS[condition]
                yield Option(f"shake:{condition}", say("Shake off “{condition}”", condition=term.name), term.help)

    def _powers(self, board: Board, figure: Figure) -> Iterator[Option]:
        for ability in board.powers(figure):
            if _can_start(board, figure, ability):
                detail = offered_text(ability.rule, price(board, figure, ability))
                yield Option(f"power:{ability.key}", ability.name, detail)

    def _interactions(self, board: Board, figure: Figure, activation: Activation) -> Iterator[Option]:
        for token in interactable(board, figure, activation):
            name = board.token_name(token)
            label = {
                "held": say("Pick up {token}", token=name),
                "controlled": say("Take control of {token}", token=name),
                "secured": say("Interact with {token}", token=name),
            }[board.pack.crises[token.crisis].scoring]
            detail = join((cost_text(INTERACTION_COST), say("no action")), " · ")
            yield Option(f"interact:{token.id}", label, detail, token_subject(token.id))


class WindDown(Step, frozen=True):
    """The player's effects come before the condition's, which is nobody's (X53)."""

    figure: int

    def run(self, move: Move) -> None:
        figure = move.board.figures[self.figure]
        if figure.standing:
            heal(move, figure, move.board.profile(figure).body.heals)
            open_window(move, [Occasion(figure.id, "activation_end")])
        move.then(EndActivation(figure.id))


class EndActivation(Step, frozen=True):
    figure: int

    def run(self, move: Move) -> None:
        figure = move.board.figures[self.figure]
        if "gashed" in figure.conditions:
            with one_effect(move):
                harm(move, figure, 1, "gashed", hostile=False)
        figure.activated, move.board.table.activation = True, None
