"""The ground, its terrain, the deployment zones and the tokens."""

from functools import lru_cache

from app.games.common.printing import Same
from app.games.field.scene import Marker, Mat, Patch, Scenery, stacked
from app.games.field.things import Field
from app.games.field.zones import along_the_edge
from app.kernel.decisions import Point
from app.kernel.words import Words, join, say

from ..board import shape_of
from ..content.cards import INCH
from ..content.pack import Pack
from ..rules.deployment import DEPLOYMENT_RANGE, SIDES
from ..state import TABLE, Edge, Piece
from ..text.names import piece_name, side_name, token_name, token_subject
from .signs import TOKEN_SIGNS


@lru_cache(maxsize=16)
def ground_of(pack: Same[Pack]) -> Mat:
    return Mat(TABLE, TABLE, "″", grid=6 * INCH, ranges=[pack.value.reach(number) for number in range(1, 6)])


@lru_cache(maxsize=256)
def terrain_of(pack: Same[Pack], pieces: tuple[Piece, ...], movable: bool) -> tuple[Scenery, ...]:
    return stacked(_scenery(pack, piece, movable) for piece in pieces)


@lru_cache(maxsize=1024)
def _scenery(pack: Same[Pack], piece: Piece, movable: bool) -> Scenery:
    kind, shape = pack.value.terrain[piece.terrain], shape_of(pack.value, piece)
    facts: list[Words] = [piece_name(pack.value, piece.terrain, piece.id), say("size {n}", n=kind.size)]
    if kind.overhang:
        facts.append(say("figures stand under it"))
    elif kind.fixed:
        facts.append(say("cannot be thrown or destroyed"))
    name = join(facts, ", ")
    return Scenery(
        shape.id,
        name,
        piece.id + 1,
        shape.outline,
        kind.look,
        kind.icon,
        kind.size,
        str(kind.size),
        piece.angle,
        movable,
    )


def edge_outline(pack: Pack, edge: Edge) -> tuple[Point, ...]:
    return along_the_edge(Field(TABLE, TABLE), SIDES[edge], pack.reach(DEPLOYMENT_RANGE)).outline


@lru_cache(maxsize=64)
def zone_of(pack: Same[Pack], seat: int, edge: Edge) -> Patch:
    name = say("The deployment zone of {squad}", squad=side_name(seat))
    return Patch(f"zone-{seat}", name, edge_outline(pack.value, edge), seat)


@lru_cache(maxsize=1024)
def marker_of(same: Same[Pack], id: int, crisis: str, number: int, at: Point, scorer: int | None) -> Marker:
    pack = same.value
    card, name = pack.crises[crisis], token_name(pack, crisis, number)
    if scorer is not None:
        name = say("{token}, scoring for {squad}", token=name, squad=side_name(scorer))
    icon, secure = TOKEN_SIGNS[card.token].icon, card.type == "secure"
    return Marker(
        token_subject(id), name, at, icon, "round" if secure else "diamond", str(number), scorer, pack.reach(1)
    )
