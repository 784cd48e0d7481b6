"""The table of Clans, drawn without a server."""

import re
from collections import Counter
from itertools import combinations
from math import dist

import pytest
from msgspec.structs import replace

from app.games.clans.content.cards import CENTRE, Fjord
from app.games.clans.game import CLANS
from app.games.clans.scene.geography import geography_of
from app.games.clans.scene.score import standings
from app.games.clans.state import Clan
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.events import PUBLIC
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import ENGLISH
from app.packs.reading import builtin_content
from app.tables.records import Player
from app.tables.table import SeatInfo
from app.web.rendering import Renderer
from app.web.urls import Urls

CORE = builtin_content(CLANS)
RENDERER = Renderer(Urls(None), {"en": ENGLISH})
TOKEN_RADIUS = 15


def begun(seats, seed=1):
    return Match.start(CLANS, CORE, Setup("saga", (None,) * seats), seed_from(seed))[0]


def draw(match, part, audience=PUBLIC, name="Ada"):
    player = Player("id", name, False, True, False, None, 0, None)
    seats = [SeatInfo(seat, "Seat", None, player, player, False, False) for seat in range(len(match.board.clans))]
    context = {"scene": CLANS.scene(CORE, match.view(audience)), "seats": seats, "result": match.result}
    return str(RENDERER.render(ENGLISH, f"clans/{part}.html", **context))


def subjects_in(html):
    return Counter(re.findall(r'data-subject="([^"]+)"', html))


def is_inside(spot, outline):
    """By counting the edges that a ray to the right crosses."""
    numbers = [int(number) for number in re.findall(r"-?\d+", outline)]
    corners, (x, y) = list(zip(numbers[::2], numbers[1::2], strict=True)), spot
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    return sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges) % 2


@pytest.mark.parametrize("seats", [2, 4])
def test_through_a_whole_game_every_option_has_its_thing_on_the_table_and_every_figure_its_village(seats):
    match = begun(seats)
    for _ in play_out(match, [random_bot] * seats, Chance(seed_from(seats))):
        board = subjects_in(draw(match, "board"))
        for decision in match.decisions[:1]:
            own = board + subjects_in(draw(match, "hand", frozenset({decision.seat})))
            assert {option.subject for option in decision.options} - {None} <= set(own)
        for clan in match.board.clans:
            for province in CORE.map.outer:
                for figure, count in Counter(clan.forces.get(province, ())).items():
                    assert board[f"figure-{clan.id}-{figure}-{province}"] == count
    result = draw(match, "result")
    assert sum(map(int, re.findall(r"<dd>(-?\d+)</dd>", result))) == sum(clan.score for clan in match.board.clans)


@pytest.mark.parametrize("first_fjord", [0, 1], ids=["fjords in the corners", "fjords at the sides"])
@pytest.mark.parametrize("villages", range(1, 7))
def test_any_map_that_a_pack_may_hold_has_its_villages_and_tokens_apart_and_on_their_own_land(villages, first_fjord):
    ring = tuple(replace(province, villages=villages) for province in CORE.map.ring)
    ids = [province.id for province in ring] * 2
    fjords = tuple(Fjord(f"fjord_{at}", "Fjord", (ids[at + 1], ids[at])) for at in range(first_fjord, 8, 2))
    geography = geography_of(replace(CORE, map=replace(CORE.map, ring=ring, fjords=fjords)))
    assert sorted(id for quarter in geography.quarters for id in quarter) == sorted(
        [*geography.provinces, *geography.fjords]
    )
    assert len(geography.fjords) == 4
    for site in (geography.provinces[province.id] for province in ring):
        spots = [*site.villages, site.reward, site.omen]
        assert len(site.villages) == villages
        assert all(is_inside(spot, site.outline) for spot in spots)
        assert min(dist(*pair) for pair in combinations(spots, 2)) >= 2 * TOKEN_RADIUS
    assert all(is_inside(site.middle, site.outline) for site in geography.fjords.values())


def test_the_fullest_centre_keeps_every_stack_on_its_own_land():
    match = begun(4)
    monsters = [id for id, card in CORE.upgrades.items() if card.slot == "monster"]
    for seat, clan in enumerate(match.board.clans):
        clan.upgrades = monsters[2 * seat : 2 * seat + 2]
        clan.forces = {CENTRE: ["leader", *["warrior"] * 7, *clan.upgrades]}
    [centre] = CLANS.scene(CORE, match.view(PUBLIC)).quarters[-1]
    assert (len(set(centre.spots)), sum(token.number for token in centre.tokens)) == (16, 40)
    assert all(is_inside(spot, centre.site.outline) for spot in centre.spots)


def test_the_map_says_in_words_what_it_shows_and_names_stay_text():
    match = begun(2)
    doomed, sunk = (CORE.map.names[id]["en"] for id in (match.board.doomed, match.board.table.destroyed[0]))
    match.board.clans[0].forces = {match.board.doomed: ["leader"]}
    html = draw(match, "board", name="<i>Ada")
    assert re.search(rf'aria-label="{doomed} · [^"]*reward: [^"]*falls in age 1 · [^"]*: Leader of strength 3"', html)
    assert f'aria-label="{sunk}: taken by the sea"' in html
    assert "<bdi>&lt;i&gt;Ada</bdi>" in html


def test_equals_share_a_place_who_gave_up_comes_last_and_stolen_glory_has_no_bar():
    glories = [{"battle": 10}, {"quest": 12, "cards": -2}, {"doom": 24}, {"stats": 4}]
    clans = [Clan("clan", [], {}, glory=glory, conceded=seat == 2) for seat, glory in enumerate(glories)]
    found = standings(clans)
    assert [(standing.seat, standing.place) for standing in found] == [(0, 1), (1, 1), (3, 3), (2, 4)]
    assert [(share.glory, share.width) for share in found[1].shares if share.glory] == [(12, 50), (-2, 0)]


def test_the_card_browser_can_draw_every_card():
    listings = CLANS.catalogue(CORE)
    card = RENDERER.macros(ENGLISH, "clans/cards.html").card
    assert sorted(listing.id for listing in listings) == sorted(CORE.cards)
    assert all(CORE.cards[listing.id].icon in card(listing.face) for listing in listings)
