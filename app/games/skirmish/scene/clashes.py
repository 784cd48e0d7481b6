"""The cards that decide something: an attack, and the recovery tests."""

from dataclasses import dataclass
from typing import NamedTuple

from app.games.common.printing import Printable
from app.kernel.words import Words, say, say_as

from ..content.cards import Pack
from ..content.playing_cards import Card
from ..rules.rounds import RECOVERY
from ..state import Clash, Harm, Modifier, Recovery, Who
from ..text.names import MODIFIERS
from .faces import Face, faces_of
from .playing import PLAYING_CARDS, PlayingCard

_HARMS: dict[Harm, Words] = {
    "none": say_as("skirmish", "Unharmed"),
    "down": say_as("skirmish", "Incapacitated"),
    "out": say_as("skirmish", "Put out"),
}


class Fighter(NamedTuple):
    who: Who
    face: Face
    modifiers: tuple[tuple[Modifier, int], ...]
    card: PlayingCard | None
    from_hand: bool

    @property
    def bonus(self) -> int:
        return sum(amount for _, amount in self.modifiers)

    @property
    def terms(self) -> list[tuple[Words, int]]:
        return [(MODIFIERS[modifier], amount) for modifier, amount in self.modifiers]


@dataclass(frozen=True)
class Fight(Printable):
    shot: bool
    attacker: Fighter
    defender: Fighter
    harm: Harm | None
    large_win: int

    @property
    def verdict(self) -> Words:
        return _HARMS[self.harm] if self.harm else say("Choosing cards…")

    @property
    def by_suit(self) -> bool:
        """Whether the totals are equal."""
        one, other = self.attacker, self.defender
        return bool(one.card and other.card and one.card.value + one.bonus == other.card.value + other.bonus)


def fight_of(pack: Pack, clash: Clash) -> Fight:
    def fighter(who: Who, modifiers: dict[Modifier, int], card: Card | None, from_hand: bool) -> Fighter:
        shown = None if card is None else PLAYING_CARDS[card]
        return Fighter(who, faces_of(pack)[who.kind], tuple(modifiers.items()), shown, from_hand)

    cards = clash.cards or (None, None)
    attacker = fighter(clash.attacker, clash.attack, cards[0], clash.from_hand[0])
    defender = fighter(clash.defender, clash.defence, cards[1], clash.from_hand[1])
    return Fight(clash.shot, attacker, defender, clash.harm, clash.large_win)


class Test(NamedTuple):
    who: Who
    face: Face
    card: PlayingCard
    toughness: int
    passed: bool


@dataclass(frozen=True)
class Recoveries(Printable):
    tests: tuple[Test, ...]
    needed = RECOVERY


def recoveries_of(pack: Pack, tests: list[Recovery]) -> Recoveries:
    def shown(test: Recovery) -> Test:
        kind = test.who.kind
        return Test(test.who, faces_of(pack)[kind], PLAYING_CARDS[test.card], pack.figures[kind].toughness, test.passed)

    return Recoveries(tuple(map(shown, tests)))
