"""Enemies' attacks during an action, defence, and the nemesis symbol."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import Passive
from app.games.quest.events.enemies import NemesisStirred

from ..small_cards import (
    ATTACK,
    BLANK,
    DEFENCE,
    DOUBLE,
    NEMESIS,
    SUCCESS,
    action,
    discovery,
    enemy,
    hero,
    location,
    nemesis,
    on,
    quest,
)
from ..staging import position


def boss(*effects, **more):
    return nemesis(triggers=[on("nemesis_symbol", *effects)], **more)


@pytest.mark.rule("Q19", "Q20")
def test_the_strongest_enemies_attack_and_defence_softens_the_sum():
    game = position(warden=hero(engaged=[enemy(attack=1), enemy(attack=3), enemy(attack=2)]))
    game.act("warden", "explore", white=[DEFENCE], black=[ATTACK, ATTACK, BLANK])
    assert game.wounds == [4, 0]
    assert not any(one.exhausted for one in game.table.enemies)


@pytest.mark.rule("Q19")
def test_an_exhausted_enemy_does_not_attack():
    game = position(warden=hero(engaged=[enemy(attack=5, exhausted=True), enemy(attack=1)]))
    assert game.act("warden", "explore", black=[ATTACK]).wounds == [1, 0]


@pytest.mark.rule("Q19", "Q23")
def test_a_slain_enemys_symbol_falls_to_another_but_none_attacks_twice():
    for black in ([ATTACK, BLANK], [ATTACK, ATTACK]):
        game = position(warden=hero(engaged=[enemy("ogre", health=1, attack=5), enemy(attack=2)]))
        assert game.act("warden", "attack", "ogre", white=[SUCCESS], black=black).wounds == [2, 0]


@pytest.mark.rule("Q19", "Q8")
def test_the_hero_settles_a_tie_between_attackers_that_differ():
    viper = enemy("viper", triggers=[on("attacks", fx.Become(condition="sickened"))])
    for attacker, conditions in (("viper", ["sickened"]), ("rat", [])):
        game = position(warden=hero(engaged=[viper, enemy("rat"), enemy(attack=3)]))
        game.act("warden", "explore", black=[ATTACK, ATTACK, BLANK])
        assert game.options == ["viper", "rat"]
        assert (game.choose(attacker).wounds, game.hero("warden").conditions) == ([4, 0], conditions)


@pytest.mark.rule("Q20")
def test_each_defence_prevents_one_wound_of_any_kind_from_the_roll_onwards():
    card = action(3, before=[fx.Wound()], after=[fx.Wound(amount=2), fx.Wound("other")])
    game = position(warden=hero(explore=card, engaged=[enemy()]), exploration=[discovery("pit", fx.Wound())])
    game.act("warden", "explore", white=[DEFENCE] * 3, black=[ATTACK])
    assert game.wounds == [1 + 1, 1]


@pytest.mark.rule("Q20")
def test_unused_defence_lapses_with_the_action():
    game = position(warden=hero(engaged=[enemy(attack=2, bar=["inflict"])]))
    game.act("warden", "explore", white=[DEFENCE]).idle().act("warden", "rest", black=[ATTACK])
    assert game.wounds == [2, 0]
    assert game.idle().wounds == [4, 0]


@pytest.mark.rule("Q21")
@pytest.mark.parametrize("where", ["engaged", "shadows", "lair"])
def test_the_nemesis_effect_fires_once_for_the_roller_wherever_the_nemesis_is(where):
    big = [boss(fx.Wound(amount=3))]
    elsewhere = {"scout": hero(engaged=big)} if where == "engaged" else {where: big}
    game = position(warden=hero(engaged=[enemy(), enemy()]), **elsewhere)
    assert game.act("warden", "explore", black=[NEMESIS, NEMESIS]).wounds == [3, 0]


@pytest.mark.rule("Q21")
def test_the_nemesis_symbol_resolves_after_successes_and_attacks():
    game = position(warden=hero(wounds=2, engaged=[enemy(), enemy()]), lair=[boss(fx.Wound(amount=3))])
    game.act("warden", "rest", white=[DOUBLE], black=[NEMESIS, ATTACK])
    assert [mark for event in game.events if (mark := event.line(game.pack).mark)] == ["+2", "−1", "−3"]


@pytest.mark.rule("Q21")
def test_an_undrawn_or_defeated_nemesis_does_not_fire():
    undrawn = position(warden=hero(engaged=[enemy()]), enemy_deck=[boss(fx.Wound())])
    undrawn.act("warden", "explore", black=[NEMESIS])
    slain = position(warden=hero(engaged=[boss(fx.Wound(), health=1)]))
    slain.act("warden", "attack", white=[SUCCESS], black=[NEMESIS])
    assert (undrawn.wounds, slain.wounds) == ([0, 0], [0, 0])
    assert undrawn.told(NemesisStirred) == slain.told(NemesisStirred) == []


@pytest.mark.rule("Q21")
def test_a_nemesis_is_never_dealt_face_down():
    sheet = quest(triggers=[on("round_start", fx.Spawn("face_down", 2))])
    assert position(enemy_deck=[nemesis(), enemy()], quest=sheet).shadows == ["boss", None]


@pytest.mark.rule("Q22")
@pytest.mark.parametrize(
    "effect",
    [
        fx.Wound(amount=2),
        fx.EnemyInflicts(),
        fx.Engage(),
        fx.Spawn("engaged"),
        fx.RaisePeril(),
        fx.If((), (fx.Wound(amount=2),)),
        fx.Trial(1, 1, otherwise=(fx.Wound(amount=2),)),
    ],
)
def test_defence_does_not_help_against_what_a_nemesis_symbol_does(effect):
    sheet = quest(peril={"track": ["plain", "red"], "effects": {"red": [fx.Wound(amount=2)]}})
    warden = hero(passives=[Passive(defence=5)], engaged=[enemy(), enemy(), enemy()])
    game = position(warden=warden, shadows=[boss(effect, attack=2)], enemy_deck=[enemy(attack=2)], quest=sheet)
    assert game.act("warden", "explore", black=[NEMESIS, ATTACK, BLANK]).wounds == [2, 0]


@pytest.mark.rule("Q22")
def test_defence_does_help_against_a_nemesis_that_attacks():
    game = position(warden=hero(engaged=[boss(fx.Wound(), attack=3)]))
    assert game.act("warden", "explore", white=[DEFENCE], black=[ATTACK]).wounds == [2, 0]


@pytest.mark.rule("Q21")
def test_a_location_answers_the_nemesis_symbol_where_its_condition_holds():
    for progress in (0, 1):
        place = location(explore=1, triggers=[on("nemesis_symbol", fx.Wound(), when=["explored"])])
        game = position(warden=hero(engaged=[enemy()]), locations=[place], progress=progress)
        game.act("warden", "rest", black=[NEMESIS])
        assert game.wounds[0] == len(game.told(NemesisStirred)) == progress


@pytest.mark.rule("Q23")
def test_rest_heals_before_the_enemies_attack():
    game = position(warden=hero(wounds=9, engaged=[enemy(attack=2)]))
    game.act("warden", "rest", white=[DOUBLE], black=[ATTACK])
    assert (game.wounds, game.hero("warden").defeated) == ([9, 0], False)


@pytest.mark.rule("Q23")
@pytest.mark.parametrize(("option", "wounds"), [(False, 0), (True, 3)])
def test_a_slain_enemy_strikes_only_by_the_table_option(option, wounds):
    game = position(warden=hero(engaged=[enemy("rat", health=1, attack=3)]), rules={"slain_strike": option})
    game.act("warden", "attack", white=[SUCCESS], black=[ATTACK])
    assert (game.enemy("rat"), game.wounds) == (None, [wounds, 0])


@pytest.mark.rule("Q19", "Q23")
@pytest.mark.parametrize(("option", "wounds"), [(False, 1), (True, 3)])
def test_a_slain_enemy_that_may_strike_is_still_the_strongest(option, wounds):
    warden = hero(engaged=[enemy("rat", attack=1), enemy("ogre", health=1, attack=3)])
    game = position(warden=warden, rules={"slain_strike": option})
    assert game.act("warden", "attack", "ogre", white=[SUCCESS], black=[ATTACK, BLANK]).hero("warden").wounds == wounds
