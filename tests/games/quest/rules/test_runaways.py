"""Cards that never stop."""

from functools import reduce

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import ACTION_KINDS
from app.games.quest.events.by_hand import RunawayStopped
from app.games.quest.rules.runaway import MOST_TIMES
from app.games.quest.state import Bonus
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.errors import Runaway

from ..small_cards import discovery, enemy, gear, hero, on, quest
from ..staging import position

pytestmark = pytest.mark.rule("Q70")

ASKING = fx.Choose((fx.Branch("Left"), fx.Branch("Right")))


def peril(*effects):
    return {"quest": quest(peril={"track": ["plain", "red"], "effects": {"red": effects}}), "phase": "peril"}


def breeding():
    brood = [on("appears", fx.Banish(), fx.Spawn("shadows", 2, "imp"))]
    return {"spare": [enemy("imp", triggers=brood)], **peril(fx.Spawn("shadows", card="imp"))}


@pytest.mark.parametrize(
    ("loop", "card"),
    [
        (peril(fx.RaisePeril()), "errand"),
        (peril(fx.RaisePeril(), fx.RaisePeril(), fx.RaisePeril()), "errand"),
        ({"shadows": [enemy("imp", bar=[fx.ReadyEnemy("each_other")]) for _ in range(2)], "phase": "enemy"}, "imp"),
        ({"exploration": [discovery("maze", fx.DrawExploration())], **peril(fx.DrawExploration())}, "maze"),
        (breeding(), "imp"),
        (peril(reduce(lambda inner, _: fx.EachHero((inner,)), range(13), fx.Heal())), "errand"),
    ],
)
def test_it_is_stopped_and_named_and_play_goes_on(loop, card):
    game = position(**loop)
    assert game.told(RunawayStopped) == [RunawayStopped(card)]
    assert f"“{card.capitalize()}” takes effect again and again without end, so it is stopped." in game.log
    assert (game.question, game.table.round) == ("PickAction", 2)


@pytest.mark.parametrize("asking", [ASKING, fx.ByHand("Hum.")])
def test_so_is_a_loop_that_asks_each_time_round(asking):
    game = position(**peril(asking, fx.RaisePeril()))
    for _ in range(MOST_TIMES):
        assert not game.told(RunawayStopped)
        game.choose(game.options[0])
    assert (game.told(RunawayStopped), game.question) == ([RunawayStopped("errand")], "PickAction")


def test_two_pieces_of_gear_cannot_restore_each_other_for_ever():
    game = position(warden=hero(gear=[gear(id, use=[fx.GainProgress(), fx.RestoreGear()]) for id in ("yin", "yang")]))
    for _ in range(MOST_TIMES):
        game.use("yin").use("yang")
    assert game.use("yin").told(RunawayStopped) == [RunawayStopped("yin")]
    assert game.options == ["attack", "explore", "rest", "aid"]


def test_a_card_works_again_in_the_next_phase_and_many_copies_are_no_loop():
    horde = [enemy("imp", bar=[fx.GainProgress()]) for _ in range(MOST_TIMES)]
    game = position(shadows=horde, phase="enemy").finish_round()
    assert (game.told(RunawayStopped), game.table.progress) == ([], 2 * MOST_TIMES)


def test_what_a_loop_piles_up_stays_within_what_a_card_can_print():
    game = position(**peril(fx.Boost(successes=99), *[fx.GainCapacity()] * 4, fx.RaisePeril()))
    assert (game.hero("scout").next_roll, game.hero("warden").next_roll) == (Bonus(), Bonus(successes=99))
    assert game.give_up().party.members[0].capacity == 99


def test_bots_report_it_as_a_fault_of_the_pack():
    with pytest.raises(Runaway, match="“Errand” takes effect again and again"):
        list(play_out(position(**peril(fx.RaisePeril())).match, [random_bot] * 2, Chance(seed_from(0))))


def test_rounds_in_which_nobody_is_ever_asked_are_stopped_with_the_quests_name():
    with pytest.raises(Runaway, match="“Errand” makes the game run on and on"):
        position(warden=hero(exhausted=ACTION_KINDS), scout=hero(exhausted=ACTION_KINDS))


def test_a_hero_who_fell_while_readying_their_cards_can_act_again_once_revived_by_hand():
    game = position(warden=hero(wounds=10, exhausted=ACTION_KINDS), **peril(fx.ByHand("Raise the dead.")))
    for option in ("hero:0:0", "revive"):
        game.choose(option)
    assert [slot.exhausted for slot in game.hero("warden").actions.values()] == [False] * 4


def test_many_cards_that_each_stay_within_bounds_cannot_make_one_move_endless():
    ritual = [on("round_start", *[fx.ExhaustEnemy("each"), fx.ReadyEnemy("each")] * 20)]
    with pytest.raises(Runaway, match=r"“Imp\d+” makes the game run on and on"):
        position(shadows=[enemy(f"imp{number}", triggers=ritual) for number in range(12)], phase="peril")
