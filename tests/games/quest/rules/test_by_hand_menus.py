"""The menus for resolving a card by hand offer all that can be done, and nothing that would break a rule."""

import pytest

from app.games.quest.events.by_hand import ByHandBegan, NothingAdjusted, RemovedFromPool, Revived
from app.games.quest.events.heroes import AllReadied
from app.games.quest.rules.handover import Member, Party, Played

from ..small_cards import discovery, enemy, gear, hero, location, nemesis, pack_of, quest
from ..staging import position, start
from .test_adjustments import BOSS, DECKS, GEAR, HIDDEN, busy_table
from .test_by_hand import CURSE, DICE, LOCATION, RAT, SCOUT, SPAWN, THE_QUEST, WARDEN, paused, pick

pytestmark = pytest.mark.rule("Q67")

WOUNDS = "wound:1 wound:2 wound:3"


def offered(game, *verbs):
    return " ".join(id for id in game.options if id not in ("done", "back") and id.startswith(verbs or ""))


@pytest.mark.parametrize(
    ("menu", "entries"),
    [
        ([], f"{WARDEN} {SCOUT} {RAT} {BOSS} {HIDDEN} {LOCATION} {THE_QUEST} {SPAWN} {DECKS} {DICE}"),
        (
            [WARDEN],
            f"{WOUNDS} heal:1 heal:2 gain_token lose_token empowered end:bleeding sickened "
            f"exhausted:attack exhausted:explore readied:aid next_roll:0:0 {GEAR}",
        ),
        (
            [WARDEN, GEAR],
            "deplete:rope discard:rope give:rope:1 restore:flask draw treasure named_gear:0:0 train "
            "capacity:1 capacity:-1",
        ),
        ([WARDEN, GEAR, "named_gear:0:0"], "take:cloak take:sword"),
        ([RAT], f"{WOUNDS} defeat heal:1 exhaust inflict engage:1 shadows discard"),
        ([BOSS], f"{WOUNDS} defeat ready inflict engage:0 shadows lair"),
        ([BOSS, "lair", "ready"], f"{WOUNDS} defeat inflict engage:0 engage:1 shadows"),
        ([HIDDEN], f"{WOUNDS} exhaust turn_up inflict engage:0 engage:1 discard"),
        ([SPAWN], "face_down shadows engaged:0 engaged:1 named_enemy:0:0"),
        ([SPAWN, "named_enemy:0:0"], "spawn:bat spawn:rat spawn:wolf"),
        ([LOCATION], "progress:1 progress:2 progress:3 progress:-1 progress:-2 progress:-3 travel"),
        ([THE_QUEST], "peril:1 peril:-1 count:1 count:-1 pausing:on win lose"),
        ([DECKS], "explore:0 explore:1 enemy_deck:0:0 exploration_deck:0:0 gear_deck:0:0"),
        ([DECKS, "enemy_deck:0:0"], "seen discarded buried"),
        ([DECKS, "enemy_deck:0:0", "discarded"], "shuffled"),
        ([DICE], "white:1 white:2 white:3 black:1"),
    ],
)
def test_what_a_menu_offers(menu, entries):
    assert offered(busy_table(*menu)) == entries


@pytest.mark.parametrize(
    ("table", "menu", "verbs", "entries"),
    [
        ({}, [WARDEN], ("heal", "lose"), ""),
        ({"warden": hero(wounds=1, tokens={"aid": 1})}, [WARDEN], ("heal", "lose"), "heal:1 lose_token"),
        ({"warden": hero(tokens={"attack": 2, "explore": 2, "rest": 2, "aid": 2})}, [WARDEN], ("gain",), ""),
        ({"warden": hero(tokens={"attack": 2, "explore": 2, "rest": 2, "aid": 1})}, [WARDEN], ("gain",), "gain_token"),
        ({}, [WARDEN, GEAR], (), "train capacity:1"),
        ({"warden": hero(capacity=2)}, [WARDEN, GEAR], ("capacity:-",), "capacity:-1"),
        (
            {"warden": hero(gear=[gear(), gear()]), "scout": hero(gear=[gear()])},
            [WARDEN, GEAR],
            ("give", "capacity:-"),
            "",
        ),
        ({"shadows": [enemy(health=4, wounds=2)]}, [RAT], ("wound", "defeat"), "wound:1 defeat"),
        ({"shadows": [enemy(wounds=1)]}, [RAT], ("heal",), "heal:1"),
        ({}, [LOCATION], ("progress:-", "travel"), ""),
        ({"progress": 1}, [LOCATION], ("progress:-",), "progress:-1"),
        ({}, [THE_QUEST], (), "pausing:on win lose"),
        (
            {"counter": 1, "sheet": {"counter": {"name": "Gate", "icon": "shield"}}},
            [THE_QUEST, "count:-1"],
            ("count",),
            "count:1",
        ),
        ({"spare": [nemesis()], "sheet": {"nemeses": ["boss"]}}, [SPAWN], ("n",), "nemesis"),
        ({"scout": hero(wounds=10)}, [DECKS], (), "explore:0"),
    ],
)
def test_only_what_can_be_done_is_offered(table, menu, verbs, entries):
    assert offered(paused(*menu, **table), *verbs) == entries


def test_a_full_page_of_cards_leads_to_no_other():
    def entries(cards):
        return paused(SPAWN, "named_enemy:0:0", spare=[enemy(f"imp{n:02}") for n in range(cards)]).options[2:]

    assert entries(61) == [*entries(60), "named_enemy:0:1"]


def test_the_log_says_what_is_resolved_and_whether_that_changed_nothing():
    looked, wounded = paused(WARDEN, "back", "done"), paused(WARDEN, "wound:1", "back", "done")
    assert [(event.card, event.text) for event in looked.told(ByHandBegan)] == [("errand", CURSE.text)]
    assert (len(looked.told(NothingAdjusted)), len(wounded.told(NothingAdjusted))) == (1, 0)


@pytest.mark.parametrize(("exhausted", "afterwards", "readied"), [(["aid"], ["aid"], 0), (["rest", "aid"], [], 1)])
def test_a_raised_hero_gets_their_cards_back_only_if_they_could_never_ready_them(exhausted, afterwards, readied):
    game = paused(SCOUT, "revive", scout=hero(wounds=10, exhausted=exhausted))
    assert (game.exhausted("scout"), len(game.told(AllReadied))) == (afterwards, readied)
    assert [event.hero for event in game.told(Revived)] == ["scout"]


def test_catching_up_on_a_card_does_not_keep_it_within_reach_for_longer():
    game = position(warden=hero(gear=[gear("orb", use=[CURSE])])).use("orb", "done").finish_round()
    assert "by_hand" not in pick(game, "by_hand", "done").finish_round().options


def test_several_cards_stay_within_reach_each_once():
    game = position(warden=hero(gear=[gear(id, use=[CURSE]) for id in ("orb", "rod")]))
    game.use("orb", WARDEN, GEAR, "restore:orb", "done").use("rod", "done").use("orb", "done")
    assert game.choose("by_hand").options == ["card:rod", "card:orb"]


@pytest.mark.rule("Q68")
def test_a_lasting_exploration_card_outlasts_its_own_line_by_hand():
    game = position(exploration=[discovery("rune", CURSE, by_hand="Glow.")]).act("warden", "explore", "done")
    assert game.finish_round().finish_round().options[-1] == "by_hand"


@pytest.mark.rule("Q68")
@pytest.mark.parametrize(("rules", "next_up"), [(1, "PickAction"), (2, "PickByHand")])
def test_a_pause_goes_on_while_there_is_another_card_to_apply(rules, next_up):
    orbs = [gear(f"orb{n}", by_hand="Glow.") for n in range(rules)]
    game = pick(position(warden=hero(gear=orbs), pausing=True), "rest", "card:orb0", "done")
    assert game.question == next_up


def test_the_pool_takes_only_special_cards_that_nobody_has_and_gives_up_any():
    legends = [gear(id, legendary=True) for id in ("crown", "orb", "rod")]
    cards = enemy("spy", quest_only=True), enemy("rat"), nemesis(), nemesis("dead"), discovery("map", quest_only=True)
    pack = pack_of(*legends, *cards, location("hall"), quest(reward={"effects": [CURSE]}), warden=hero(), scout=hero())
    members = Member("warden", ("orb",)), Member("scout")
    game = start(pack, scenario="supply", party=Party(members, ("crown",), ("rod",), Played("errand", True, ("dead",))))
    assert offered(pick(game, GEAR), "deplete", "discard") == "discard:orb"
    assert offered(pick(game, "back", "pool:0:0")) == "out:crown in:boss in:map in:spy"
    pick(game, "out:crown")
    assert ([event.card for event in game.told(RemovedFromPool)], "crown" in game.secrets.dealt) == (["crown"], False)
