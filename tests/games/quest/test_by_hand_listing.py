"""How cards that are resolved by hand are listed and checked."""

from app.games.quest.content import effects as fx
from app.games.quest.game import QUEST
from app.kernel.words import render

from .rules.test_by_hand import CURSE
from .small_cards import action, enemy, hero, location, pack_of, quest


def test_the_catalogue_lists_what_is_done_by_hand():
    cards = enemy("hag", bar=["inflict", CURSE], by_hand="Cackles."), enemy("rat"), location("hall")
    pack = pack_of(*cards, quest(victory={"by_hand": "Ring."}), warden=hero(aid=action(after=[CURSE])), scout=hero())
    assert {one.id: list(one.by_hand) for one in QUEST.catalogue(pack) if one.by_hand} == {
        "warden.aid.basic": [CURSE.text],
        "warden.aid.advanced": [CURSE.text],
        "hag": ["Cackles.", CURSE.text],
        "errand": ["Ring."],
    }


def test_a_text_or_a_goal_that_says_nothing_is_a_fault():
    pack = pack_of(enemy("hag", bar=[fx.ByHand(" ")]), location("hall"), quest(victory={}), warden=hero(), scout=hero())
    assert [fault.path for fault in QUEST.faults(pack)] == [
        ("enemies", "hag", "bar", 0, "text"),
        ("quests", "errand", "victory"),
    ]


def test_the_catalogue_tells_what_a_quest_sheet_has_no_room_for():
    sheet = quest(peril={"track": ["plain", "red"], "effects": {"red": [fx.LoseQuest()]}}, reward={"effects": [CURSE]})
    listing = QUEST.catalogue(pack_of(location("hall"), sheet, warden=hero(), scout=hero()))[-1]
    lines = ["Red: The quest is lost.", "After a victory: By hand: Do something odd.", "Tier 1"]
    assert [render(line) for line in listing.text][-3:] == lines
