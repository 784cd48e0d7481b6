"""A hero's activation, from picking a card to the end of its last line (Q12 to Q18, Q24 to Q26, Q31, Q51)."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, cast, get_args

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import Words, join, say, say_n

from ..board import Board, Dungeon
from ..content.cards import ActionCard
from ..content.effects import ByHand
from ..content.vocabulary import ActionKind, action_kind
from ..content.walking import measures_in, parts_of
from ..events.heroes import Acted, AllReadied, Bled, Rolled
from ..state import Action, Bonus, Hero
from ..steps import Move, Question, Source, Step
from ..text.names import action_subject, hero_subject
from .action_cards import action_option
from .attacking import DivideWounds, PickTargets, attackable
from .black_dice import NemesisSymbol, PickAttackers, threats_to
from .by_hand.lasting import BY_HAND, PickByHand, by_hand_option, pause
from .dice import defence_in, roll_black, roll_white, successes_in
from .ending import check_goals
from .exploring import DrawExplorationCard, make_progress
from .gear import deplete, gear_option
from .modifiers import banned_by, own_cards, pool_for, scenery
from .resolving import Resolve, by_choice, resolve, worth_offering
from .runaway import begin_stretch, may_set_off
from .targets import hero_option
from .tokens import give_tokens, token_room
from .triggers import fire_for_hero, waiting_for_hero
from .wounds import cure, heal, hurt

Part: TypeAlias = Literal[
    "aided", "before", "targets", "tokens", "roll", "attackers", "nemesis", "exploration", "after", "triggers"
]
"""Of an action, in order. A saved game names its part, so that a later release can put new ones in between."""
PARTS: tuple[Part, ...] = get_args(Part)


def usable_gear(board: Board, hero: Hero) -> list[str]:
    uses = {card: board.pack.gear[card].use for card in hero.gear if card not in hero.depleted}
    return [card for card, use in uses.items() if use and worth_offering(board, use, Source(card, hero.seat))]


def begin_activation(move: Move, seat: int) -> None:
    move.board.table.active = seat
    begin_stretch(move.board)
    move.then(PickAction(seat), EndActivation(seat))


class PickAction(Question, frozen=True):
    seat: int

    def ask(self, board: Dungeon) -> Decision:
        hero, name = board.hero(self.seat), board.pack.name(board.hero(self.seat).card)
        options = [self._option(board, hero, kind) for kind, slot in hero.actions.items() if not slot.exhausted]
        for card in usable_gear(board, hero):
            options.append(gear_option(board, card, say("Use “{gear}”", gear=board.pack.name(card)), f"use:{card}"))
        prompt, doing = say("What does {hero} do?", hero=name), say("{hero} is choosing an action.", hero=name)
        options = [] if hero.defeated else options + by_hand_option(board, self.seat)
        return Decision(self.seat, prompt, doing, options, subject=hero_subject(hero.card), opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        board, hero = move.board, move.board.hero(self.seat)
        if answer.choice == BY_HAND:
            move.then(PickByHand(self.seat), self)
            return
        if (gear := answer.choice.removeprefix("use:")) != answer.choice:
            deplete(move, hero, gear)
            if may_set_off(move, gear, "use"):
                resolve(move, board.pack.gear[gear].use, by_choice(Source(gear, self.seat)))
            move.then(PickAction(self.seat))
            return
        kind = action_kind(answer.choice)
        start_action(board, hero, kind)
        move.tell(Acted(hero.card, kind, board.action.card))
        move.then(ContinueAction())

    def _option(self, board: Board, hero: Hero, kind: ActionKind) -> Option:
        option = action_option(board, hero, kind, hero.actions[kind].advanced)
        warning: Words | None = None
        if kind == "attack" and not attackable(board, hero.seat):
            warning = say("No target now: without one, the successes lapse.")
        elif kind == "aid" and len(board.standing()) == 1:
            warning = say("Nobody to aid: the successes lapse.")
        if warning and option.detail:
            option.detail = join([warning, option.detail], " ")
        return option


def start_action(board: Board, hero: Hero, kind: ActionKind) -> None:
    # Empowered is spent now, so that the hero can gain it anew during this action.
    empowered = "empowered" in hero.conditions
    if empowered:
        hero.conditions.remove("empowered")
    hero.actions[kind].exhausted = not empowered
    board.table.action = Action(hero.seat, kind, board.action_card_id(hero, kind), empowered)


class ContinueAction(Step, frozen=True):
    """One step of the action at a time, so that the rest is dropped when its hero falls (Q48)."""

    part: Part = "aided"
    done: int = 0
    """How many steps of that part are past."""

    def run(self, move: Move) -> None:
        if not move.board.hero(move.board.action.seat).defeated:
            move.then(*self._next(move.board))
        check_goals(move)

    def _next(self, board: Board) -> tuple[Step | Question, ...]:
        steps = _steps_by_part(board)
        for part in PARTS[PARTS.index(self.part) :]:
            done = self.done if part == self.part else 0
            if done < len(steps[part]):
                return steps[part][done], ContinueAction(part, done + 1)
        return ()


def _steps_by_part(board: Board) -> dict[Part, Sequence[Step | Question]]:
    kind, source = board.action.kind, Source(board.action.card, board.action.seat)
    card = cast(ActionCard, board.pack.cards[source.card])
    return {
        # The aided hero is picked first, so that every line of the card can speak of them.
        "aided": [PickAided()] * (kind == "aid"),
        "before": [Resolve(effect, source) for effect in card.before],
        "targets": [PickTargets()] * (kind == "attack"),
        "tokens": [SpendTokens()],
        "roll": [Roll()],
        "attackers": [PickAttackers()],
        "nemesis": [NemesisSymbol()],
        "exploration": [DrawExplorationCard(source.seat)] * (kind == "explore"),
        "after": [Resolve(effect, source) for effect in card.after],
        "triggers": [AfterAction()],
    }


class PickAided(Question, frozen=True):
    def ask(self, board: Dungeon) -> Decision:
        seat, name = board.action.seat, board.pack.name(board.hero(board.action.seat).card)
        options = [hero_option(board, hero) for hero in board.standing(seat) if hero.seat != seat]
        return Decision(
            seat, say("Whom does {hero} aid?", hero=name), say("{hero} is picking whom to aid.", hero=name), options
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.action.aided = int(answer.choice)


def successes_lapse(board: Board) -> bool:
    """Whether the action's successes can achieve nothing, and no card in play counts them (Q31)."""
    action, hero = board.action, board.hero(board.action.seat)
    aided = None if action.aided is None else board.hero(action.aided)
    useful = {
        "attack": bool(action.targets),
        "explore": not board.explored and not banned_by(board, hero.seat, "progress"),
        "rest": hero.wounds > 0 and not banned_by(board, hero.seat, "heal"),
        "aid": aided is not None and not aided.defeated and token_room(aided) > 0,
    }
    if useful[action.kind]:
        return False
    ids = [*own_cards(board, hero, action.kind), *scenery(board), *(enemy.card for enemy in board.table.enemies)]
    cards = [board.pack.cards[id] for id in ids if id is not None]
    lines = [one for card in cards for one in card.triggers if one.action in (None, action.kind)]
    effects = (*lines, board.action_card(hero, action.kind).after)
    if any(card.by_hand for card in cards) or any(isinstance(part, ByHand) for _, part in parts_of(effects)):
        return False
    counted = set(measures_in(effects))
    return not ("successes" in counted or ("progress" in counted and action.kind == "explore"))


class SpendTokens(Question, frozen=True):
    def ask(self, board: Dungeon) -> Decision:
        action, hero = board.action, board.hero(board.action.seat)
        tokens = hero.actions[action.kind].tokens
        if tokens and (successes_lapse(board) or not pool_for(board, hero.seat, action.kind).may_spend):
            tokens = 0
        options = [Option(str(n), say_n("Spend {n} token", "Spend {n} tokens", n)) for n in range(tokens, 0, -1)]
        name = board.pack.name(hero.card)
        return Decision(
            hero.seat,
            say("Each token spent is one sure success. How many does {hero} spend?", hero=name),
            say("{hero} is about to roll.", hero=name),
            [*options, Option("0", say("Keep the tokens"))],
            subject=action_subject(hero.card, action.kind),
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        action = move.board.action
        action.spent = int(answer.choice)
        move.board.hero(action.seat).actions[action.kind].tokens -= action.spent


class Roll(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, action = move.board, move.board.action
        hero, pool = board.hero(action.seat), pool_for(board, action.seat, action.kind)
        action.white, action.black = roll_white(move, pool.white), roll_black(move, pool.black)
        action.successes = max(0, successes_in(action.white) + pool.successes + action.spent)
        action.defence = max(0, defence_in(action.white) + pool.defence)
        action.threats, action.pierce, hero.next_roll = threats_to(board, hero.seat), pool.pierce, Bonus()
        dice = (tuple(action.white), tuple(action.black), action.successes, action.defence)
        move.tell(Rolled(hero.card, *dice, action.spent, pool.helps, action.empowered, "sickened" in hero.conditions))
        waiting = waiting_for_hero(board, "rolled", hero.seat)
        if waiting or board.table.pausing:
            action.unsettled = True
            move.then(*waiting)
            pause(move, hero.seat)
            move.then(CountSuccesses())
        else:
            CountSuccesses().run(move)


class CountSuccesses(Step, frozen=True):
    def run(self, move: Move) -> None:
        board, action = move.board, move.board.action
        hero, action.unsettled = board.hero(action.seat), False
        if hero.defeated:
            return
        if action.kind == "attack":
            move.then(DivideWounds())
        elif action.kind == "explore":
            make_progress(move, hero, action.successes, None)
        elif action.kind == "rest":
            heal(move, hero, action.successes, None)
        elif action.aided is not None and not board.hero(action.aided).defeated:
            hero.tally.tokens_given += give_tokens(move, board.hero(action.aided), action.successes, None)
        check_goals(move)


class AfterAction(Step, frozen=True):
    def run(self, move: Move) -> None:
        fire_for_hero(move, "after_action", move.board.action.seat)


class EndActivation(Step, frozen=True):
    seat: int

    def run(self, move: Move) -> None:
        table, hero = move.board.table, move.board.hero(self.seat)
        kind, table.action, table.active = table.action and table.action.kind, None, None
        if kind == move.board.ready_symbol(hero) and not hero.defeated:
            for slot in hero.actions.values():
                slot.exhausted = False
            move.tell(AllReadied(hero.card))
        if kind == "rest":
            cure(move, hero, None)
        if "bleeding" in hero.conditions:
            move.tell(Bled(hero.card))
            hurt(move, hero, 1, None, "Q51")
        check_goals(move)
