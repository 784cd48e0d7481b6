"""One hero, the leader or everybody falls, at every point of a round."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import Not, Passive
from app.games.quest.events.enemies import Activated
from app.games.quest.events.flow import Ended
from app.games.quest.events.heroes import Acted, ExplorationDrawn, Rolled

from ..small_cards import (
    ATTACK,
    NEMESIS,
    SUCCESS,
    action,
    discovery,
    enemy,
    gear,
    hero,
    location,
    nemesis,
    on,
    quest,
    scoring,
)
from ..staging import position

DOOM = fx.Wound(amount=10)
NOBODY_YET = Not("hero_fallen")
SLAY_TO_WIN = {"when": ["nemesis_defeated"], "at_once": True}
POINTS = (
    *("round_start", "gear", "before", "explored", "attacks", "nemesis_symbol", "discovery", "after", "after_action"),
    *("wounded", "defeated", "kill", "appears", "bar", "engages", "location_phase", "arrive", "peril"),
)


def staged_for(point, blow):
    """A round of three heroes in which the leader is "you" at every point, and `blow` lands at one of them."""

    def at(name):
        return [blow] if name == point else []

    def triggers(*moments):
        return [on(moment, blow) for moment in moments if moment == point]

    rat = enemy("rat", health=2, attack=0, triggers=triggers("attacks", "wounded", "defeated"))
    warden = hero(
        explore=action(before=at("before"), after=at("after")),
        attack=action(after=[fx.Damage("target")]),
        gear=[gear("wand", use=[*at("gear"), fx.GainTokens(amount=8)])],
        engaged=[rat, enemy("bat", attack=0, health=1)],
        triggers=triggers("after_action", "kill"),
    )
    moments = triggers("round_start", "explored", "nemesis_symbol", "location_phase")
    return position(
        warden=warden,
        scout=hero(),
        sage=hero(),
        exploration=[discovery("pit", *at("discovery"))],
        locations=[location("hall", explore=1, triggers=moments), location("cave", triggers=triggers("arrive"))],
        quest=quest(peril={"track": ["plain", "red"], "effects": {"red": at("peril")}}),
    )


def play_on(game):
    """Through the first round, by way of every point."""
    script = ["use:wand", "explore", "attack", "rat", "travel"]
    while game.table.round == 1 and not game.ending:
        mine = [choice for choice in script if choice in game.options and game.asked == "warden"]
        game.dice.load([SUCCESS], [ATTACK, NEMESIS])
        game.choose(*(mine or [one for one in ("rest", "0") if one in game.options] or game.options)[:1])
        assert not any(game.table.heroes[one.seat].defeated for one in game.match.decisions)
    return game


def round_with(point, blow):
    if point in ("appears", "bar", "engages"):
        imp = enemy("imp", bar=["advance", *[blow] * (point == "bar")], triggers=[on(point, blow)] * (point != "bar"))
        return play_on(position(warden=hero(), scout=hero(), sage=hero(), face_down=[imp], phase="enemy"))
    return play_on(staged_for(point, blow))


@pytest.mark.rule("Q48", "Q49")
@pytest.mark.parametrize("point", POINTS)
def test_the_quest_goes_on_without_the_leader(point):
    game = round_with(point, fx.If(("leader", NOBODY_YET), (DOOM,)))
    assert ([one.defeated for one in game.table.heroes], game.table.round, game.asked) == (
        [True, False, False],
        2,
        "scout",
    )


@pytest.mark.rule("Q48")
@pytest.mark.parametrize("point", POINTS)
def test_the_quest_goes_on_without_the_others(point):
    game = round_with(point, fx.If((NOBODY_YET,), (fx.Wound("each_other", 10),)))
    assert ([one.defeated for one in game.table.heroes], game.table.round, game.asked) == (
        [False, True, True],
        2,
        "warden",
    )


@pytest.mark.rule("Q55")
@pytest.mark.parametrize("point", POINTS)
def test_the_quest_is_lost_when_everybody_falls(point):
    game = round_with(point, fx.Wound("each", 10))
    assert (game.events[-1], game.match.decisions, game.match.result.winners) == (Ended("fallen"), [], ())


@pytest.mark.rule("Q47")
@pytest.mark.parametrize(("attack", "defeated"), [(9, False), (10, True), (15, True)])
def test_a_hero_falls_when_their_wounds_reach_their_health(attack, defeated):
    game = position(shadows=[enemy(attack=attack, bar=["inflict"])], phase="enemy")
    assert game.hero("warden").defeated == defeated


@pytest.mark.rule("Q48")
def test_a_fallen_hero_loses_enemies_tokens_conditions_and_activations_but_keeps_gear():
    belongings = {"tokens": {"aid": 2}, "conditions": ["sickened"], "gear": [gear("rope")]}
    game = position(warden=hero(engaged=[enemy("ogre", attack=10)], **belongings))
    warden = game.act("warden", "explore", black=[ATTACK]).hero("warden")
    assert (game.shadows, warden.tokens, warden.conditions, warden.gear) == (["ogre"], 0, [], ["rope"])
    assert [event.hero for event in game.finish_round().told(Acted)] == ["warden", "scout", "scout"]
    assert game.give_up().party.members[0].gear == ("rope",)


@pytest.mark.rule("Q48")
def test_the_rest_of_a_fallen_heros_action_is_dropped():
    card = action(after=[fx.GainProgress(5)])
    warden = hero(explore=card, engaged=[enemy(attack=10), enemy()], triggers=[on("after_action", fx.GainProgress(5))])
    boss = nemesis(triggers=[on("nemesis_symbol", fx.Wound("each"))])
    game = position(warden=warden, lair=[boss], exploration=[discovery()])
    game.act("warden", "explore", white=[SUCCESS], black=[ATTACK, NEMESIS])
    assert (game.table.progress, game.told(ExplorationDrawn), game.wounds, game.asked) == (1, [], [10, 0], "scout")


@pytest.mark.rule("Q48")
def test_a_hero_who_falls_before_the_roll_neither_rolls_nor_finishes_the_line():
    game = position(warden=hero(explore=action(before=[fx.If((), (DOOM, fx.GainProgress()))]))).act("warden", "explore")
    assert (game.told(Rolled), game.table.progress) == ([], 0)


@pytest.mark.rule("Q48")
def test_what_other_cards_have_begun_is_finished_although_the_active_hero_falls():
    place = location(explore=1, triggers=[on("explored", fx.EachHero((fx.Wound(amount=3),)))])
    sheet = quest(counter={"name": "Clues", "icon": "shield"}, triggers=[on("explored", fx.CountUp())])
    game = position(warden=hero(wounds=9), locations=[place], quest=sheet).act("warden", "explore", white=[SUCCESS])
    assert (game.wounds, game.table.counter) == ([10, 3], 1)


@pytest.mark.rule("Q48")
def test_strikes_meant_for_a_fallen_hero_hit_nobody_else():
    warden = hero(engaged=[enemy(attack=10), enemy(attack=3)])
    game = position(
        warden=warden, exploration=[discovery("ambush", fx.EnemyInflicts("each_engaged"), fx.EnemyInflicts("each"))]
    )
    assert game.act("warden", "explore").wounds == [10, 0]


@pytest.mark.rule("Q48")
def test_the_rest_of_a_bar_lapses_when_its_hero_falls_and_the_enemy_is_exhausted():
    ogre = enemy("ogre", attack=10, bar=["inflict", "hunt", fx.Wound("each")])
    game = position(warden=hero(engaged=[ogre, enemy("rat")]), scout=hero(), phase="enemy").choose("ogre")
    assert [(event.hero, event.enemy.card) for event in game.told(Activated)] == [("warden", "ogre"), ("scout", "rat")]
    assert (game.wounds, game.shadows) == ([10, 0], ["ogre", "rat"])


@pytest.mark.rule("Q48")
def test_a_fallen_hero_is_dealt_no_enemies_and_cannot_be_aided_or_healed():
    places = [location(explore=1), location(face_up=3, triggers=[on("arrive", fx.Heal("each"))])]
    heroes = {"warden": hero(), "scout": hero(wounds=10), "sage": hero()}
    game = position(**heroes, locations=places, enemy_deck=[enemy(id) for id in "abc"], progress=1, phase="location")
    game.choose("travel")
    assert ([game.engaged(name) for name in heroes], game.wounds) == ([["a", "c"], [], ["b"]], [0, 10, 0])
    assert game.act("sage", "aid", white=[SUCCESS]).asked == "warden"


@pytest.mark.rule("Q49")
def test_the_next_hero_stands_in_for_a_fallen_leader():
    heroes = {"warden": hero(explore=action(after=[DOOM])), "scout": hero(), "sage": hero()}
    game = position(**heroes, locations=[location(explore=1), location()], progress=1)
    game.act("warden", "explore").idle(3)
    assert [event.hero for event in game.told(Acted)] == ["warden", "scout", "sage", "scout"]
    assert (game.asked, game.question) == ("scout", "PickTravel")


@pytest.mark.rule("Q49")
def test_the_marker_skips_fallen_heroes():
    game = position(warden=hero(), scout=hero(wounds=10), sage=hero())
    assert [game.finish_round().table.leader for _ in range(3)] == [2, 0, 2]


@pytest.mark.rule("Q48")
def test_gear_and_tokens_for_the_others_reach_them_although_the_active_hero_falls():
    gift = discovery("gift", fx.Treasure("each"), DOOM, fx.GainTokens("each"), fx.Treasure("each"))
    game = position(exploration=[gift], gear_deck=[gear(id) for id in "abc"])
    game.act("warden", "explore", "equip:a", "equip:b", "aid:1", "equip:c:b")
    assert [(one.gear, one.offered, one.tokens) for one in game.table.heroes] == [(["a"], [], 0), (["c"], [], 1)]


@pytest.mark.rule("Q31", "Q48")
def test_an_aid_for_a_hero_who_falls_before_the_roll_lapses_unasked():
    warden = hero(aid=action(before=[fx.Wound("aided", 10)]), tokens={"aid": 1})
    game = position(warden=warden).act("warden", "aid", white=[SUCCESS])
    assert (game.question, game.hero("warden").tokens, game.hero("scout").tokens) == ("PickAction", 1, 0)


@pytest.mark.rule("Q55")
@pytest.mark.parametrize("card", [action(passives=[Passive(targets=1)]), action(before=[fx.Damage("each")])])
def test_the_winning_blow_lands_although_another_enemy_takes_the_last_hero_with_it(card):
    dying = {"health": 1, "triggers": [on("defeated", DOOM)]}
    warden = hero(attack=card, engaged=[enemy("bomb", **dying), nemesis(**dying)])
    game = position(warden=warden, scout=hero(wounds=10), quest=quest(victory=SLAY_TO_WIN))
    game.act("warden", "attack", *[1] * ("passives" in card), white=scoring(2))
    assert (game.ending, game.wounds) == ("victory", [0, 10])


@pytest.mark.rule("Q8")
def test_the_leader_settles_a_choice_for_a_hero_who_has_just_fallen():
    pit = discovery("pit", fx.Wound(amount=10), fx.Wound("any"))
    game = position(warden=hero(), scout=hero(), sage=hero(), exploration=[pit]).idle().act("scout", "explore")
    assert (game.asked, game.question, sorted(game.options)) == ("warden", "PickAffected", ["sage", "warden"])


@pytest.mark.rule("Q48", "Q54")
def test_gear_that_is_used_up_stays_so_when_its_hero_falls():
    warden = hero(gear=[gear("flask")], depleted=["flask"], explore=action(after=[fx.Wound(amount=10)]))
    fallen = position(warden=warden).act("warden", "explore").hero("warden")
    assert (fallen.defeated, fallen.gear, fallen.depleted) == (True, ["flask"], ["flask"])
