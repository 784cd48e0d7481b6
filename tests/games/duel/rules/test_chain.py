"""Priority and the chain (D12 to D15)."""

import pytest

from app.games.duel.content import vocabulary as v
from app.kernel.game import Result
from tests.games.duel.small_cards import (
    ADA,
    ALLY,
    ARCHER,
    BO,
    BOLT,
    CHARACTER,
    OGRE,
    SHIELD,
    SQUIRE,
    VETO,
    WAND,
    WHISK,
    ability,
    ally,
    aura,
    hero,
    instant,
    item,
    power,
    quest,
    when,
)
from tests.games.duel.staging import position, side

STING = v.Damage("opposing_hero", 1)


@pytest.mark.rule("D12", "D17")
@pytest.mark.parametrize(
    "source",
    [WAND, ally("Imp", powers=power(STING, cost=1)), hero("Bo", powers=power(STING, cost=1)), quest("Raid", STING)],
    ids=lambda card: card.kind,
)
@pytest.mark.parametrize(
    ("passes", "moment", "chain"),
    [
        (1, "action", ["ogre"]),
        (3, "attack", []),
        (5, "defend", []),
        (7, "action", []),
        (9, "end", []),
        (10, "start", []),
    ],
)
def test_powers_and_quests_work_in_the_opponents_turn_in_every_phase_in_combat_and_on_a_chain(
    source, passes, moment, chain
):
    place = {"hero": {"hero": source}, "quest": {"quests": [source]}}.get(source.kind, {"play": [source]})
    game = position(side(play=[OGRE]), side(**place), every_window=True)
    game.ada.attacks(OGRE, BO)
    for _ in range(passes):
        game.asked.passes()
    assert (game.moment, game.chain) == (moment, chain)
    game.bo.uses(source)
    assert game.ada.damage == 0
    game.both_pass()
    assert (game.ada.damage, game.moment, game.chain) == (1, moment, chain)


@pytest.mark.rule("D12")
def test_a_power_needs_all_of_its_cost_and_outlives_the_card_that_was_destroyed_to_pay():
    bomb = item("Bomb", powers=power(v.Damage("opposing_hero", 4), cost=2, sacrifice=True))
    choir = item("Choir", powers=power(STING, cost=1, needs=v.Need(2, "allies")))
    game = position(side(hand=[SQUIRE], play=[bomb, choir, ARCHER], resources=4))
    assert "Use Choir" not in game.ada.options
    game.ada.uses(ARCHER, BO)
    game.ada.uses(bomb)
    game.ada.plays(SQUIRE)
    assert [label for label in game.ada.options if label.startswith("Use")] == ["Use Choir"]
    game.ada.uses(choir)
    assert (game.bo.damage, game.ada.discard, "Use Choir" in game.ada.options) == (6, ["bomb"], False)


@pytest.mark.rule("D12")
def test_an_exhausted_card_has_its_paid_power_down_to_the_last_resource():
    imp = ally("Imp", powers=power(STING, cost=2))
    game = position(side(play=[imp], resources=2))
    game.ada.attacks(imp, BO)
    game.ada.uses(imp)
    assert (game.bo.damage, game.ada.funds) == (2, 0)


@pytest.mark.rule("D13")
def test_who_adds_a_link_keeps_priority_and_after_two_passes_the_newest_resolves_and_the_turn_player_is_first():
    game = position(side(hand=[BOLT, BOLT]), side(hand=[SHIELD], play=[SQUIRE]), every_window=True)
    game.ada.plays(BOLT, SQUIRE)
    game.ada.passes()
    game.bo.plays(SHIELD, SQUIRE)
    assert game.asked == game.bo
    game.bo.passes()
    game.ada.plays(BOLT, BO)
    game.ada.passes()
    assert (game.chain, game.bo.damage) == (["bolt", "shield", "bolt"], 0)
    game.bo.passes()
    assert (game.chain, game.bo.damage, game.asked) == (["bolt", "shield"], 2, game.ada)
    game.both_pass()
    assert (game.chain, game.stats(SQUIRE).health, game.asked) == (["bolt"], 5, game.ada)
    game.both_pass()
    assert (game.chain, game[SQUIRE].damage, game.moment) == ([], 2, "action")
    game.both_pass()
    assert game.moment == "end"


@pytest.mark.rule("D13")
def test_a_link_added_after_the_turn_player_has_passed_keeps_the_action_phase_open():
    game = position(side(hand=[SQUIRE]), side(hand=[BOLT]), every_window=True)
    game.ada.ends_turn()
    game.bo.plays(BOLT, BO)
    game.both_pass()
    assert "Play Squire" in game.ada.options


@pytest.mark.rule("D13", "D15")
def test_a_cancelled_cancel_lets_the_card_through_and_nothing_is_paid_back():
    game = position(side(hand=[OGRE, VETO, SQUIRE]), side(hand=[VETO, VETO], resources=3))
    game.ada.plays(OGRE)
    game.bo.plays(VETO, OGRE)
    game.ada.plays(VETO, VETO)
    assert game.chain == ["ogre", "veto", "veto"]
    game.bo.passes()
    game.bo.passes()
    assert (OGRE in game, game.bo.discard, game.bo.funds) == (True, ["veto"], 2)
    game.ada.plays(SQUIRE)
    game.bo.plays(VETO, SQUIRE)
    assert (SQUIRE in game, game.ada.discard, game.ada.funds) == (False, ["veto", "squire"], 2)


@pytest.mark.rule("D14")
def test_destruction_goes_on_until_nothing_changes_before_anybody_has_priority():
    priest = ally("Priest", 0, 2, ongoing=aura("your_other_allies", health=1))
    martyr = ally("Martyr", triggers=when("destruction", STING))
    sweep = ability("Sweep", v.Damage("opposing_allies", 1))
    game = position(
        side(hand=[sweep, ability("Jab", v.Damage(ALLY, 1))]), side(play=[priest, martyr]), every_window=True
    )
    game.ada.plays(sweep)
    game.both_pass()
    game.ada.plays(ability("Jab"), priest)
    game.both_pass()
    assert (game.bo.discard, game.chain, game.asked, game.ada.damage) == (["priest", "martyr"], ["martyr"], game.ada, 0)


@pytest.mark.rule("D14")
@pytest.mark.parametrize("seat", [0, 1])
def test_the_turn_players_triggers_join_the_chain_first_and_so_resolve_last(seat):
    first, second, third = (ally(name, triggers=when("destruction", STING)) for name in ("First", "Second", "Third"))
    quake = ability("Quake", v.Destroy("opposing_allies"), v.Destroy("your_allies"))
    sides = [side(hand=[quake], play=[first, second]), side(play=[third])]
    game = position(sides[seat], sides[1 - seat], every_window=True)
    game.both_pass(3 * seat)
    game.asked.plays(quake)
    game.both_pass()
    assert game.chain == ["first", "second", "third"]
    game.both_pass()
    assert (game.table.pieces[seat].damage, game.table.pieces[1 - seat].damage) == (1, 0)


@pytest.mark.rule("D14")
def test_a_trigger_chooses_its_target_only_when_the_fallen_are_gone():
    echo = ability("Echo", triggers=when("hero_healed", v.Exhaust(ALLY)))
    drain = ability("Drain", v.Damage("opposing_allies", 2), v.Damage("your_hero", 1), v.Heal("your_hero", 1))
    game = position(side(hand=[drain], play=[echo]), side(play=[SQUIRE, OGRE, ally("Giant", 1, 9)]))
    game.ada.plays(drain)
    assert game.ada.options == ["Ogre", "Giant"]


@pytest.mark.rule("D14")
def test_a_turn_may_have_300_links_and_the_count_begins_anew_with_each():
    game = position(side(play=[WAND]), side(play=[OGRE]))
    game.table.links_this_turn = 299
    game.ada.uses(WAND)
    game.ada.ends_turn()
    game.ada.prefers(proposal=False, their_defend=False)
    game.bo.attacks(OGRE, ADA)
    assert (game.match.result, game.ada.damage) == (None, 3)


@pytest.mark.rule("D14")
def test_an_endless_loop_is_a_draw():
    ghost = ally("Ghost", token=True, triggers=when("destruction", v.Summon("ghost")))
    blight = ability("Blight", v.Summon("ghost"), ongoing=aura("all_allies", health=-1))
    game = position(side(hand=[blight]), tokens=[ghost])
    game.ada.plays(blight)
    assert game.match.result == Result((), "endless")


@pytest.mark.rule("D14")
def test_a_loop_that_multiplies_and_fills_every_line_is_a_draw_too():
    lines = [v.OpponentDiscards(5)] * 4 + [v.Summon("ghost", 5)]
    ghost = ally("Ghost", token=True, triggers=when("destruction", *lines))
    blight = ability("Blight", v.Summon("ghost"), ongoing=aura("all_allies", health=-1))
    game = position(side(hand=[blight]), tokens=[ghost])
    game.ada.plays(blight)
    assert game.match.result == Result((), "endless")


@pytest.mark.rule("D14")
def test_a_loop_is_a_draw_also_where_most_of_its_triggers_find_no_target():
    idle = v.Trigger("ally_destruction", (v.Destroy(v.Target("equipment")),))
    midge = ally("Midge", token=True, triggers=(idle,) * 3)
    swarm = (v.Summon("queen"), *[v.Summon("midge", 5)] * 3, v.Destroy("your_allies"))
    queen, bog = ally("Queen", token=True, triggers=when("destruction", *swarm)), ability("Bog", *swarm)
    game = position(side(hand=[bog]), tokens=[midge, queen])
    game.ada.plays(bog)
    assert game.match.result.ending == "endless"


@pytest.mark.rule("D15")
def test_targets_and_costs_are_fixed_at_once_and_a_link_that_has_lost_its_target_does_nothing():
    drain = instant("Drain", v.Damage(ALLY, 2), v.Draw(), cost=2)
    game = position(side(hand=[drain]), side(hand=[WHISK], play=[SQUIRE, OGRE]))
    game.ada.plays(drain, SQUIRE)
    assert (game.ada.funds, game.table.chain[0].targets) == (3, (game[SQUIRE].named,))
    game.bo.plays(WHISK, SQUIRE)
    assert (game.ada.hand, game[OGRE].damage, game.ada.discard, game.ada.funds) == ([], 0, ["drain"], 3)
    assert game.log()[-1] == "Drain has no legal target and does nothing."


@pytest.mark.rule("D15")
def test_a_link_with_one_legal_target_left_does_what_it_can():
    fork = ability("Fork", v.Damage(CHARACTER, 1), v.Damage(CHARACTER, 3), v.Draw())
    ward = instant("Ward", v.Boost(ALLY, v.Change(keywords=("warded",))))
    game = position(side(hand=[fork]), side(hand=[ward], play=[OGRE]))
    game.ada.plays(fork, OGRE, BO)
    game.bo.plays(ward, OGRE)
    assert (game[OGRE].damage, game.bo.damage, game.ada.hand) == (0, 3, ["pebble"])


@pytest.mark.rule("D15")
def test_one_card_may_be_both_targets():
    game = position(side(hand=[fork := ability("Fork", v.Damage(CHARACTER, 1), v.Damage(CHARACTER, 3))]))
    game.ada.plays(fork, BO, BO)
    assert game.bo.damage == 4


@pytest.mark.rule("D15")
def test_a_card_that_has_left_play_and_come_back_is_not_the_target_any_more():
    blinker = ally("Blinker", instant=True)
    game = position(side(hand=[BOLT]), side(hand=[WHISK], play=[blinker]))
    game.ada.plays(BOLT, blinker)
    game.bo.plays(WHISK, blinker)
    game.bo.plays(blinker)
    assert (game.chain, game[blinker].damage) == ([], 0)
