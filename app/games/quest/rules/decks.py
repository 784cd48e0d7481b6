"""Building the decks (Q4, Q5)."""

from collections import Counter

from ..content.cards import Pack, Rank, Stage
from ..steps import Move

RANDOM = "random"


def random_enemies(pack: Pack, tier: int | None, rank: Rank) -> list[str]:
    """Every copy that could be added at random."""
    kinds = pack.enemies.items()
    return [
        id
        for id, card in kinds
        if (card.tier, card.rank, card.quest_only) == (tier, rank, False)
        for _ in range(card.copies)
    ]


def random_locations(pack: Pack, tier: int | None) -> list[str]:
    return [id for id, card in pack.locations.items() if card.tier == tier and not card.quest_only]


def build_gear_deck(move: Move) -> None:
    pack, table, secrets = move.board.pack, move.board.table, move.board.secrets
    held = [card for hero in table.heroes for card in hero.gear]
    away = {*held, *table.reserved}
    free = [id for id, card in pack.gear.items() if id not in away and (not card.legendary or id in table.pool)]
    secrets.gear_deck = move.shuffled(free)
    _note_dealt(move, free + held)


def build_exploration_deck(move: Move) -> None:
    board = move.board
    added = {*board.quest.add_exploration, *board.table.pool}
    cards = [
        id
        for id, card in board.pack.exploration.items()
        if (not card.quest_only or id in added) and id not in board.quest.remove_exploration
        for _ in range(card.copies)
    ]
    board.secrets.exploration_deck = move.shuffled(cards)
    _note_dealt(move, cards)


def build_stage_decks(move: Move, stage: Stage) -> None:
    """The enemies of an earlier stage are put away, but for those in play."""
    board, pack, table, secrets = move.board, move.board.pack, move.board.table, move.board.secrets
    tier = stage.tier or board.quest.tier
    _note_dealt(move, secrets.enemy_deck + secrets.unseen_discards + table.enemy_discards, -1)
    named = Counter(stage.enemies)
    enemies = list(named.elements())
    counts: dict[Rank, int] = {"standard": stage.standard, "elite": stage.elite}
    for rank, count in counts.items():
        enemies += move.shuffled((Counter(random_enemies(pack, tier, rank)) - named).elements())[:count]
    if table.stage == 0:
        enemies += [card for card in table.pool if card in pack.enemies and card not in board.quest.nemeses]
    # There is one of each nemesis, and once it has been in play it is never shuffled in again (Q47).
    nemeses = dict.fromkeys(card for card in enemies if pack.enemies[card].rank == "nemesis")
    met = {*table.slain_nemeses, *(enemy.card for enemy in table.enemies)}
    enemies = [card for card in enemies if card not in nemeses] + [card for card in nemeses if card not in met]
    secrets.enemy_deck, secrets.unseen_discards, table.enemy_discards = move.shuffled(enemies), [], []
    _note_dealt(move, enemies)

    used = {*table.visited, *(id for each in board.quest.stages for id in each.locations)}
    spare = move.shuffled(id for id in random_locations(pack, tier) if id not in used)
    secrets.location_deck = [spare.pop() if id == RANDOM else id for id in reversed(stage.locations)]


def _note_dealt(move: Move, cards: list[str], change: int = 1) -> None:
    dealt = move.board.secrets.dealt
    for card in cards:
        dealt[card] = dealt.get(card, 0) + change
