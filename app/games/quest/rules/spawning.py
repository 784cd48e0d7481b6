"""Bringing enemies into play (Q21, Q42, Q46)."""

from typing import Literal

from ..board import MOST_ENGAGED, Board
from ..content import effects as fx
from ..events.base import by
from ..events.enemies import Spawned
from ..events.flow import Lapsed
from ..state import Enemy, Hero
from ..steps import Move, Source, Step
from .ending import CheckGoals
from .measures import amount_of
from .movement import engage, free_copy, is_a_fourth_by_choice
from .resolving import handles
from .triggers import fire_for_enemy

Where = Literal["engaged", "shadows", "face_down", "lair"]

MOST_ENEMIES = 30
"""In play at once. Only cards that conjure without end get there."""


class SpawnOne(Step, frozen=True):
    where: Where
    seat: int
    card: str | None = None
    source: Source | None = None

    def run(self, move: Move) -> None:
        if len(move.board.table.enemies) < MOST_ENEMIES and (card := self.card or _draw_enemy(move)):
            _place(move, card, self, conjured=self.card is not None)
        elif not move.events or move.events[-1] != Lapsed("no_enemy"):
            move.tell(Lapsed("no_enemy"))


class DealFaceUp(Step, frozen=True):
    """Q42: one at a time, in seat order, past heroes who have fallen."""

    left: int
    seat: int

    def run(self, move: Move) -> None:
        if self.left:
            seat = move.board.standing_from(self.seat)
            move.then(SpawnOne("engaged", seat), DealFaceUp(self.left - 1, seat + 1))


def _draw_enemy(move: Move) -> str | None:
    table, secrets = move.board.table, move.board.secrets
    if not secrets.enemy_deck:
        secrets.enemy_deck = move.shuffled(table.enemy_discards + secrets.unseen_discards)
        table.enemy_discards, secrets.unseen_discards = [], []
    return move.draw(secrets.enemy_deck) if secrets.enemy_deck else None


def _place(move: Move, card: str, spawn: SpawnOne, conjured: bool) -> None:
    board, table = move.board, move.board.table
    hidden = spawn.where == "face_down" and board.pack.enemies[card].rank != "nemesis"
    shown = None if hidden else card
    table.spawned += 1
    enemy = Enemy(table.spawned, shown, free_copy(board, shown), in_lair=spawn.where == "lair", conjured=conjured)
    table.enemies.append(enemy)
    move.tell(Spawned(board.named(enemy), enemy.in_lair, **by(spawn.source)))
    if hidden:
        board.secrets.face_down[enemy.id] = card
        return
    seat = board.standing_from(spawn.seat)
    fire_for_enemy(move, "appears", enemy, seat)
    if spawn.where == "engaged" and not (spawn.source and is_a_fourth_by_choice(board, seat, spawn.source)):
        unblockable = spawn.source is not None and spawn.source.unblockable
        engage(move, enemy, seat, spawn.source if unblockable else None)


def _can_spawn(board: Board, effect: fx.Spawn, source: Source, you: Hero) -> bool:
    """Q38: a bargain is offered only if there is room for all the enemies that it costs."""
    room = MOST_ENGAGED - len(board.engaged(you.seat))
    return not (source.by_choice and effect.where == "engaged" and amount_of(board, effect.amount, source) > room)


@handles(fx.Spawn, only_if=_can_spawn)
def _spawn(move: Move, effect: fx.Spawn, source: Source, you: Hero) -> None:
    # Everybody knows what a named enemy is, so there is nothing to keep face down.
    where = "shadows" if effect.card and effect.where == "face_down" else effect.where
    count = min(amount_of(move.board, effect.amount, source), MOST_ENEMIES)
    move.then(*[SpawnOne(where, you.seat, effect.card, source)] * count, CheckGoals())


@handles(fx.Summon, only_if=lambda board, *_: board.table.nemesis is None and bool(board.quest.nemeses))
def _summon(move: Move, effect: fx.Summon, source: Source, you: Hero) -> None:
    nemeses = move.board.quest.nemeses
    card = move.board.table.nemesis = nemeses[0] if len(nemeses) == 1 else move.pick(nemeses)
    _place(move, card, SpawnOne(effect.where, you.seat, card, source), conjured=True)
