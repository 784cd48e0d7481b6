"""The table of Skirmish, drawn without a server."""

import re
from html import unescape
from itertools import islice

import pytest

from app.games.skirmish.game import SKIRMISH
from app.games.skirmish.scene.playing import PLAYING_CARDS
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.words import ENGLISH, render
from app.tables.records import Player
from app.tables.table import SeatInfo
from app.web.rendering import Renderer
from app.web.urls import Urls

from .small_cards import CORE
from .staging import A, At, B, new_game, position

RENDERER = Renderer(Urls(None), {"en": ENGLISH})


def draw(game, part="board", *seats, name="Ada"):
    match, player = game.match, Player("id", name, False, True, False, None, 0, None)
    infos = [SeatInfo(seat, f"Seat {seat}", None, player, player, False, False) for seat in range(len(game.gangs))]
    context = {"scene": SKIRMISH.scene(match.content, game.view(*seats)), "seats": infos, "result": match.result}
    return str(RENDERER.render(ENGLISH, f"skirmish/{part}.html", preferences={}, **context))


def spoken(html):
    """What a screen reader is given in place of pictures."""
    return [unescape(label or title) for label, title in re.findall(r'aria-label="([^"]*)"|<title>([^<]*)<', html)]


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def part_of(html, kind):
    return re.search(rf'<section class="[^"]*\b{kind}\b.*?</section>', html, re.DOTALL)[0]


@pytest.mark.parametrize(("scenario", "seats"), list(zip(CORE.scenarios, (2, 3, 2, 2, 2), strict=True)))
def test_every_option_has_its_thing_on_the_table_and_a_preview_that_accepts_its_own_spot(scenario, seats):
    game = new_game(scenario, seats, pack=CORE, gangs=[None] * seats, civilians=1)
    moves = play_out(game.match, [random_bot] * seats, Chance(seed_from(scenario)))
    for _ in islice(moves, 0, 60, 4):
        for decision in game.match.decisions[:1]:
            view = game.view(decision.seat)
            drawn = set(re.findall(r'data-subject="([^"]+)"', draw(game) + draw(game, "hand", decision.seat)))
            assert {decision.subject, *(option.subject for option in decision.options)} <= {None, *drawn}
            assert SKIRMISH.coach(CORE, view, decision) is not None
            for option in decision.options[-2:]:
                assert SKIRMISH.preview(CORE, view, decision, option, option.points).refusal is None


def test_a_number_card_has_as_many_pips_as_its_value_and_no_two_cards_read_alike():
    cards = PLAYING_CARDS.values()
    assert all(len(set(card.pips)) == card.value for card in cards if card.value <= 10)
    assert len({render(card.name) for card in cards}) == 52


def test_the_action_points_count_down_and_an_attack_shows_its_cards_only_once_both_are_chosen():
    game = position("open_fight", [At(20, 20)], [At(40, 20), At(80, 80)])
    game.deal(A, "Q♥")
    game.deal(B, "2♦")
    game.stack(B, "9♣")
    game.act("a1", "aim", "shoot:b1")
    assert "2 of 6 AP left" in spoken(draw(game))
    game.do(game.options(seat=A)[1], seat=A)
    assert spoken(part_of(draw(game), "fight")) == ["A card lies face down"] * 2
    assert "Queen of hearts, worth 12, chosen" in spoken(draw(game, "hand", A))
    game.do("flip", seat=B)
    fight = part_of(draw(game), "fight")
    assert spoken(fight) == ["Queen of hearts, worth 12", "9 of clubs"]
    assert "Incapacitated" in text_of(fight)
    assert "A1 12 + 2 = 14 from the hand skill +2 aim +2 long range −2" in text_of(fight)
    assert "B1 9 + 2 = 11 flipped toughness +2" in text_of(fight)


def test_recovery_shows_each_card_and_its_sum():
    game = position("open_fight", [At(10, 10)], [At(80, 80), At(70, 80, status="down"), At(60, 80, status="down")])
    game.stack(B, "9♣", "8♦")
    game.finish_round()
    assert text_of(part_of(draw(game), "recoveries")).endswith("B2 9 + 2 ≥ 11 able 8 8 B3 8 + 2 < 11 out")


def test_control_is_told_in_words_and_a_score_lists_its_reasons():
    markers = [(20, 20), (45, 45), (70, 70)]
    game = position("territory", [At(22, 20), At(42, 45)], [At(48, 45)], marker=markers)
    game.finish_round()
    told = spoken(draw(game))
    for standing in ("1, controlled by Gang A", "2, contested by Gang A and Gang B", "3, controlled by nobody"):
        assert told.count(f"Marker {standing}") == 2  # On the field, and beside it.
    assert {"a marker controlled: 2", "2 points", "0 points"} <= set(told)


def test_loot_is_shown_with_its_carrier_and_then_where_it_fell():
    game = position("lost_loot", [At(20, 20)], [At(30, 20, has="main_loot"), At(80, 80)])
    assert {"Main loot: with Grunt B1", "Grunt B1, able, with: Main loot"} <= set(spoken(draw(game)))
    game.shoot_down("a1", "b1")
    assert {"Main loot: on the field", "Grunt B1, incapacitated"} <= set(spoken(draw(game)))


def test_only_an_attacker_s_page_depends_on_the_target():
    one, other = (position("raid", [At(10, 10)], [At(45, 45)], target=target) for target in (1, 3))
    assert (draw(one), draw(one, "hand", B)) == (draw(other), draw(other, "hand", B))
    assert 'data-target="target3"' in draw(other, "hand", A)


def test_the_result_marks_the_tie_break_that_decided_and_whom_it_was_between():
    gangs = [At(10, 10)], [At(80, 80), At(70, 80)], [At(45, 80), At(35, 80), At(25, 80)]
    game = position("territory", *gangs, marker=[(12, 12), (78, 78)], rounds=1)
    game.finish()
    result = draw(game, "result")
    assert "Victory: Seat 1 (Ada) The last round has been played. Level on points." in text_of(result)
    assert "Points Markers held Decided Able figures Able leader" in text_of(result)
    assert re.findall(r'<tr data-side="(\d)"', result) == ["1", "0", "2"]
    assert re.findall(r'<td class="decisive">(\w+)', result) == ["2", "1"]


def test_a_preview_tells_what_a_spot_reaches_and_who_could_shoot_at_it():
    gangs = [At(30, 45)], [At(60, 45), At(38, 70)]
    game = position("territory", *gangs, marker=[(40, 45)], terrain=[("fence", 38, 49)])
    game.act("a1", "move")
    decision = game.decision()

    def preview(x, y):
        return SKIRMISH.preview(game.match.content, game.view(A), decision, decision.options[0], [(x, y)])

    assert [render(note) for note in preview(38_000, 45_000).notes] == [
        "That leaves 4 AP.",
        "It reaches Marker 1.",
        "It can shoot at B1 and B2.",
        "Exposed to B1.",
        "In cover from B2.",
    ]
    too_far = preview(30_000, 10_000)
    assert render(too_far.refusal) == "That is too far."
    assert [render(mark.text) for mark in preview(*too_far.instead[0]).marks if mark.text][-1] == "30.0 cm · 6 AP"


def test_each_move_that_a_figure_can_pay_for_has_an_outline():
    game = position("open_fight", [At(45, 45)], [At(5, 5)])
    game.do("move")
    decision = game.decision()
    marks = SKIRMISH.preview(game.match.content, game.view(A), decision, decision.options[0], ()).marks
    assert [round(max(x for x, _ in mark.paths[0]) / 1000) for mark in marks] == [55, 65, 75]


def test_terrain_shows_the_number_by_which_options_name_it():
    game = position("open_fight", [At(10, 10)], [At(80, 80)], terrain=[("house", 45, 45), ("fence", 20, 60)])
    fence = re.search(r'id="on-field-piece-2".*?#(\d+)<', draw(game), re.DOTALL)
    assert (fence[1], spoken(fence[0])) == ("2", ["Fence 2: blocks the way and gives cover"])


def test_a_name_stays_text():
    game = position("open_fight", [At(10, 10)], [At(80, 80)], rounds=1)
    game.finish()
    for part in ("board", "result"):
        html = draw(game, part, name="<i>Eve")
        assert ("<i>Eve" in html, "&lt;i&gt;Eve" in html) == (False, True)
