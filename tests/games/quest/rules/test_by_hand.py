"""Cards that the players resolve themselves."""

import pytest

from app.games.quest.bot.smart import smart_bot
from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import AtLeast
from app.games.quest.game import QUEST
from app.games.quest.rules.ending import LONG_ENOUGH
from app.games.quest.rules.handover import Member, Party, Played
from app.games.quest.state import Bonus
from app.kernel.bots import consult, play_out
from app.kernel.chance import Chance, seed_from
from app.kernel.words import render

from ..small_cards import (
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
)
from ..staging import position, start

CURSE = fx.ByHand("Do something odd.")
WARDEN, SCOUT, RAT = "hero:0:0", "hero:1:0", "enemy:1:0"
LOCATION, THE_QUEST, SPAWN, DICE = "location:0:0", "quest:0:0", "spawn:0:0", "dice:0:0"


def paused(*choices, warden=None, sheet=None, **more):
    """At the start of the round the quest pauses play."""
    sheet = quest(triggers=[on("round_start", CURSE)], **sheet or {})
    return pick(position(warden=warden or hero(), quest=sheet, **more), *choices)


def pick(game, *choices):
    for choice in choices:
        game.choose(choice)
    return game


def advice(game):
    return consult(smart_bot, game.match, game.decision, Chance(seed_from(0)))


@pytest.mark.rule("Q67")
@pytest.mark.parametrize(
    ("staged", "choices"),
    [
        ({"warden": hero(engaged=[enemy("hag", bar=[CURSE])]), "phase": "enemy"}, ()),
        ({"quest": quest(peril={"track": ["plain", "red"], "effects": {"red": [CURSE]}}), "phase": "peril"}, ()),
        ({"locations": [location(triggers=[on("location_phase", CURSE)])], "phase": "location"}, ()),
        ({"warden": hero(gear=[gear("orb", use=[CURSE])])}, ("use:orb",)),
        ({"warden": hero(rest=action(before=[CURSE]))}, ("rest",)),
        ({"warden": hero(), "exploration": [discovery("rune", CURSE)]}, ("explore",)),
        ({"warden": hero(triggers=[on("after_action", fx.May((CURSE,)))])}, ("rest", "yes")),
    ],
)
def test_play_pauses_wherever_an_effect_can_stand(staged, choices):
    game = pick(position(**staged), *choices)
    assert (game.asked, game.question, game.options[0]) == ("warden", "AdjustByHand", "done")
    assert "Do something odd." in render(game.decision.prompt)
    assert game.choose("done").question == "PickAction"
    assert any(line.endswith(", by hand: Nothing is changed.") for line in game.log)


def test_what_is_on_the_table_lights_up():
    game = paused(warden=hero(engaged=[enemy("rat")]))
    subjects = [option.subject for option in game.decision.options if option.subject]
    assert subjects == ["hero:warden", "hero:scout", "enemy:1", "location", "peril"]


@pytest.mark.rule("Q67")
def test_a_hero_is_adjusted_in_three_clicks_and_the_log_says_how():
    game = paused(SCOUT, "wound:2")
    assert not game.outcome.revealing
    assert game.log[-2:] == [
        "“Errand” is resolved by hand: Do something odd.",
        "Errand, by hand: Scout suffers 2 wounds.",
    ]
    assert (game.choose("done").question, game.wounds) == ("PickAction", [0, 2])


@pytest.mark.rule("Q67")
def test_tokens_conditions_action_cards_and_the_next_roll():
    game = paused(WARDEN, warden=hero(wounds=3, conditions=["bleeding"], exhausted=["aid"]))
    pick(game, "heal:2", "gain_token", "aid:1", "sickened", "end:bleeding", "exhausted:attack", "readied:aid")
    assert "exhausted:rest" not in game.options, "Q14"
    warden = pick(game, "next_roll:0:0", "dice:-1", "defence:1").hero("warden")
    assert (warden.wounds, game.tokens("warden"), warden.conditions) == (1, {"aid": 1}, ["sickened"])
    assert (game.exhausted("warden"), warden.next_roll) == (["attack"], Bonus(dice=-1, defence=1))


@pytest.mark.rule("Q67")
def test_gear_is_used_up_handed_over_discarded_drawn_and_named():
    cards = {"gear_deck": [gear("axe")], "spare": [gear("crown", legendary=True)]}
    game = paused(WARDEN, "gear:0:0", "deplete:rope", warden=hero(gear=[gear("rope"), gear("lamp")]), **cards)
    assert "discard:rope" not in game.options, "Q53"
    pick(game, "restore:rope", "give:rope:1", "discard:lamp", "draw", "equip:axe")
    pick(game, "named_gear:0:0", "take:crown", "equip:crown")
    assert [one.gear for one in game.table.heroes] == [["axe", "crown"], ["rope"]]
    assert game.table.gear_discards == ["lamp"]


@pytest.mark.rule("Q67")
def test_an_enemy_is_moved_exhausted_and_defeated_with_all_that_this_sets_off():
    rat = enemy("rat", health=5, triggers=[on("defeated", fx.GainProgress(2))])
    game = paused(RAT, "wound:2", "heal:1", "exhaust", "engage:1", shadows=[rat])
    assert (game.engaged("scout"), game.enemy("rat").wounds, game.enemy("rat").exhausted) == (["rat"], 1, True)
    game.choose("defeat")
    assert (game.table.enemy_discards, game.table.progress) == (["rat"], 2)
    assert SCOUT in game.options, "its menu has gone with it"


@pytest.mark.rule("Q67")
def test_enemies_are_spawned_from_the_deck_or_by_name():
    game = paused(SPAWN, "engaged:1", "face_down", enemy_deck=[enemy("rat"), enemy("bat")], spare=[enemy("imp")])
    assert game.outcome.revealing
    pick(game, "named_enemy:0:0", "spawn:imp")
    assert (game.engaged("scout"), game.shadows) == (["rat"], [None, "imp"])


@pytest.mark.rule("Q67")
def test_a_long_list_of_cards_comes_in_pages():
    game = paused(SPAWN, "named_enemy:0:0", spare=[enemy(f"imp{n:02}") for n in range(62)])
    assert len(game.options) == 63
    assert game.choose("named_enemy:0:1").options == ["done", "back", "spawn:imp60", "spawn:imp61"]


@pytest.mark.rule("Q67")
def test_progress_travel_peril_and_the_counter():
    sheet = {
        "peril": {"track": ["plain", "red"], "effects": {"red": [fx.Wound()]}},
        "counter": {"name": "Gate", "icon": "shield"},
    }
    game = paused(LOCATION, "progress:3", "progress:-1", sheet=sheet, locations=[location("hall"), location("crypt")])
    assert game.table.progress == 2
    pick(game, "travel", THE_QUEST, "peril:1", "count:1", "peril:-1")
    assert (game.table.location, game.wounds, game.table.peril, game.table.counter) == ("crypt", [1, 0], 0, 1)


@pytest.mark.rule("Q67")
def test_a_deck_is_looked_at_discarded_from_and_turned_over():
    game = paused("decks:0:0", "enemy_deck:0:0", "buried", enemy_deck=[enemy("rat"), enemy("bat"), enemy("imp")])
    assert not game.outcome.revealing
    assert "Rat" not in game.log[-1]
    assert game.choose("seen").outcome.revealing
    assert game.log[-1] == "Errand, by hand: Enemy deck: the top card is “Bat”."
    assert (game.choose("discarded").table.enemy_discards, game.secrets.enemy_deck) == (["bat"], ["rat", "imp"])
    assert sorted(game.choose("shuffled").secrets.enemy_deck) == ["bat", "imp", "rat"]


@pytest.mark.rule("Q67")
def test_any_hero_can_be_made_to_draw_an_exploration_card():
    assert paused("decks:0:0", "explore:1", exploration=[discovery("thorn", fx.Wound())]).wounds == [0, 1]


@pytest.mark.rule("Q6")
@pytest.mark.parametrize("menus", [(), (RAT,), (SPAWN,), (SPAWN, "named_enemy:0:0"), ("decks:0:0", "enemy_deck:0:0")])
def test_no_menu_gives_away_what_is_hidden(menus):
    def offered(hidden, deck):
        game = paused(*menus, face_down=[hidden], enemy_deck=[deck])
        return [(option.id, render(option.label), render(option.detail or "")) for option in game.decision.options]

    assert offered(enemy("rat", health=1), enemy("ogre", health=9)) == offered(
        enemy("ogre", health=9), enemy("rat", health=1)
    )


@pytest.mark.rule("Q67")
def test_the_leader_finishes_for_a_hero_who_falls_and_can_raise_them():
    game = paused(WARDEN, "wound:3", warden=hero(3))
    assert (game.asked, game.options) == ("scout", ["done", "back", "revive"])
    assert (game.choose("revive").asked, game.hero("warden").health_left) == ("warden", 1)


@pytest.mark.rule("Q55")
def test_victory_and_defeat_are_noticed_at_once():
    assert paused(WARDEN, "wound:3", "back", SCOUT, "wound:3", warden=hero(3), scout=hero(3)).ending == "fallen"
    hunt = {"victory": {"when": ["nemesis_defeated"], "at_once": True}}
    assert paused(RAT, "defeat", sheet=hunt, shadows=[nemesis()]).ending == "victory"


@pytest.mark.rule("Q67")
def test_a_reward_is_resolved_by_hand_in_town():
    cards = gear("crown", legendary=True), enemy("spy", quest_only=True), location("hall")
    pack = pack_of(*cards, quest(reward={"effects": [CURSE]}), warden=hero(), scout=hero())
    party = Party((Member("warden"), Member("scout")), pool=("crown",), played=Played("errand", won=True))
    game = start(pack, scenario="supply", party=party)
    assert game.options == ["done", "gear:0:0", "gear:1:0", "pool:0:0", DICE]
    pick(game, "pool:0:0", "out:crown", "in:spy", "back", "gear:1:0", "capacity:1", "train", "aid", "done")
    assert (game.table.pool, game.secrets.gear_deck) == (["spy"], [])
    assert (game.hero("scout").capacity, game.hero("scout").actions["aid"].advanced) == (2, True)


@pytest.mark.rule("Q67")
def test_the_bot_changes_nothing_and_a_person_can_catch_up_until_the_next_round_ends():
    game = position(warden=hero(gear=[gear("orb", use=[CURSE])])).use("orb")
    assert advice(game).answer.choice == "done"
    assert "cannot read" in render(advice(game).reason)
    pick(game, "done", "by_hand", WARDEN, "wound:1", "done")
    assert (game.wounds, game.finish_round().options[-1]) == ([1, 0], "by_hand")
    assert "by_hand" not in game.finish_round().options


@pytest.mark.rule("Q67")
def test_the_odds_say_that_they_leave_the_text_out():
    game = position(warden=hero(explore=action(before=[CURSE]), gear=[gear(by_hand="Odd.")]))
    assert "before its first line" in render(QUEST.foresee(game.pack, game.view, game.decision)["explore"])


@pytest.mark.rule("Q68")
def test_a_lasting_rule_is_offered_while_its_card_is_in_play_and_seen():
    hag = {"by_hand": "Heroes cannot sing.", "health": 1}
    assert "by_hand" not in position(face_down=[enemy("hag", **hag)]).options
    game = position(shadows=[enemy("hag", **hag)]).choose("by_hand")
    assert "Heroes cannot sing." in render(game.decision.prompt)
    assert pick(game, RAT, "defeat", "done").options == ["attack", "explore", "rest", "aid"]


@pytest.mark.rule("Q68")
def test_of_several_lasting_rules_one_is_picked():
    game = position(warden=hero(gear=[gear("orb", by_hand="Glow.")]), locations=[location("fen", by_hand="Sink.")])
    assert advice(game).answer.choice != "by_hand"
    assert game.choose("by_hand").options == ["card:fen", "card:orb"]
    assert "Glow." in render(game.choose("card:orb").decision.prompt)


@pytest.mark.rule("Q68")
def test_an_exploration_card_lasts_for_the_quest():
    game = position(exploration=[discovery("rune", by_hand="Rest heals double.")]).act("warden", "explore")
    assert "“Rune” holds from now on: Rest heals double." in game.log
    assert game.finish_round().finish_round().finish_round().options[-1] == "by_hand"


@pytest.mark.rule("Q68")
def test_a_lasting_rule_can_be_applied_between_enemies_and_before_travel():
    places = [location("fen", explore=1, by_hand="Sink."), location("crypt")]
    game = position(warden=hero(3, engaged=[enemy("rat"), enemy("bat")]), locations=places, progress=1, phase="enemy")
    pick(game, "by_hand", WARDEN, "wound:3", "done")
    assert (game.asked, game.question) == ("scout", "PickEnemy")
    assert game.choose("rat").question == "PickTravel"
    assert pick(game, "by_hand", LOCATION, "progress:-1", "done").question == "PickAction"


@pytest.mark.rule("Q68")
def test_on_request_play_pauses_after_each_roll_enemy_and_round():
    game = position(locations=[location(by_hand="Sink.")], shadows=[enemy("rat")])
    pick(game, "by_hand", THE_QUEST, "pausing:on", "done")
    pauses = []
    while game.table.round == 1:
        if game.question == "PickByHand":
            pauses.append(game.table.phase)
        game.choose("rest" if game.question == "PickAction" else advice(game).answer.choice)
    assert pauses == ["hero"] * 4 + ["enemy", "peril"]
    assert pick(game, "rest", "never", "rest").question == "PickAction"


@pytest.mark.rule("Q69")
def test_the_leader_judges_a_goal_before_time_runs_out():
    sheet = {"victory": {"by_hand": "All bells ring."}, "defeat": [{"when": [AtLeast(1, "round")]}]}
    game = position(quest=quest(**sheet), phase="peril")
    assert (game.options, game.choose("win").ending) == (["on", "win"], "victory")
    assert position(quest=quest(**sheet), phase="peril").choose("on").ending == "failed"
    assert pick(position(quest=quest(**sheet)), "by_hand", THE_QUEST, "win").ending == "victory"
    assert pick(position(quest=quest(**sheet)), "by_hand", THE_QUEST, "lose").ending == "failed"


@pytest.mark.rule("Q69")
def test_a_goal_is_not_asked_about_until_its_conditions_hold():
    game = position(quest=quest(defeat=[{"by_hand": "The cart burns.", "when": [AtLeast(2, "round")]}]), phase="peril")
    assert game.idle(4).options == ["on", "lose"]


@pytest.mark.rule("Q69")
def test_bots_come_to_an_end_of_a_quest_that_only_people_can_win():
    game = position(quest=quest(victory={"by_hand": "All bells ring."}), phase="peril")
    game.table.round = LONG_ENOUGH - 1
    list(play_out(game.match, [smart_bot] * 2, Chance(seed_from(0))))
    assert (game.ending, game.table.round) == ("failed", LONG_ENOUGH)
