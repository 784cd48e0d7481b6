"""What must hold in every state."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from app.games.field.room import misplaced
from app.games.field.things import Base
from app.kernel.words import render

from .board import Arena
from .content.playing_cards import DECK
from .rules.actions import AP, tasks_left
from .rules.ground import Ground
from .text.names import LETTERS

_DECK = list(DECK)


def broken_invariants(board: Arena) -> Iterator[str]:
    yield from _of_cards(board)
    yield from _of_figures(board)
    if board.table.round > 0:
        yield from _of_things(board)
    if (activation := board.table.activation) and not 0 <= activation.ap <= AP:
        yield f"An activation has {activation.ap} AP."


def _of_cards(board: Arena) -> Iterator[str]:
    secrets = board.secrets
    for seat, gang in enumerate(board.gangs):
        if sorted(secrets.decks[seat] + secrets.hands[seat] + gang.discards) != _DECK:
            yield f"Seat {seat} does not have its 52 cards."
        if seat in secrets.chosen and secrets.chosen[seat] not in secrets.hands[seat]:
            yield f"Seat {seat} plays a card that it does not hold."


def _of_figures(board: Arena) -> Iterator[str]:
    numbers = dict.fromkeys(LETTERS, 0)
    for figure in board.table.figures:
        numbers[figure.id[0]] += 1
        if figure.id[1:] != str(numbers[figure.id[0]]):
            yield f"A figure is missing or doubled before {figure.id}."
        if (figure.at is not None) != (figure.status in ("able", "down")):
            yield f"{figure.id} is {figure.status} at {figure.at}."
    yield from _misplaced(board.ground, board.bases)


# Most decisions move nobody.
@lru_cache(maxsize=256)
def _misplaced(ground: Ground, bases: tuple[Base, ...]) -> tuple[str, ...]:
    return tuple(f"{base.id}: {render(fault)}" for base, fault in misplaced(ground.field, bases))


def _of_things(board: Arena) -> Iterator[str]:
    scenario, table = board.scenario, board.table
    there = Counter([*(thing.kind for thing in table.things), *board.secrets.finds.values()])
    robbed = scenario.targets is not None and not tasks_left(board)
    main, small = (scenario.sites.main_loot, scenario.sites.small_loot) if scenario.sites else (0, 0)
    wanted = main + robbed, small, scenario.captives, table.terms.civilians
    if (there["main_loot"], there["small_loot"], there["captive"], there["civilian"]) != wanted:
        yield f"Loot or people are missing or doubled: {there}."
    for thing in table.things:
        if [thing.at, thing.carrier, thing.secured_by].count(None) != 2:
            yield f"{thing.id} is not in exactly one place."
        if thing.carrier and board.figure(thing.carrier).status != "able":
            yield f"{thing.id} is with a figure that is not able."
    held = [(thing.carrier, thing.kind == "civilian") for thing in table.things if thing.carrier]
    if len(set(held)) < len(held):
        yield "A figure carries too much."
