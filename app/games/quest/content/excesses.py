"""What a pack can have too much of for a table to stay quick, and for its state to be exported."""

from collections.abc import Iterator

from app.games.common.faults import Path
from app.kernel.game import Fault
from app.kernel.words import say

from .cards import Card, Pack

MOST_COPIES = 5000
"""In one deck. Each is in every stored state."""
MOST_PASSIVES = 30
"""On one card, with each of their conditions counted as one more. The odds read them all, again and again."""


def excesses(pack: Pack) -> Iterator[Fault]:
    if 3 * pack.dice.white.count("critical") > len(pack.dice.white):
        yield Fault(("dice", "white"), say("At most a third of a die's faces can be criticals."))
    for path, copies in _decks(pack):
        if copies > MOST_COPIES:
            yield Fault(path, say("A deck can have at most {limit} cards, counting every copy.", limit=MOST_COPIES))
    for path, card in _cards(pack):
        if sum(1 + len(passive.when) for passive in card.passives) > MOST_PASSIVES:
            cause = say("A card can have {limit} standing changes, counting their conditions.", limit=MOST_PASSIVES)
            yield Fault((*path, "passives"), cause)


def _decks(pack: Pack) -> Iterator[tuple[Path, int]]:
    yield ("enemies",), sum(card.copies for card in pack.enemies.values())
    yield ("exploration",), sum(card.copies for card in pack.exploration.values())
    for id, quest in pack.quests.items():
        for index, stage in enumerate(quest.stages):
            yield ("quests", id, "stages", index, "enemies"), sum(stage.enemies.values())


def _cards(pack: Pack) -> Iterator[tuple[Path, Card]]:
    for deck in ("heroes", "enemies", "locations", "gear", "quests"):
        yield from (((deck, id), card) for id, card in getattr(pack, deck).items())
    for id, hero in pack.heroes.items():
        for kind, pair in hero.actions.items():
            yield ("heroes", id, "actions", kind, "basic"), pair.basic
            yield ("heroes", id, "actions", kind, "advanced"), pair.advanced
