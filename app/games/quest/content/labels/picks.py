"""The cards that a field may name, by their ids."""

from collections.abc import Mapping

from app.kernel.words import Words, say

from ...rules.decks import RANDOM
from ..cards import Card, Pack


def _names(cards: Mapping[str, Card]) -> dict[str, Words]:
    return {id: card.name for id, card in cards.items()}


def enemies(pack: Pack) -> dict[str, Words]:
    return _names(pack.enemies)


def lesser_enemies(pack: Pack) -> dict[str, Words]:
    return {id: card.name for id, card in pack.enemies.items() if card.rank != "nemesis"}


def nemeses(pack: Pack) -> dict[str, Words]:
    return {id: card.name for id, card in pack.enemies.items() if card.rank == "nemesis"}


def locations(pack: Pack) -> dict[str, Words]:
    return {RANDOM: say("(a random one of the tier)"), **_names(pack.locations)}


def exploration(pack: Pack) -> dict[str, Words]:
    return _names(pack.exploration)


def gear(pack: Pack) -> dict[str, Words]:
    return _names(pack.gear)


def for_the_pool(pack: Pack) -> dict[str, Words]:
    return gear(pack) | enemies(pack) | exploration(pack)


def quests(pack: Pack) -> dict[str, Words]:
    return _names(pack.quests)
