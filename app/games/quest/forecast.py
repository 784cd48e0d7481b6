"""The exact odds of an action that is about to be rolled."""

from collections import defaultdict
from dataclasses import dataclass

from msgspec.structs import replace

from . import odds
from .activation import start_action
from .black_dice import threats_to
from .board import Board, Dungeon
from .modifiers import Pool, banned_by, health_of, pool_for, resilience_of
from .rehearsal import Unforeseeable, rehearse, stand_in
from .resolving import Resolve
from .state import Enemy
from .steps import Source
from .tokens import token_room
from .triggers import waiting_for_hero
from .vocabulary import ActionKind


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


def about_to_roll(board: Board, seat: int, kind: ActionKind) -> tuple[Dungeon, bool]:
    """A copy of the table after picking this card, and whether the lines before its roll could be foreseen."""
    hero = board.hero(seat)
    source = Source(board.action_card_id(hero, kind), seat)
    ahead, lines = _started(board, seat, kind), board.action_card(hero, kind).before
    if not lines:
        return ahead, True
    try:
        rehearse(ahead, (Resolve(effect, source) for effect in lines))
    except Unforeseeable:
        return _started(board, seat, kind), False
    return (ahead, True) if ahead.table.action else (_started(board, seat, kind), False)


def _started(board: Board, seat: int, kind: ActionKind) -> Dungeon:
    ahead = stand_in(board)
    start_action(ahead, ahead.hero(seat), kind)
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

    by_successes: dict[int, list[tuple[int, float]]] = defaultdict(list)
    enough = min(max(0, useful - sure), odds.out_of_reach(pool.white))
    for (rolled, shields), chance in odds.outcomes(dice.white, pool.white, enough).items():
        by_successes[min(useful, max(0, rolled + sure))].append((max(0, shields + pool.defence), chance))

    goal = gain = wounds = falls = 0.0
    undisturbed = [threat.attack for threat in threats_to(board, action.seat)]
    for successes, shares in by_successes.items():
        gained, attacks = successes, undisturbed
        if action.kind == "attack":
            gained, attacks = _strike_back(board, known, successes, pool) if successes else (0, undisturbed)
        share = sum(chance for _, chance in shares)
        goal, gain = goal + share * (successes == useful), gain + share * gained
        health = hero.health_left + (successes if action.kind == "rest" else 0)
        for symbols, likely in enumerate(odds.attack_symbols(dice.black, pool.black)):
            for defence, chance in shares:
                suffered = max(0, sum(attacks[:symbols]) - defence)
                suffered += bleeds and suffered < health
                wounds, falls = wounds + likely * chance * suffered, falls + likely * chance * (suffered >= health)

    if (action.kind == "explore" and _can_progress(board)) or len(known) < len(targets):
        gain = _mean_successes(board, pool, sure)
    has_goal = useful > 0 and (action.kind == "explore" or (action.kind == "attack" and len(known) == len(targets)))
    stirs = not board.tutorial and bool(waiting_for_hero(board, "nemesis_symbol", hero.seat))
    return Forecast(
        goal if has_goal else None, gain, wounds, falls, odds.nemesis_symbol(dice.black, pool.black) * stirs
    )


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


def _strike_back(board: Board, targets: list[Enemy], successes: int, pool: Pool) -> tuple[int, list[int]]:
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
    if board.table.rules.slain_strike:
        threats += [threat for threat in threats_to(board, seat) if after.enemy(threat.enemy.id) is None]
    return dealt, sorted((threat.attack for threat in threats), reverse=True)
