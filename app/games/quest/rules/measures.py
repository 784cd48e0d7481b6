"""Reading amounts and conditions off the table."""

from collections.abc import Callable

from ..board import Board
from ..content.vocabulary import Amount, AtLeast, Check, Checks, Fact, Measure, Not, Per
from ..state import Action, Hero
from ..steps import Source

MOST_AMOUNT = 99
"""What a card can print. It also stops amounts that feed on themselves."""

_OF_TABLE: dict[Measure, Callable[[Board], int]] = {
    "round": lambda board: board.table.round,
    "counter": lambda board: board.table.counter,
    "progress": lambda board: board.table.progress,
    "enemies": lambda board: sum(not enemy.in_lair for enemy in board.table.enemies),
    "shadows": lambda board: len(board.shadows),
}
_OF_HERO: dict[Measure, Callable[[Board, Hero], int]] = {
    "wounds": lambda _, hero: hero.wounds,
    "health_left": lambda _, hero: hero.health_left,
    "engaged": lambda board, hero: len(board.engaged(hero.seat)),
    "tokens": lambda _, hero: hero.tokens,
    "gear": lambda _, hero: len(hero.gear),
    "exhausted_cards": lambda _, hero: sum(slot.exhausted for slot in hero.actions.values()),
}
_OF_ACTION: dict[Measure, Callable[[Action], int]] = {
    "successes": lambda action: action.successes,
    "defence": lambda action: action.defence,
    "criticals": lambda action: action.white.count("critical"),
    "kills": lambda action: action.kills,
    "suffered": lambda action: action.suffered,
}
_FACTS: dict[Fact, Callable[[Board, Source], bool]] = {
    "explored": lambda board, _: board.explored,
    "last_location": lambda board, _: board.table.quest is not None and board.locations_left == 0,
    "nemesis_in_play": lambda board, _: board.nemesis is not None,
    "nemesis_in_lair": lambda board, _: board.nemesis is not None and board.nemesis.in_lair,
    "nemesis_defeated": lambda board, _: board.table.nemesis in board.table.slain_nemeses,
    "hero_fallen": lambda board, _: any(hero.defeated for hero in board.table.heroes),
    "leader": lambda board, source: board.leader == source.seat,
    "empowered": lambda board, source: _is_empowered(board, source.seat),
    "bleeding": lambda board, source: "bleeding" in board.hero(source.seat).conditions,
    "sickened": lambda board, source: "sickened" in board.hero(source.seat).conditions,
    "in_shadows": lambda board, source: any(enemy.id == source.enemy for enemy in board.shadows),
}


def _is_empowered(board: Board, seat: int) -> bool:
    """Q51: until the end of the action that uses it up."""
    action = board.table.action
    return "empowered" in board.hero(seat).conditions or bool(action and action.seat == seat and action.empowered)


def measure(board: Board, what: Measure, source: Source) -> int:
    if what in _OF_TABLE:
        return _OF_TABLE[what](board)
    if what in _OF_HERO:
        return _OF_HERO[what](board, board.hero(source.seat))
    if what in _OF_ACTION:
        return _OF_ACTION[what](board.table.action) if board.table.action else 0
    enemy = board.enemy(source.enemy)
    return enemy.wounds if enemy else 0


def amount_of(board: Board, amount: Amount, source: Source) -> int:
    if not isinstance(amount, Per):
        return board.sized(amount)
    total = amount.times * measure(board, amount.per, source)
    return min(total, MOST_AMOUNT if amount.most is None else amount.most)


def holds(board: Board, checks: Checks, source: Source) -> bool:
    return all(_holds(board, check, source) for check in checks)


def _holds(board: Board, check: Check, source: Source) -> bool:
    if isinstance(check, str):
        return _FACTS[check](board, source)
    if isinstance(check, Not):
        return not _FACTS[check.fact](board, source)
    value, limit = measure(board, check.of, source), board.sized(check.n)
    return value >= limit if isinstance(check, AtLeast) else value <= limit
