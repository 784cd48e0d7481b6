"""The duel's templates, drawn without a server."""

import re
from collections import Counter

import pytest

from app.games.duel.state import Combat, Link, Named, Piece, Resource
from app.games.registry import GAMES
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.events import PUBLIC
from app.kernel.game import Result
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.packs.reading import builtin_content
from app.tables.table import SeatInfo
from app.web.languages import read_languages
from app.web.rendering import Renderer
from app.web.urls import Urls
from tests.games.duel.small_pack import SMALL_PACK

DUEL, LANGUAGES = GAMES["duel"], read_languages()
CORE, RENDERER = builtin_content(DUEL), Renderer(Urls(None), LANGUAGES)
SEATS = [SeatInfo(number, f"Seat {number}", None, None, None, False, False) for number in (0, 1)]


def draw(match, part="board", audience=PUBLIC, language="en", **context):
    scene = DUEL.scene(match.content, match.view(audience))
    context |= {"scene": scene, "seats": SEATS, "audience": audience, "preferences": {}}
    return str(RENDERER.render(LANGUAGES[language], f"duel/{part}.html", **context))


def begun(pack, first, second):
    ready = DUEL.offer(pack).lists.ready("short", {})
    setup = Setup("short", (None, None), lists=(ready[first].cards, ready[second].cards))
    return Match.start(DUEL, pack, setup, seed_from(first))[0]


def card_of(html, id):
    return re.search(rf'<article id="card-{id}".*?</article>', html, re.DOTALL)[0]


@pytest.mark.parametrize(("decks", "language"), [((0, 1), "en"), ((2, 3), "de")])
def test_all_through_a_game_whatever_can_be_chosen_lies_there_once_and_is_explained(decks, language):
    match = begun(CORE, *decks)
    for _ in play_out(match, [random_bot] * 2, Chance(seed_from(language))):
        for decision in match.decisions:
            html = draw(match, language=language) + draw(match, "hand", frozenset({decision.seat}), language)
            wanted = {option.subject for option in decision.options} - {None}
            assert wanted <= set(re.findall(r'data-subject="([^"]+)"', html))
            assert Counter(re.findall(r' id="([^"]+)"', html)).most_common(1)[0][1] == 1
            terms = " ".join(re.findall(r'data-card-notes="([^"]*)"', html)).split()
            assert set(terms) <= set(re.findall(r'data-note="([^"]+)"', html))


def test_what_has_happened_to_a_card_is_said_in_words():
    match = begun(SMALL_PACK, 0, 1)
    table = match.board.table
    table.phase, table.turn = "action", 3
    table.pieces |= {
        10: Piece(10, "guard_ash", 0, exhausted=True, damage=4),
        11: Piece(11, "chains", 1, host=10),
        12: Piece(12, "guard_bay", 1, exhausted=True),
    }
    table.sides[0].resources = [Resource(20), Resource(21, exhausted=True), Resource(22, "errand")]
    table.combat = Combat(10, 12, "defend", protected=1)
    table.chain = [
        Link(30, 1, "card", Named(30, "spark_red"), targets=(Named(10, "guard_ash"),)),
        Link(31, 0, "card", Named(31, "spark_blue"), targets=(Named(9, "guard_cove"),)),
    ]
    html = draw(match)
    attacker = card_of(html, 10)
    for said in "Attack 11", "26 of 30 health", "Target of link 1", ">Exhausted<", ">Attacks<", "attack lowered":
        assert said in attacker
    assert (">Protects<" in card_of(html, 12), ">Protected<" in card_of(html, 1)) == (True, True)
    assert html.index('id="card-10"') < html.index('id="card-11"') < html.index('id="half-1"')
    assert "<b>2</b>/3" in html
    assert re.search(r"(?s)Blue Spark.*<s>Cove Guard</s>.*Red Spark.*Ash Guard", html[html.index("chain-title") :])
    assert re.search(r'aria-current="step">.*?"station">(\w+)', html)[1] == "Defend"


@pytest.mark.parametrize(
    ("ending", "winners", "told"),
    [
        ("destroyed", (0,), "Seat 1 (the bot) has been destroyed."),
        ("deck_empty", (1,), "Seat 0 (the bot) had to draw from an empty deck."),
        ("conceded", (0,), "Seat 1 (the bot) has conceded."),
        ("both_lost", (), "Both sides lost"),
        ("endless", (), "without end"),
        ("ended", (), "agreed to stop"),
    ],
)
def test_every_ending_is_told_even_before_there_are_heroes(ending, winners, told):
    for match in begun(SMALL_PACK, 0, 1), Match.start(DUEL, SMALL_PACK, Setup("short", (None, None)), seed_from(1))[0]:
        match.board.table.ending = ending
        assert told in draw(match, "result", result=Result(winners, ending))
