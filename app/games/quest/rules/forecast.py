"""The exact odds of an action that is about to be rolled."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from ..board import Board
from ..content.vocabulary import ActionKind
from ..state import Enemy
from ..steps import Source
from . import odds
from .activation import start_action
from .black_dice import threats_to
from .modifiers import Pool, banned_by, health_of, pool_for, resilience_of
from .rehearsal import Unforeseeable, rehearse, stand_in
from .resolving import Resolve
from .tokens import token_room
from .triggers import waiting_for_hero


@dataclass(frozen=True)
class Forecast:
    """Of the roll itself: its successes and the enemies' attacks. What cards do afterwards is not in it."""

    goal: float | None
    """The chance of defeating every target, or of finishing the location. None where there is no such goal."""
    gain: float
    """The wounds dealt or healed, the progress, or the tokens to expect."""
    wounds: float
    """To expect from attacks after defence, and from Bleeding."""
    falls: float
    nemesis: float
    """The chance of a nemesis symbol, if one would do anything."""


class _Roll(NamedTuple):
    """All the ways of getting so many successes."""

    successes: int
    chance: float
    defences: list[tuple[int, float]]


def about_to_roll(board: Board, seat: int, kind: ActionKind) -> tuple[Board, bool]:
    """A copy of the table after picking this card, and whether the lines before its roll could be foreseen."""
    hero = board.hero(seat)
    source = Source(board.action_card_id(hero, kind), seat)
    started, lines = _started(board, seat, kind), board.action_card(hero, kind).before
    if not lines:
        return started, True
    ahead = stand_in(started)
    try:
        rehearse(ahead, (Resolve(effect, source) for effect in lines))
    except Unforeseeable:
        return started, False
    return (ahead, True) if ahead.table.action else (started, False)


def _started(board: Board, seat: int, kind: ActionKind) -> Board:
    """Only what `start_action` changes is copied."""
    hero, heroes = board.hero(seat), list(board.table.heroes)
    actions = {**hero.actions, kind: replace(hero.actions[kind])}
    heroes[seat] = replace(hero, conditions=list(hero.conditions), actions=actions)
    ahead = Board(board.pack, replace(board.table, heroes=heroes))
    start_action(ahead, heroes[seat], kind)
    return ahead


def spendable(board: Board) -> int:
    action = board.action
    tokens = board.hero(action.seat).actions[action.kind].tokens
    return tokens if tokens and pool_for(board, action.seat, action.kind).may_spend else 0


def forecast(board: Board, targets: list[Enemy], spent: int) -> Forecast:
    """For the board's action. Wounds go to the face-up targets, the easiest to defeat first."""
    action, dice = board.action, board.pack.dice
    hero, pool = board.hero(action.seat), pool_for(board, action.seat, action.kind)
    known = sorted((enemy for enemy in targets if enemy.card), key=lambda enemy: _to_defeat(board, enemy, pool))
    useful = _useful_successes(board, known, pool)
    sure = pool.successes + spent
    bleeds = "bleeding" in hero.conditions and action.kind != "rest"

    goal = gain = wounds = falls = 0.0
    undisturbed = tuple(threat.attack for threat in threats_to(board, action.seat)) if pool.black else ()
    for roll in _rolls(dice.white, pool.white, sure, pool.defence, useful):
        gained, attacks = roll.successes, undisturbed
        if action.kind == "attack" and roll.successes:
            gained, attacks = _strike_back(board, known, roll.successes, pool)
        goal, gain = goal + roll.chance * (roll.successes == useful), gain + roll.chance * gained
        health = hero.health_left + (roll.successes if action.kind == "rest" else 0)
        suffered, fallen = _harm(roll, dice.black, pool.black, attacks, health, bleeds)
        wounds, falls = wounds + suffered, falls + fallen

    if (action.kind == "explore" and _can_progress(board)) or len(known) < len(targets):
        gain = _mean_successes(board, pool, sure)
    has_goal = useful > 0 and (action.kind == "explore" or (action.kind == "attack" and len(known) == len(targets)))
    stirs = pool.black > 0 and not board.tutorial and bool(waiting_for_hero(board, "nemesis_symbol", hero.seat))
    return Forecast(
        goal if has_goal else None, gain, wounds, falls, odds.nemesis_symbol(dice.black, pool.black) * stirs
    )


@lru_cache(maxsize=1024)
def _rolls(faces: odds.White, dice: int, sure: int, defence: int, useful: int) -> list[_Roll]:
    by_successes: dict[int, list[tuple[int, float]]] = defaultdict(list)
    enough = min(max(0, useful - sure), odds.out_of_reach(dice))
    for (rolled, shields), chance in odds.outcomes(faces, dice, enough).items():
        by_successes[min(useful, max(0, rolled + sure))].append((max(0, shields + defence), chance))
    return [_Roll(n, sum(chance for _, chance in shares), shares) for n, shares in by_successes.items()]


def _harm(
    roll: _Roll, faces: odds.Black, dice: int, attacks: tuple[int, ...], health: int, bleeds: bool
) -> tuple[float, float]:
    """What this roll adds to the wounds to expect, and to the chance of falling."""
    wounds = falls = 0.0
    for symbols, likely in enumerate(odds.attack_symbols(faces, dice)):
        attack = sum(attacks[:symbols])
        for defence, chance in roll.defences if attack or bleeds or not health else ():
            suffered = max(0, attack - defence)
            suffered += bleeds and suffered < health
            wounds, falls = wounds + likely * chance * suffered, falls + likely * chance * (suffered >= health)
    return wounds, falls


def _mean_successes(board: Board, pool: Pool, sure: int) -> float:
    """With a penalty, a roll still never has fewer than none."""
    short = sum(odds.at_least(board.pack.dice.white, pool.white)[:-sure]) if sure < 0 else 0
    return odds.mean_successes(board.pack.dice.white, pool.white) + max(0, sure) - short


def _can_progress(board: Board) -> bool:
    return board.location is not None and not banned_by(board, board.action.seat, "progress")


def _softened(board: Board, enemy: Enemy, pool: Pool) -> int:
    return max(0, resilience_of(board, enemy) - pool.pierce)


def _to_defeat(board: Board, enemy: Enemy, pool: Pool) -> int:
    return health_of(board, enemy) - enemy.wounds + _softened(board, enemy, pool)


def _useful_successes(board: Board, targets: list[Enemy], pool: Pool) -> int:
    """With more than this many, the roll ends no differently."""
    action = board.action
    if action.kind == "attack":
        return sum(_to_defeat(board, enemy, pool) for enemy in targets)
    if action.kind == "explore":
        return max(0, board.location.explore - board.table.progress) if board.location and _can_progress(board) else 0
    if action.kind == "rest":
        return 0 if banned_by(board, action.seat, "heal") else board.hero(action.seat).wounds
    others = [hero for hero in board.standing() if hero.seat != action.seat and action.aided in (None, hero.seat)]
    return max(map(token_room, others), default=0)


def _strike_back(board: Board, targets: list[Enemy], successes: int, pool: Pool) -> tuple[int, tuple[int, ...]]:
    """The wounds that these deal, and the attack values of those who can strike afterwards, the highest first (Q23)."""
    seat = board.action.seat
    after, dealt = Board(board.pack, replace(board.table, enemies=list(map(replace, board.table.enemies)))), 0
    for target in targets:
        share = min(successes, _to_defeat(board, target, pool))
        successes, wounds = successes - share, max(0, share - _softened(board, target, pool))
        dealt += wounds
        if enemy := after.enemy(target.id):
            enemy.wounds += wounds
            if enemy.wounds >= health_of(after, enemy):
                after.table.enemies.remove(enemy)
    threats = threats_to(after, seat)
    if board.table.options.slain_strike:
        threats += [threat for threat in threats_to(board, seat) if after.enemy(threat.enemy.id) is None]
    return dealt, tuple(sorted((threat.attack for threat in threats), reverse=True))
