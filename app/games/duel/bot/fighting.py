"""Judging combats: whom to attack, and whether to protect."""

from ..content.vocabulary import Change
from ..rules.fighters import attackers, blows, defenders, protectors, usable_weapons
from ..rules.stats import changed
from ..state import SEATS, Piece
from .outlook import WIN, Outlook

_NO_CHANGE = Change()
_RETURN_STRIKE = 0.6
"""How much of a defending hero's strike counts: it costs resources, and leaves the way open for the next attacker."""


def best_weapon(outlook: Outlook, seat: int) -> Piece | None:
    weapons = outlook.pack.weapons
    usable = usable_weapons(outlook.board, seat)
    return max(usable, key=lambda one: (outlook.stats[one.id].attack, -weapons[one.card].strike_cost), default=None)


def fight_gain(
    outlook: Outlook, attacker: Piece, defender: Piece, boosted: Piece | None = None, by: Change = _NO_CHANGE
) -> float:
    """For the attacker's side."""
    ours, theirs = (by if piece is boosted else _NO_CHANGE for piece in (attacker, defender))
    attacking, defending = outlook.armed(attacker), outlook.armed(defender)
    if boosted:
        attacking, defending = changed(attacking, [ours]), changed(defending, [theirs])
    dealt, taken = blows(attacking, defending)
    gain = outlook.hurt(defender, dealt, theirs.health) if dealt else 0
    loss = outlook.hurt(attacker, taken, ours.health) if taken else 0
    return gain - loss * (_RETURN_STRIKE if defender.id in SEATS and loss < WIN / 2 else 1)


def attack_gain(outlook: Outlook, attacker: Piece, defender: Piece, by: Change | None = None) -> float:
    """Reckoning with the protector that would be worst for the attacker."""
    boosted = attacker if by else None
    return min(
        fight_gain(outlook, attacker, met, boosted, by or _NO_CHANGE)
        for met in (defender, *protectors(outlook.board, outlook.stats, attacker, defender.id))
    )


def best_attack(outlook: Outlook, attacker: Piece, by: Change | None = None) -> tuple[float, Piece]:
    """There has to be a legal defender."""
    targets = defenders(outlook.board, outlook.stats, 1 - attacker.seat)
    attack = outlook.armed(attacker).attack
    if targets[0].id in SEATS and attack and _can_finish(outlook):
        return WIN / 2 + attack, targets[0]
    gain, defender = max(((attack_gain(outlook, attacker, one, by), one) for one in targets), key=lambda pair: pair[0])
    return gain - _missed_at_home(outlook, attacker), defender


def _can_finish(outlook: Outlook) -> bool:
    """Whether all attackers together destroy the opposing hero, with the strongest of them stopped by protectors."""
    board, stats, enemy = outlook.board, outlook.stats, 1 - outlook.seat
    attacks = sorted(outlook.armed(piece).attack for piece in attackers(board, stats, outlook.seat))
    guards = sum("protector" in stats[piece.id].keywords and not piece.exhausted for piece in board.allies(enemy))
    defence = board.defence(board.hero(enemy))
    return sum(attacks[: max(0, len(attacks) - guards)]) - defence >= outlook.health_left(board.hero(enemy))


def _missed_at_home(outlook: Outlook, attacker: Piece) -> float:
    """A protector that attacks is still exhausted in the opponent's turn."""
    if "protector" not in outlook.stats[attacker.id].keywords:
        return 0
    threats = [outlook.stats[ally.id].attack for ally in outlook.board.allies(1 - attacker.seat)]
    if sum(threats) >= outlook.health_left(outlook.board.hero(attacker.seat)):
        return 6
    return 0.7 if threats else 0


def pending_fight(outlook: Outlook) -> tuple[Piece, Piece] | None:
    """The attacker and the defender of the combat that is under way or proposed."""
    table = outlook.table
    if table.combat:
        ids = [table.combat.attacker, table.combat.defender]
    elif table.chain and table.chain[0].kind == "proposal":
        ids = [named.id for named in (table.chain[0].source, *table.chain[0].targets) if named]
    else:
        return None
    return (table.pieces[ids[0]], table.pieces[ids[1]]) if all(id in table.pieces for id in ids) else None
