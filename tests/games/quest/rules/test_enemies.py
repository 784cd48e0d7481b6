"""The enemy phase, and how enemies move, turn up and are defeated."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import Passive
from app.games.quest.events.enemies import Activated
from app.games.quest.events.heroes import Rolled, Wounded

from ..small_cards import (
    ATTACK,
    DOUBLE,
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

RANGED = action(passives=[Passive(ranged=True)])


def three():
    return [enemy("guest", exhausted=True) for _ in range(3)]


def activations(game):
    return [(event.hero, event.enemy.card) for event in game.told(Activated)]


@pytest.mark.rule("Q32")
def test_heroes_take_turns_from_the_leader_engaged_enemies_first_and_else_are_skipped():
    heroes = {"warden": hero(engaged=[enemy("a"), enemy("b"), enemy("c")]), "scout": hero(engaged=[enemy("d")])}
    game = position(**heroes, sage=hero(), shadows=[enemy("e"), enemy("f")], leader=1, phase="enemy")
    assert (game.asked, game.options) == ("sage", ["e", "f"])
    assert game.choose("f").options == ["a", "b", "c"]
    game.choose("b").choose("c")
    assert activations(game) == list(
        zip(["scout", "sage", "warden", "scout", "warden", "warden"], "dfbeca", strict=True)
    )


@pytest.mark.rule("Q33", "Q34", "Q35")
@pytest.mark.parametrize(
    ("bar", "seat", "wounds"),
    [
        (["advance"], 1, 0),
        (["inflict"], None, 2),
        (["advance", "inflict", "retreat"], None, 2),
        (["retreat", "advance", "inflict", "inflict"], 1, 4),
    ],
)
def test_a_bar_resolves_from_left_to_right_for_the_activating_hero(bar, seat, wounds):
    game = position(shadows=[enemy("wolf", attack=2, bar=bar)], leader=1, phase="enemy")
    assert (game.enemy("wolf").seat, game.wounds, len(activations(game))) == (seat, [0, wounds], 1)


@pytest.mark.rule("Q33")
def test_an_enemy_is_exhausted_after_its_bar():
    game = position(warden=hero(engaged=[enemy("rat", bar=["daze"])]), shadows=[enemy(), enemy()], phase="enemy")
    assert not game.enemy("rat").exhausted
    assert game.choose("aid").enemy("rat").exhausted


@pytest.mark.rule("Q34")
def test_a_retreating_enemy_stays_face_up_and_keeps_its_wounds():
    game = position(warden=hero(engaged=[enemy("rat", wounds=1, bar=["retreat"])]), phase="enemy")
    assert (game.shadows, game.enemy("rat").wounds) == (["rat"], 1)


@pytest.mark.rule("Q35", "Q40")
def test_a_hunter_engages_the_most_wounded_hero_and_inflicts_on_them():
    wolf = enemy("wolf", attack=2, bar=["hunt", "inflict", "bleed"])
    game = position(warden=hero(health=5, wounds=2, engaged=[wolf]), scout=hero(wounds=3), phase="enemy")
    assert (game.engaged("scout"), game.wounds, game.hero("scout").conditions) == (["wolf"], [2, 5], ["bleeding"])


@pytest.mark.rule("Q40", "Q8")
def test_the_activating_hero_settles_a_hunters_tie():
    heroes = {"warden": hero(wounds=1), "scout": hero(engaged=[enemy("wolf", bar=["hunt"])]), "sage": hero(wounds=1)}
    game = position(**heroes, phase="enemy")
    assert (game.asked, game.options) == ("scout", ["sage", "warden"])
    assert game.choose("sage").engaged("sage") == ["wolf"]


@pytest.mark.rule("Q40", "Q14")
def test_daze_bleed_and_sicken():
    game = position(shadows=[enemy(bar=["daze", "bleed", "sicken"])], phase="enemy")
    assert game.options == ["attack", "explore", "aid"]
    assert (game.choose("aid").exhausted("warden"), game.hero("warden").conditions) == (
        ["aid"],
        ["bleeding", "sickened"],
    )


@pytest.mark.rule("Q36")
def test_an_exhausted_enemy_misses_its_turn_and_all_are_readied_at_the_end():
    game = position(shadows=[enemy("rat", exhausted=True), enemy("bat")], lair=[nemesis()], phase="enemy")
    assert activations(game) == [("warden", "bat")]
    assert (game.table.round, [one.exhausted for one in game.table.enemies]) == (2, [False] * 3)


@pytest.mark.rule("Q36")
def test_an_enemy_spawned_in_the_phase_acts_in_it():
    game = position(shadows=[enemy("caller", bar=[fx.Spawn()])], enemy_deck=[enemy("rat")], phase="enemy")
    assert activations(game) == [("warden", "caller"), ("scout", "rat")]


@pytest.mark.rule("Q36")
@pytest.mark.parametrize("exhausted", [False, True])
def test_moving_neither_readies_nor_exhausts(exhausted):
    wand = gear("wand", use=[fx.Engage("any"), fx.ToShadows("any")])
    game = position(warden=hero(gear=[wand]), shadows=[enemy("rat", exhausted=exhausted)]).use("wand")
    assert game.enemy("rat").exhausted == exhausted


@pytest.mark.rule("Q37")
@pytest.mark.parametrize(("successes", "shadows", "wounds"), [(0, [None], 0), (1, ["troll"], 0), (3, ["troll"], 2)])
def test_a_wound_turns_an_enemy_up_and_then_its_resilience_applies(successes, shadows, wounds):
    game = position(warden=hero(attack=RANGED), face_down=[enemy("troll", resilience=1)])
    game.act("warden", "attack", white=scoring(successes))
    assert (game.shadows, game.enemy("troll").wounds) == (shadows, wounds)


@pytest.mark.rule("Q37")
@pytest.mark.parametrize("effects", [[fx.Damage("any")], [fx.Engage("any"), fx.ToShadows("any")]])
def test_a_direct_wound_or_an_engagement_turns_an_enemy_up_for_good(effects):
    game = position(warden=hero(gear=[gear("wand", use=effects)]), face_down=[enemy("rat")]).use("wand")
    assert (game.shadows, game.outcome.revealing) == (["rat"], True)


@pytest.mark.rule("Q37")
def test_an_enemy_is_turned_up_before_it_activates():
    game = position(face_down=[enemy("rat")], phase="enemy")
    assert (activations(game), game.shadows) == ([("warden", "rat")], ["rat"])


@pytest.mark.rule("Q38")
def test_a_fourth_enemy_strikes_falls_back_and_finishes_its_bar():
    wolf = enemy("wolf", attack=2, bar=["advance", "inflict"], triggers=[on("engages", fx.Become())])
    game = position(warden=hero(engaged=three()), face_down=[wolf], phase="enemy")
    assert (game.wounds, game.shadows, game.hero("warden").conditions) == ([4, 0], ["wolf"], [])


@pytest.mark.rule("Q38")
def test_the_third_enemy_may_advance_without_being_a_fourth():
    game = position(warden=hero(engaged=[*three()[:2], enemy("wolf", bar=["advance"])]), phase="enemy")
    assert (game.wounds, len(game.engaged("warden"))) == ([0, 0], 3)


@pytest.mark.rule("Q38")
def test_a_heros_own_card_stops_at_three_enemies():
    warden = hero(engaged=three()[:2], explore=action(after=[fx.Engage("each_shadow")]))
    game = position(warden=warden, shadows=[enemy("rat"), enemy("bat")]).act("warden", "explore")
    assert (game.wounds, game.shadows) == ([0, 0], ["bat"])


@pytest.mark.rule("Q38")
@pytest.mark.parametrize("effect", [fx.Engage("shadow"), fx.Spawn("engaged")])
@pytest.mark.parametrize(("engaged", "question"), [(2, "OfferEffects"), (3, "PickAction")])
def test_no_card_offers_a_fourth_enemy_by_choice(effect, engaged, question):
    horn = discovery("horn", fx.May((effect,)))
    game = position(warden=hero(engaged=three()[:engaged]), shadows=[enemy()], enemy_deck=[enemy()], exploration=[horn])
    assert game.act("warden", "explore").question == question


@pytest.mark.rule("Q38")
@pytest.mark.parametrize(("engaged", "question"), [(1, "OfferEffects"), (2, "PickAction")])
def test_a_bargain_that_brings_two_enemies_needs_room_for_both(engaged, question):
    horn = discovery("horn", fx.May((fx.Spawn("engaged", 2),)))
    game = position(warden=hero(engaged=three()[:engaged]), enemy_deck=[enemy(), enemy()], exploration=[horn])
    assert game.act("warden", "explore").question == question


@pytest.mark.rule("Q38")
@pytest.mark.parametrize(
    ("own", "drawn", "newcomer", "wounds"),
    [
        ([fx.Spawn("engaged", card="imp")], [], "imp", 0),
        ([fx.Summon("engaged")], [], "boss", 0),
        ([], [fx.Choose((fx.Branch("Call it", (fx.Summon("engaged"),)),))], "boss", 0),
        ([], [fx.Spawn("engaged", card="imp")], "imp", 1),
        ([], [fx.Summon("engaged")], "boss", 1),
    ],
)
def test_a_new_enemy_strikes_as_a_fourth_only_if_it_is_forced_on_the_hero(own, drawn, newcomer, wounds):
    game = position(
        warden=hero(engaged=three(), explore=action(after=own)),
        exploration=[discovery("horn", *drawn)],
        spare=[enemy("imp"), nemesis()],
        quest=quest(nemeses=["boss"]),
    )
    assert (game.act("warden", "explore").wounds, game.shadows) == ([wounds, 0], [newcomer])


@pytest.mark.rule("Q39")
@pytest.mark.parametrize(("open_lair", "wounds"), [(False, 0), (True, 2 + 3)])
def test_a_nemesis_in_its_lair_is_out_of_reach_unless_the_quest_says_so(open_lair, wounds):
    card = action(passives=[Passive(ranged=True)], after=[fx.Damage(foe) for foe in ("any", "each", "nemesis")])
    game = position(warden=hero(attack=card), lair=[nemesis()], quest=quest(open_lair=open_lair))
    assert game.act("warden", "attack", white=[DOUBLE]).enemy("boss").wounds == wounds


@pytest.mark.rule("Q47")
@pytest.mark.parametrize(("successes", "discards"), [(1, []), (2, ["rat"]), (4, ["rat"])])
def test_an_enemy_is_discarded_when_its_wounds_reach_its_health(successes, discards):
    game = position(warden=hero(engaged=[enemy("rat", health=3, wounds=1)]))
    game.act("warden", "attack", white=scoring(successes))
    assert (game.table.enemy_discards, len(game.table.enemies)) == (discards, 1 - len(discards))


@pytest.mark.rule("Q47")
def test_a_defeated_enemy_comes_back_unwounded_but_a_nemesis_never():
    card = action(after=[fx.Damage("each", 9), fx.Spawn("shadows", 2), fx.Summon()])
    game = position(warden=hero(rest=card), shadows=[enemy("rat"), nemesis()]).idle()
    assert (game.shadows, game.enemy("rat").wounds, game.table.slain_nemeses) == (["rat"], 0, ["boss"])


@pytest.mark.rule("Q27")
def test_a_guard_must_be_attacked_first_while_it_faces_you():
    def targets(card, **more):
        engaged = [enemy("rat"), enemy("door", traits=["guard"]), enemy("wolf")]
        game = position(warden=hero(attack=card, engaged=engaged), **more).act("warden", "attack", white=[SUCCESS])
        return game.options if game.question == "PickTargets" else game.enemy("door").wounds

    assert targets(RANGED, shadows=[enemy()]) == 1
    assert targets(action(passives=[Passive(targets=1)])) == ["rat", "wolf"]


@pytest.mark.rule("Q27", "Q28")
def test_a_guard_elsewhere_guards_nothing_and_an_elusive_enemy_is_only_for_its_own_hero():
    shy = {"traits": ["elusive"]}
    heroes = {"warden": hero(attack=RANGED, engaged=[enemy("a", **shy)]), "scout": hero(engaged=[enemy("b", **shy)])}
    game = position(**heroes, shadows=[enemy("c", **shy), enemy("d", traits=["guard"])], face_down=[enemy("e", **shy)])
    assert game.act("warden", "attack").options == ["a", "d", "e"]


@pytest.mark.rule("Q43")
def test_a_relentless_enemy_follows_once_it_is_face_up():
    hounds = {where: [enemy("hound", traits=["relentless"])] for where in ("shadows", "face_down")}
    game = position(**hounds, locations=[location(explore=1), location()], progress=1, phase="location")
    assert game.choose("travel").shadows == ["hound"]


@pytest.mark.rule("Q35")
def test_a_bonus_adds_to_the_attack():
    game = position(shadows=[enemy(attack=1, attack_bonus=(2, 3, 4), bar=["inflict"])], phase="enemy")
    assert (game.wounds, game.told(Rolled)) == ([3, 0], [])


@pytest.mark.rule("Q35", "Q37")
def test_a_face_down_enemy_that_a_card_makes_inflict_is_turned_up_and_strikes_with_its_own_value():
    game = position(face_down=[enemy("bat", attack=2)], exploration=[discovery("ambush", fx.EnemyInflicts("each"))])
    assert (game.act("warden", "explore").shadows, game.wounds) == (["bat"], [2, 0])


@pytest.mark.rule("Q20", "Q35", "Q51")
def test_the_log_names_the_rule_behind_each_wound():
    warden = hero(conditions=["bleeding"], engaged=[enemy("rat", bar=["inflict"])])
    game = position(warden=warden).act("warden", "explore", black=[ATTACK]).finish_round()
    assert [event.line(game.pack).rule for event in game.told(Wounded)] == ["Q20", "Q51", "Q35"]
