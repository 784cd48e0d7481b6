"""Finding, equipping, losing and using up gear (Q52 to Q54)."""

from typing import Literal

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import Words, join, say

from ..board import Board, Dungeon
from ..content import effects as fx
from ..events.base import by
from ..events.flow import Lapsed
from ..events.heroes import CapacityFell, CapacityRose, GearChanged
from ..state import Hero
from ..steps import Move, Question, Source, Step
from ..text.cards import card_text
from ..text.names import GEAR_KINDS, card_subject
from .carrying import can_carry, exchanged
from .measures import MOST_AMOUNT
from .resolving import handles, reader_for
from .targets import has_a_say


def gear_detail(board: Board, card: str) -> Words:
    gear = board.pack.gear[card]
    return say("{kind}. {text}", kind=GEAR_KINDS[gear.kind], text=join(card_text(reader_for(board), gear), " "))


def gear_option(board: Board, card: str, label: Words | None = None, id: str | None = None) -> Option:
    return Option(id or card, label or board.pack.name(card), gear_detail(board, card), card_subject(card))


def offer(move: Move, hero: Hero, cards: list[str], source: Source | None) -> None:
    """Lay these before the hero, who equips at most one."""
    if not cards:
        move.tell(Lapsed("no_gear"))
    hero.offered += cards
    for card in cards:
        move.tell(GearChanged(hero.card, card, "found", **by(source)))
    move.then(Equip(hero.seat, tuple(cards)))


def draw_gear(move: Move, count: int) -> list[str]:
    """Q46: the gear deck is not rebuilt."""
    deck = move.board.secrets.gear_deck
    return [move.draw(deck) for _ in range(min(count, len(deck)))]


def raise_capacity(move: Move, hero: Hero, source: Source | None) -> None:
    hero.capacity = min(hero.capacity + 1, MOST_AMOUNT)
    move.tell(CapacityRose(hero.card, hero.capacity, **by(source)))


def lower_capacity(move: Move, hero: Hero, source: Source) -> None:
    hero.capacity -= 1
    move.tell(CapacityFell(hero.card, hero.capacity, **by(source)))


def deplete(move: Move, hero: Hero, card: str, source: Source | None = None) -> None:
    hero.depleted.append(card)
    move.tell(GearChanged(hero.card, card, "depleted", **by(source)))


def restore(move: Move, hero: Hero, card: str, source: Source) -> None:
    hero.depleted.remove(card)
    move.tell(GearChanged(hero.card, card, "restored", **by(source)))


def _unused(hero: Hero) -> list[str]:
    return [card for card in hero.gear if card not in hero.depleted]


def _restorable(hero: Hero, source: Source) -> list[str]:
    """Gear that restored itself could be used without end."""
    return [card for card in hero.depleted if card != source.card]


def discard_gear(move: Move, hero: Hero, card: str, source: Source | None = None) -> None:
    (hero.gear if card in hero.gear else hero.offered).remove(card)
    move.board.table.gear_discards.append(card)
    move.tell(GearChanged(hero.card, card, "discarded", **by(source)))


class Equip(Question, frozen=True):
    seat: int
    cards: tuple[str, ...]

    def ask(self, board: Dungeon) -> Decision:
        hero, pack, options = board.hero(self.seat), board.pack, []
        for card in self.cards:
            name = pack.name(card)
            if can_carry(pack, [*hero.gear, card], hero.capacity):
                options.append(gear_option(board, card, say("Equip “{gear}”", gear=name), f"equip:{card}"))
                continue
            for old in _unused(hero):
                if can_carry(pack, exchanged(hero.gear, old, card), hero.capacity):
                    label = say("Equip “{gear}”, discard “{old}”", gear=name, old=pack.name(old))
                    options.append(gear_option(board, card, label, f"equip:{card}:{old}"))
        options.append(Option("decline", say("Take nothing")))
        who = pack.name(hero.card)
        prompt = say("Does {hero} take new gear?", hero=who)
        return Decision(self.seat, prompt, say("{hero} is looking at new gear.", hero=who), options)

    def resolve(self, move: Move, answer: Answer) -> None:
        hero, (_, *named) = move.board.hero(self.seat), answer.choice.split(":")
        for old in named[1:]:
            discard_gear(move, hero, old)
        for card in self.cards:
            if card in named:
                hero.offered.remove(card)
                hero.gear.append(card)
                move.tell(GearChanged(hero.card, card, "equipped"))
            else:
                discard_gear(move, hero, card)


class PickTreasure(Question, frozen=True):
    seat: int
    source: Source

    def ask(self, board: Dungeon) -> Decision:
        options = [Option("top:", say("The top card of the gear deck"))] if board.secrets.gear_deck else []
        options += [gear_option(board, card) for card in board.table.gear_discards]
        who = board.pack.name(board.hero(self.seat).card)
        prompt = say("Treasure! {hero} draws new gear, or takes some from the discards.", hero=who)
        return Decision(self.seat, prompt, say("{hero} is picking a treasure.", hero=who), options)

    def resolve(self, move: Move, answer: Answer) -> None:
        discards = move.board.table.gear_discards
        cards = [discards.pop(discards.index(answer.choice))] if answer.choice in discards else draw_gear(move, 1)
        offer(move, move.board.hero(self.seat), cards, self.source)


class PickOwnGear(Question, frozen=True):
    seat: int
    to: Literal["discard", "restore"]
    source: Source

    def ask(self, board: Dungeon) -> Decision:
        hero, who = board.hero(self.seat), board.pack.name(board.hero(self.seat).card)
        if self.to == "discard":
            prompt, cards = say("{hero} must discard a piece of gear. Which?", hero=who), _unused(hero)
        else:
            prompt, cards = say("{hero} restores a piece of gear. Which?", hero=who), _restorable(hero, self.source)
        doing = say("{hero} is picking a piece of gear.", hero=who)
        return Decision(self.seat, prompt, doing, [gear_option(board, card) for card in cards])

    def resolve(self, move: Move, answer: Answer) -> None:
        hero = move.board.hero(self.seat)
        if self.to == "discard":
            discard_gear(move, hero, answer.choice, self.source)
        else:
            restore(move, hero, answer.choice, self.source)


def _grantable(board: Board, effect: fx.Grant) -> list[str]:
    table = board.table
    taken = {*table.reserved, *(card for hero in table.heroes for card in (*hero.gear, *hero.offered))}
    named = effect.cards or [id for id, card in board.pack.gear.items() if card.legendary]
    return [card for card in dict.fromkeys(named) if card not in taken]


@handles(fx.Grant, only_if=lambda board, effect, *_: bool(_grantable(board, effect)))
def _grant(move: Move, effect: fx.Grant, source: Source, hero: Hero) -> None:
    move.then(GrantGear(hero.seat, effect, source))


class GrantGear(Step, frozen=True):
    """A step of its own, so that of several heroes each chooses from what the one before has left."""

    seat: int
    effect: fx.Grant
    source: Source

    def run(self, move: Move) -> None:
        board, cards = move.board, _grantable(move.board, self.effect)
        if cards and not self.effect.cards:
            cards = [move.pick(cards)]
        for card in cards:
            for pile in (board.secrets.gear_deck, board.table.gear_discards):
                if card in pile:
                    pile.remove(card)
            board.secrets.dealt[card] = 1
        offer(move, board.hero(self.seat), cards, self.source)


def _no_treasure(board: Board) -> Lapsed | None:
    if board.tutorial:
        return Lapsed("tutorial_treasure")
    run_out = isinstance(board, Dungeon) and not board.secrets.gear_deck and not board.table.gear_discards
    return Lapsed("no_gear") if run_out else None


def _can_find(board: Board, effect: fx.Treasure, source: Source, hero: Hero) -> bool:
    return not (has_a_say(effect, source) and _no_treasure(board))


@handles(fx.Treasure, only_if=_can_find)
def _treasure(move: Move, effect: fx.Treasure, source: Source, hero: Hero) -> None:
    if lapsed := _no_treasure(move.board):
        move.tell(lapsed)
    else:
        move.then(PickTreasure(hero.seat, source))


@handles(fx.LoseGear, only_if=lambda _board, _effect, _source, hero: bool(_unused(hero)))
def _lose(move: Move, effect: fx.LoseGear, source: Source, hero: Hero) -> None:
    move.then(PickOwnGear(hero.seat, "discard", source))


@handles(fx.RestoreGear, only_if=lambda _board, _effect, source, hero: bool(_restorable(hero, source)))
def _restore(move: Move, effect: fx.RestoreGear, source: Source, hero: Hero) -> None:
    move.then(PickOwnGear(hero.seat, "restore", source))


@handles(fx.Deplete, only_if=lambda _board, _effect, source, you: source.card in _unused(you))
def _deplete(move: Move, effect: fx.Deplete, source: Source, you: Hero) -> None:
    deplete(move, you, source.card)


@handles(fx.GainCapacity)
def _gain_capacity(move: Move, effect: fx.GainCapacity, source: Source, hero: Hero) -> None:
    raise_capacity(move, hero, source)
