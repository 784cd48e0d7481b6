"""The table of Crisis and its previews, without a server."""

import re
from collections import Counter
from html import unescape
from itertools import islice

import pytest

from app.games.crisis.board import Board
from app.games.crisis.game import CRISIS
from app.games.crisis.scene.surroundings import surroundings
from app.games.crisis.state import TABLE, Clash, Figure, Piece, Roll, Side, Table, Token
from app.games.crisis.view import View
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer
from app.kernel.errors import Refusal
from app.kernel.events import PUBLIC
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import ENGLISH, render
from app.packs.icons import icon_names
from app.tables.records import Player
from app.tables.table import SeatInfo
from app.web.rendering import Renderer
from app.web.urls import Urls
from tests.games.crisis.plain_pack import BRAWLERS, CORE, PLAIN_PACK

RENDERER = Renderer(Urls(None), {"en": ENGLISH})
PLAYER = Player("id", "<Ada>", False, True, False, None, 0, None)
SEATS = [SeatInfo(seat, "Squad", None, PLAYER, PLAYER, False, False) for seat in range(2)]


def draw(view, part="board", pack=CORE, **context):
    context |= {"scene": CRISIS.scene(pack, view), "seats": SEATS}
    return str(RENDERER.render(ENGLISH, f"crisis/{part}.html", **context))


def regions_of(view, pack=CORE):
    regions = {}
    outline = draw(view, pack=pack, region=lambda name, html: regions.update({name: html}))
    return regions | {"outline": outline}


def eager_bot(content, view, decision, chance):
    """Random, but it goes for the enemy and ends nothing early, so that all kinds of question come up."""
    advice = random_bot(content, view, decision, chance)
    for wanted in ("power", "attack", "interact", "enemy"), ("move", "token"):
        if ids := [option.id for option in decision.options if option.id.startswith(wanted)]:
            return type(advice)(Answer((chance.pick(ids),)))
    return advice


def moments(scenario, seed, pack=CORE):
    match = Match.start(CRISIS, pack, Setup(scenario, (None, None)), seed_from(seed))[0]
    yield match
    for _ in play_out(match, [eager_bot] * 2, Chance(seed_from(seed))):
        yield match


def staged(*figures, pieces=(), **more):
    """Figures of the plain pack, each a seat and a place in inches."""
    placed = [Figure(id, seat, BRAWLERS[id], (x * 1000, y * 1000)) for id, (seat, x, y) in enumerate(figures)]
    return View(Table("plain", list(pieces), [Side(), Side()], "activation", 1, figures=placed, **more), {})


def test_all_that_an_option_points_at_is_on_the_table_and_regions_come_only_when_they_change():
    before, resent = {}, Counter()
    for match in moments("full", 1):
        view = match.view(PUBLIC)
        regions = regions_of(view)
        html, decisions = "".join(regions.values()), match.decisions
        subjects = {one.subject for decision in decisions for one in (decision, *decision.options)} - {None}
        assert subjects <= set(re.findall(r'data-subject="([^"]+)"', html))
        notes = {key for keys in re.findall(r'data-card-notes="([^"]*)"', html) for key in keys.split()}
        assert notes <= set(re.findall(r'data-note="([^"]+)"', html))
        assert "<Ada>" not in html
        now = regions | {"pieces": (view.table.pieces, view.table.phase == "terrain")}
        resent.update(name for name in now if now[name] != before.get(name))
        before = now
    assert (resent["outline"], resent["terrain"]) == (1, resent["pieces"])
    assert resent["figures"] > 2 * resent["terrain"]

    result = draw(view, "result", result=match.result)
    totals = [int(total) for total in re.findall(r"<td>(\d+)</td></tr>", result)]
    scores = [side.score for side in view.table.sides]
    assert [totals[0], totals[3]] == [sum(totals[1:3]), sum(totals[4:])] == scores


@pytest.mark.parametrize(("pack", "scenario", "moves"), [(CORE, "full", 220), (PLAIN_PACK, "quick", 60)])
def test_a_preview_refuses_just_what_the_rules_refuse_and_for_the_same_reason(pack, scenario, moves):
    chance, verdicts = Chance(seed_from("points")), Counter()
    marks = RENDERER.macros(ENGLISH, "field/preview.html").marks
    for match in islice(moments(scenario, 2, pack), moves):
        if match.result:
            break
        decision = match.decisions[0]
        view, option = match.view(frozenset({decision.seat})), chance.pick(decision.options)
        for points in {(), option.points}:
            listed = CRISIS.preview(pack, view, decision, option, points)
            assert listed.refusal is None
            assert marks(listed.marks).count("class=") >= len([mark for mark in listed.marks if mark.paths])
        if not option.points:
            continue
        point = tuple(at + chance.pick(range(-3000, 3000)) for at in option.points[0])
        shown = CRISIS.preview(pack, view, decision, option, [point])
        assert objection(match, decision, option, point) == (shown.refusal and render(shown.refusal))
        assert [objection(match, decision, option, instead) for instead in shown.instead] in ([], [None])
        verdicts[shown.refusal is None] += 1
    assert min(verdicts[True], verdicts[False]) >= 2


def objection(match, decision, option, point):
    try:
        decision.question.vet(match.board, Answer((option.id,), (point,)))
    except Refusal as refusal:
        return render(refusal.reason)
    return None


def test_the_surroundings_of_a_spot_tell_the_open_from_cover_and_from_what_is_out_of_sight():
    pieces = [Piece(0, "hedge", (18_000, 13_000)), Piece(1, "tower", (22_500, 18_000))]
    token = Token(0, next(iter(PLAIN_PACK.crises)), 1, (18_000, 19_500))
    view = staged((0, 3, 3), (1, 14, 18), (1, 18, 11), (1, 27, 18), (1, 33, 33), pieces=pieces, tokens=[token])
    board = Board(PLAIN_PACK, view.table)
    me, *enemies = board.figures
    found = surroundings(board, me, board.base(me).moved((TABLE // 2, TABLE // 2)))
    near, covered, hidden, _ = (render(board.name(one)) for one in enemies)
    assert [render(note) for note in found.notes] == [
        f"Within reach of {render(board.token_name(token))}.",
        f"In range 2: {near}.",
        f"In range 3: {covered} (in cover).",
        f"Out of sight: {hidden}.",
    ]
    assert [mark.look for mark in found.marks if mark.shape == "line"] == ["sight", "cover", "blocked"]
    short = surroundings(board, me, board.base(me).moved((18_000, 24_190))).notes[0]
    assert render(short) == f"{render(board.token_name(token))} is 3.0″ out of reach."


def test_a_figure_shows_its_state_on_the_field_and_beside_it():
    crisis = next(id for id, card in PLAIN_PACK.crises.items() if card.token == "civilian")
    view = staged((0, 5, 5), (1, 9, 9), tokens=[Token(0, crisis, 2, None, holder=0)])
    one = view.table.figures[0]
    one.damage, one.power, one.injured, one.conditions = 3, 4, True, ["gashed", "mired"]
    regions = regions_of(view, PLAIN_PACK)
    told = "stamina 17 of 20, power 4, Injured, Civilian 2, Gashed, Mired"
    assert told in regions["figures"]
    assert told in regions["squad-0"]
    badges = re.findall(r'field-badge (\w+)">.*?(?:<text>(\d+)</text>)?</g>', regions["figures"])
    assert badges == [("health", "17"), ("store", "4"), ("load", ""), ("state", "2"), ("health", "20")]
    assert regions["figures"].rindex("field-figure") < regions["figures"].index("field-badge")  # No base covers one.
    assert (regions["squad-0"].count('class="lost"'), regions["markers"].count("field-marker")) == (3, 0)


def test_an_attack_shows_which_dice_count_and_which_a_critical_added():
    attack, defence = Roll(0, 3, ["critical", "block", "hit", "wild"]), Roll(1, 2, ["hit", "blank"], blanks_count=True)
    weapon = PLAIN_PACK.profiles[BRAWLERS[0], False].weapons[0].key
    view = staged((0, 5, 5), (1, 9, 9), attack=Clash(defence, attack, weapon, "rolled"))
    fight = regions_of(view, PLAIN_PACK)["fight"]
    assert re.findall(r'class="die\b ?([a-z ]*)"', fight) == ["", "idle", "", "added", "idle", ""]
    assert "<small>3 − 1</small><b>2</b>" in fight
    assert '<li aria-current="step">Roll</li>' in fight


def test_every_card_that_a_roster_may_hold_has_a_face_with_all_its_words_and_a_real_icon():
    listings = {listing.id: listing for listing in CRISIS.catalogue(CORE)}
    assert set(CRISIS.offer(CORE).lists.listables) <= set(listings)
    card = RENDERER.macros(ENGLISH, "crisis/cards.html").card
    for listing in listings.values():
        printed = unescape(card(listing.face))
        assert [line for line in map(render, listing.text) if line not in printed] == []
        assert listing.face.icon in icon_names()
