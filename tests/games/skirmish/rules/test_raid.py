"""The raid. The staged targets lie at 30 and 60 cm each way, and the secret one is at (30, 30)."""

import pytest

from app.games.field.zones import Zone
from app.games.skirmish.events.course import TruceBroken
from app.games.skirmish.events.deeds import Deployed

from ..small_cards import CORE
from ..staging import A, At, B, C, D, cm, new_game, position

FAR = At(80, 80)
AT_THE_TARGET = At(30, 25.5)
EXITS = [(45, 0), (90, 45), (45, 90)]


def raid(attackers, defenders=(FAR,), *more, **options):
    return position("raid", attackers, defenders, *more, exit=EXITS, **options)


@pytest.mark.rule("S36")
def test_two_sides_share_one_limit_each_over_four_targets_and_exits_on_three_edges():
    game = new_game("raid", 5, points=60, exits=3)
    assert [(gang.side, gang.limit) for gang in game.gangs[:2]] == [("attackers", 20), ("defenders", 30)]
    assert [len(game.board.members(team)) for team in (0, 1)] == [6, 6]
    assert len(game.board.places("target")) == 4
    assert [exit.at for exit in game.board.places("exit")] == [cm(55, 0), cm(110, 55), cm(55, 110)]


@pytest.mark.rule("S36")
def test_allies_cannot_attack_each_other_and_win_together():
    game = raid([At(20, 20)], [At(20, 30)], [At(23, 20)])
    assert game.options("shoot") + game.options("melee") == ["shoot:b1"]
    game.shoot_down("a1", "b1")
    assert game.verdict == ([A, C], "goal", "goal")


@pytest.mark.rule("S37")
def test_the_attackers_pick_one_target_once_and_only_they_know_it():
    game = new_game("raid", 4)
    assert (game.awaited, game.options()) == ([A], ["target1", "target2", "target3", "target4"])
    game.do("target3")
    (picked,) = game.outcome.events
    assert [game.view(seat).target for seat in (A, B, C, D)] == ["target3", None, "target3", None]
    assert [picked.visible_to(frozenset({seat})) for seat in (A, B, C, D)] == [True, False, True, False]
    game.finish()
    assert game.view().target == "target3"


@pytest.mark.rule("S38")
def test_defenders_start_in_the_town_and_attackers_at_an_approach():
    game = new_game("raid", gangs=["few", "few"])
    game.do("target1")
    assert game.board.zone(B) == Zone(*cm(20, 20), *cm(70, 70))
    assert (game.awaited, game.refusal(2, 30)) == ([B], "The base must be wholly inside the deployment zone.")
    game.do("place_all", "2")
    assert (game.awaited, game.refusal(10, 10)) == ([A], "The base must be wholly inside the deployment zone.")
    game.point(80, 80)
    assert [event.who.id for event in game.told(Deployed)] == ["b1", "b2", "a1"]


def defending(points=20):
    raid = {"sides": True, "goals": [{"feat": "foes_down"}], "exits": {"count": [4]}, "town": [0, 0, 100, 100]}
    places = [{"name": name, "icon": "meeple"} for name in "WXYZ"]
    game = new_game(raid | {"targets": {"places": places}}, points=points)
    game.do("target1")
    return game


@pytest.mark.rule("S38")
def test_defenders_keep_ten_centimetres_from_every_exit():
    game = defending()
    assert game.refusal(45, 16.4) == "Defenders start at least 10 cm from every exit."
    game.point(61.5, 2)


@pytest.mark.rule("S38")
@pytest.mark.parametrize("defenders", [2, 3])
def test_defenders_cannot_all_stand_at_one_target(defenders):
    game = defending(points=10 * defenders)
    x, y = (value / 1000 for value in game.board.place("target2").at)
    for placed in range(1, defenders):
        game.point(x + 1.5 - 3 * placed, y)
    assert game.refusal(x + 1.5, y) == "The defenders cannot all start at one target."
    game.do("place:target3")


@pytest.mark.rule("S39")
def test_before_the_raid_defenders_do_anything_but_attack():
    game = raid([At(30, 20), At(45, 30)], [At(42, 30), At(40, 20)], [At(10, 80)], [At(10, 70)])
    game.move("a1", 30, 30)
    for defender in ("b1", "d1"):
        game.act(defender)
        assert game.options() == ["move", "aim", "end"]
    game.act("b2")
    assert (game.options(), game.table.truce) == (["move", "aim", "end"], True)


@pytest.mark.rule("S40")
@pytest.mark.parametrize(
    ("option", "enemy"),
    [("shoot:b2", At(30, 10)), ("melee:b2", At(30, 22.5)), ("seize:civilian1", FAR), ("rob:target1", FAR)],
)
def test_an_attack_a_hostage_or_the_first_task_begins_it(option, enemy):
    game = raid([AT_THE_TARGET], [At(45, 25), enemy], civilian=[(27, 25.5)])
    game.stack(A, "2♦")
    game.do(option)
    game.act("b1")
    assert (len(game.told(TruceBroken)), game.options("shoot")) == (1, ["shoot:a1"])


@pytest.mark.rule("S40")
def test_so_does_taking_a_captive_along():
    game = position("rescue", [At(20, 20, "stoker")], [At(80, 80, "stoker")], pack=CORE, captive=[(23, 20)] * 3)
    assert game.table.truce
    game.do("take:captive1")
    assert not game.table.truce


@pytest.mark.rule("S40")
def test_a_defender_who_takes_a_hostage_begins_nothing():
    game = raid([At(10, 10)], [FAR], civilian=[(80, 77)])
    game.act("b1", "seize:civilian1")
    assert game.table.truce


@pytest.mark.rule("S37", "S41")
def test_two_tasks_of_two_points_in_contact_with_the_secret_target_yield_the_loot():
    game = raid([AT_THE_TARGET])
    game.do("rob:target1")
    assert (game.ap, game.table.things, game.view(B).target, game.outcome.revealing) == (4, [], "target1", True)
    game.do("rob:target1")
    assert (game.ap, game.board.load(game["a1"]).kind, game.options("rob")) == (2, "main_loot", [])


@pytest.mark.rule("S41")
def test_there_is_no_task_elsewhere_out_of_contact_or_for_a_defender():
    game = raid([At(60, 25.5), At(30, 25.4)], [At(30, 34.5)])
    for figure in ("a1", "b1", "a2"):
        game.act(figure)
        assert game.options("rob") == []


@pytest.mark.rule("S41")
def test_two_robbers_decide_which_of_them_carries():
    game = raid([AT_THE_TARGET, At(25.5, 30)], [FAR], [At(30, 34.5)])
    game.act("a1", "rob:target1")
    game.act("c1", "rob:target1")
    assert (game.awaited, game.options()) == ([C], ["a1", "c1"])
    game.do("a1")
    assert game.board.thing("main_loot1").carrier == "a1"


@pytest.mark.rule("S41")
def test_a_robber_who_has_fallen_since_cannot_be_given_the_loot():
    game = raid([AT_THE_TARGET, At(25.5, 30)], [At(30, 15)])
    game.act("a1", "rob:target1")
    game.shoot_down("b1", "a1")
    game.act("a2", "rob:target1")
    assert game.board.thing("main_loot1").carrier == "a2"


@pytest.mark.rule("S42")
def test_a_hostage_is_no_pass_for_an_exit():
    game = raid([At(45, 3)], civilian=[(48, 3)])
    game.do("seize:civilian1")
    assert game.options("leave") == []


@pytest.mark.rule("S42")
def test_a_defender_carries_it_too_but_cannot_leave():
    game = raid([At(45, 3, has="main_loot"), At(87, 45)], [At(48, 3)])
    game.act("a2")
    assert game.options("leave") == []
    game.attack("b1", "melee:a1", "A♣", "2♦")
    game.do("take:main_loot1")
    assert (game.ap, game.board.stride(game["b1"]), game.options("leave")) == (3, 7_000, [])


@pytest.mark.rule("S42", "S43")
@pytest.mark.parametrize(("x", "y", "exit"), [(45, 3, "exit1"), (45, 87, "exit3")])
def test_the_attackers_win_when_the_loot_leaves_by_any_exit(x, y, exit):
    game = raid([At(x, y, has="main_loot")], round=25)
    game.do(f"leave:{exit}")
    assert (game.verdict, game.scores) == (([A], "goal", "goal"), [0, 0])


@pytest.mark.rule("S43")
def test_the_defenders_win_at_once_when_no_attacker_is_able():
    game = raid([At(20, 20, "boss3"), At(25, 20)], [At(20, 30)], truce=False)
    game.shoot_out("b1", "a1")
    assert (game.verdict, game.scores) == (None, [0, 0])
    game.shoot_down("b1", "a2")
    assert game.verdict == ([B], "goal", "goal")


@pytest.mark.rule("S43")
@pytest.mark.parametrize(("option", "last_round"), [("aim", 8), ("rob:target1", 10)])
def test_the_defenders_win_after_eight_rounds_without_progress(option, last_round):
    game = raid([AT_THE_TARGET])
    game.finish_round()
    game.act("a1", option)
    game.finish()
    assert (game.table.round, game.verdict) == (last_round, ([B], "idle", "otherwise"))


@pytest.mark.rule("S43")
def test_picking_the_loot_up_is_progress():
    game = raid([At(20, 20, has="main_loot"), At(23, 20)], [At(20, 30)])
    game.shoot_out("b1", "a1")
    game.finish_round(2)
    game.act("a2", "take:main_loot1")
    game.finish()
    assert (game.table.round, game.verdict) == (11, ([B], "idle", "otherwise"))
