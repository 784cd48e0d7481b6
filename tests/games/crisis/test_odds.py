"""The odds that players are shown, against known figures and against attacks that are really rolled."""

from collections import Counter
from math import sqrt

import pytest

from app.games.crisis.game import CRISIS
from app.games.crisis.rules.odds import attack_odds
from app.kernel import saving
from app.kernel.chance import seed_from
from app.kernel.decisions import Answer
from app.kernel.errors import Refusal
from app.kernel.words import render

from .small_cards import attack, defence, do, innate, reactive, rule, sites, small_pack
from .staging import block, fighter, position

SAMPLES = 800


def duel(ann=None, xan=None, **more):
    xan = fighter(16, 10, **{"stamina": 20, **(xan or {})})
    return position({"ann": fighter(10, 10, **ann or {})}, {"xan": xan}, **more).activate("ann")


def odds_of(game):
    return attack_odds(game.board, game["ann"], game.board.profile(game["ann"]).weapons[0], game["xan"])


@pytest.mark.rule("X3", "X36", "X38")
def test_the_route_gives_the_known_figures_for_5_dice_against_3():
    odds = CRISIS.odds(small_pack(), {"attack": "5", "defence": "3"})
    assert odds["at_least"][:5] == pytest.approx([0.733310, 0.510173, 0.284382, 0.121888, 0.038823], abs=5e-7)
    assert (odds["mean"], len(odds["at_least"])) == (pytest.approx(1.699029, abs=5e-7), 10)


@pytest.mark.parametrize("attack", ["", "0", "21", "-1", "5.0", "five", "٥"])
def test_the_route_refuses_what_is_no_pool(attack):
    with pytest.raises(Refusal, match="“attack” must be a whole number from 1 to 20"):
        CRISIS.odds(small_pack(), {"attack": attack, "defence": "3"})


POSITIONS = {
    "plain": {},
    "own dice, in cover": {
        "ann": {
            "powers": [innate("A", "attack_roll", do("change_die")), innate("B", "attack_roll", do("reroll", dice=2))]
        },
        "xan": {"conditions": ["brittle"], "powers": [innate("C", "defence_roll", do("reroll"))]},
        "terrain": {"wall": block(14.5, 10, size=2, width=1)},
    },
    "the other's dice, and the damage": {
        "ann": {
            "conditions": ["luckless"],
            "attacks": [attack(strength=7, rules=[rule("hitting", do("sharpen"), if_damage=True)])],
            "powers": [innate("A", "their_defence_roll", do("change_die"))],
        },
        "xan": {
            "powers": [
                innate("B", "targeted", do("count_blanks")),
                innate("C", "their_attack_roll", do("reroll", dice=2)),
                innate("D", "being_hit", do("soften", damage="half")),
                innate("E", "being_hit", do("soften"), element="mystic"),
            ]
        },
        "crises": {"site": sites((10, 10), rules=[rule("targeting", do("add_dice", dice=2))])},
    },
}


@pytest.mark.parametrize("name", POSITIONS)
def test_the_odds_match_sampled_attacks(name):
    game = duel(**POSITIONS[name])
    stored, dealt = saving.dump(game.match), Counter()
    jab = Answer((next(option.id for option in game.decision.options if option.id.startswith("attack:")),))
    for sample in range(SAMPLES):
        match = saving.load(CRISIS, game.pack, stored)
        match.asks(game.match.decisions)
        match.rekey(seed_from(sample))
        match.answer(game.decision.key, jab)
        dealt[match.board.table.attack.damage] += 1
    odds = odds_of(game)
    assert odds.at_least(0) == pytest.approx(1)
    for damage in range(1, 6):
        chance, seen = odds.at_least(damage), sum(n for dealt, n in dealt.items() if dealt >= damage) / SAMPLES
        assert seen == pytest.approx(chance, abs=3.5 * sqrt(chance * (1 - chance) / SAMPLES) + 1 / SAMPLES)


@pytest.mark.rule("X3", "X37", "X38")
@pytest.mark.parametrize(
    ("ours", "theirs", "hit", "block"),
    [
        ([], [], 4 / 8, 3 / 8),
        ([("attack_roll", "reroll")], [], 4 / 8 + 3 / 8 * 4 / 8, 3 / 8),
        ([("attack_roll", "change_die")], [], 7 / 8, 3 / 8),
        ([("their_defence_roll", "reroll")], [], 4 / 8, 3 / 8 * 3 / 8),
        ([("their_defence_roll", "change_die")], [], 4 / 8, 0),
        ([], [("defence_roll", "reroll")], 4 / 8, 3 / 8 + 4 / 8 * 3 / 8),
        ([], [("their_attack_roll", "reroll")], 4 / 8 * 4 / 8, 3 / 8),
        ([("attack_roll", "change_die")], [("their_attack_roll", "reroll")], 7 / 8 * 4 / 8, 3 / 8),
    ],
)
def test_the_odds_of_one_die_against_one_follow_from_the_faces(ours, theirs, hit, block):
    def luckless(tweaks, **more):
        return {"conditions": ["luckless"], "powers": [innate("A", when, do(verb)) for when, verb in tweaks], **more}

    odds = odds_of(duel(luckless(ours, attacks=[attack(strength=1)]), luckless(theirs, defence=defence(1))))
    assert [odds.at_least(damage) for damage in range(3)] == pytest.approx([1, hit * (1 - block), 0])


@pytest.mark.rule("X35", "X37")
def test_the_odds_count_the_dice_of_a_crisis_and_a_change_of_one_die_of_two():
    luckless, site = {"conditions": ["luckless"]}, sites((10, 10), rules=[rule("targeting", do("add_dice", dice=1))])
    xan = {"defence": defence(1), "powers": [innate("A", "their_attack_roll", do("change_die"))]}
    odds = odds_of(duel(luckless | {"attacks": [attack(strength=1)]}, luckless | xan, crises={"site": site}))
    assert odds.at_least(1) == pytest.approx(4 / 8 * 4 / 8 * 5 / 8)


@pytest.mark.rule("X6", "X37")
def test_the_odds_leave_out_what_a_player_may_choose_and_what_is_used_up():
    plain = odds_of(duel())
    assert odds_of(duel({"powers": [reactive("A", "attack_roll", do("reroll"))]})) == plain
    game = duel({"powers": [innate("A", "attack_roll", do("reroll"), once_a="turn")]})
    assert odds_of(game).mean > plain.mean
    assert odds_of(game.attack("xan")) == plain


@pytest.mark.parametrize(("is_injured", "fate"), [(False, "daze"), (True, "knock out")])
def test_an_attack_is_offered_with_its_odds(is_injured, fate):
    game = duel(xan={"stamina": 2, "is_injured": is_injured})
    notes = CRISIS.foresee(game.pack, game.match.view(frozenset({0})), game.decision)
    assert list(map(render, notes.values())) == [f"73% to damage · 1.2 on average · 51% to {fate}"]
