"""Who may attack, defend, protect and strike, and what they deal each other."""

from ..board import Board
from ..content.vocabulary import Change
from ..state import SEATS, Piece
from .stats import Stats, changed
from .triggers import attack_watchers


def can_attack(piece: Piece, stats: Stats) -> bool:
    return not piece.exhausted and "attack" not in stats.cannot and (not piece.fresh or "eager" in stats.keywords)


def attackers(board: Board, stats: dict[int, Stats], seat: int) -> list[Piece]:
    return [piece for piece in (*board.allies(seat), board.hero(seat)) if can_attack(piece, stats[piece.id])]


def is_harmless_hero(board: Board, stats: dict[int, Stats], piece: Piece) -> bool:
    """Its attack would be legal, but could deal no damage and set nothing off."""
    if piece.id not in SEATS or stats[piece.id].attack or board.pack.arms_heroes or usable_weapons(board, piece.seat):
        return False
    return not any(one.at == "attack" for other in attack_watchers(board, piece) for one in board.card(other).triggers)


def defenders(board: Board, stats: dict[int, Stats], seat: int) -> list[Piece]:
    """This seat's characters that may be chosen as the defender."""
    return [piece for piece in board.characters(seat) if "submerged" not in stats[piece.id].keywords]


def protectors(board: Board, stats: dict[int, Stats], attacker: Piece, defender: int) -> list[Piece]:
    if "slippery" in stats[attacker.id].keywords:
        return []
    return [
        piece
        for piece in board.characters(1 - attacker.seat)
        if "protector" in stats[piece.id].keywords
        and "protect" not in stats[piece.id].cannot
        and not piece.exhausted
        and piece.id != defender
    ]


def usable_weapons(board: Board, seat: int) -> list[Piece]:
    """Ready, and with a strike cost that this seat can pay."""
    funds, cards = len(board.ready_resources(seat)), board.pack.weapons
    return [one for one in board.weapons(seat) if not one.exhausted and cards[one.card].strike_cost <= funds]


def weapons_to_strike_with(board: Board, seat: int) -> list[Piece]:
    combat = board.table.combat
    if combat is None or combat.step != "defend" or seat not in (combat.attacker, combat.defender):
        return []
    if combat.attacker not in board.table.pieces or combat.defender not in board.table.pieces:
        return []
    return [] if _has_struck(board, seat) else usable_weapons(board, seat)


def armed(board: Board, stats: dict[int, Stats], piece: Piece) -> Stats:
    """For looking ahead: a hero who has not struck yet is taken to strike with the best weapon that it can."""
    if piece.id not in SEATS or _has_struck(board, piece.seat):
        return stats[piece.id]
    attack = max((stats[one.id].attack for one in usable_weapons(board, piece.seat)), default=0)
    return changed(stats[piece.id], [Change(attack=attack)])


def _has_struck(board: Board, seat: int) -> bool:
    return board.table.combat is not None and any(strike.seat == seat for strike in board.table.combat.strikes)


def blows(attacker: Stats, defender: Stats) -> tuple[int, int]:
    """The damage to the defender, and that to the attacker."""
    return attacker.attack, 0 if "outranging" in attacker.keywords else defender.attack
