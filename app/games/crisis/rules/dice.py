"""The die, and which dice of a roll an effect takes (X3, X36, X37)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ..content.vocabulary import Face, Soften
from ..state import Figure, Roll

DIE: tuple[Face, ...] = ("critical", "wild", "hit", "hit", "block", "blank", "blank", "failure")
DODGED_DAMAGE = 3
MOST_DICE = 20
"""In a pool. A pack could pile up hundreds, whose exact odds would hold up the server."""


def succeeding(attacking: bool, blanks_count: bool = False) -> tuple[Face, ...]:
    plain: tuple[Face, ...] = ("critical", "wild", "hit" if attacking else "block")
    return (*plain, "blank") if blanks_count else plain


def successes(roll: Roll, attacking: bool) -> list[int]:
    """Their places in the roll."""
    good = succeeding(attacking, roll.blanks_count)
    return [at for at, face in enumerate(roll.faces) if face in good]


def misses(roll: Roll, attacking: bool) -> list[int]:
    """The places of the dice that could be made better. A failure cannot."""
    kept = (*succeeding(attacking, roll.blanks_count), "failure")
    return [at for at, face in enumerate(roll.faces) if face not in kept]


def shows(faces: Sequence[Face], symbols: Iterable[Face]) -> bool:
    return Counter(symbols) <= Counter(faces)


def by_need(roll: Roll, attacking: bool, needed: Counter[Face]) -> tuple[list[int], list[int]]:
    """The successes that a rule with symbols needs, and the others."""
    wanted, spare, left = list[int](), list[int](), Counter(needed)
    for at in successes(roll, attacking):
        (wanted if left[roll.faces[at]] > 0 else spare).append(at)
        left[roll.faces[at]] -= 1
    return wanted, spare


def final_pool(figure: Figure, dice: int, attacking: bool) -> int:
    return min(max(dice - (("dazzled" if attacking else "brittle") in figure.conditions), 1), MOST_DICE)


def softened(damage: int, effect: Soften) -> int:
    return (damage + 1) // 2 if effect.damage == "half" else max(damage - effect.damage, 0)
