"""The order of a round, locations, peril, and how a quest ends."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import AtLeast, AtMost, Passive
from app.games.quest.events.enemies import Activated
from app.games.quest.events.flow import Ended, PerilRose, PhaseBegan
from app.games.quest.events.heroes import Acted, ExplorationDrawn
from app.kernel.errors import Refusal

from ..small_cards import (
    ATTACK,
    SUCCESS,
    action,
    discovery,
    enemy,
    gear,
    hero,
    location,
    nemesis,
    on,
    pack_of,
    quest,
    scoring,
)
from ..staging import position, start

NAMES = ("warden", "scout", "sage", "bard")
GATE = {"name": "Gate", "icon": "shield"}


def party(size):
    return {name: hero() for name in NAMES[:size]}


def perilous(*track, **effects):
    return quest(peril={"track": track, "effects": effects})


def at_the_door(next_place, **more):
    """In the location phase, with the hall explored."""
    return position(locations=[location("hall", explore=2), next_place], progress=2, phase="location", **more)


@pytest.mark.rule("Q9")
def test_a_round_is_heroes_enemies_location_peril():
    place = location(triggers=[on("location_phase", fx.GainProgress())])
    game = position(shadows=[enemy()], locations=[place], quest=perilous("plain", "plain")).finish_round()
    course = [getattr(event, "phase", type(event)) for event in game.told(Acted, PhaseBegan, Activated, PerilRose)]
    assert course == [*[Acted] * 4, "enemy", Activated, "location", "peril", PerilRose]
    assert (game.table.round, game.table.phase, game.table.progress) == (2, "hero", 1)


@pytest.mark.rule("Q10")
@pytest.mark.parametrize(
    ("size", "order"),
    [(4, "scout sage bard warden"), (3, "scout sage warden scout"), (2, "scout warden scout warden")],
)
def test_there_are_four_activations_in_seat_order_from_the_leader(size, order):
    game = position(**party(size), leader=1).finish_round()
    assert [event.hero for event in game.told(Acted)] == order.split()


@pytest.mark.rule("Q11")
def test_the_lead_goes_round_the_table():
    game = position(**party(3))
    assert [game.finish_round().asked for _ in range(3)] == ["scout", "sage", "warden"]


@pytest.mark.rule("Q41")
@pytest.mark.parametrize(("progress", "wounds"), [(0, [0, 0]), (1, [1, 1])])
def test_the_locations_effect_resolves_where_it_applies(progress, wounds):
    place = location(triggers=[on("location_phase", fx.Wound("each"), when=[AtLeast(1, "progress")])])
    game = position(locations=[place], phase="location", progress=progress)
    assert (game.wounds, len(game.told(PhaseBegan))) == (wounds, progress)


@pytest.mark.rule("Q41")
@pytest.mark.parametrize(
    ("progress", "effect", "question"),
    [(1, fx.Heal(), "PickAction"), (1, fx.GainProgress(), "PickTravel"), (2, fx.LoseProgress(), "PickAction")],
)
def test_travel_is_offered_if_the_location_is_explored_after_its_effect(progress, effect, question):
    place = location(explore=2, triggers=[on("location_phase", effect)])
    assert position(locations=[place, location()], progress=progress, phase="location").question == question


@pytest.mark.rule("Q41")
def test_the_leader_may_stay_and_is_asked_again_next_round():
    game = at_the_door(location("cave"), leader=1)
    assert (game.asked, game.options) == ("scout", ["travel", "stay"])
    game.choose("stay").idle(4)
    assert (game.table.location, game.table.progress, game.asked, game.question) == ("hall", 2, "warden", "PickTravel")


@pytest.mark.rule("Q42")
def test_a_new_location_deals_its_enemies_from_the_leader_and_then_into_the_shadows():
    deck = [enemy(name) for name in "abcdefg"]
    game = at_the_door(location(face_up=4, face_down=2), enemy_deck=deck, leader=1, **party(3)).choose("travel")
    assert [game.engaged(name) for name in NAMES[:3]] == [["c"], ["a", "d"], ["b"]]
    assert (game.shadows, game.secrets.enemy_deck) == ([None, None], ["g"])


@pytest.mark.rule("Q42", "Q38")
def test_an_enemy_dealt_to_a_hero_who_faces_three_strikes_and_falls_back():
    warden = hero(engaged=[enemy(), enemy(), enemy()])
    game = at_the_door(location(face_up=1), enemy_deck=[enemy("ogre", attack=3)], warden=warden).choose("travel")
    assert (game.wounds, game.shadows) == ([3, 0], ["ogre"])


@pytest.mark.rule("Q43")
def test_travel_leaves_progress_and_the_shadows_behind_but_for_nemeses():
    rat = enemy("rat", triggers=[on("defeated", fx.Wound("each"))])
    warden = hero(engaged=[enemy("wolf", wounds=1)], triggers=[on("kill", fx.Become())])
    game = at_the_door(location("cave"), warden=warden, shadows=[rat, nemesis()], face_down=[enemy("bat")])
    game.choose("travel")
    assert (game.table.location, game.table.progress, game.shadows) == ("cave", 0, ["boss"])
    assert (game.engaged("warden"), game.enemy("wolf").wounds) == (["wolf"], 1)
    assert (game.table.enemy_discards, game.secrets.unseen_discards) == (["rat"], ["bat"])
    assert (game.wounds, game.hero("warden").conditions) == ([0, 0], [])


@pytest.mark.rule("Q44")
def test_peril_moves_one_space_a_round_and_only_its_colour_fires():
    sheet = perilous("red", "plain", "amber", "red", amber=[fx.Wound("each")], red=[fx.Wound("each", 5)])
    game = position(quest=sheet)
    assert [(game.finish_round().table.peril, game.wounds[0]) for _ in range(3)] == [(1, 0), (2, 1), (3, 6)]


@pytest.mark.rule("Q45")
def test_the_last_space_fires_every_round():
    game = position(quest=perilous("plain", "red", red=[fx.Wound("each")]))
    assert [(game.finish_round().table.peril, game.wounds[0]) for _ in range(3)] == [(1, 1), (1, 2), (1, 3)]


@pytest.mark.rule("Q46")
def test_the_enemy_deck_is_rebuilt_from_its_discards_until_there_are_none():
    game = at_the_door(location(face_up=5), shadows=[enemy("rat")], face_down=[enemy("bat")]).choose("travel")
    assert sorted(game.engaged("warden") + game.engaged("scout")) == ["bat", "rat"]
    assert game.log.count("No further enemy can appear.") == 1


@pytest.mark.rule("Q46")
def test_the_exploration_deck_is_rebuilt_from_its_discards():
    game = position(exploration=[discovery("moss")]).act("warden", "explore").act("scout", "explore")
    assert [event.card for event in game.told(ExplorationDrawn)] == ["moss", "moss"]


@pytest.mark.rule("Q46")
def test_without_exploration_cards_the_draw_is_skipped():
    game = position().act("warden", "explore")
    assert (game.log[-1], game.asked) == ("There is no exploration card to draw.", "scout")


@pytest.mark.rule("Q46")
def test_the_gear_deck_is_not_rebuilt():
    game = position(exploration=[discovery("chest", fx.Treasure())], gear_discards=[gear("rope"), gear("lamp")])
    assert game.act("warden", "explore").options == ["rope", "lamp"]


@pytest.mark.rule("Q46")
def test_there_is_no_travel_from_the_last_location():
    game = position(locations=[location("hall", explore=2)], progress=2, phase="location")
    assert (game.table.round, game.table.location) == (2, "hall")


@pytest.mark.rule("Q55")
def test_victory_waits_for_the_end_of_the_round():
    sheet = quest(victory={"when": ["explored"]}, peril={"track": ["plain", "plain"]})
    game = position(locations=[location(explore=1)], quest=sheet).act("warden", "explore", white=[SUCCESS])
    assert game.match.result is None
    game.finish_round()
    assert (game.ending, game.table.round, game.table.peril, game.match.result.winners) == ("victory", 1, 1, (0, 1))


@pytest.mark.rule("Q55")
def test_a_party_that_falls_before_the_round_ends_has_not_won():
    sheet = quest(victory={"when": ["explored"]}, peril={"track": ["red"], "effects": {"red": [fx.Wound("each", 10)]}})
    game = position(locations=[location(explore=1)], quest=sheet, progress=1).finish_round()
    assert (game.ending, game.match.result.winners) == ("fallen", ())


@pytest.mark.rule("Q55")
def test_victory_at_once_comes_before_anything_else_of_the_action():
    place = location(explore=1, triggers=[on("explored", fx.Wound("each", 10))])
    sheet = quest(victory={"when": ["explored"], "at_once": True})
    game = position(warden=hero(engaged=[enemy(attack=10)]), locations=[place], quest=sheet)
    game.act("warden", "explore", white=[SUCCESS], black=[ATTACK])
    assert (game.ending, game.wounds) == ("victory", [0, 0])


@pytest.mark.rule("Q55")
@pytest.mark.parametrize(
    ("check", "effect"),
    [
        (AtLeast(2, "enemies"), fx.Spawn()),
        (AtMost(0, "enemies"), fx.ToLair("nemesis")),
        (AtMost(0, "shadows"), fx.Engage("nemesis")),
        (AtLeast(1, "counter"), fx.CountUp()),
        (AtMost(0, "progress"), fx.LoseProgress()),
        (AtLeast(1, "wounds"), fx.Wound()),
        ("hero_fallen", fx.Wound("other", 10)),
        ("bleeding", fx.Become(condition="bleeding")),
    ],
)
def test_a_quest_is_lost_the_moment_its_condition_holds_whatever_brings_that_about(check, effect):
    sheet = quest(defeat=[{"when": [check], "at_once": True}], counter=GATE)
    wand = gear("wand", use=[effect, fx.GainCapacity()])
    game = position(warden=hero(gear=[wand]), shadows=[nemesis()], enemy_deck=[enemy()], quest=sheet, progress=1)
    assert (game.use("wand").ending, game.hero("warden").capacity) == ("failed", 1)


@pytest.mark.rule("Q55")
def test_a_round_limit_that_holds_at_once_ends_the_quest_before_anybody_is_asked():
    game = position(quest=quest(defeat=[{"when": [AtLeast(2, "round")], "at_once": True}])).idle(4)
    assert (game.ending, game.table.round) == ("failed", 2)


@pytest.mark.rule("Q55")
def test_a_defeat_that_is_not_at_once_can_be_averted():
    sheet = quest(defeat=[{"when": [AtMost(0, "progress")]}])
    assert position(quest=sheet).finish_round().ending == "failed"
    assert position(quest=sheet).idle().act("scout", "explore", white=scoring(1)).finish_round().ending is None


@pytest.mark.rule("Q55")
def test_a_quest_that_is_won_and_lost_at_the_same_moment_is_won():
    goal = {"when": [AtLeast(1, "round")]}
    assert position(quest=quest(victory=goal, defeat=[goal])).finish_round().ending == "victory"


@pytest.mark.rule("Q55")
def test_the_party_can_give_up_at_every_question():
    def game_after(moves):
        chest = discovery("chest", fx.Treasure())
        cards = [chest, gear("rope"), enemy("rat"), enemy("bat"), location("hall", face_up=4, explore=1)]
        sheet = quest(stages=[{"standard": 4, "locations": ["hall", "hall"]}])
        aiding = action(passives=[Passive(successes=1)])
        game = start(
            pack_of(*cards, sheet, warden=hero(explore=aiding), scout=hero(aid=aiding), sage=hero()), [None] * 2
        )
        for move in moves:
            game.choose(move)
        return game

    moves, asked = [], set()
    while (game := game_after(moves)).table.round < 2:
        asked.add(game.question)
        moves.append(
            next((id for id in ("explore", "aid")[game.decision.seat :] if id in game.options), game.options[0])
        )
        game.give_up()
        assert (game.match.decisions, game.events[-1], game.match.result.winners) == ([], Ended("gave_up"), ())
        with pytest.raises(Refusal, match="over"):
            game.give_up()
    assert asked >= {"PickHero", "PickAction", "Equip", "PlaceTokens", "PickTravel"}


@pytest.mark.rule("Q43")
def test_spare_progress_does_not_come_along():
    game = position(locations=[location(explore=2), location("cave")], progress=7, phase="location").choose("travel")
    assert (game.table.location, game.table.progress) == ("cave", 0)


@pytest.mark.rule("Q8", "Q44")
def test_peril_that_speaks_of_you_means_the_leader():
    game = position(quest=perilous("plain", "red", red=[fx.Wound()]), leader=1, phase="peril")
    assert game.wounds == [0, 1]


@pytest.mark.rule("Q9")
def test_each_round_is_summed_up_once_also_the_one_in_which_the_quest_ends():
    game = position(quest=quest(triggers=[on("round_start", fx.Wound())])).finish_round().finish_round().give_up()
    assert [summary.wounds for summary in game.table.history] == [(1, 0), (1, 1), (2, 1)]
