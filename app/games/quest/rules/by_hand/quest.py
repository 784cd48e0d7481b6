"""Adjusting how the quest stands: progress, peril, its counter, its end, and the campaign pool."""

from functools import partial

from app.kernel.decisions import Option
from app.kernel.words import say

from ...content import effects as fx
from ...events.base import by
from ...events.by_hand import RemovedFromPool
from ...steps import Move, Source
from ...text.names import COUNTER, PERIL
from ..ending import declare
from ..travel import travel
from .entries import Entries, Entry, Hand, Menu, paged
from .heroes import STEPS
from .lasting import set_pausing


def location_entries(hand: Hand, menu: Menu) -> Entries:
    board = hand.board
    if board.location is None:
        return
    for n in STEPS:
        yield from hand.effect(Option(f"progress:{n}", say("Progress +{n}", n=n)), fx.GainProgress(n))
    for n in STEPS[: board.table.progress]:
        yield from hand.effect(Option(f"progress:-{n}", say("Progress −{n}", n=n)), fx.LoseProgress(n))
    if board.locations_left:
        yield Entry(Option("travel", say("Travel on")), travel, Menu())


def quest_entries(hand: Hand, menu: Menu) -> Entries:
    board, source = hand.board, hand.source
    yield from hand.effect(
        Option("peril:1", say("Peril rises"), say("The new space takes effect."), PERIL), fx.RaisePeril()
    )
    yield from hand.effect(Option("peril:-1", say("Peril moves back")), fx.LowerPeril())
    if counter := board.quest.counter:
        yield from hand.effect(
            Option("count:1", say("{counter} +1", counter=counter.name), None, COUNTER), fx.CountUp()
        )
        yield from hand.effect(Option("count:-1", say("{counter} −1", counter=counter.name)), fx.CountDown())
    if board.table.pausing:
        yield Entry(Option("pausing:off", say("Stop pausing")), partial(set_pausing, on=False))
    else:
        option = Option("pausing:on", say("Pause more often"), say("After each roll, enemy and round."))
        yield Entry(option, partial(set_pausing, on=True))
    yield Entry(Option("win", say("The quest is won")), partial(declare, ending="victory", source=source))
    yield Entry(Option("lose", say("The quest is lost")), partial(declare, ending="failed", source=source))


def pool_entries(hand: Hand, menu: Menu) -> Entries:
    pack, table = hand.board.pack, hand.board.table
    entries = [
        Entry(
            Option(f"out:{id}", say("Take out “{card}”", card=pack.name(id))),
            partial(_unpool, card=id, source=hand.source),
        )
        for id in table.pool
    ]
    marked = [id for id, card in pack.enemies.items() if card.quest_only or card.rank == "nemesis"]
    marked += [id for id, card in pack.exploration.items() if card.quest_only]
    marked += [id for id, card in pack.gear.items() if card.legendary]
    taken = {*table.pool, *table.slain_nemeses, *table.reserved, *(id for hero in table.heroes for id in hero.gear)}
    for id in sorted(set(marked) - taken):
        entries += hand.effect(Option(f"in:{id}", say("Add “{card}”", card=pack.name(id))), fx.ToPool((id,)))
    return paged(menu, entries)


def _unpool(move: Move, card: str, source: Source) -> None:
    table, secrets = move.board.table, move.board.secrets
    table.pool.remove(card)
    # Legendary gear that was dealt would go back to the pool afterwards.
    for pile in (secrets.gear_deck, table.gear_discards):
        if card in pile:
            pile.remove(card)
            del secrets.dealt[card]
    move.tell(RemovedFromPool(card, **by(source)))
