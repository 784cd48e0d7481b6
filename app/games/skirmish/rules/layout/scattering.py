"""Fair terrain (S14): cover for each place and zone, then more at random, mirrored where the zones are."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from app.games.common.printing import Same
from app.games.field.measuring import within
from app.games.field.plane import COMPASS, heading, rounded, step, turned
from app.games.field.things import Base, Piece
from app.games.field.zones import Zone
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Point

from ...content.cards import Pack
from ...content.vocabulary import CM
from ...state import Layout, Placed
from ..ground import piece_of, token_of
from .fairness import COVER_FOR_PLACES, WIDEST_BASE, Survey

VARIANTS = 1_000_000
ATTEMPTS = 30
AREA_FOR_A_PIECE = 480 * CM * CM
_LANE = 2 * WIDEST_BASE + CM // 2
"""Between two pieces, and along the edges."""


def with_terrain(pack: Pack, scenario: str, layout: Layout, variant: int) -> Layout:
    """The first fair one. Where a pack's terrain allows none, the least unfair."""
    return _with_terrain(Same(pack), scenario, layout, variant)


@lru_cache(maxsize=32)
def _with_terrain(pack: Same[Pack], scenario: str, layout: Layout, variant: int) -> Layout:
    chance, tried = Chance(seed_from(variant)), []
    for _ in range(ATTEMPTS):
        attempt = Scatter(pack.value, scenario, layout, chance).finished()
        if not (unfair := list(Survey(pack.value, scenario, attempt).of_terrain())):
            return attempt
        tried.append((len(unfair), attempt))
    return min(tried, key=lambda pair: pair[0])[1]


class Scatter:
    def __init__(self, pack: Pack, scenario: str, layout: Layout, chance: Chance) -> None:
        self.pack, self.layout, self.chance = pack, layout, chance
        self.middle = layout.middle
        self.tokens = [token_of(place) for place in layout.places]
        self.mirrored = all(any(one.holds(self._mirror(zone.centre)) for one in layout.zones) for zone in layout.zones)
        self.laid: dict[Placed, Piece] = {}
        landmarks = pack.scenarios[scenario].landmarks
        for mark in landmarks:
            at = mark.at[0] * layout.width // 100, mark.at[1] * layout.height // 100
            placed = Placed(len(self.laid) + 1, mark.terrain, at, 90 * mark.turned)
            self.laid[placed] = piece_of(pack.terrain[mark.terrain], placed)
        special = {mark.terrain for mark in landmarks}
        self.kinds = [id for id in pack.terrain if id not in special] or list(pack.terrain)
        self.tall = [id for id in self.kinds if pack.terrain[id].bulk == "tall"] or self.kinds

    def finished(self) -> Layout:
        for place in reversed(self.layout.places):
            token = token_of(place)
            if place.kind in ("marker", "site", "target") and not self._covered(token):
                # On the inner side a building keeps the places out of each other's sight.
                self._beside(token, self.kinds if place.kind == "site" else self.tall)
        for zone in self.layout.zones:
            if not self._covered(front := Base(zone.closest(self.middle), 2 * CM)):
                self._beside(front, self.kinds)
        wanted = self.layout.width * self.layout.height // AREA_FOR_A_PIECE
        for _ in range(6 * wanted):
            if len(self.laid) < wanted:
                at = self.chance.below(self.layout.width), self.chance.below(self.layout.height)
                self._lay(self.chance.pick(self.kinds), 90 * self.chance.below(2), at)
        return replace(self.layout, pieces=tuple(self.laid))

    def _covered(self, token: Base) -> bool:
        return any(within(token, piece, COVER_FOR_PLACES - 2 * CM) for piece in self.laid.values())

    def _beside(self, token: Base, preferred: Sequence[str]) -> None:
        inward = heading(token.at, self.middle)
        for kind in (self.chance.pick(preferred), *self.chance.shuffled(self.kinds)[:3]):
            terrain = self.pack.terrain[kind]
            for x, y in (turned(inward, COMPASS[turn]) for turn in (0, 6, -6, 12, -12, 18, -18, 24)):
                # With its long side to the token.
                far = token.radius + terrain.depth * CM // 2 + 4 * CM + self.chance.below(2 * CM)
                if self._lay(kind, 90 * (abs(x) > abs(y)), rounded(step(token.at, (x, y), far))):
                    return

    def _lay(self, kind: str, turn: int, at: Point) -> bool:
        if not self._put(kind, turn, at):
            return False
        if self.mirrored:
            self._put(kind, turn, self._mirror(at))
        return True

    def _put(self, kind: str, turn: int, at: Point) -> bool:
        placed = Placed(len(self.laid) + 1, kind, at, turn)
        piece = piece_of(self.pack.terrain[kind], placed)
        box = Zone(piece.polygon.left, piece.polygon.top, piece.polygon.right, piece.polygon.bottom)
        fits = (
            min(box.left, box.top, self.layout.width - box.right, self.layout.height - box.bottom) >= _LANE
            and not _reached(self.laid.values(), box, _LANE)
            and not any(_reached([piece], zone, CM) for zone in self.layout.zones)
            and not any(within(token, piece, 2 * CM) for token in self.tokens)
        )
        if fits:
            self.laid[placed] = piece
        return fits

    def _mirror(self, point: Point) -> Point:
        return self.layout.width - point[0], self.layout.height - point[1]


def _reached(pieces: Iterable[Piece], box: Zone, margin: int) -> bool:
    return any(piece.polygon.may_reach((box.left, box.top), (box.right, box.bottom), margin) for piece in pieces)
