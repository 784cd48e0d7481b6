"""Adjusting a hero: wounds, tokens, conditions, action cards, the next roll and gear."""

from dataclasses import replace
from functools import partial

from app.kernel.decisions import Option
from app.kernel.words import join, say, say_n

from ...content import effects as fx
from ...events.base import by
from ...events.by_hand import Revived
from ...events.heroes import AllReadied, Traded
from ...state import Bonus, Hero
from ...steps import Move, Source
from ...text.names import ACTIONS, CONDITIONS, action_subject, card_subject
from ...text.passives import roll_changes
from ..action_cards import Change, change_card, changeable
from ..carrying import can_carry
from ..gear import deplete, discard_gear, draw_gear, lower_capacity, offer, restore
from ..tokens import boost
from ..wounds import relieve
from .entries import Entries, Entry, Hand, Menu, opens, paged

STEPS = (1, 2, 3)
"""The amounts that one click can give."""
_BONUSES = {
    "dice:1": Bonus(dice=1),
    "dice:-1": Bonus(dice=-1),
    "successes:1": Bonus(successes=1),
    "successes:-1": Bonus(successes=-1),
    "defence:1": Bonus(defence=1),
    "defence:-1": Bonus(defence=-1),
}


def hero_entries(hand: Hand, menu: Menu) -> Entries:
    hero = hand.board.hero(menu.of)
    if hero.defeated:
        option = Option("revive", say("Back on their feet"), say("With 1 health."))
        yield Entry(option, partial(_revive, hero=hero, source=hand.source))
        return
    for n in STEPS:
        yield from hand.effect(Option(f"wound:{n}", say_n("{n} wound", "{n} wounds", n)), fx.Wound(amount=n), hero)
    for n in STEPS[: min(2, hero.wounds)]:
        yield from hand.effect(Option(f"heal:{n}", say("Heal {n}", n=n)), fx.Heal(amount=n), hero)
    yield from hand.effect(Option("gain_token", say("Gain a token")), fx.GainTokens(), hero)
    yield from hand.effect(Option("lose_token", say("Lose a token")), fx.LoseTokens(), hero)
    yield from _conditions(hand, hero)
    yield from _action_cards(hand, hero)
    yield opens(Menu("next_roll", hero.seat), say("Next roll…"))
    yield opens(Menu("gear", hero.seat), say("Gear and training…"))


def _conditions(hand: Hand, hero: Hero) -> Entries:
    for condition, name in CONDITIONS.items():
        if condition in hero.conditions:
            option = Option(f"end:{condition}", say("No longer {condition}", condition=name))
            yield Entry(option, partial(relieve, hero=hero, condition=condition, source=hand.source))
        else:
            yield from hand.effect(Option(condition, name), fx.Become(condition=condition), hero)


def _action_cards(hand: Hand, hero: Hero) -> Entries:
    changes: tuple[Change, ...] = ("exhausted", "readied")
    for kind, action in ACTIONS.items():
        labels = say("Exhaust “{card}”", card=action), say("Ready “{card}”", card=action)
        for change, label in zip(changes, labels, strict=True):
            if kind in changeable(hand.board, hero, change):
                option = Option(f"{change}:{kind}", label, subject=action_subject(hero.card, kind))
                yield Entry(option, partial(change_card, hero=hero, kind=kind, change=change, source=hand.source))


def _revive(move: Move, hero: Hero, source: Source) -> None:
    hero.defeated, hero.wounds = False, hero.health - 1
    move.tell(Revived(hero.card, **by(source)))
    # Having fallen in the action that readies all cards, they could otherwise never ready any again.
    if hero.actions[move.board.ready_symbol(hero)].exhausted:
        for slot in hero.actions.values():
            slot.exhausted = False
        move.tell(AllReadied(hero.card))


def next_roll_entries(hand: Hand, menu: Menu) -> Entries:
    hero = hand.board.hero(menu.of)
    if not hero.defeated:
        for id, bonus in _BONUSES.items():
            option = Option(id, join(roll_changes(bonus.dice, bonus.successes, bonus.defence)))
            yield Entry(option, partial(boost, hero=hero, gain=bonus, source=hand.source))


def gear_entries(hand: Hand, menu: Menu) -> Entries:
    board, hero, source = hand.board, hand.board.hero(menu.of), hand.source
    if hero.defeated:
        return
    for card in hero.gear:
        yield from _of_piece(hand, hero, card)
    if board.secrets.gear_deck:
        yield Entry(Option("draw", say("Draw gear")), lambda move: offer(move, hero, draw_gear(move, 1), source))
    if board.table.gear_discards:
        yield from hand.effect(Option("treasure", say("Take a treasure")), fx.Treasure(), hero)
    if any(named_gear_entries(hand, Menu("named_gear", hero.seat))):
        yield opens(Menu("named_gear", hero.seat), say("Take a certain piece…"))
    yield from hand.effect(Option("train", say("Learn an advanced action")), fx.Train(), hero)
    yield from hand.effect(Option("capacity:1", say("Capacity +1")), fx.GainCapacity(), hero)
    if hero.capacity > max(1, len(hero.gear)):
        yield Entry(Option("capacity:-1", say("Capacity −1")), partial(lower_capacity, hero=hero, source=source))


def _of_piece(hand: Hand, hero: Hero, card: str) -> Entries:
    board, name, source = hand.board, hand.board.pack.name(card), hand.source
    if card in hero.depleted:
        option = Option(f"restore:{card}", say("Restore “{gear}”", gear=name), subject=card_subject(card))
        yield Entry(option, partial(restore, hero=hero, card=card, source=source))
        return
    if board.table.phase != "supply":
        option = Option(f"deplete:{card}", say("Use up “{gear}”", gear=name), subject=card_subject(card))
        yield Entry(option, partial(deplete, hero=hero, card=card, source=source))
    option = Option(f"discard:{card}", say("Discard “{gear}”", gear=name), subject=card_subject(card))
    yield Entry(option, partial(discard_gear, hero=hero, card=card, source=source))
    for other in board.standing(hero.seat)[1:]:
        if can_carry(board.pack, [*other.gear, card], other.capacity):
            label = say("Hand “{gear}” to {hero}", gear=name, hero=board.pack.name(other.card))
            option = Option(f"give:{card}:{other.seat}", label, subject=card_subject(card))
            yield Entry(option, partial(_give, hero=hero, card=card, other=other, source=source))


def _give(move: Move, hero: Hero, card: str, other: Hero, source: Source) -> None:
    hero.gear.remove(card)
    other.gear.append(card)
    move.tell(Traded(hero.card, card, other.card, **by(source)))


def named_gear_entries(hand: Hand, menu: Menu) -> Entries:
    board, hero = hand.board, hand.board.hero(menu.of)
    entries = [
        replace(entry, leads_to=Menu("gear", hero.seat))
        for id, card in sorted(board.pack.gear.items())
        for entry in hand.effect(Option(f"take:{id}", card.name), fx.Grant(cards=(id,)), hero)
    ]
    return paged(menu, [] if hero.defeated else entries)
