"""The supply phase, in which all heroes choose at the same time."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import ACTION_KINDS
from app.games.quest.events.flow import StoryTold
from app.games.quest.rules.handover import Member, Party, Played
from app.kernel.decisions import Answer
from app.kernel.errors import Refusal

from ..small_cards import discovery, enemy, gear, hero, location, nemesis, pack_of, quest
from ..staging import position, start

NAMES = ("warden", "scout", "sage")


def supply(*members, cards=(), **party):
    pack = pack_of(*cards, location("hall"), quest(), **{name: hero() for name in NAMES})
    return start(pack, scenario="supply", party=Party(members or (Member("warden"),), **party))


def market(**carried):
    """Heroes with room for two pieces of gear, who have been to town."""
    members = [Member(name, tuple(card.id for card in cards), 2, supply_rounds=0) for name, cards in carried.items()]
    return supply(*members, cards=[card for cards in carried.values() for card in cards])


def options(game, name):
    return game.names(game.decision_of(name))


@pytest.mark.rule("Q56")
@pytest.mark.parametrize(("won", "part", "capacity"), [(True, "reward", 3), (False, "penalty", 2)])
def test_the_reward_or_the_penalty_comes_first(won, part, capacity):
    reward = {"story": "Hooray.", "effects": [fx.GainCapacity(), fx.GainCapacity(), fx.Train()]}
    sheet = quest(reward=reward, penalty={"story": "Alas.", "effects": [fx.GainCapacity(), fx.Train()]})
    game = supply(Member("warden"), Member("scout"), cards=[sheet], played=Played("errand", won))
    assert (game.told(StoryTold), game.hero("warden").capacity) == ([StoryTold("errand", part)], capacity)
    assert (game.asked, game.question) == ("warden", "PickActionCard")
    assert len(game.choose("aid").match.decisions) == 2


@pytest.mark.rule("Q57")
def test_whoever_was_away_gets_what_each_hero_got_and_nothing_else():
    effects = [fx.GainCapacity("each"), fx.EachHero((fx.GainCapacity(),)), fx.GainCapacity(), fx.ToPool(("crown",))]
    cards = [quest(penalty={"effects": effects}), gear("crown", legendary=True)]
    missed = (Played("errand", won=False), Played("errand", won=True))
    game = supply(Member("warden"), Member("scout", missed=missed), cards=cards)
    assert ([one.capacity for one in game.table.heroes], game.table.pool) == ([1, 3], [])


@pytest.mark.rule("Q56")
def test_a_finished_quest_tells_the_supply_phase_how_it_went():
    assert position(quest=quest(victory={"when": []})).finish_round().party.played == Played("errand", True)
    assert position().give_up().party.played == Played("errand", False)


@pytest.mark.rule("Q56")
@pytest.mark.parametrize(("slain", "capacity"), [((), 1), (("boss",), 2)])
def test_a_reward_can_depend_on_the_nemesis(slain, capacity):
    sheet = quest(nemeses=["boss"], reward={"effects": [fx.If(("nemesis_defeated",), (fx.GainCapacity(),))]})
    assert supply(cards=[sheet, nemesis()], played=Played("errand", True, slain)).hero("warden").capacity == capacity


@pytest.mark.rule("Q57", "Q60")
def test_each_hero_takes_two_different_actions():
    game = supply()
    assert game.options == ["trainer", "smith", "arena"]
    assert game.choose("arena").options == ["trainer", "smith"]
    assert game.choose("smith").party.members == (Member("warden", capacity=2),)


@pytest.mark.rule("Q57")
def test_a_hero_who_catches_up_goes_to_town_again():
    game = supply(Member("warden", supply_rounds=2)).choose("arena").choose("smith").choose("arena").choose("smith")
    assert game.party.members == (Member("warden", capacity=3),)


@pytest.mark.rule("Q57")
def test_heroes_choose_at_the_same_time_and_draw_different_gear():
    game = supply(Member("warden"), Member("scout"), cards=[gear(id) for id in "abcd"])
    for decision in game.match.decisions:
        game.match.answer(decision.key, Answer(("smith",)))
    assert sorted(game.hero("warden").offered + game.hero("scout").offered) == list("abcd")
    waiting = game.decision_of("warden").key
    game.choose("decline", by="scout").choose("arena", by="scout")
    assert game.decision.key == waiting


@pytest.mark.rule("Q58")
def test_the_trainer_advances_one_basic_action():
    game = supply(Member("warden", advanced=("rest",))).choose("trainer")
    assert game.options == ["attack", "explore", "aid"]
    assert game.choose("aid").choose("smith").party.members == (Member("warden", advanced=("rest", "aid")),)


@pytest.mark.rule("Q58")
def test_a_fully_trained_hero_goes_to_the_arena_and_the_smith_unasked():
    game = supply(Member("warden", ("rope",), advanced=ACTION_KINDS), cards=[gear("rope"), gear("lamp")])
    assert game.options == ["equip:lamp", "decline"]
    assert game.choose("equip:lamp").party.members == (Member("warden", ("rope", "lamp"), 2, ACTION_KINDS),)


@pytest.mark.rule("Q59")
@pytest.mark.parametrize("keep", [True, False])
def test_the_smith_shows_two_cards_of_which_one_may_be_kept(keep):
    game = supply(cards=[gear(id) for id in "abc"]).choose("smith")
    first, second = game.hero("warden").offered
    assert game.options == [f"equip:{first}", f"equip:{second}", "decline"]
    game.choose(f"equip:{second}" if keep else "decline")
    assert (game.hero("warden").gear, game.table.gear_discards) == (
        ([second], [first]) if keep else ([], [first, second])
    )


@pytest.mark.rule("Q59")
def test_the_smith_has_only_what_is_left_and_the_limits_hold():
    cards = [gear("mail", "armour"), gear("plate", "armour"), gear("lamp")]
    game = supply(Member("warden", ("mail",), 5, supply_rounds=2), cards=cards, reserved=("lamp",)).choose("smith")
    assert game.options == ["equip:plate:mail", "decline"]
    game.choose("decline").choose("arena").choose("smith")
    assert (game.log[-1], game.options) == ("There is no gear left to find.", ["trainer", "arena"])


@pytest.mark.rule("Q61", "Q48", "Q54")
def test_the_party_comes_out_of_a_quest_refreshed():
    worn = {"exhausted": ["aid"], "tokens": {"rest": 1}, "conditions": ["bleeding"], "depleted": ["rope"]}
    game = position(warden=hero(wounds=4, gear=[gear("rope")], advanced=["aid"], **worn), scout=hero(wounds=10))
    town = start(game.pack, scenario="supply", party=game.give_up().party)
    for name in ("warden", "scout"):
        town.choose("arena", by=name).choose("smith", by=name)
    again = start(game.pack, party=town.choose("done").party)
    warden = again.hero("warden")
    assert (again.wounds, again.hero("scout").defeated, again.exhausted("warden")) == ([0, 0], False, [])
    assert (warden.tokens, warden.conditions, warden.depleted, warden.gear) == (0, [], [], ["rope"])
    assert (warden.capacity, warden.actions["aid"].advanced) == (2, True)


@pytest.mark.rule("Q61")
def test_used_pool_cards_return_but_for_defeated_nemeses():
    crown = gear("crown", legendary=True, use=[fx.Damage("each", 9)])
    cards = {"shadows": [nemesis(), enemy("envoy")], "lair": [nemesis("other")], "exploration": [discovery("clue")]}
    game = position(warden=hero(gear=[crown]), pool=["boss", "other", "envoy", "clue", "crown"], **cards)
    assert game.use("crown").act("warden", "explore").give_up().party.pool == ("other", "envoy", "clue")


@pytest.mark.rule("Q61")
def test_legendary_gear_that_nobody_keeps_goes_to_the_pool_and_a_slain_nemesis_does_not():
    effects = [fx.Grant(cards=("crown", "orb")), fx.ToPool(("boss", "clue", "crown"))]
    cards = [quest(reward={"effects": effects}), nemesis(), discovery("clue", quest_only=True)]
    cards += [gear(id, legendary=True) for id in ("crown", "orb", "rod")]
    game = supply(Member("warden", supply_rounds=0), cards=cards, played=Played("errand", True, ("boss",)))
    assert game.choose("equip:crown").party == Party((Member("warden", ("crown",)),), ("clue", "orb"))


@pytest.mark.rule("Q61")
def test_gear_can_be_given_to_a_hero_with_room():
    game = market(warden=[gear("mail", "armour")], scout=[], sage=[gear("plate", "armour")])
    assert options(game.choose("trade:mail", by="warden"), "warden") == ["1:", "2:plate", "keep"]
    game.choose("1:", by="warden").choose("done", by="sage")
    assert [member.gear for member in game.party.members] == [(), ("mail",), ("plate",)]


@pytest.mark.rule("Q61")
@pytest.mark.parametrize(
    ("answer", "carried", "line"),
    [("yes", ["lamp"], "Scout hands “Lamp” to Warden."), ("no", ["rope"], "Scout would rather keep “Lamp”.")],
)
def test_a_swap_needs_the_other_heros_yes_even_after_they_are_done(answer, carried, line):
    game = market(warden=[gear("rope")], scout=[gear("lamp")]).choose("done", by="scout")
    assert game.choose("trade:rope").choose("1:lamp").asked == "scout"
    assert (game.choose(answer).hero("warden").gear, game.log[-1], game.asked) == (carried, line, "warden")


@pytest.mark.rule("Q61")
def test_a_swap_lapses_when_its_card_has_gone_elsewhere():
    game = market(warden=[gear("rope")], scout=[gear("lamp")], sage=[])
    game.choose("trade:lamp", by="scout").choose("trade:rope", by="warden").choose("1:lamp", by="warden")
    deal = next(one for one in game.match.decisions if "2:" in game.names(one))
    game.match.answer(deal.key, Answer(("2:",)))
    assert [one.gear for one in game.table.heroes] == [["rope"], [], ["lamp"]]
    assert (game.asked, game.options) == ("warden", ["done", "trade:rope"])


@pytest.mark.rule("Q61")
def test_gear_that_nobody_could_take_is_not_offered_for_trade():
    members = [Member("warden", ("a", "b", "rope"), 3, supply_rounds=0), Member("scout", ("c",), supply_rounds=0)]
    game = supply(*members, cards=[*(gear(id, "weapon") for id in "abc"), gear("rope")])
    assert options(game, "warden") == ["done", "trade:a", "trade:b"]


def test_a_supply_phase_is_neither_given_up_nor_started_without_a_campaign():
    game = supply()
    with pytest.raises(Refusal, match="cannot be given up"):
        game.give_up()
    with pytest.raises(Refusal, match="Only a campaign"):
        start(game.pack, scenario="supply")


@pytest.mark.rule("Q57", "Q58")
def test_a_hero_with_nothing_to_learn_goes_once_to_each_of_the_other_two():
    game = supply(Member("warden", advanced=ACTION_KINDS), cards=[gear("rope")])
    assert (game.hero("warden").capacity, game.hero("warden").offered) == (2, ["rope"])


@pytest.mark.rule("Q53", "Q61")
def test_a_swap_must_suit_the_hero_who_offers_it_too():
    game = market(warden=[gear("mail", "armour"), gear("rope")], scout=[gear("hide", "armour"), gear("lamp")])
    game.choose("trade:rope", by="warden")
    assert options(game, "warden") == ["1:lamp", "keep"]
