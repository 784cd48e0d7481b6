"""What a face-up enemy would do if it were activated now (Q33 to Q35, Q38, Q40)."""

from collections import Counter
from typing import Literal, TypeAlias

from msgspec.structs import replace

from app.kernel.records import Value
from app.kernel.words import Words, join, say, say_n

from ..board import MOST_ENGAGED, Board
from ..content.cards import EnemyCard
from ..rules.modifiers import attack_of
from ..state import Enemy
from .faces import Face, Faces

Unsettled: TypeAlias = Literal["activator", "prey"]
"""Whoever activates it, or one of the most wounded."""
Victim: TypeAlias = int | Unsettled


class Intent(Value, frozen=True):
    wounds: tuple[tuple[Face | Unsettled, int], ...]
    more: bool
    """Its card also has effects of its own, which are not counted here."""

    @property
    def brief(self) -> Words:
        if not self.wounds:
            return say("Special") if self.more else say("No wounds")
        names = [(victim.name if isinstance(victim, Face) else say("A hero"), n) for victim, n in self.wounds]
        return join((say("{hero} −{n}", hero=name, n=n) for name, n in names), ", ")

    @property
    def sentence(self) -> Words:
        sentences = [_sentence(victim, n) for victim, n in self.wounds]
        if self.more:
            sentences.append(say("Its own text applies too.") if self.wounds else say("See its text."))
        outcome = join(sentences, " ") if sentences else say("Nobody is wounded.")
        return say("When activated: {outcome}", outcome=outcome)


def intent_of(board: Board, faces: Faces, enemy: Enemy, card: EnemyCard) -> Intent:
    wounds = tuple(
        (faces[board.hero(victim).card] if isinstance(victim, int) else victim, n)
        for victim, n in _wounds(board, enemy, card).items()
        if n
    )
    engages = "hunt" in card.bar or ("advance" in card.bar and (enemy.seat is None or "retreat" in card.bar))
    wakes = engages and any(trigger.at == "engages" for trigger in card.triggers)
    return Intent(wounds, wakes or not all(isinstance(step, str) for step in card.bar))


def _wounds(board: Board, enemy: Enemy, card: EnemyCard) -> dict[Victim, int]:
    activator = _only([hero.seat for hero in board.standing()], "activator") if enemy.seat is None else enemy.seat
    place: Victim | None = enemy.seat
    wounds = Counter[Victim]()
    for step in card.bar:
        if step == "inflict":
            wounds[activator if place is None else place] += _attack(board, enemy, card, place)
        elif step == "retreat":
            place = None
        elif step in ("advance", "hunt"):
            place = activator if step == "advance" else _prey(board, wounds)
            if isinstance(place, int) and place != enemy.seat and len(board.engaged(place)) >= MOST_ENGAGED:
                wounds[place] += _attack(board, enemy, card, None)
                place = None
    return wounds


def _only(seats: list[int], otherwise: Victim) -> Victim:
    return seats[0] if len(seats) == 1 else otherwise


def _prey(board: Board, dealt: Counter[Victim]) -> Victim:
    wounds = {hero.seat: hero.wounds + dealt[hero.seat] for hero in board.standing()}
    return _only([seat for seat in wounds if wounds[seat] == max(wounds.values())], "prey")


def _attack(board: Board, enemy: Enemy, card: EnemyCard, place: Victim | None) -> int:
    """Its attack may depend on where it stands by then."""
    if not card.attack_bonus or place == enemy.seat or isinstance(place, str):
        return attack_of(board, enemy)
    moved = replace(enemy, seat=place)
    enemies = [moved if other is enemy else other for other in board.table.enemies]
    active = board.table.active if enemy.seat is None else enemy.seat
    return attack_of(Board(board.pack, replace(board.table, enemies=enemies, active=active)), moved)


def _sentence(victim: Face | Unsettled, n: int) -> Words:
    if victim == "activator":
        return say_n("Whoever activates it suffers {n} wound.", "Whoever activates it suffers {n} wounds.", n)
    if victim == "prey":
        return say_n("The most wounded hero suffers {n} wound.", "The most wounded hero suffers {n} wounds.", n)
    return say_n("{hero} suffers {n} wound.", "{hero} suffers {n} wounds.", n, hero=victim.name)
