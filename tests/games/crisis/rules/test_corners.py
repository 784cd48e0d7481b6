"""What only odd points, stubborn players and home-made cards lead to."""

import pytest

from app.games.crisis.rules.odds import attack_odds
from app.kernel.game import Result

from ..small_cards import BLANK, BLOCK, HIT, active, attack, do, enemy_within, innate, reactive, rule, sites
from ..staging import fighter, position


def one_shot(*rules):
    return {"twist": {"threat": 0, "rules": list(rules)}}


def dice_in_the_odds_and_rolled(game):
    """Each die can come to 2 damage: a critical, and the die that it adds."""
    odds = attack_odds(game.board, game["ann"], game.board.profile(game["ann"]).weapons[0], game["xan"])
    return (len(odds.chances) - 1) / 2, len(game.attack("xan").table.attack.attacker.faces)


def heaving(effect, *others, **more):
    ann = fighter(10, 10, power=1, powers=[active("Heave", effect, target=enemy_within(2))])
    return position({"ann": ann}, {"xan": fighter(13, 10), **dict(others)}, **more).activate("ann").choose("Heave")


@pytest.mark.rule("X32")
@pytest.mark.parametrize(("x", "y"), [(12.999, 10), (12.998, 10), (13, 10.002), (13.004, 10.006)])
def test_a_point_right_beside_a_figure_gives_no_way_out_of_the_fan(x, y):
    game = heaving(do("push", direction="away"))
    assert "45 degrees" in game.refuses(x, y)
    assert game.point(13.001, 10.001).where("xan") == [15.298, 12.298]


@pytest.mark.rule("X55")
@pytest.mark.parametrize(("scores", "result"), [((20, 20), Result((), "deadlock")), ((3, 4), Result((1,), "rounds"))])
def test_sides_that_keep_scoring_alike_draw_after_round_12(scores, result):
    def standoff(**more):
        return position(
            {"ann": fighter(5, 30)}, {"xan": fighter(5, 5)}, crises={"site": sites((5, 30), (5, 5))}, **more
        )

    assert standoff(round=11).finish_round().match.result is None
    assert standoff(round=12, scores=scores).finish_round().match.result == result


@pytest.mark.rule("X24")
@pytest.mark.parametrize(
    "power", [active("Again", do("gain")), active("Again", do("extra_action"), use="action", cost=0)]
)
def test_a_power_that_pays_for_itself_cannot_hold_up_the_game(power):
    game = position({"ann": fighter(10, 10, power=1, powers=[power])}, {"xan": fighter(30, 30)}).activate("ann")
    game.choose(*["Again"] * 40)
    assert (game["ann"].activated, game.decision.seat) == (True, 1)


@pytest.mark.rule("X35")
def test_a_pool_has_at_most_20_dice_and_so_have_its_odds():
    ann = fighter(10, 10, powers=[innate("More", "targeting", *[do("add_dice", dice=5)] * 4)])
    game = position({"ann": ann}, {"xan": fighter(13, 10)}).activate("ann")
    assert dice_in_the_odds_and_rolled(game) == (20, 20)


@pytest.mark.rule("X45")
def test_the_mission_modifies_a_dodge_as_its_text_says():
    game = heaving(do("throw"), ("yva", fighter(16, 10)), one_shots=one_shot(rule("defence_roll", do("change_die"))))
    assert game.choose("Into yva")["yva"].damage == 2


@pytest.mark.rule("X37")
@pytest.mark.parametrize("moment", ["attack_roll", "their_defence_roll"])
def test_a_defence_that_holds_may_be_improved_while_the_mission_can_still_tip_it(moment):
    xan = fighter(13, 10, powers=[reactive("Parry", "defence_roll", do("change_die"))])
    ann = fighter(10, 10, attacks=[attack(strength=2)])
    game = position({"ann": ann}, {"xan": xan}, one_shots=one_shot(rule(moment, do("change_die")))).activate("ann")
    assert game.attack("xan", [HIT, BLANK], [BLOCK]).choose("xan: Parry")["xan"].damage == 0


@pytest.mark.rule("X1")
def test_a_rule_of_the_mission_reaches_a_character_once_however_many_set_it_off():
    blast = one_shot(rule("cleanup", do("hurt", to="enemies")))
    game = position({"ann": fighter(10, 10)}, {"xan": fighter(12, 10), "yva": fighter(10, 12)}, one_shots=blast)
    assert game.finish_round()["ann"].damage == 1


@pytest.mark.rule("X1")
@pytest.mark.parametrize(("name", "dice"), [("Aim", 6), ("Focus", 7)])
def test_one_name_adds_its_dice_once_however_many_cards_give_it(name, dice):
    ann = fighter(10, 10, shard="opal", powers=[innate("Aim", "targeting", do("add_dice"))])
    shards = {"opal": {"threat": 1, "powers": [innate(name, "targeting", do("add_dice"))]}}
    game = position({"ann": ann}, {"xan": fighter(13, 10)}, shards=shards).activate("ann")
    assert dice_in_the_odds_and_rolled(game) == (dice, dice)
