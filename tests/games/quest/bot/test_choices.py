"""Clear positions in cards' choices, the enemy phase and the town."""

from app.games.quest.content import effects as fx
from app.games.quest.rules.handover import Member, Party

from ..small_cards import ATTACK, BLANK, action, enemy, gear, hero, location, on, pack_of, quest
from ..staging import position, start
from .asking import advice, journey, picks, reason


def resting(*lines, warden=None, **table):
    """The position after a Rest with these lines."""
    return position(warden=hero(rest=action(after=lines), **warden or {}), **table).act("warden", "rest")


def sword(id="sword", dice=1):
    return gear(id, "weapon", passives=[{"action": "attack", "dice": dice}])


def test_it_pays_in_wounds_only_while_it_can_afford_them():
    bargain = fx.May((fx.Wound(amount=2), fx.GainProgress(3)))
    assert picks(resting(bargain, **journey(8))) == "yes"
    game = resting(bargain, warden={"wounds": 8}, **journey(8))
    assert picks(game) == "no"
    assert "2 wounds" in reason(game)


def test_healing_goes_to_the_weak_and_harm_to_the_strong():
    def whom(effect):
        return picks(resting(effect, warden={"wounds": 2}, scout=hero(wounds=7)))

    assert whom(fx.Heal("any", 2)) == "scout"
    assert whom(fx.Wound("any", 2)) == "warden"


def test_direct_damage_finishes_an_enemy_off():
    enemies = [enemy("bear", health=6, bar=["inflict"]), enemy("wolf", health=6, wounds=5, bar=["inflict"])]
    assert picks(resting(fx.Damage("any"), shadows=enemies)) == "wolf"


def test_it_stuns_the_hardest_hitter():
    enemies = [enemy("rat", bar=["inflict"]), enemy("bear", attack=4, bar=["inflict"])]
    assert picks(resting(fx.ExhaustEnemy("any"), shadows=enemies)) == "bear"


def test_tokens_go_where_they_will_be_used_and_are_lost_where_they_will_not():
    assert picks(resting(fx.GainTokens(amount=2), **journey(8))) in ("attack:2", "explore:2")
    assert picks(resting(fx.LoseTokens(), warden={"tokens": {"attack": 1, "aid": 1}})) == "aid"


def test_it_exhausts_its_weakest_card_and_readies_its_strongest():
    cards = {"ready": "attack", "explore": action(6), "aid": action(1)}
    assert picks(resting(fx.ExhaustAction(), warden=cards, **journey(8))) == "aid"
    spent = {**cards, "exhausted": ["explore", "aid"]}
    assert picks(resting(fx.ReadyAction(), warden=spent, **journey(8))) == "explore"


def test_the_sturdy_hero_activates_the_stronger_enemy():
    def choice(warden, scout):
        enemies = [enemy("rat", bar=["advance", "inflict"]), enemy("bear", attack=4, bar=["advance", "inflict"])]
        return picks(position(warden=hero(wounds=warden), scout=hero(wounds=scout), shadows=enemies, phase="enemy"))

    assert choice(warden=0, scout=7) == "bear"
    assert choice(warden=7, scout=0) == "rat"


def test_a_hunter_is_sent_to_whoever_survives_it():
    wolf = enemy(attack=3, bar=["hunt", "inflict"])
    assert picks(position(frail=hero(health=3), stout=hero(health=12), shadows=[wolf], phase="enemy")) == "stout"


def test_of_equal_attackers_it_takes_the_one_without_a_side_effect():
    snake = enemy("snake", triggers=[on("attacks", fx.Become(condition="bleeding"))])
    game = position(warden=hero(engaged=[snake, enemy("rat")])).act("warden", "rest", black=[ATTACK, BLANK])
    assert picks(game) == "rat"


def test_it_swaps_gear_only_for_better():
    def offered(dice):
        return picks(resting(fx.Treasure(), warden={"gear": [sword("old", 2)]}, gear_deck=[sword("new", dice)]))

    assert offered(3) == "equip:new:old"
    assert offered(1) == "decline"


def test_it_takes_a_discard_only_if_that_beats_an_unseen_card():
    assert picks(resting(fx.Treasure(), gear_deck=[gear()], gear_discards=[sword(dice=3)])) == "sword"
    assert picks(resting(fx.Treasure(), gear_deck=[gear()], gear_discards=[gear("junk")])) == "top:"


def test_it_gives_up_its_worst_gear():
    assert picks(resting(fx.LoseGear(), warden={"gear": [sword(), gear("junk")], "capacity": 2})) == "junk"


def town(warden=(), scout=(), rounds=0):
    """The scout shoots already, so a sling is of use to the warden alone."""
    sling = gear("sling", "weapon", passives=[{"action": "attack", "ranged": True}])
    archer = hero(attack=action(passives=[{"ranged": True}]))
    pack = pack_of(sling, gear("junk"), sword(), location("hall"), quest(), warden=hero(), scout=archer)
    members = (
        Member("warden", tuple(warden), supply_rounds=rounds),
        Member("scout", tuple(scout), supply_rounds=rounds),
    )
    return start(pack, scenario="supply", party=Party(members))


def test_in_town_it_makes_room_before_it_shops():
    assert (
        picks(town(["sword"], rounds=1).choose("trainer", by="warden").choose("rest", by="warden"), "warden") == "arena"
    )
    assert picks(town(rounds=1).choose("trainer", by="warden").choose("rest", by="warden"), "warden") == "smith"


def test_it_opens_no_trade():
    assert picks(town(["junk"], ["sling"]), "scout") == "done"


def test_it_accepts_a_swap_unless_the_party_loses_by_it():
    def answer(offer, wish):
        game = town([offer], [wish]).choose(f"trade:{offer}", by="warden")
        deal = picks(game, "warden")
        game.choose(f"1:{wish}", by="warden")
        swap = next(one for one in game.match.decisions if type(one.question).__name__ == "AcceptSwap")
        return deal, advice(game, swap).answer.choice

    assert answer("junk", "sling") == ("1:sling", "yes")
    assert answer("sling", "junk") == ("keep", "no")
