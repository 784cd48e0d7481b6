"""Setting off the cards that wait for a moment."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..board import Board
from ..content.effects import Trigger
from ..content.vocabulary import OWN_MOMENTS, Moment
from ..state import Enemy
from ..steps import Move, Source, Step
from .measures import holds
from .modifiers import action_of, own_cards, scenery, source_of
from .resolving import resolve
from .runaway import may_set_off

_RULES: dict[Moment, str] = {"nemesis_symbol": "Q21", "location_phase": "Q41"}


class FireTrigger(Step, frozen=True):
    """The condition is read when the trigger's turn comes, not when it is set off."""

    trigger: Trigger
    source: Source

    def run(self, move: Move) -> None:
        if self.applies(move.board) and may_set_off(move, self.source.card, self.trigger.at):
            resolve(move, self.trigger.effects, self.source)

    def applies(self, board: Board) -> bool:
        source = self.source
        if source.card in board.pack.gear:
            in_force = source.card in own_cards(board, board.hero(source.seat), None)
        else:
            in_force = source.enemy is None or self.trigger.at in OWN_MOMENTS or board.enemy(source.enemy) is not None
        return in_force and holds(board, self.trigger.when, source)


def waiting_at_table(board: Board, moment: Moment) -> list[FireTrigger]:
    """For a moment that concerns everybody: the location and the quest first, then enemies, then heroes."""
    sources = [Source(card, board.leader) for card in scenery(board)]
    sources += [source_of(board, enemy) for enemy in board.table.enemies if enemy.card]
    for hero in board.standing():
        sources += [Source(card, hero.seat) for card in own_cards(board, hero, action_of(board, hero.seat))]
    return list(_waiting(board, moment, sources))


def waiting_for_hero(board: Board, moment: Moment, seat: int) -> list[FireTrigger]:
    """For a moment of one hero's: their own cards first."""
    cards = own_cards(board, board.hero(seat), action_of(board, seat)) + scenery(board)
    enemies = board.table.enemies if moment == "nemesis_symbol" else board.engaged(seat)
    sources = [Source(card, seat) for card in cards] + [
        source_of(board, enemy, seat) for enemy in enemies if enemy.card
    ]
    return list(_waiting(board, moment, sources))


def fire_at_table(move: Move, moment: Moment) -> None:
    move.then(*waiting_at_table(move.board, moment))


def fire_for_hero(move: Move, moment: Moment, seat: int) -> None:
    move.then(*waiting_for_hero(move.board, moment, seat))


def fire_for_enemy(move: Move, moment: Moment, enemy: Enemy, seat: int | None = None) -> None:
    move.then(*_waiting(move.board, moment, [source_of(move.board, enemy, seat)]))


def _waiting(board: Board, moment: Moment, sources: list[Source]) -> Iterator[FireTrigger]:
    for source in sources:
        for trigger in board.pack.cards[source.card].triggers:
            if trigger.at == moment and trigger.action in (None, action_of(board, source.seat)):
                yield FireTrigger(trigger, replace(source, rule=_RULES.get(moment)))
