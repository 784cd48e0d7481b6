import pytest

from app.games.clans.events.ages import QuestShown

from ..staging import BLUE, GREEN, RED, clan, position


def fulfilled(*clans, **table):
    game = position(*clans, **table)
    game.finish_age()
    return [event.fulfilled for event in game.told(QuestShown)]


@pytest.mark.rule("C31")
@pytest.mark.parametrize("age", [1, 2])
def test_each_keeps_one_card_or_none(age):
    hands = ["plus1", "die", "die"], ["plus1", "plus2"], []
    game = position(*(clan(rage=0, cards=hand) for hand in hands), age=age)
    assert game.awaited == [RED, BLUE]
    game.do(RED, "die")
    game.do(BLUE, "none")
    assert [hand.aside + hand.cards for hand in game.hands] == [["die"], [], []]


@pytest.mark.rule("C31")
def test_nothing_is_kept_in_the_third_age():
    game = position(clan(rage=0, cards=["plus1", "plus2"]), clan(rage=0), age=3)
    assert game.match.result is not None
    assert game.hands[RED].cards == []


@pytest.mark.rule("C21", "C32")
def test_each_fulfilled_quest_pays_glory_and_a_step_and_a_failed_one_costs_nothing():
    game = position(clan(rage=0, one="warrior", quests=["rule_a", "die", "rule_a"]), clan(rage=0))
    game.do(RED, "horns", "axes")
    assert (game.clans[RED].glory, game.clans[RED].steps) == ({"quest": 10}, {"rage": 0, "axes": 1, "horns": 1})
    assert (game.hands[RED].quests, sorted(game.table.discards)) == ([], ["die", "rule_a", "rule_a"])


@pytest.mark.rule("C32")
def test_a_quest_in_the_hand_pays_nothing():
    assert fulfilled(clan(one="leader", cards=["rule_a"]), clan()) == []


@pytest.mark.rule("C2", "C32")
def test_a_quest_can_give_the_last_step_and_none_beyond_it():
    game = position(clan(rage=0, centre="warrior", quests=["rule_centre"] * 2, steps={"axes": 4}), clan(rage=0))
    game.do(RED, "axes")
    assert (game.clans[RED].steps["axes"], game.options(RED)) == (5, ["rage", "horns"])
    assert game.clans[RED].glory == {"quest": 12}


@pytest.mark.rule("C32", "C34")
def test_quests_are_scored_before_the_doom():
    red = clan(one="warrior", dead=["warrior"] * 3, quests=["die", "rule_a"])
    assert fulfilled(red, clan(), dooms=("one", "two", "three")) == [True, False]


@pytest.mark.rule("C32")
def test_quests_for_the_dead_and_for_the_centre():
    mourners = (clan(dead=["warrior"] * count, quests=["die"]) for count in (3, 4, 5))
    assert fulfilled(*mourners) == [False, True, True]
    rivals = clan(centre="warrior", quests=["rule_centre"]), clan(centre="leader", quests=["rule_centre"])
    assert fulfilled(*rivals) == [False, True]


@pytest.mark.rule("C18", "C33")
@pytest.mark.parametrize(
    ("red", "blue", "met"),
    [
        ({"one": "leader"}, {"one": "warrior warrior"}, True),
        ({"one": "warrior"}, {"one": "warrior"}, False),
        ({"one": "warrior", "eight": "warrior"}, {"one": "leader", "two": "warrior"}, True),
        ({"one": "warrior warrior", "fjord12": "ship"}, {"one": "leader", "two": "warrior warrior"}, True),
        ({"two": "warrior warrior"}, {"fjord12": "ship"}, False),
        ({"fjord78": "ship"}, {}, True),
        ({"three": "leader", "centre": "warrior"}, {}, False),
        ({}, {}, False),
    ],
)
def test_a_region_quest_needs_the_greatest_strength_alone_in_one_province(red, blue, met):
    assert fulfilled(clan(**red, quests=["rule_a"]), clan(**blue)) == [met]


@pytest.mark.rule("C33")
def test_a_tie_of_three_fails_for_all():
    assert fulfilled(*(clan(one="warrior", quests=["rule_a"]) for _ in range(3))) == [False] * 3


@pytest.mark.rule("C5", "C33")
def test_a_destroyed_province_counts_for_no_quest():
    assert fulfilled(clan(fjord78="ship", quests=["rule_a"]), clan(), destroyed=["eight"], dooms=("one",) * 3) == [
        False
    ]


@pytest.mark.rule("C34")
@pytest.mark.parametrize(("age", "province", "glory"), [(1, "one", 2), (2, "three", 3), (3, "five", 4)])
def test_the_doom_takes_a_province_and_its_fjord_and_pays_for_every_figure(age, province, glory):
    fjord = {"one": "fjord12", "three": "fjord34", "five": "fjord56"}[province]
    red = clan(**{province: "troll warrior warrior", "seven": "leader"}, upgrades=["troll"])
    game = position(red, clan(**{fjord: "ship"}), clan(), age=age, dooms=("one", "three", "five"))
    game.finish_age()
    assert [one.glory for one in game.clans] == [{"doom": 3 * glory}, {"doom": glory}, {}]
    assert [one.forces for one in game.clans] == [{"seven": ["leader"]}, {}, {}]
    assert game.table.destroyed == [province]


@pytest.mark.rule("C35")
def test_the_dead_return_and_the_provinces_can_be_pillaged_again():
    red, blue = clan(dead=["leader", "troll"], upgrades=["troll"]), clan(one="warrior", centre="warrior", dead=["ship"])
    game = position(red, blue, pillaged=["one", "centre"])
    game.finish_age()
    game.play_idly(until=lambda: game.table.phase == "actions")
    assert game.options(BLUE, "pillage:") == ["one", "centre"]
    assert [(one.dead, len(one.reserve)) for one in game.clans] == [([], 11), ([], 8)]


@pytest.mark.rule("C36")
def test_legendary_stats_pay_at_the_end_of_the_game_only():
    steps = [{"rage": 2, "axes": 1}, {"rage": 3, "axes": 4}, {"rage": 5, "axes": 5, "horns": 3}]
    for age, scores in ((2, [0, 0, 0]), (3, [0, 20, 50])):
        game = position(*(clan(steps=one) for one in steps), age=age)
        game.finish_age()
        assert [one.score for one in game.clans] == scores
    assert game.match.result.winners == (GREEN,)
    assert game.log()[-4:-2] == ["Final score", "blue gains 20 glory for legendary stats."]
