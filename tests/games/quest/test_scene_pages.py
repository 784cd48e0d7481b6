"""The quest's templates, drawn for every card and at every step of whole games."""

import copy
import re
from html import unescape
from itertools import islice

import pytest

from app.games.quest.game import QUEST
from app.games.quest.scene.faces import faces_of
from app.games.quest.scene.glossary import NOTES
from app.games.quest.text.amounts import Reader
from app.games.quest.text.cards import card_text
from app.kernel.chance import Chance, seed_from
from app.kernel.game import Control
from app.kernel.match import Match
from app.kernel.words import ENGLISH, render
from app.resources import TEMPLATES
from app.web.rendering import Renderer
from app.web.urls import Urls

from .drawing import CORE, GERMAN, begun, crowded, draw, finished, gathering, in_town, moves
from .small_cards import enemy, gear, hero, location, quest
from .staging import RULE_IDS, position

EVERYBODY = frozenset()
MOST_CROWDED_BYTES = 60_000


def values_of(attribute, html):
    return re.findall(rf' {attribute}="([^"]*)"', html)


def words_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def redealt(match, chance):
    twin = Match(QUEST, CORE, copy.deepcopy(match.snapshot))
    QUEST.redeal(twin.board, EVERYBODY, chance)
    return twin


def audit(match, secrets_too):
    view = match.view(EVERYBODY)
    html = draw(view)
    ids, subjects = values_of("id", html), values_of("data-subject", html)
    assert len(set(ids)) == len(ids)
    assert {option.subject for one in match.decisions for option in one.options} - {None} <= set(subjects)
    assert {key for keys in values_of("data-card-notes", html) for key in keys.split()} <= set(
        values_of("data-note", html)
    )
    if secrets_too:
        assert draw(redealt(match, Chance(seed_from(len(html)))).view(EVERYBODY)) == html


@pytest.mark.parametrize("language", [ENGLISH, GERMAN], ids=["en", "de"])
def test_every_card_is_drawn_with_its_name_and_all_its_text(language, tmp_path):
    (tmp_path / "one.html").write_text('{% from "quest/cards.html" import card, lore %}{{ card(it) }}{{ lore(it) }}')
    renderer = Renderer(Urls(None), {language.code: language}, [tmp_path, TEMPLATES])
    for id, card in CORE.cards.items():
        face = faces_of(CORE)[id]
        html = renderer.render(language, "one.html", it=face)
        text = card_text(Reader(CORE, quest=CORE.quests.get(id)), card)
        for words in (card.name, face.story or card.flavour, *text):
            assert " ".join(render(words, language).split()) in words_of(html), id
        assert card.name["en"] in words_of(html)
        assert card.name["de"] in words_of(html)
        assert f"/{card.icon}.svg" in html
        assert set(face.terms) <= set(NOTES)


def test_the_glossary_links_to_rules_that_exist():
    assert {term.rule for term in NOTES.values()} <= RULE_IDS


@pytest.mark.parametrize(("number", "scenario"), list(enumerate(CORE.quests)))
def test_the_board_shows_every_option_and_no_secret_at_every_step_of_a_quest(number, scenario):
    match = gathering(scenario, 2 + number % 3, seed=number)
    audit(match, secrets_too=True)
    for step, _ in enumerate(moves(match)):
        audit(match, secrets_too=step % 5 == 0)
    result = words_of(draw(match.view(EVERYBODY), "result", result=match.result))
    sheet = CORE.quests[scenario]
    verdict, aftermath = ("Victory", sheet.reward) if match.result.winners else ("Defeat", sheet.penalty)
    assert result.startswith(verdict)
    assert render(aftermath.story) in result


@pytest.mark.parametrize(
    ("size", "after", "won"), [(1, None, False), (2, "widows_wake", True), (4, "widows_wake", False), (6, None, False)]
)
def test_the_board_shows_every_step_of_a_supply_phase(size, after, won):
    match = in_town(size, after, won)
    if after:
        sheet = CORE.quests[after]
        assert render((sheet.reward if won else sheet.penalty).story) in words_of(draw(match.view(EVERYBODY)))
    for _ in islice(moves(match), 40):
        audit(match, secrets_too=True)
    result = finished(match).result
    assert words_of(draw(match.view(EVERYBODY), "result", result=result)).startswith("The party is ready")


@pytest.mark.parametrize("start", [gathering, begun])
def test_a_quest_that_is_given_up_at_once_has_a_board_and_a_result(start):
    match = start("tutorial", 2)
    match.control(Control("end"))
    audit(match, secrets_too=True)
    assert "the party gave up" in draw(match.view(EVERYBODY), "result", result=match.result)


def test_a_victory_tells_the_reward_and_each_heros_figures():
    sheet = quest(victory={"when": ["explored"], "at_once": True}, reward={"story": "Cake for all."})
    game = position(warden=hero(), quest=sheet, locations=[location(explore=2)])
    game.act("warden", "explore", white=["double"])
    result = words_of(draw(game.view, "result", game.pack, result=game.match.result))
    assert result.startswith("Victory Errand: won in round 1 Cake for all.")
    assert "Progress made 2 0" in result
    assert "Start the campaign" not in result


def test_a_won_tutorial_leads_on_to_the_campaign():
    sheet = quest(victory={"when": ["explored"], "at_once": True}, tutorial=True)
    game = position(warden=hero(), quest=sheet, locations=[location(explore=2)])
    game.act("warden", "explore", white=["double"])
    assert 'href="/campaigns/online"' in draw(game.view, "result", game.pack, result=game.match.result)


def test_without_aids_nothing_is_foretold():
    view = crowded()
    for aids in (True, False):
        html = draw(view, aids=aids)
        assert ('class="intent"' in html) == aids
        assert bool(re.search(r"(is next|in \d+ spaces):", html)) == aids


def test_names_from_players_and_packs_stay_text():
    nasty = '<i x="">{n}&'
    printed = {"name": nasty, "flavour": nasty}
    game = position(warden=hero(engaged=[enemy(**printed)], gear=[gear(**printed)]), quest=quest(**printed))
    html = draw(game.view, pack=game.pack, names=(nasty, nasty))
    assert "<i x" not in html
    assert words_of(html).count(nasty) == 8


def test_a_card_that_was_drawn_for_one_address_is_drawn_anew_for_another():
    view = crowded()
    assert "/games/" not in draw(view)
    elsewhere = draw(view, renderer=Renderer(Urls("https://example.org/games"), {"en": ENGLISH}))
    assert all(address.startswith("/games/") for address in values_of("href", elsewhere))


def test_the_most_crowded_board_is_lean_and_has_no_inline_style():
    html = draw(crowded())
    assert len(html.encode()) < MOST_CROWDED_BYTES
    assert " style=" not in html


def test_a_goal_that_is_passed_reads_as_met():
    game = position(quest=quest(victory={"when": [{"is": "at_least", "n": 10, "of": "progress"}]}), progress=39)
    assert re.findall(r"\d+/\d+", words_of(draw(game.view, pack=game.pack))) == ["10/10", "20/20"]


def test_the_supply_phase_shows_what_has_joined_the_pool():
    view = in_town(2).view(EVERYBODY)
    assert view.table.pool
    assert values_of("data-subject", draw(view).partition('id="pool"')[2]) == [f"card:{id}" for id in view.table.pool]
