"""The lost loot."""

from collections import Counter

import pytest

from ..staging import A, At, B, cm, new_game, position

FAR = At(80, 80)
EXITS = [(45, 0), (45, 90)]


def hunt(ours, theirs=(FAR,), **more):
    return position("lost_loot", ours, theirs, exit=EXITS, **more)


@pytest.mark.rule("S28")
@pytest.mark.parametrize(("seats", "nothing"), [(2, 5), (4, 5), (5, 7), (6, 9)])
def test_the_sites_hide_one_main_and_three_small_and_exits_lie_on_the_edges(seats, nothing):
    game = new_game("lost_loot", seats)
    assert Counter(game.secrets.finds.values()) == {"main_loot": 1, "small_loot": 3, "nothing": nothing}
    assert list(game.secrets.finds) == [site.id for site in game.board.places("site")]
    exits = game.board.places("exit")
    assert len(exits) >= 3
    assert all({0, game.table.layout.width} & set(exit.at) for exit in exits)


@pytest.mark.rule("S28")
def test_the_loot_is_somewhere_else_each_time():
    assert len({tuple(new_game("lost_loot", seed=seed).secrets.finds.values()) for seed in range(3)}) == 3


@pytest.mark.rule("S29")
def test_a_search_needs_contact_and_five_points_and_ends_the_activation():
    game = hunt([At(30, 30), At(30, 36)], site=[(30, 33), (33.1, 30)], finds=["main_loot"])
    game.act("a1", "aim")
    assert game.options("search") == ["search:site1"]
    game.move("a1", 30.1, 30)
    assert game.options("search") == []
    game.act("a2", "search:site1")
    assert (game.board.load(game["a2"]).kind, game.table.round, game.scores) == ("main_loot", 2, [0, 0])


@pytest.mark.rule("S29")
def test_a_site_is_searched_once():
    game = hunt([At(30, 30)], [At(30, 36)], site=[(30, 33)])
    game.do("search:site1")
    assert (game.table.searched, game.table.things, game.options("search")) == ({"site1": "nothing"}, [], [])


@pytest.mark.rule("S29", "S30")
def test_a_carrier_leaves_a_second_find_lying():
    game = hunt([At(30, 30, has="small_loot")], site=[(30, 33)], finds=["main_loot"])
    game.do("search:site1")
    game.act("a1")
    assert (game.board.thing("main_loot1").at, game.options("take")) == (cm(30, 33), [])


@pytest.mark.rule("S30")
@pytest.mark.parametrize(("far", "ap"), [(7, 2), (7.1, 4), (14, 4), (14.1, 6), (21, 6)])
def test_each_move_of_a_carrier_is_three_centimetres_shorter(far, ap):
    assert hunt([At(30, 30, has="small_loot")]).price("a1", 30 + far, 30) == ap


@pytest.mark.rule("S30", "S31")
def test_loot_is_handed_to_an_able_ally_in_contact_with_free_hands():
    allies = [At(33, 30), At(27, 30, status="down"), At(30, 27, has="small_loot"), At(30, 33.1)]
    game = hunt([At(30, 30, has="main_loot"), *allies])
    game.act("a1")
    assert game.options("give") == ["give:a2"]
    game.do("give:a2")
    assert (game.board.thing("main_loot1").carrier, game.ap) == ("a2", 5)


@pytest.mark.rule("S31")
@pytest.mark.parametrize("blow", ["shoot_down", "shoot_out"])
def test_a_carrier_drops_it_on_the_spot_and_anybody_in_contact_picks_it_up(blow):
    game = hunt([At(30, 20)], [At(30, 30, has="main_loot"), FAR])
    getattr(game, blow)("a1", "b1")
    assert (game.board.thing("main_loot1").at, game.options("take")) == (cm(30, 30), [])
    game.move("a1", 30, 27)
    game.do("take:main_loot1")
    assert game.board.thing("main_loot1").carrier == "a1"


@pytest.mark.rule("S31")
def test_loot_under_a_wide_base_is_picked_up_in_contact_with_that_base():
    game = hunt([At(30, 20)], [At(30, 30, "giant", has="main_loot"), FAR])
    game.shoot_down("a1", "b1")
    game.do("move", "reach:thing-main_loot1", "take:main_loot1")
    assert game.board.thing("main_loot1").carrier == "a1"


@pytest.mark.rule("S9", "S32", "S33")
@pytest.mark.parametrize(("loot", "points"), [("main_loot", 5), ("small_loot", 1), (None, 0)])
def test_leaving_by_an_exit_is_for_good_and_secures_the_loot(loot, points):
    game = hunt([At(45, 6.6, has=loot), At(10, 10, has="small_loot")])
    game.act("a1")
    assert game.options("leave") == []
    game.move("a1", 45, 6.5)
    game.do("leave:exit1")
    game.finish()
    assert (game["a1"].status, game["a1"].at, game.scores) == ("escaped", None, [points, 0])


@pytest.mark.rule("S32")
def test_leaving_costs_as_much_as_a_move():
    game = hunt([At(45, 20)])
    game.do("aim")
    game.move("a1", 45, 6)
    assert (game.ap, game.options("leave")) == (1, [])


@pytest.mark.rule("S33")
def test_figures_score_as_in_the_open_fight():
    game = hunt([At(30, 20)], [At(30, 30), At(35, 30, "boss2"), At(25, 30)])
    game.shoot_out("a1", "b1")
    game.shoot_out("a1", "b2")
    game.shoot_down("a1", "b3")
    assert game.scores == [5, 0]


@pytest.mark.rule("S34")
def test_it_ends_with_the_last_loot_and_not_with_the_main_one():
    carriers = [
        At(40.5 + 3 * n, 3, has=kind) for n, kind in enumerate(["main_loot", "small_loot", "small_loot", "small_loot"])
    ]
    game = hunt(carriers, round=30, site=[(30, 30)])
    for figure in ("a1", "a2", "a3", "a4"):
        assert game.verdict is None
        game.act(figure, "leave:exit1")
    assert game.verdict == ([A], "loot_settled", "points")


@pytest.mark.rule("S12", "S34")
def test_the_last_gang_plays_on_until_nobody_can_secure_anything():
    game = hunt([At(45, 3)], [At(45, 15)])
    game.shoot_out("a1", "b1")
    assert game.verdict is None
    game.do("leave:exit1")
    assert game.verdict == ([A], "loot_settled", "points")


@pytest.mark.rule("S34")
@pytest.mark.parametrize(
    ("option", "last_round"), [("aim", 8), ("search:site1", 11), ("leave:exit1", 11), ("finish:b1", 11)]
)
def test_eight_rounds_without_progress_end_it(option, last_round):
    game = hunt([At(45, 3, has="small_loot"), At(10, 10)], [At(48, 3), FAR], site=[(42, 3)])
    game.finish_round(2)
    game["b1"].status = "down"
    game.act("a1", option)
    game.stack(B, "A♣")
    game.finish()
    assert (game.table.round, game.table.outcome.ending) == (last_round, "idle")


@pytest.mark.rule("S35")
def test_the_first_tie_break_is_the_main_loot():
    game = hunt(
        [At(45, 3, has="main_loot"), At(45, 70, "boss2", "able")], [At(45, 87, has="small_loot"), FAR, At(70, 80)]
    )
    game.act("a1", "leave:exit1")
    game.shoot_out("b1", "a2")
    game.do("leave:exit2")
    game.control("end")
    assert (game.scores, game.verdict) == ([5, 5], ([A], "ended", "main_loot_secured"))


@pytest.mark.rule("S35")
def test_the_second_is_small_loot():
    game = hunt([At(45, 3, has="small_loot"), At(45, 70)], [At(45, 80), FAR])
    game.act("a1", "leave:exit1")
    game.shoot_out("b1", "a2")
    game.control("end")
    assert (game.scores, game.verdict) == ([1, 1], ([A], "ended", "small_loot_secured"))


@pytest.mark.rule("S35")
@pytest.mark.parametrize(("status", "winners", "step"), [("down", [B], "able_figures"), ("escaped", [], "draw")])
def test_the_third_is_able_figures_and_a_leader_counts_for_nothing(status, winners, step):
    game = hunt([At(10, 10, "boss3"), At(20, 10, status=status)], [FAR, At(70, 80)])
    game.control("end")
    assert game.verdict == (winners, "ended", step)


@pytest.mark.rule("S7", "S32")
def test_a_hostage_stays_behind_at_the_exit():
    game = position("lost_loot", [At(45, 3)], [At(80, 80)], exit=[(45, 0)], civilian=[(48, 3)])
    game.do("seize:civilian1", "leave:exit1")
    assert [(thing.at, thing.carrier) for thing in game.table.things] == [(cm(45, 3), None)]
