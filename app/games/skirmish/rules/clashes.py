"""The numbers of an attack, and its exact odds (S5)."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from app.games.field.measuring import within
from app.games.field.things import Base

from ..board import Board
from ..content.cards import Weapon
from ..content.playing_cards import DECK, Card, card_of, raised, value_of
from ..content.vocabulary import CM
from ..state import Clash, Figure, Harm, Modifier

AIM, LONG_RANGE, SCATTER, COVER = 2, -2, 2, 3
LARGE_WIN, BRUTAL_WIN = 6, 4


def clash_of(board: Board, attacker: Figure, defender: Figure, *, shot: bool, at: Base | None = None) -> Clash:
    """`at` is where the attacker would stand, having moved and so lost its aim."""
    profile, weapon = board.profile(attacker), board.weapon(attacker)
    attack: dict[Modifier, int] = {"skill": profile.melee, "weapon": weapon.melee}
    defence: dict[Modifier, int] = {"toughness": board.profile(defender).toughness}
    if shot:
        base, target = at or board.base(attacker), board.base(defender)
        close = within(base, target, weapon.range * CM // 2)
        attack = {
            "skill": profile.shooting,
            "weapon": weapon.shot,
            "aim": aim_bonus(weapon) * (attacker.aiming and at is None),
            "long_range": LONG_RANGE * (not close),
            "scatter": SCATTER * (close and "scatter" in weapon.traits),
        }
        defence["cover"] = COVER * has_cover(board, defender, target, weapon, base)
    large_win = BRUTAL_WIN if "brutal" in weapon.traits else LARGE_WIN
    return Clash(attacker.who, defender.who, shot, _counting(attack), _counting(defence), large_win)


def aim_bonus(weapon: Weapon) -> int:
    return 2 * AIM if "sighted" in weapon.traits else AIM


def has_cover(board: Board, figure: Figure, at: Base, against: Weapon, source: Base) -> bool:
    return bool(board.hostage(figure)) or ("piercing" not in against.traits and board.ground.covers(source, at))


def _counting(modifiers: dict[Modifier, int]) -> dict[Modifier, int]:
    return {name: by for name, by in modifiers.items() if by}


def harm_of(clash: Clash, attack: Card, defence: Card) -> Harm | None:
    """None for an exact tie."""
    total = raised(attack, clash.edge)
    if total == defence:
        return None
    if total < defence:
        return "none"
    return "out" if value_of(total) - value_of(defence) >= clash.large_win else "down"


class Odds(NamedTuple):
    win: float
    out: float
    """Part of `win`."""


def odds_of(clash: Clash, attacks: Sequence[Card], defences: Sequence[Card]) -> Odds:
    """For one card from each, both in order. Exact ties are left out, since they are drawn again."""
    wins = outs = decided = 0
    edge, possible = clash.edge, set(defences)
    for card in attacks:
        total = raised(card, edge)
        wins += bisect_left(defences, total)
        outs += bisect_left(defences, card_of(value_of(total) - clash.large_win + 1, "diamonds"))
        decided += len(defences) - (total in possible)
    return Odds(wins / decided, outs / decided) if decided else odds_of(clash, DECK, DECK)
