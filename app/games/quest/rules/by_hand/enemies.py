"""Adjusting an enemy, and bringing new ones into play."""

from dataclasses import replace

from app.kernel.decisions import Option
from app.kernel.words import say, say_n

from ...content import effects as fx
from ...text.names import hero_subject
from ..modifiers import health_of
from .entries import Entries, Hand, Menu, opens, paged
from .heroes import STEPS


def enemy_entries(hand: Hand, menu: Menu) -> Entries:
    board, enemy = hand.board, hand.board.enemy(menu.of)
    if enemy is None:
        return
    # What is offered for a face-down enemy must not depend on what it is.
    left = health_of(board, enemy) - enemy.wounds if enemy.card else None
    for n in STEPS if left is None else STEPS[: left - 1]:
        yield from hand.effect(Option(f"wound:{n}", say_n("{n} wound", "{n} wounds", n)), fx.Damage(amount=n), enemy)
    if left is not None:
        yield from hand.effect(Option("defeat", say("Defeat it")), fx.Damage(amount=left), enemy)
    yield from hand.effect(Option("heal:1", say("Heal {n}", n=1)), fx.Mend(), enemy)
    yield from hand.effect(Option("exhaust", say("Exhaust it")), fx.ExhaustEnemy(), enemy)
    yield from hand.effect(Option("ready", say("Ready it")), fx.ReadyEnemy(), enemy)
    yield from hand.effect(Option("turn_up", say("Turn it up")), fx.TurnUp(), enemy)
    yield from hand.effect(Option("inflict", say("It inflicts")), fx.EnemyInflicts(), enemy)
    for hero in board.standing(0):
        label = say("Engage {hero}", hero=board.pack.name(hero.card))
        option = Option(f"engage:{hero.seat}", label, subject=hero_subject(hero.card))
        yield from hand.as_seat(hero.seat).effect(option, fx.Engage(), enemy)
    yield from hand.effect(Option("shadows", say("To the shadows")), fx.ToShadows(), enemy)
    yield from hand.effect(Option("lair", say("To the lair")), fx.ToLair(), enemy)
    yield from hand.effect(Option("discard", say("Discard it undefeated")), fx.Banish(), enemy)


def spawn_entries(hand: Hand, menu: Menu) -> Entries:
    board = hand.board
    yield from hand.effect(Option("face_down", say("Face down in the shadows")), fx.Spawn("face_down"))
    yield from hand.effect(Option("shadows", say("Face up in the shadows")), fx.Spawn("shadows"))
    for hero in board.standing(0):
        label = say("Engaged with {hero}", hero=board.pack.name(hero.card))
        option = Option(f"engaged:{hero.seat}", label, subject=hero_subject(hero.card))
        yield from hand.as_seat(hero.seat).effect(option, fx.Spawn("engaged"))
    yield from hand.effect(Option("nemesis", say("The quest's nemesis")), fx.Summon())
    if any(card.rank != "nemesis" for card in board.pack.enemies.values()):
        yield opens(Menu("named_enemy"), say("A certain enemy…"))


def named_enemy_entries(hand: Hand, menu: Menu) -> Entries:
    """All of the pack, since a list of those in the deck would give it away."""
    entries = [
        replace(entry, leads_to=Menu())
        for id, card in sorted(hand.board.pack.enemies.items())
        if card.rank != "nemesis"
        for entry in hand.effect(Option(f"spawn:{id}", card.name), fx.Spawn("shadows", card=id))
    ]
    return paged(menu, entries)
