"""The quest's view, arranged for the board: numbers, what enemies will do, goals, peril and the chart."""

import pytest

from app.games.quest.game import QUEST
from app.games.quest.scene.chart import BOTTOM, LEFT, RIGHT, TOP, chart_of
from app.games.quest.scene.faces import faces_of
from app.games.quest.state import RoundSummary
from app.kernel.words import render

from .small_cards import enemy, hero, location, nemesis, pack_of, quest
from .staging import position


def scene_of(game):
    return QUEST.scene(game.pack, game.view)


def foe_in(scene, card):
    foes = [*scene.lurkers.shadows, *scene.lurkers.lair, *(foe for area in scene.areas for foe in area.foes)]
    return next(foe for foe in foes if foe.face.id == card)


def gauges(game):
    return [(render(one.label), one.value, one.most, one.threat) for one in scene_of(game).gauges]


def bystanders(count):
    return [enemy(exhausted=True) for _ in range(count)]


def test_an_enemy_shows_its_numbers_as_they_are_now():
    ogre = enemy("ogre", health=[9, 7, 5], attack=1, attack_bonus={"per": "own_wounds"}, resilience=1, wounds=2)
    foe = foe_in(scene_of(position(warden=hero(engaged=[ogre]))), "ogre")
    assert (foe.attack, foe.health_left, foe.health, foe.resilience) == (3, 7, 9, 1)


def test_away_from_a_table_a_card_prints_its_numbers_for_every_party():
    pack = pack_of(enemy("ogre", health=[9, 7, 5], attack=1, attack_bonus=[2, 1, 0]))
    assert faces_of(pack)["ogre"].numbers == {"attack": "3/2/1", "health": "9/7/5"}
    assert faces_of(pack, 3)["ogre"].numbers == {"attack": "2", "health": "7"}


def test_two_packs_do_not_share_their_faces():
    weak, strong = (pack_of(enemy("ogre", health=health)) for health in (2, 8))
    assert [faces_of(pack)["ogre"].numbers["health"] for pack in (weak, strong, weak)] == ["2", "8", "2"]


@pytest.mark.parametrize(
    ("bar", "attack_bonus", "scouts_enemies", "expected"),
    [
        (["advance", "inflict"], 0, 0, {0: 2}),
        (["retreat", "inflict", "inflict"], 0, 0, {0: 4}),
        (["hunt", "inflict"], 0, 0, {1: 2}),
        (["inflict", "hunt", "inflict"], 0, 0, {0: 4}),
        (["hunt", "inflict"], 0, 3, {1: 2, 0: 2}),
        (["hunt", "inflict"], {"per": "engaged"}, 2, {1: 5}),
        (["retreat", "inflict"], {"per": "shadows"}, 0, {0: 3}),
        (["retreat", "sicken"], 0, 0, {}),
    ],
)
def test_an_enemy_deals_the_wounds_that_it_announces(bar, attack_bonus, scouts_enemies, expected):
    def staged(phase):
        wolf = enemy("wolf", attack=2, bar=bar, attack_bonus=attack_bonus)
        return position(
            warden=hero(engaged=[wolf]), scout=hero(wounds=1, engaged=bystanders(scouts_enemies)), phase=phase
        )

    announced = foe_in(scene_of(staged("hero")), "wolf").intent.wounds
    assert {["warden", "scout"].index(victim.id): n for victim, n in announced} == expected
    assert staged("enemy").wounds == [expected.get(0, 0), 1 + expected.get(1, 0)]


def test_an_enemy_names_nobody_whom_the_players_have_yet_to_settle():
    lurkers = [enemy("archer", bar=["inflict"]), enemy("wolf", attack=2, bar=["hunt", "inflict"])]
    scene = scene_of(position(warden=hero(), shadows=lurkers))
    assert [render(foe.intent.sentence) for foe in scene.lurkers.shadows] == [
        "When activated: Whoever activates it suffers 1 wound.",
        "When activated: The most wounded hero suffers 2 wounds.",
    ]


def test_an_enemy_with_effects_of_its_own_does_not_claim_to_be_harmless():
    bomber = enemy("bomber", bar=[{"do": "wound", "amount": 4}])
    intent = foe_in(scene_of(position(warden=hero(engaged=[bomber]))), "bomber").intent
    assert (render(intent.brief), render(intent.sentence)) == ("Special", "When activated: See its text.")


def test_enemies_that_are_exhausted_hidden_or_in_a_lair_announce_nothing():
    game = position(
        warden=hero(),
        shadows=[enemy(bar=["inflict"], exhausted=True)],
        face_down=[enemy(bar=["inflict"])],
        lair=[nemesis(bar=["inflict"])],
    )
    scene = scene_of(game)
    assert [foe.intent for foe in scene.lurkers.shadows + scene.lurkers.lair] == [None] * 3


def test_a_hunt_shows_the_locations_and_the_nemesis():
    sheet = quest(victory={"when": ["nemesis_defeated"]})
    game = position(warden=hero(), quest=sheet, lair=[nemesis(wounds=3)], locations=[location(), location()])
    assert gauges(game) == [("Location", 1, 2, False), ("Boss", 5, 8, True)]


def test_a_clearing_shows_progress_and_the_enemies_left():
    sheet = quest(victory={"when": ["explored", {"is": "at_most", "n": 0, "of": "enemies"}]})
    game = position(warden=hero(), quest=sheet, face_down=[enemy(), enemy()], progress=4)
    assert gauges(game) == [("Progress", 4, 20, False), ("Enemies left", 2, None, True)]


@pytest.mark.parametrize(
    ("goal", "check", "expected"),
    [
        ("victory", {"is": "at_least", "n": 9}, (4, 9, False)),
        ("victory", {"is": "at_most", "n": 0}, (4, 6, True)),
        ("defeat", {"is": "at_least", "n": 9}, (4, 9, True)),
        ("defeat", {"is": "at_most", "n": 0}, (4, 6, False)),
    ],
)
def test_a_counter_is_measured_against_the_goal_that_reads_it(goal, check, expected):
    when = {"when": [{**check, "of": "counter"}]}
    sheet = quest(counter={"name": "Gate", "icon": "gate", "start": 6}, **{goal: when if goal == "victory" else [when]})
    assert gauges(position(warden=hero(), quest=sheet, counter=4))[-1] == ("Gate", *expected)


@pytest.mark.parametrize(
    ("marker", "start"), [(0, "Amber in 2 spaces:"), (1, "Amber is next:"), (2, "Red is next:"), (3, "Red is next:")]
)
def test_the_peril_track_says_which_colour_comes_next(marker, start):
    effects = {"amber": [{"do": "spawn"}], "red": [{"do": "wound"}]}
    sheet = quest(peril={"track": ["plain", "plain", "amber", "red"], "effects": effects})
    assert render(scene_of(position(warden=hero(), quest=sheet, peril=marker)).peril.outlook).startswith(start)


def test_the_turn_order_of_three_ends_with_the_leader_and_leaves_out_the_fallen():
    game = position(warden=hero(), scout=hero(wounds=10), witch=hero())
    assert [face.id for face in scene_of(game).turns] == ["warden", "witch", "warden"]


def test_the_chart_has_wounds_as_they_stood_and_progress_as_it_was_made():
    chart = chart_of([RoundSummary((0, 2), 3), RoundSummary((5, 1), 3), RoundSummary((9, 4), 10)])
    assert [[point.value for point in series] for series in chart.wounds.series] == [[0, 5, 9], [2, 1, 4]]
    assert [point.value for point in chart.progress.series[0]] == [3, 0, 7]
    assert [(line.value, line.y) for line in chart.wounds.grid[::3]] == [(0, BOTTOM), (9, TOP)]


@pytest.mark.parametrize("rounds", [1, 2, 13, 400])
def test_the_chart_stays_in_its_frame_however_long_the_quest(rounds):
    chart = chart_of([RoundSummary((0, round % 27), 0) for round in range(rounds)])
    for plot in (chart.wounds, chart.progress):
        assert all(LEFT <= point.x <= RIGHT and TOP <= point.y <= BOTTOM for line in plot.series for point in line)
        assert 1 <= len(plot.rounds) <= 12
