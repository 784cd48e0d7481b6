"""The final score, and where the glory came from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.games.common.legends import Sign

from ..state import Clan
from .faces import GLORY_SIGNS


class Share(NamedTuple):
    source: str
    sign: Sign
    glory: int
    start: float
    width: float
    """In hundredths of the longest bar. Glory that was lost has none."""


class Standing(NamedTuple):
    seat: int
    place: int
    clan: Clan
    shares: list[Share]


def standings(clans: Sequence[Clan]) -> list[Standing]:
    """The best first. Equals share a place, and who gave up comes last."""
    merits = [(not clan.conceded, clan.score) for clan in clans]
    longest = max(sum(max(glory, 0) for glory in clan.glory.values()) for clan in clans) or 1
    found = [
        Standing(seat, 1 + sum(merit > merits[seat] for merit in merits), clan, list(_shares(clan, longest)))
        for seat, clan in enumerate(clans)
    ]
    return sorted(found, key=lambda standing: standing.place)


def _shares(clan: Clan, longest: int) -> Iterator[Share]:
    start = 0.0
    for source, sign in GLORY_SIGNS.items():
        glory = clan.glory.get(source, 0)
        width = 100 * max(glory, 0) / longest
        yield Share(source, sign, glory, round(start, 2), round(width, 2))
        start += width
