import pytest

from ..small_cards import PLAIN, RING, upgrade
from ..staging import BLUE, GREEN, RED, clan, position

FOUR = "warrior warrior warrior warrior"


@pytest.mark.rule("C12")
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_takes_one_action_and_then_the_next_to_the_left(seats):
    game = position(*(clan() for _ in range(seats)))
    for seat in [*range(seats), RED]:
        assert (game.awaited, game.table.turn) == ([seat], seat)
        game.do(seat, "invade:warrior", "two")


@pytest.mark.rule("C12", "C30")
def test_a_step_of_rage_gives_more_only_in_the_next_age():
    game = position(clan(rage=2, one="warrior"), clan(rage=1))
    game.do(RED, "pillage:one")
    assert (game.clans[RED].rage, game.clans[RED].stat("rage")) == (2, 7)
    game.finish_age()
    game.play_idly(until=lambda: game.table.phase == "actions")
    assert [one.rage for one in game.clans] == [7, 6]


@pytest.mark.rule("C12")
def test_rage_that_is_left_when_the_phase_ends_is_not_carried_over():
    game = position(clan(rage=4, centre="warrior"), clan(rage=3), pillaged=RING)
    game.do(RED, "pillage:centre")
    game.play_idly(until=lambda: game.table.phase == "actions")
    assert [one.rage for one in game.clans] == [7, 6]


@pytest.mark.rule("C12", "C13")
def test_after_passing_not_even_a_free_action_is_left():
    game = position(clan(one="warrior", cards=["rule_a"]), clan())
    game.do(RED, "pass")
    assert game.clans[RED].rage == 0
    game.do(BLUE, "invade:warrior", "five")
    assert game.awaited == [BLUE]


@pytest.mark.rule("C13", "C23")
def test_a_clan_without_rage_answers_the_call_and_fights():
    game = position(clan(one="warrior"), clan(rage=0, two="leader", cards=["plus0", "plus1"]))
    game.do(RED, "pillage:one")
    game.do(BLUE, "two:leader", "plus0")
    assert game.table.last_battle.winner == BLUE


@pytest.mark.rule("C14")
def test_the_phase_ends_when_the_last_rage_is_spent():
    game = position(clan(rage=1, cards=["plus1"]), clan(rage=0), clan(rage=1))
    game.do(RED, "invade:warrior", "one")
    assert game.table.phase == "actions"
    game.do(GREEN, "invade:warrior", "one")
    assert game.table.phase == "discard"


@pytest.mark.rule("C14")
@pytest.mark.parametrize(("also", "phase"), [(["centre"], "discard"), ([], "actions")])
def test_the_phase_ends_when_every_standing_province_is_pillaged(also, phase):
    game = position(clan(one="warrior", cards=["plus1"]), clan(), destroyed=["two"], pillaged=[*RING[2:], *also])
    game.do(RED, "pillage:one")
    assert game.table.phase == phase


@pytest.mark.rule("C15")
@pytest.mark.parametrize(
    ("figure", "place", "upgrades", "cost"),
    [
        ("warrior", "one", [], 1),
        ("warrior", "one", ["veterans"], 2),
        ("ship", "fjord12", [], 2),
        ("leader", "one", ["jarl"], 0),
        ("giant", "one", ["giant"], 4),
    ],
)
def test_invading_costs_the_strength_but_the_leader_is_free(figure, place, upgrades, cost):
    game = position(clan(upgrades=upgrades), clan())
    game.do(RED, f"invade:{figure}", place)
    assert (game.clans[RED].rage, game.clans[RED].forces) == (6 - cost, {place: [figure]})


@pytest.mark.rule("C15")
def test_only_what_is_in_the_reserve_and_affordable_invades():
    game = position(clan(rage=1, dead=["leader"]), clan())
    assert game.options(RED, "invade:") == ["warrior"]
    assert position(clan(rage=1), clan()).options(RED, "invade:") == ["leader", "warrior"]
    assert position(clan(rage=2), clan()).options(RED, "invade:") == ["leader", "ship", "warrior"]


@pytest.mark.rule("C4", "C15")
def test_an_invasion_needs_an_empty_village_and_cannot_reach_the_centre():
    game = position(clan(five="warrior"), clan(five="warrior leader"))
    game.do(RED, "invade:leader")
    assert game.options(RED) == [province for province in RING if province != "five"]


@pytest.mark.rule("C15")
def test_a_card_may_allow_invading_the_centre():
    game = position(clan(upgrades=["wight"]), clan(), wight=upgrade("monster", 2, powers=("enters_centre",)))
    game.do(RED, "invade:wight", "centre")
    assert game.clans[RED].forces == {"centre": ["wight"]}


@pytest.mark.rule("C15")
def test_a_ship_invades_fjords_of_which_a_province_stands():
    game = position(clan(), clan(), destroyed=["one", "two", "three", "eight"])
    game.do(RED, "invade:ship")
    assert game.options(RED) == ["fjord34", "fjord56", "fjord78"]


@pytest.mark.rule("C16")
def test_ships_and_monsters_count_against_the_horns_and_the_dead_do_not():
    full = clan(one="troll warrior warrior", fjord12="ship", upgrades=["troll"])
    assert position(full, clan()).options(RED, "invade:") == []
    assert position(clan(one=FOUR), clan()).options(RED, "invade:") == []
    mourning = clan(one="warrior warrior warrior", dead=["warrior", "leader", "ship"])
    assert position(mourning, clan()).options(RED, "invade:") == ["warrior"]
    assert "warrior" in position(clan(one=FOUR, steps={"horns": 1}), clan()).options(RED, "invade:")


@pytest.mark.rule("C16", "C19")
def test_a_free_invasion_needs_horns_too():
    game = position(clan(one=FOUR, cards=["troll"]), clan())
    game.do(RED, "upgrade:troll")
    assert game.awaited == [BLUE]
    assert "troll" in game.clans[RED].reserve


@pytest.mark.rule("C17")
@pytest.mark.parametrize("target", ["four", "centre"])
def test_one_rage_marches_a_whole_province_any_distance(target):
    game = position(clan(one="leader warrior warrior", two="warrior"), clan())
    game.do(RED, "march:one:leader", target, "all")
    assert game.clans[RED].forces == {target: ["leader", "warrior", "warrior"], "two": ["warrior"]}
    assert (game.clans[RED].rage, game.awaited) == (5, [BLUE])
    assert game.log()[-1].endswith("Leader and 2 warriors.")


@pytest.mark.rule("C17")
def test_some_may_stay_behind():
    game = position(clan(one="leader warrior warrior"), clan())
    game.do(RED, "march:one:warrior", "four", "leader", "done")
    assert game.clans[RED].forces == {"one": ["warrior"], "four": ["warrior", "leader"]}


@pytest.mark.rule("C17")
def test_each_marching_figure_needs_a_village():
    game = position(clan(one=FOUR), clan(five="warrior", six="warrior warrior leader"))
    game.do(RED, "march:one:warrior")
    assert not {"one", "six", "fjord12"} & set(game.options(RED))
    game.do(RED, "five")
    assert game.options(RED) == ["warrior", "done"]
    game.do(RED, "warrior")
    assert game.awaited == [BLUE]


@pytest.mark.rule("C17")
@pytest.mark.parametrize(("target", "all_fit"), [("five", False), ("four", True)])
def test_all_the_others_follow_only_if_the_villages_are_enough(target, all_fit):
    game = position(clan(one=FOUR), clan())
    game.do(RED, "march:one:warrior", target)
    assert ("all" in game.options(RED)) == all_fit


@pytest.mark.rule("C4", "C17")
def test_a_march_may_go_to_every_other_province_with_even_one_free_village():
    game = position(clan(one="warrior"), clan(five="warrior warrior"), clan(six="warrior warrior leader"))
    game.do(RED, "march:one:warrior")
    assert set(game.options(RED)) == {*RING, "centre"} - {"one", "six"}


@pytest.mark.rule("C4", "C17")
def test_the_centre_holds_any_number():
    game = position(clan(one=FOUR), clan(centre=FOUR), clan(centre=FOUR))
    game.do(RED, "march:one:warrior", "centre", "all")
    assert len(game.clans[RED].forces["centre"]) == 4


@pytest.mark.rule("C18")
def test_a_ship_neither_marches_nor_answers_a_call():
    game = position(clan(one="warrior", fjord12="ship"), clan(three="warrior"))
    assert game.options(RED, "march:") == ["one:warrior"]
    game.do(RED, "march:one:warrior", "five")
    game.do(BLUE, "pillage:three")
    assert game.clans[RED].forces == {"fjord12": ["ship"], "five": ["warrior"]}
    assert game.table.pillaged == ["three"]


@pytest.mark.rule("C19")
@pytest.mark.parametrize(
    ("card", "figure", "place", "cost"),
    [
        ("giant", "giant", "one", 4),
        ("veterans", "warrior", "one", 2),
        ("longship", "ship", "fjord12", 3),
        ("jarl", "leader", "one", 4),
    ],
)
def test_an_upgrade_costs_its_strength_and_its_figure_invades_for_free(card, figure, place, cost):
    game = position(clan(cards=[card]), clan())
    game.do(RED, f"upgrade:{card}", place)
    red = game.clans[RED]
    assert (red.rage, red.upgrades, red.forces, game.hands[RED].cards) == (6 - cost, [card], {place: [figure]}, [])


@pytest.mark.rule("C19")
def test_the_free_invasion_is_a_choice_even_with_the_last_rage():
    game = position(clan(rage=2, cards=["troll", "wyrm", "plus1"]), clan())
    assert game.options(RED, "upgrade:") == ["troll"]
    game.do(RED, "upgrade:troll", "stay")
    assert (game.clans[RED].forces, game.awaited) == ({}, [BLUE])


@pytest.mark.rule("C20")
def test_a_replaced_upgrade_leaves_the_game():
    game = position(clan(upgrades=["veterans", "jarl"], cards=["champions"]), clan())
    game.do(RED, "upgrade:champions", "stay")
    assert (game.clans[RED].upgrades, game.hands[RED].cards) == (["jarl", "champions"], [])
    assert game.table.discards == ["veterans"]


@pytest.mark.rule("C20")
@pytest.mark.parametrize("old", ["veterans", "jarl", "longship"])
def test_each_kind_of_figure_has_one_slot(old):
    game = position(clan(upgrades=[old], cards=["new"]), clan(), new=upgrade(PLAIN[old][1]["slot"], 5))
    game.do(RED, "upgrade:new", "stay")
    assert (game.clans[RED].upgrades, game.table.discards) == (["new"], [old])


@pytest.mark.rule("C20")
def test_a_clan_has_three_slots_of_its_own():
    game = position(clan(upgrades=["custom0", "custom1"], cards=["custom2", "custom3"]), clan(rage=0))
    game.do(RED, "upgrade:custom2", "upgrade:custom3")
    assert game.options(RED) == ["custom0", "custom1", "custom2"]
    game.do(RED, "custom1")
    assert game.clans[RED].upgrades == ["custom0", "custom2", "custom3"]


@pytest.mark.rule("C20")
@pytest.mark.parametrize("troll", [{"one": "troll"}, {"dead": ["troll"]}, {}])
def test_a_third_monster_takes_the_place_of_a_card_and_its_figure(troll):
    game = position(clan(upgrades=["troll", "giant"], cards=["wyrm"], **troll), clan())
    game.do(RED, "upgrade:wyrm", "troll", "two")
    red = game.clans[RED]
    assert (red.upgrades, red.forces) == (["giant", "wyrm"], {"two": ["wyrm"]})
    assert "troll" not in red.reserve + red.dead


@pytest.mark.rule("C20")
@pytest.mark.parametrize(("slot", "strengths"), [("warrior", (5, 3)), ("leader", (1, 5))])
def test_an_erratum_about_a_slot_is_a_change_to_the_pack(slot, strengths):
    game = position(clan(cards=["misprint"]), clan(), misprint=upgrade(slot, 5))
    game.do(RED, "upgrade:misprint", "stay")
    assert (game.board.strength(RED, "warrior"), game.board.strength(RED, "leader")) == strengths


@pytest.mark.rule("C21")
def test_committing_a_quest_is_free_and_takes_the_turn():
    game = position(clan(cards=["rule_a", "plus1", "troll"]), clan())
    assert game.options(RED, "quest:") == ["rule_a"]
    game.do(RED, "quest:rule_a")
    assert (game.clans[RED].rage, game.hands[RED].quests, game.awaited) == (6, ["rule_a"], [BLUE])


@pytest.mark.rule("C21")
def test_the_same_quest_can_be_committed_twice():
    game = position(clan(cards=["rule_a", "rule_a"]), clan(rage=0))
    game.do(RED, "quest:rule_a", "quest:rule_a")
    assert game.hands[RED].quests == ["rule_a", "rule_a"]


def test_each_action_heads_its_lines_in_the_log():
    game = position(clan(cards=["troll", "die"]), clan(rage=0))
    game.do(RED, "upgrade:troll", "one", "quest:die", "march:one:troll", "five", "invade:leader", "one", "pass")
    lines = [event.line(game.pack) for event in game.events[:6]]
    assert [line.rule for line in lines] == ["C19", "C19", "C21", "C17", "C15", "C12"]
    assert [line.tone == "turn" for line in lines] == [True, False, True, True, True, True]


def test_only_the_first_question_of_an_action_opens_a_turn_and_none_bars_an_undo():
    game = position(clan(one="leader warrior"), clan())
    for choice, opens in [("march:one:leader", True), ("two", False), ("warrior", False)]:
        assert game.decision(RED).opens_turn == opens
        game.do(RED, choice)
        assert not game.outcome.revealing
