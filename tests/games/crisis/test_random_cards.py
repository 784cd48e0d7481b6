"""Whatever `pack check` lets through can be played: crowded fights with powers that are put together at random."""

import random
from typing import get_args

import msgspec
import pytest

from app.games.crisis.content import vocabulary as fx
from app.games.crisis.content.rule_faults import mission_faults, power_faults
from app.games.crisis.game import CRISIS
from app.games.crisis.text.cards import rule_text
from app.kernel import saving
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.words import render

from .small_cards import assets, attack, body, do, switches
from .staging import block, fighter, position

VERBS = [kind.__struct_config__.tag for kind in get_args(fx.AnyEffect)]
AIMED = {kind.__struct_config__.tag for kind in get_args(fx.AnyEffect) if issubclass(kind, fx.Aimed)}


def some_effect(dice):
    verb = dice.choice(VERBS)
    details = {
        "inflict": {"condition": dice.choice(get_args(fx.Condition))},
        "place": {"within": 2},
        "hurl": {"size": 4},
        "hurt": {"damage": 3},
        "push": {"direction": dice.choice(get_args(fx.Direction))},
        "throw": {"direction": dice.choice(get_args(fx.Direction))},
    }
    return do(verb, **details.get(verb, {}), **({"to": dice.choice(get_args(fx.Whom))} if verb in AIMED else {}))


def some_rule(dice):
    while True:
        rule = {
            "when": dice.choice(get_args(fx.Moment)),
            "effects": [some_effect(dice) for _ in range(dice.randint(1, 2))],
        }
        if not any(mission_faults([msgspec.convert(rule, fx.Rule)], (), has_tokens=True)):
            return rule


def some_power(dice, name):
    while True:
        use = dice.choice(["active", "action", "reactive", "innate"])
        power = some_rule(dice) | {"name": name, "use": use, "cost": int(use == "active")}
        if use in ("active", "action"):
            power["when"] = None
        if dice.random() < 0.3:
            power["target"] = {"side": dice.choice(["ally", "enemy"]), "range": 3}
        if not any(power_faults(msgspec.convert(power, fx.Power), ())):
            return power


def brawl(seed):
    dice = random.Random(seed)

    def squad(prefix, y):
        return {
            f"{prefix}{n}": fighter(
                15 + 2.5 * n,
                y,
                power=4,
                stamina=4,
                form=f"{prefix}{n}_beast",
                attacks=[attack(), attack("Blast", shape=dice.choice(["beam", "area"]), cost=1)],
                powers=[some_power(dice, name) for name in "ABCD"],
            )
            for n in range(3)
        }

    return position(
        squad("a", 20),
        squad("x", 16),
        terrain={"car": block(12, 18, size=2), "crate": block(18, 18, size=1), "hut": block(23, 18, size=3)},
        crises={"box": switches((15, 18), rules=[some_rule(dice)]), "loot": assets((20, 18), rules=[some_rule(dice)])},
        forms={
            f"{side}{n}_beast": body(stamina=3, base="large", powers=[some_power(dice, "E")])
            for side in "ax"
            for n in range(3)
        },
        alone=True,
        round=5,
    )


def play(seed):
    game = brawl(seed)
    assert all(render(rule_text(ability.rule)) for ability in game.pack.abilities.values())
    match = saving.load(CRISIS, game.pack, saving.dump(game.match))
    for decision, _, outcome in play_out(match, [random_bot] * 2, Chance(seed_from(seed))):
        assert list(CRISIS.check(match.board)) == []
        assert all(render(event.line(game.pack).text) for event in outcome.events)
        labels = [render(option.label) for option in decision.options]
        assert len(set(labels)) == len(labels)
        for asked in match.decisions:
            points = [point for option in asked.options for point in option.points]
            assert [point for point in points if asked.question.objection(match.board, point)] == []
    return match


@pytest.mark.parametrize("seed", range(12))
def test_a_fight_with_random_powers_ends_with_the_invariants_kept(seed):
    assert play(seed).result is not None
