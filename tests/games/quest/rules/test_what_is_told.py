"""Players learn of each step that the rules take for them, in order and with its numbers. The wording is left open."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.events.enemies import Damaged, EnemyChanged
from app.games.quest.events.flow import Lapsed, PhaseBegan, ProgressChanged, Travelled
from app.games.quest.events.heroes import Rolled, TokensChanged

from ..small_cards import (
    ATTACK,
    DOUBLE,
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
)
from ..staging import position


def latest(game):
    return " ".join(type(event).__name__ for event in game.outcome.events)


def case(rule, *values):
    return pytest.param(*values, marks=pytest.mark.rule(rule), id=rule)


@pytest.mark.parametrize(
    ("kind", "warden", "table", "black", "after_the_roll"),
    [
        case("Q13", "rest", {}, {}, [], "AllReadied"),
        case("Q25", "rest", {"wounds": 1}, {}, [], "Healed AllReadied"),
        case("Q51", "aid", {"conditions": ["bleeding"]}, {"scout": hero(wounds=10)}, [], "Bled Wounded"),
        case("Q24", "explore", {}, {"exploration": [discovery()]}, [], "ProgressChanged ExplorationDrawn"),
        case("Q46", "explore", {}, {}, [], "ProgressChanged Lapsed"),
        case("Q19", "attack", {"engaged": [enemy()]}, {}, [ATTACK], "Damaged Attacked Wounded"),
        case(
            "Q21",
            "attack",
            {"engaged": [nemesis(triggers=[on("nemesis_symbol", fx.Wound())])]},
            {},
            [NEMESIS],
            "Damaged NemesisStirred Wounded",
        ),
        case(
            "Q48",
            "attack",
            {"engaged": [enemy()], "wounds": 9},
            {},
            [ATTACK],
            "Damaged Attacked Wounded Fell EnemyChanged",
        ),
        case("Q16", "attack", {"attack": action(after=[fx.Trial(1, 1)])}, {}, [], "TrialRolled"),
        case("Q8", "attack", {"attack": action(after=[fx.Choose((fx.Branch("Wait"),))])}, {}, [], "Chose"),
        case(
            "Q5",
            "attack",
            {"attack": action(after=[fx.ToPool(("map", "map"))])},
            {"spare": [discovery("map", quest_only=True)]},
            [],
            "AddedToPool",
        ),
    ],
)
def test_the_steps_of_an_action(kind, warden, table, black, after_the_roll):
    game = position(warden=hero(**warden), **table).act("warden", kind, white=[SUCCESS], black=black)
    assert latest(game) == f"Acted Rolled {after_the_roll}"


@pytest.mark.rule("Q9", "Q36", "Q41", "Q44")
@pytest.mark.parametrize(
    ("table", "phases"),
    [
        ({"lair": [nemesis()], "progress": 20}, []),
        ({"shadows": [enemy()]}, ["enemy"]),
        ({"locations": [location(), location()], "progress": 19}, []),
        ({"locations": [location(), location()], "progress": 20}, ["location"]),
        ({"locations": [location(triggers=[on("location_phase", fx.Wound())])]}, ["location"]),
        ({"quest": quest(peril={"track": ["plain", "plain"]})}, ["peril"]),
    ],
)
def test_a_phase_is_announced_only_if_something_happens_in_it(table, phases):
    assert [event.phase for event in position(phase="enemy", **table).told(PhaseBegan)] == phases


@pytest.mark.rule("Q33", "Q34", "Q37")
def test_the_steps_of_an_enemy_and_of_a_new_round():
    game = position(face_down=[enemy(bar=["advance", "bleed"])], phase="enemy")
    assert latest(game) == "PhaseBegan EnemyChanged Activated Engaged ConditionChanged RoundBegan"


@pytest.mark.rule("Q41", "Q43", "Q46")
def test_staying_travelling_and_running_out_of_enemies():
    def explored():
        places = [location(), location(face_down=3)]
        return position(locations=places, shadows=[enemy(), nemesis()], progress=20, phase="location")

    assert latest(explored().choose("stay")) == "Stayed RoundBegan"
    game = explored().choose("travel")
    assert latest(game) == "Travelled Arrived Spawned Lapsed RoundBegan"
    assert game.told(Travelled, Lapsed) == [Travelled(left_behind=1), Lapsed("no_enemy")]


@pytest.mark.rule("Q30", "Q37")
@pytest.mark.parametrize(("resilience", "told"), [(0, (2, 0)), (1, (1, 1)), (3, (0, 2))])
def test_a_hit_says_how_much_resilience_took(resilience, told):
    game = position(warden=hero(engaged=[enemy(resilience=resilience)])).act("warden", "attack", white=[DOUBLE])
    assert [(event.amount, event.ignored) for event in game.told(Damaged)] == [told]


@pytest.mark.rule("Q30", "Q47")
def test_direct_wounds_say_that_resilience_took_nothing():
    warden = hero(engaged=[enemy(resilience=2)], rest=action(after=[fx.Damage("engaged", 3)]))
    hit, end = position(warden=warden).idle().told(Damaged, EnemyChanged)
    assert (hit.amount, hit.ignored, end.change) == (3, 0, "defeated")


@pytest.mark.rule("Q26")
def test_tokens_that_are_gained_lost_or_find_no_room_are_counted():
    scout = hero(tokens={"attack": 2, "explore": 2, "rest": 2, "aid": 1})
    game = position(warden=hero(aid=action(after=[fx.LoseTokens("aided", 9)])), scout=scout)
    told = game.act("warden", "aid", white=[DOUBLE]).told(TokensChanged)
    assert [(event.change, event.surplus) for event in told] == [(1, 1), (-8, 0)]


@pytest.mark.rule("Q24")
def test_progress_is_told_with_its_total_and_what_is_needed():
    game = position(warden=hero(explore=action(after=[fx.LoseProgress(9)])), progress=3)
    told = game.act("warden", "explore", white=[DOUBLE]).told(ProgressChanged)
    assert [(event.change, event.total, event.need) for event in told] == [(2, 5, 20), (-5, 0, 20)]


@pytest.mark.rule("Q15")
def test_a_roll_names_the_other_cards_that_changed_it():
    held = [gear(part, passives=[{part: 1}]) for part in ("dice", "successes", "defence", "pierce")]
    (roll,) = position(warden=hero(gear=held, rest=action(passives=[{"dice": 1}]))).idle().told(Rolled)
    assert roll.helps == ("dice", "successes", "defence")
