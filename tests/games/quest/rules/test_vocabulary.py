"""Every measure, fact, moment, passive and ban does what its text says."""

from typing import get_args

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import AtLeast, AtMost, Fact, Measure, Moment, Not, Passive, Per
from app.games.quest.events.flow import Barred, ProgressChanged
from app.games.quest.events.heroes import Rolled

from ..small_cards import (
    ATTACK,
    BLANK,
    CRITICAL,
    DOUBLE,
    NEMESIS,
    SUCCESS,
    action,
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

MEASURES = {
    "round": 7,
    "counter": 13,
    "progress": 11,
    "enemies": 6,
    "shadows": 3,
    "wounds": 12,
    "health_left": 18,
    "engaged": 2,
    "tokens": 5,
    "gear": 4,
    "exhausted_cards": 3,
    "successes": 10,
    "defence": 14,
    "criticals": 8,
    "kills": 1,
    "suffered": 9,
    "own_wounds": 15,
}


def progress_from(effect):
    """What an enemy's effect adds, after an attack in which nearly every measure is a different number."""
    watcher = enemy("watcher", health=20, wounds=15, triggers=[on("after_action", effect)])
    warden = hero(
        health=30,
        wounds=3,
        attack=action(before=[fx.Wound(amount=9)], passives=[Passive(defence=15)]),
        engaged=[watcher, enemy("rat"), enemy()],
        tokens={"explore": 2, "rest": 2, "aid": 1},
        exhausted=["explore", "aid"],
        gear=[gear() for _ in range(4)],
    )
    others = {"shadows": [enemy(), enemy()], "face_down": [enemy()], "lair": [nemesis()]}
    game = position(warden=warden, scout=hero(engaged=[enemy()]), round=6, counter=13, progress=11, **others)
    game.act("warden", "attack", "rat", white=[*[CRITICAL] * 8, DOUBLE], black=[ATTACK, BLANK, BLANK])
    return game.table.progress - 11


@pytest.mark.parametrize("measure", get_args(Measure))
def test_what_a_measure_counts(measure):
    assert progress_from(fx.GainProgress(Per(measure))) == MEASURES[measure]


@pytest.mark.parametrize(("amount", "worth"), [(Per("shadows", 2), 6), (Per("shadows", 2, 5), 5), ((4, 5, 6), 4)])
def test_amounts_are_multiplied_capped_or_read_by_party_size(amount, worth):
    assert progress_from(fx.GainProgress(amount)) == worth


@pytest.mark.parametrize(
    ("checks", "hold"),
    [
        ((AtLeast(3, "shadows"), AtMost(3, "shadows")), True),
        ((AtLeast(4, "shadows"), AtMost(3, "shadows")), False),
        ((AtMost((2, 3, 3), "shadows"),), False),
    ],
)
def test_all_checks_must_hold_and_their_limits_count(checks, hold):
    assert progress_from(fx.If(checks, (fx.GainProgress(),))) == hold


# What makes a fact differ from the plain position, and whether it then holds.
FACTS = {
    "explored": ({"progress": 20}, True),
    "last_location": ({"locations": [location(), location()]}, False),
    "nemesis_in_play": ({"lair": [nemesis()]}, True),
    "nemesis_in_lair": ({"lair": [nemesis()]}, True),
    "nemesis_defeated": ({"spare": [nemesis()], "nemesis": "boss", "slain_nemeses": ["boss"]}, True),
    "hero_fallen": ({"sage": hero(wounds=10)}, True),
    "leader": ({"leader": 1}, False),
    "empowered": ({"conditions": ["empowered"]}, True),
    "bleeding": ({"conditions": ["bleeding"]}, True),
    "sickened": ({"conditions": ["sickened"]}, True),
    "in_shadows": ({"engaged": False}, True),
}


def holds_for_the_warden(check, conditions=(), engaged=True, **table):
    watcher = [enemy("watcher", triggers=[on("round_start", fx.GainProgress(), when=[check])])]
    warden = hero(conditions=list(conditions), engaged=watcher * engaged)
    return bool(position(warden=warden, scout=hero(), shadows=watcher * (not engaged), **table).told(ProgressChanged))


@pytest.mark.parametrize("fact", get_args(Fact))
def test_when_a_fact_holds(fact):
    change, holds = FACTS[fact]
    assert (holds_for_the_warden(fact), holds_for_the_warden(fact, **change)) == (not holds, holds)
    assert holds_for_the_warden(Not(fact), **change) != holds


def test_a_nemesis_in_the_shadows_is_in_play_but_neither_in_its_lair_nor_defeated():
    facts = ("nemesis_in_play", "nemesis_in_lair", "nemesis_defeated")
    heroes = [hero(triggers=[on("round_start", fx.GainProgress(), when=[fact])]) for fact in facts]
    assert [position(warden=one, shadows=[nemesis()]).table.progress for one in heroes] == [1, 0, 0]


# The moves of `moments_of` after which a card hears of the moment.
MOMENTS = {
    "round_start": ("hero", ["start", "travel"]),
    "location_phase": ("quest", ["second attack"]),
    "arrive": ("hero", ["travel"]),
    "explored": ("quest", ["explore"]),
    "hero_falls": ("hero", ["explore"]),
    "after_action": ("hero", ["first attack", "second attack"]),
    "rolled": ("hero", ["first attack", "second attack"]),
    "kill": ("hero", ["second attack"]),
    "nemesis_symbol": ("quest", ["second attack"]),
    "appears": ("enemy", ["wand"]),
    "engages": ("enemy", ["wand"]),
    "attacks": ("enemy", ["first attack"]),
    "wounded": ("enemy", ["first attack"]),
    "defeated": ("enemy", ["second attack"]),
}


def moments_of(moment, bearer):
    triggers = {"hero": [], "quest": [], "enemy": [], bearer: [on(moment, fx.CountUp())]}
    game = position(
        warden=hero(ready="attack", gear=[gear("wand", use=[fx.Engage("shadow")])], triggers=triggers["hero"]),
        scout=hero(explore=action(after=[fx.LoseProgress(), fx.GainProgress(), fx.Wound(amount=10)])),
        face_down=[enemy("rat", health=2, triggers=triggers["enemy"])],
        locations=[location(explore=1), location()],
        quest=quest(counter={"name": "Heard", "icon": "shield"}, triggers=triggers["quest"]),
    )
    moves = {
        "start": lambda: game,
        "wand": lambda: game.use("wand"),
        "first attack": lambda: game.act("warden", "attack", white=[SUCCESS], black=[ATTACK]),
        "explore": lambda: game.act("scout", "explore", white=[SUCCESS]),
        "second attack": lambda: game.act("warden", "attack", white=[SUCCESS], black=[NEMESIS]),
        "travel": lambda: game.choose("travel"),
    }
    heard = []
    for name, move in moves.items():
        heard += [name] * (move().table.counter - len(heard))
    return heard


@pytest.mark.parametrize("moment", get_args(Moment))
def test_when_a_moment_comes(moment):
    bearer, moves = MOMENTS[moment]
    assert moments_of(moment, bearer) == moves


def test_a_trigger_for_one_kind_of_action_waits_for_it():
    game = position(warden=hero(triggers=[on("after_action", fx.GainProgress(), action="aid")]))
    assert (game.idle(2).table.progress, game.act("warden", "aid").table.progress) == (0, 1)


def test_an_enemy_that_has_left_play_misses_its_turn_among_the_triggers():
    place = location(triggers=[on("round_start", fx.Banish("each"))])
    assert position(locations=[place], shadows=[enemy(triggers=[on("round_start", fx.Wound())])]).wounds == [0, 0]


@pytest.mark.rule("Q15", "Q37")
@pytest.mark.parametrize(
    ("bearer", "dice"),
    [
        (lambda more: {"warden": hero(passives=more)}, [2, 1, 2]),
        (lambda more: {"warden": hero(gear=[gear(passives=more)])}, [2, 1, 2]),
        (lambda more: {"warden": hero(explore=action(passives=more))}, [2, 1, 1]),
        (lambda more: {"warden": hero(passives=[Passive("rest", dice=1)])}, [1, 1, 2]),
        (lambda more: {"warden": hero(passives=[Passive(when=("explored",), dice=1)])}, [1, 1, 1]),
        (lambda more: {"locations": [location(passives=more)]}, [2, 2, 2]),
        (lambda more: {"quest": quest(passives=more)}, [2, 2, 2]),
        (lambda more: {"warden": hero(engaged=[enemy(passives=more)])}, [2, 1, 2]),
        (lambda more: {"shadows": [enemy(passives=more)]}, [1, 1, 1]),
        (lambda more: {"shadows": [enemy(passives=[Passive(dice=1, everybody=True)])]}, [2, 2, 2]),
        (lambda more: {"face_down": [enemy(passives=[Passive(dice=1, everybody=True)])]}, [1, 1, 1]),
    ],
)
def test_whose_rolls_a_passive_changes(bearer, dice):
    game = position(**bearer([Passive(dice=1)])).act("warden", "explore").idle(2)
    assert [len(roll.white) for roll in game.told(Rolled)] == dice


@pytest.mark.rule("Q15")
@pytest.mark.parametrize(("change", "roll"), [(2, (3, 3, 2)), (-2, (1, 0, 0))])
def test_passives_leave_at_least_one_die_and_no_negative_result(change, roll):
    game = position(warden=hero(passives=[Passive(dice=change, successes=change, defence=change)]))
    (rolled,) = game.act("warden", "explore", white=[SUCCESS, *[BLANK] * change]).told(Rolled)
    assert (len(rolled.white), rolled.successes, rolled.defence) == roll


@pytest.mark.rule("Q30")
@pytest.mark.parametrize(("pierce", "wounds"), [(1, 2), (5, 3)])
def test_piercing_takes_resilience_away(pierce, wounds):
    game = position(warden=hero(passives=[Passive(pierce=pierce)], engaged=[enemy("troll", health=9, resilience=2)]))
    assert game.act("warden", "attack", white=scoring(3)).enemy("troll").wounds == wounds


def under(ban, **table):
    return position(quest=quest(passives=[Passive(cannot=(ban,))]), **table)


@pytest.mark.rule("Q8")
def test_a_ban_on_healing_or_progress_stops_actions_and_effects_alike_and_says_so():
    resting = under("heal", warden=hero(wounds=3, rest=action(after=[fx.Heal()]))).act(
        "warden", "rest", white=[SUCCESS]
    )
    assert (resting.wounds, resting.told(Barred)) == ([3, 0], [Barred("heal", cause="errand")] * 2)
    exploring = under("progress", warden=hero(explore=action(after=[fx.GainProgress()])))
    exploring.act("warden", "explore", white=[SUCCESS])
    assert (exploring.table.progress, exploring.told(Barred)) == (0, [Barred("progress", cause="errand")] * 2)


@pytest.mark.rule("Q41")
def test_a_ban_on_one_hero_keeps_the_whole_party_from_travelling():
    scout = hero(engaged=[enemy("web", passives=[Passive(cannot=("travel",))])])
    places = [location("hall", explore=1), location()]
    game = position(warden=hero(), scout=scout, locations=places, progress=1, phase="location")
    assert (game.table.round, game.table.location, game.told(Barred)) == (2, "hall", [Barred("travel", cause="web")])


@pytest.mark.rule("Q8", "Q17")
def test_a_ban_on_spending_keeps_the_tokens_on_their_card():
    game = under("spend_tokens", warden=hero(tokens={"explore": 2})).act("warden", "explore")
    assert (game.asked, game.tokens("warden")) == ("scout", {"explore": 2})
