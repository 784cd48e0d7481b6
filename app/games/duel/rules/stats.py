"""What cards in play amount to right now, with all that changes them."""

from app.kernel.records import Value

from ..board import Board
from ..content.cards import Ally, Card, Hero, Weapon
from ..content.vocabulary import Ban, Change, Keyword


class Stats(Value, frozen=True):
    attack: int = 0
    health: int = 0
    """Before damage. 0 for what is no character."""
    keywords: tuple[Keyword, ...] = ()
    cannot: tuple[Ban, ...] = ()


_BLANK = Stats()


def printed(card: Card) -> Stats:
    if isinstance(card, Ally):
        return Stats(card.attack, card.health, card.keywords)
    if isinstance(card, Hero):
        return Stats(0, card.health)
    return Stats(card.attack) if isinstance(card, Weapon) else _BLANK


def stats_of(board: Board) -> dict[int, Stats]:
    """For every piece, by its id."""
    cards, table = board.pack.cards, board.table
    stats: dict[int, Stats] = {}
    changes: dict[int, list[Change]] = {}
    for id, piece in table.pieces.items():
        card = cards[piece.card]
        stats[id] = printed(card)
        if piece.boosts:
            changes.setdefault(id, []).extend(piece.boosts)
        for aura in () if piece.turned_over else card.ongoing:
            for other in board.group(aura.to, piece.seat, id, piece.host):
                changes.setdefault(other.id, []).append(aura)
    for strike in table.combat.strikes if table.combat else ():
        changes.setdefault(strike.seat, []).append(Change(attack=strike.attack))
    for id, all_of_them in changes.items():
        stats[id] = changed(stats[id], all_of_them)
    return stats


def changed(stats: Stats, changes: list[Change]) -> Stats:
    attack, health, keywords, cannot = stats.attack, stats.health, stats.keywords, stats.cannot
    for change in changes:
        attack += change.attack
        health += change.health
        keywords += change.keywords
        cannot += change.cannot
    return Stats(max(0, attack), health, tuple(dict.fromkeys(keywords)), tuple(dict.fromkeys(cannot)))
