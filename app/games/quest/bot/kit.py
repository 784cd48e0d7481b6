"""What gear and action cards are worth to a hero over a whole quest."""

from ..board import Board
from ..content.cards import ActionCard
from ..content.effects import Deplete, Trigger
from ..content.vocabulary import ACTION_KINDS, ActionKind, Moment, Passive
from ..rules.carrying import can_carry, exchanged
from ..state import Hero
from .rolls import per_die
from .usual import Usual, likelihood
from .weights import ACTIVATIONS, ROUNDS

USUAL_GEAR = 7.0
"""An unseen card from the gear deck."""

_SHARES: dict[ActionKind, float] = {"attack": 0.33, "explore": 0.32, "rest": 0.19, "aid": 0.16}
_SUCCESS_PRICES: dict[ActionKind, float] = {"attack": 1.6, "explore": 1.2, "rest": 0.9, "aid": 0.9}
_TIMES_A_QUEST: dict[Moment, float] = {
    "round_start": ROUNDS,
    "location_phase": ROUNDS,
    "arrive": 3.0,
    "explored": 2.5,
    "hero_falls": 0.4,
}
_TIMES_AN_ACTION: dict[Moment, float] = {"after_action": 1.0, "kill": 0.3, "nemesis_symbol": 0.15}


def uses(board: Board, hero: Hero, kind: ActionKind | None) -> float:
    """How often the hero plays this card in a quest, or any card."""
    turns = ROUNDS * ACTIVATIONS / max(2, len(board.table.heroes))
    return turns if kind is None else turns * (0.85 * _SHARES[kind] + 0.15 * (kind == board.ready_symbol(hero)))


def gear_worth(board: Board, hero: Hero, card: str) -> float:
    gear, usual = board.pack.gear[card], Usual(len(board.table.heroes))
    worth = 1.3 * max(0.0, usual.worth(gear.use))
    for passive in gear.passives:
        for kind in ACTION_KINDS if passive.action is None else (passive.action,):
            has_range = any(own.ranged for own in board.action_card(hero, kind).passives)
            worth += uses(board, hero, kind) * _passive_worth(board, passive, kind, has_range)
    return worth + sum(_times(board, hero, trigger) * usual.worth(trigger.effects) for trigger in gear.triggers)


def gain_from(board: Board, hero: Hero, card: str) -> float:
    """By taking this gear, in place of the least useful if there is no room."""
    spare = [old for old in hero.gear if old not in hero.depleted]
    losses = [
        gear_worth(board, hero, old) if old else 0.0
        for old in (None, *spare)
        if can_carry(board.pack, exchanged(hero.gear, old, card), hero.capacity)
    ]
    return max(0.0, gear_worth(board, hero, card) - min(losses)) if losses else 0.0


def gain_from_unseen(board: Board, hero: Hero, worth: float = USUAL_GEAR) -> float:
    if len(hero.gear) < hero.capacity:
        return worth
    spare = [gear_worth(board, hero, old) for old in hero.gear if old not in hero.depleted]
    # Even good gear is now and then outdone.
    return max(worth - min(spare), 0.0) + 0.1 * worth if spare else 0.0


def gain_from_training(board: Board, hero: Hero, kind: ActionKind) -> float:
    basic, advanced = (card_worth(board, board.pack.action(hero.card, kind, level), kind) for level in (False, True))
    return uses(board, hero, kind) * (advanced - basic)


def card_worth(board: Board, card: ActionCard, kind: ActionKind, success: float | None = None) -> float:
    """Of playing it once on an average table, or on one where a success has this price."""
    usual = Usual(len(board.table.heroes))
    worth = per_die(board.pack.dice.white) * card.dice * (_SUCCESS_PRICES[kind] if success is None else success)
    worth += sum(_passive_worth(board, passive, kind, has_range=False) for passive in card.passives)
    return worth + usual.worth(card.before + card.after) + usual.triggered(card.triggers, "after_action")


def _passive_worth(board: Board, passive: Passive, kind: ActionKind, has_range: bool) -> float:
    successes = per_die(board.pack.dice.white) * passive.dice + passive.successes
    worth = successes * _SUCCESS_PRICES[kind] + 0.3 * passive.defence - 0.5 * len(passive.cannot)
    if kind == "attack":
        worth += 0.4 * min(passive.targets, 1) + 0.3 * min(passive.pierce, 1) + 0.9 * (passive.ranged and not has_range)
    return worth * likelihood(passive.when)


def _times(board: Board, hero: Hero, trigger: Trigger) -> float:
    times = _TIMES_A_QUEST.get(trigger.at) or _TIMES_AN_ACTION.get(trigger.at, 0) * uses(board, hero, trigger.action)
    times *= likelihood(trigger.when)
    return min(times, 1.0) if Deplete() in trigger.effects else times
