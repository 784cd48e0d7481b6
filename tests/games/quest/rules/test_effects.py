"""Every effect and every target does what its text says."""

from typing import get_args

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import Foe, Passive, Per, Who
from app.games.quest.events.heroes import Rolled
from app.games.quest.text.amounts import Reader
from app.games.quest.text.effects import sentences
from app.kernel.words import render

from ..small_cards import BLANK, DOUBLE, SUCCESS, action, discovery, enemy, gear, hero, location, nemesis, on, quest
from ..staging import position


def casting(*effects):
    """A table with something for every effect to change, on which the warden is about to use a wand."""
    warden = hero(
        wounds=3,
        conditions=["bleeding"],
        exhausted=["aid"],
        tokens={"rest": 2},
        gear=[gear("wand", use=effects), gear("flask")],
        depleted=["flask"],
        capacity=4,
        engaged=[enemy("rat", health=5, wounds=2, attack=2)],
    )
    peril = {"track": ["plain", "red", "plain", "red"], "effects": {"red": [fx.Wound("each")]}}
    return position(
        warden=warden,
        scout=hero(gear=[gear("rope")], engaged=[nemesis(exhausted=True)]),
        face_down=[enemy("bat")],
        enemy_deck=[enemy("wolf"), enemy("ogre")],
        exploration=[discovery("moss")],
        gear_deck=[gear("sword")],
        spare=[gear("crown", legendary=True), enemy("imp")],
        quest=quest(peril=peril, counter={"name": "Gate", "icon": "shield"}),
        progress=5,
        counter=5,
        peril=2,
    )


def warden(game):
    return game.hero("warden")


# The effect, the answers that it takes, what to look at, and what that then is.
EFFECTS = [
    (fx.Wound(amount=2), (), lambda game: game.wounds, [5, 0]),
    (fx.Heal(amount=2), (), lambda game: game.wounds, [1, 0]),
    (
        fx.GainTokens(amount=2),
        ("aid:1", "attack:1"),
        lambda game: game.tokens("warden"),
        {"attack": 1, "rest": 2, "aid": 1},
    ),
    (fx.LoseTokens(), (), lambda game: game.tokens("warden"), {"rest": 1}),
    (fx.Become(condition="sickened"), (), lambda game: warden(game).conditions, ["bleeding", "sickened"]),
    (fx.Cure(), (), lambda game: warden(game).conditions, []),
    (fx.ExhaustAction(), ("explore",), lambda game: game.exhausted("warden"), ["explore", "aid"]),
    (fx.ReadyAction(), (), lambda game: game.exhausted("warden"), []),
    (fx.Boost(dice=2), (), lambda game: warden(game).next_roll.dice, 2),
    (fx.Treasure(), ("equip:sword",), lambda game: warden(game).gear[2:], ["sword"]),
    (fx.Grant(), ("equip:crown",), lambda game: warden(game).gear[2:], ["crown"]),
    (fx.Grant(cards=("rope", "sword", "sword")), ("equip:sword",), lambda game: game.secrets.gear_deck, []),
    (fx.LoseGear("other"), (), lambda game: game.table.gear_discards, ["rope"]),
    (fx.RestoreGear(), (), lambda game: "flask" in warden(game).depleted, False),
    (fx.Train(), ("aid",), lambda game: warden(game).actions["aid"].advanced, True),
    (fx.GainCapacity(), (), lambda game: warden(game).capacity, 5),
    (fx.Damage("engaged", 2), (), lambda game: game.enemy("rat").wounds, 4),
    (fx.Mend("engaged", 3), (), lambda game: game.enemy("rat").wounds, 0),
    (fx.ExhaustEnemy("engaged"), (), lambda game: game.enemy("rat").exhausted, True),
    (fx.ReadyEnemy("any"), (), lambda game: game.enemy("boss").exhausted, False),
    (fx.Engage("engaged_elsewhere"), (), lambda game: game.engaged("warden"), ["rat", "boss"]),
    (fx.ToShadows("engaged"), (), lambda game: game.shadows, ["rat", None]),
    (fx.TurnUp("any"), (), lambda game: game.shadows, ["bat"]),
    (fx.EnemyInflicts("each"), (), lambda game: game.wounds, [3 + 2 + 1, 1]),
    (fx.Banish("each"), (), lambda game: [one.card for one in game.table.enemies], ["boss"]),
    (fx.ToLair("each"), (), lambda game: [one.in_lair for one in game.table.enemies], [False, True, False]),
    (fx.Spawn("engaged", 2), (), lambda game: game.engaged("warden"), ["rat", "wolf", "ogre"]),
    (fx.Spawn("shadows"), (), lambda game: game.shadows, [None, "wolf"]),
    (fx.Spawn("face_down"), (), lambda game: game.shadows, [None, None]),
    (fx.Spawn("shadows", card="imp"), (), lambda game: game.shadows, [None, "imp"]),
    (fx.GainProgress(2), (), lambda game: game.table.progress, 7),
    (fx.LoseProgress(2), (), lambda game: game.table.progress, 3),
    (fx.DrawExploration(), (), lambda game: game.table.exploration_discards, ["moss"]),
    (fx.RaisePeril(), (), lambda game: (game.table.peril, game.wounds), (3, [4, 1])),
    (fx.LowerPeril(), (), lambda game: (game.table.peril, game.wounds), (1, [3, 0])),
    (fx.CountUp(2), (), lambda game: game.table.counter, 7),
    (fx.CountDown(9), (), lambda game: game.table.counter, 0),
    (fx.ToPool(("moss",)), (), lambda game: game.table.pool, ["moss"]),
    (fx.LoseQuest(), (), lambda game: game.ending, "failed"),
    (fx.If(("bleeding",), (fx.Heal(),), (fx.Wound(),)), (), lambda game: game.wounds, [2, 0]),
    (fx.If(("sickened",), (fx.Heal(),), (fx.Wound(),)), (), lambda game: game.wounds, [4, 0]),
    (fx.May((fx.Heal(),)), ("yes",), lambda game: game.wounds, [2, 0]),
    (fx.Choose((fx.Branch("A", (fx.Wound(),)), fx.Branch("B", (fx.Heal(),)))), (1,), lambda game: game.wounds, [2, 0]),
    (fx.Trial(2, 1, (fx.Heal(),), (fx.Wound(),)), (), lambda game: game.wounds, [4, 0]),
    (fx.EachHero((fx.Wound(amount=Per("gear")),)), (), lambda game: game.wounds, [5, 1]),
]


@pytest.mark.parametrize(("effect", "answers", "look", "expected"), EFFECTS, ids=[repr(row[0]) for row in EFFECTS])
def test_an_effect_changes_the_table_and_the_log_names_its_card(effect, answers, look, expected):
    game = casting(effect)
    assert look(game) != expected
    assert look(game.use("wand", *answers)) == expected
    assert render(sentences(Reader(game.pack), (effect,)))
    assert game.ending or any(line.startswith("Wand: ") or line.startswith("Rat: ") for line in game.log)


def test_the_table_above_leaves_out_only_the_effects_that_are_tested_apart():
    assert set(get_args(fx.Effect)) - {type(row[0]) for row in EFFECTS} == {fx.Summon, fx.Deplete, fx.ByHand}


@pytest.mark.rule("Q21", "Q39")
@pytest.mark.parametrize(
    ("where", "seat", "in_lair"), [("engaged", 0, False), ("shadows", None, False), ("lair", None, True)]
)
def test_the_nemesis_is_summoned_once(where, seat, in_lair):
    sheet = quest(nemeses=["boss"], triggers=[on("round_start", fx.Summon(where), fx.Summon())])
    assert [(one.seat, one.in_lair) for one in position(quest=sheet, spare=[nemesis()]).table.enemies] == [
        (seat, in_lair)
    ]


@pytest.mark.rule("Q54")
@pytest.mark.parametrize(("answer", "depleted", "progress"), [("yes", ["charm"], 1), ("no", [], 0)])
def test_gear_may_be_depleted_as_a_price(answer, depleted, progress):
    charm = gear("charm", triggers=[on("after_action", fx.May((fx.Deplete(), fx.GainProgress())))])
    game = position(warden=hero(gear=[charm])).act("warden", "rest", answer)
    assert (warden(game).depleted, game.table.progress) == (depleted, progress)


@pytest.mark.rule("Q16")
@pytest.mark.parametrize(("faces", "wounds"), [([DOUBLE, BLANK], 2), ([SUCCESS, BLANK], 4)])
def test_a_trial_needs_its_successes(faces, wounds):
    game = casting(fx.Trial(2, 2, (fx.Heal(),), (fx.Wound(),)))
    game.dice.load(faces)
    assert game.use("wand").wounds == [wounds, 0]


@pytest.mark.rule("Q8")
def test_with_no_branch_open_the_last_one_happens_as_far_as_it_can():
    branches = (fx.Branch("Pay", (fx.LoseGear(),)), fx.Branch("Suffer", (fx.LoseTokens(), fx.Wound())))
    game = position(exploration=[discovery("toll", fx.Choose(branches))]).act("warden", "explore")
    assert game.wounds == [1, 0]
    assert "Toll: Warden chooses “Suffer”." in game.log


@pytest.mark.rule("Q15")
def test_a_boost_is_for_one_action():
    game = position(warden=hero(explore=action(before=[fx.Boost("you", 1, 2, 3)])))
    rolls = game.act("warden", "explore").idle(2).told(Rolled)[::2]
    assert [(len(roll.white), roll.successes, roll.defence) for roll in rolls] == [(2, 2, 3), (1, 0, 0)]


@pytest.mark.rule("Q46")
def test_a_named_enemy_comes_from_outside_the_deck_and_goes_back_there():
    game = casting(fx.Spawn("shadows", card="imp"), fx.Damage("each_shadow", 3)).use("wand")
    assert (game.table.enemy_discards, game.secrets.enemy_deck) == (["bat"], ["ogre", "wolf"])


def test_heroes_who_are_all_granted_gear_choose_one_after_the_other():
    game = casting(fx.Grant("each", ("crown", "sword"))).use("wand", "equip:sword", "equip:crown:rope")
    assert (warden(game).gear[2:], game.hero("scout").gear) == (["sword"], ["crown"])


def test_an_amount_is_read_once_for_all_whom_it_affects():
    assert casting(fx.Wound("each", Per("wounds"))).use("wand").wounds == [6, 3]


@pytest.mark.rule("Q8", "Q15", "Q46")
def test_amounts_dice_and_enemies_have_limits():
    assert casting(fx.CountUp(Per("counter", 99))).use("wand").table.counter == 5 + 99
    assert len(casting(fx.Spawn("shadows", 99, "imp")).use("wand").table.enemies) == 30
    (roll,) = position(warden=hero(passives=[Passive(dice=99)])).idle().told(Rolled)
    assert len(roll.white) == 30


@pytest.mark.rule("Q47")
def test_an_enemy_that_a_location_defeats_is_nobodys_kill():
    place = location(triggers=[on("round_start", fx.Damage("each", 3))])
    game = position(warden=hero(triggers=[on("kill", fx.GainProgress())]), shadows=[enemy()], locations=[place])
    assert (game.table.enemies, game.table.progress, warden(game).tally.kills) == ([], 0, 0)


HEROES = {
    "you": "scout",
    "leader": "warden",
    "most_wounded": "bard",
    "aided": "sage",
    "any": ["scout", "sage", "bard", "warden"],
    "other": ["sage", "bard", "warden"],
    "each": "warden scout sage bard",
    "each_other": "warden sage bard",
}


@pytest.mark.rule("Q8")
@pytest.mark.parametrize("who", get_args(Who))
def test_which_heroes_are_meant(who):
    """A list is a choice."""
    scout = hero(aid=action(after=[fx.Become(who)]))
    game = (
        position(warden=hero(), scout=scout, sage=hero(wounds=1), bard=hero(wounds=2))
        .idle()
        .act("scout", "aid", "sage")
    )
    affected = " ".join(one.card for one in game.table.heroes if one.conditions)
    assert (affected or game.options) == HEROES[who]


FOES = {
    "self": "a",
    "target": "b",
    "nemesis": "boss",
    "engaged": ["a", "b"],
    "shadow": ["d", "e"],
    "engaged_elsewhere": ["c", "boss"],
    "any": ["a", "b", "c", "boss", "d", "e"],
    "each_engaged": "a b",
    "each_shadow": "d e",
    "each": "a b c boss d e",
    "each_other": "b c boss d e",
}


@pytest.mark.rule("Q8", "Q39")
@pytest.mark.parametrize("foe", get_args(Foe))
def test_which_enemies_are_meant(foe):
    """A list is a choice."""
    mine = [enemy("a", triggers=[on("after_action", fx.Damage(foe))]), enemy("b")]
    heroes = {"warden": hero(engaged=mine), "scout": hero(engaged=[enemy("c"), nemesis()])}
    game = position(**heroes, shadows=[enemy("d")], face_down=[enemy("e")], lair=[nemesis("other")])
    game.act("warden", "attack", "b")
    affected = " ".join(one.card for one in game.table.enemies if one.wounds)
    assert (affected or game.options) == FOES[foe]
