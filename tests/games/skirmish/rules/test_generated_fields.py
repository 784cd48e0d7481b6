"""What holds of every field that is laid out for the players, wherever its terrain happens to fall."""

from itertools import combinations, pairwise
from math import atan2, degrees

import pytest
from msgspec import convert

from app.games.field.measuring import gap
from app.games.field.plane import distance
from app.games.field.zones import Zone
from app.games.skirmish.content.cards import Pack
from app.games.skirmish.events.course import LaidOut
from app.games.skirmish.rules.ground import Ground, token_of
from app.games.skirmish.rules.layout.fairness import Survey
from app.games.skirmish.rules.layout.places import with_places
from app.games.skirmish.rules.layout.scattering import Scatter
from app.games.skirmish.rules.layout.zoning import zoned
from app.games.skirmish.rules.terms import settings_of, terms_of
from app.kernel.chance import Chance, seed_from

from ..small_cards import CORE, DATA, named, pack_with
from ..staging import cm, new_game


def bare(id, seats=2, pack=CORE, gangs=(), **options):
    scenario = pack.scenarios[id]
    terms = terms_of(scenario, {one.id: one.default for one in settings_of(scenario, seats)} | options)
    return with_places(zoned(scenario, terms, seats, gangs), terms, scenario.captives)


def points(layout, kind):
    return [place.at for place in layout.places if place.kind == kind]


def assert_evenly_round_the_middle(layout, ring):
    """As far as directions that are 7.5 degrees apart allow."""
    x, y = layout.middle
    angles = sorted(degrees(atan2(down - y, across - x)) for across, down in ring)
    steps = [after - before for before, after in pairwise([*angles, angles[0] + 360])]
    assert steps == pytest.approx([360 / len(ring)] * len(ring), abs=7.5)


@pytest.mark.rule("S22")
@pytest.mark.parametrize("count", [2, 3, 4, 6])
def test_any_number_of_markers_has_one_in_the_middle_and_the_rest_evenly_round_it(count):
    layout = bare("territory", markers=count, width=120, height=120)
    middle, *ring = points(layout, "marker")
    assert (middle, [place.number for place in layout.places]) == (cm(60, 60), list(range(1, count + 1)))
    assert_evenly_round_the_middle(layout, ring)
    assert min(distance(middle, point) for point in ring) >= 20_000


@pytest.mark.rule("S22", "S23")
@pytest.mark.parametrize(("size", "count"), [(72, 2), (74, 3)])
def test_on_a_tight_field_markers_move_outwards_to_keep_their_distance(size, count):
    middle, *ring = points(bare("territory", markers=count, width=size, height=size), "marker")
    assert min(distance(middle, point) for point in ring) >= 20_000


@pytest.mark.rule("S28")
@pytest.mark.parametrize(("count", "inner"), [(9, 0), (10, 0), (11, 4), (16, 5)])
def test_more_sites_than_one_ring_holds_make_a_second_inside_it(count, inner):
    layout = bare("lost_loot", sites=count, width=120, height=120)
    middle, *rest = sorted(points(layout, "site"), key=lambda point: distance(layout.middle, point))
    near = [point for point in rest if distance(middle, point) < 30_000]
    assert (middle, len(near), len(rest)) == (cm(60, 60), inner, count - 1)
    for ring in filter(None, (near, rest[inner:])):
        assert_evenly_round_the_middle(layout, ring)
    assert list(Survey(CORE, "lost_loot", layout).of_distances()) == []


@pytest.mark.rule("S28")
@pytest.mark.parametrize("count", [3, 4, 6])
def test_exits_are_spread_evenly_along_the_edge(count):
    def along_the_edge(x, y):
        """Clockwise from the top left corner."""
        assert x in (0, 80_000) or y in (0, 120_000)
        return x + y if y == 0 or x == 80_000 else 400_000 - x - y

    ways = sorted(along_the_edge(*at) for at in points(bare("lost_loot", exits=count, width=80, height=120), "exit"))
    assert [after - before for before, after in pairwise(ways)] == pytest.approx([400_000 / count] * (count - 1), abs=2)


@pytest.mark.rule("S36", "S38")
def test_a_raid_has_its_exits_as_far_as_can_be_from_the_approaches_and_its_targets_in_the_town():
    layout = bare("raid", exits=4, width=80, height=120)
    assert points(layout, "exit") == [cm(40, 0), cm(80, 60), cm(40, 120), cm(0, 60)]
    assert layout.town == Zone(*cm(20, 20), *cm(60, 100))
    assert [layout.town.holds(target) for target in points(layout, "target")] == [True] * 4


@pytest.mark.rule("S7", "S8")
def test_captives_and_civilians_stand_evenly_round_the_middle_and_well_inside_the_town():
    layout = bare("rescue", civilians=4)
    for kind, count in (("captive", 3), ("civilian", 4)):
        assert [layout.town.grown(-5_000).holds(at) for at in points(layout, kind)] == [True] * count
        assert_evenly_round_the_middle(layout, points(layout, kind))


@pytest.mark.rule("S15")
@pytest.mark.parametrize(
    ("seats", "figures", "depth"), [(2, 1, 15), (2, 37, 15), (2, 38, 16), (4, 11, 20), (4, 12, 21)]
)
def test_a_zone_grows_only_when_the_last_base_might_find_no_room(seats, figures, depth):
    """Each base of 3 cm that stands bars a disc of 28.3 square cm to the centre of the next."""
    zone = bare("open_fight", seats, gangs=[[1_500] * figures]).zones[0]
    assert zone.bottom - zone.top == depth * 1000


def scattered(id, seats, seed=0, pack=CORE):
    """A first attempt, so that no retry makes up for a fault."""
    layout = Scatter(pack, id, bare(id, seats, pack), Chance(seed_from(seed))).finished()
    return layout, Ground.of(pack, layout).field.pieces


@pytest.mark.rule("S14", "S15")
@pytest.mark.parametrize(("id", "seats"), [("open_fight", 2), ("territory", 4), ("lost_loot", 3), ("raid", 2)])
def test_the_widest_base_passes_every_piece_and_no_piece_touches_a_place_or_a_zone(id, seats):
    layout, pieces = scattered(id, seats)
    boxes = [piece.polygon for piece in pieces]
    assert min(min(box.left, box.top, 90_000 - box.right, 90_000 - box.bottom) for box in boxes) > 4_000
    assert not any(a.may_reach((b.left, b.top), (b.right, b.bottom), 4_000) for a, b in combinations(boxes, 2))
    assert all(gap(token_of(place), piece) > 2_000 for place in layout.places for piece in pieces)
    assert [one for one in Survey(CORE, id, layout).of_terrain() if one.rule == "S15"] == []
    assert [placed.number for placed in layout.pieces] == list(range(1, len(pieces) + 1))


@pytest.mark.rule("S14")
@pytest.mark.parametrize(("seats", "mirrored"), [(2, True), (3, False), (4, True)])
def test_zones_that_face_each_other_get_the_same_terrain(seats, mirrored):
    layout, _ = scattered("open_fight", seats)
    laid = {(one.terrain, one.turn, one.at) for one in layout.pieces}
    twinned = [(kind, turn, (90_000 - x, 90_000 - y)) in laid for kind, turn, (x, y) in laid]
    assert (sum(twinned) > len(twinned) / 2) == mirrored


POSTS = convert(
    DATA
    | {
        "terrain": {
            "post": named("Post", width=2, depth=2, bulk="tall"),
            "stump": named("Stump", width=2, depth=2, bulk="low"),
        }
    },
    Pack,
)


@pytest.mark.rule("S14", "S23", "S36")
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("id", ["territory", "raid"])
def test_cover_for_each_place_and_zone_is_not_left_to_luck(id, seed):
    layout, pieces = scattered(id, 3, seed, POSTS)
    tall = Ground.of(POSTS, layout).screens
    for place in layout.places:
        assert place.kind == "exit" or min(gap(token_of(place), piece) for piece in tall) <= 8_000
    for zone in layout.zones:
        assert min(distance(zone.closest(piece.centre), piece.centre) for piece in pieces) <= 12_000


@pytest.mark.rule("S8")
def test_landmarks_stand_where_the_scenario_says_and_their_terrain_nowhere_else():
    marks = [{"terrain": "house", "at": [30, 40]}, {"terrain": "house", "at": [70, 60], "turned": True}]
    layout, _ = scattered("own", 2, pack=pack_with(landmarks=marks))
    houses = [(one.number, one.at, one.turn) for one in layout.pieces if one.terrain == "house"]
    assert houses == [(1, cm(27, 36), 0), (2, cm(63, 54), 90)]


@pytest.mark.rule("S14")
def test_where_a_pack_allows_no_fair_field_the_game_says_so_and_can_still_start():
    flat = convert(DATA | {"terrain": {"bush": DATA["terrain"]["bush"]}}, Pack)
    game = new_game("open_fight", pack=flat, width=60, height=60, layout="arranged")
    game.do("done")
    assert game.told(LaidOut) == [LaidOut(flaws=2)], "both zones overlook the field"
