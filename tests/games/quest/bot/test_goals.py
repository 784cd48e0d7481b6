"""The same heroes play differently for what the quest sheet asks."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import AtLeast, AtMost, Per

from ..small_cards import action, enemy, hero, location, nemesis, on, quest
from ..staging import position
from .asking import journey, picks

HUNT = {"when": ["nemesis_defeated"], "at_once": True}
COUNTER = {"name": "Tally", "icon": "shield", "start": 6}


def archer(**more):
    return hero(attack=action(2, passives=[{"ranged": True}]), explore=action(2), **more)


def road():
    return [location("hall", explore=12), location("cave")]


def test_it_goes_for_the_nemesis_only_where_that_wins():
    def target(sheet):
        rat = enemy("rat", health=3, bar=["inflict"])
        boss = nemesis(health=12, bar=["inflict"])
        return picks(position(warden=archer(), shadows=[rat, boss], quest=sheet).choose("attack"))

    assert target(quest(victory=HUNT)) == "boss"
    assert target(quest()) == "rat"


def test_it_leaves_a_nemesis_alone_while_its_lair_mends_it():
    def choice(*triggers):
        sheet = quest(victory=HUNT, open_lair=True, triggers=triggers)
        return picks(position(warden=archer(), lair=[nemesis(health=20)], quest=sheet, locations=road()))

    assert choice() == "attack"
    assert choice(on("location_phase", fx.Mend("nemesis", 6), when=["nemesis_in_lair"])) == "explore"


def test_in_a_defence_it_thins_out_enemies_instead_of_exploring():
    def choice(sheet):
        return picks(position(warden=archer(), shadows=[enemy(health=2)], quest=sheet, locations=road(), counter=4))

    siege = quest(
        counter=COUNTER,
        victory={"when": [AtLeast(8, "round")]},
        defeat=[{"when": [AtMost(0, "counter")]}],
        triggers=[on("location_phase", fx.CountDown(Per("enemies")))],
    )
    assert choice(siege) == "attack"
    assert choice(journey()["quest"]) == "explore"


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        ({"victory": {"when": [AtLeast(12, "counter")]}}, "0"),
        ({"victory": {"when": [AtMost(0, "counter")]}}, "1"),
        ({"defeat": [{"when": [AtLeast(12, "counter")]}]}, "1"),
        ({"defeat": [{"when": [AtMost(0, "counter")]}]}, "0"),
        ({"victory": HUNT, "triggers": [on("location_phase", fx.Engage("nemesis"), when=[AtMost(0, "counter")])]}, "1"),
        (
            {"victory": HUNT, "triggers": [on("location_phase", fx.Engage("nemesis"), when=[AtLeast(9, "counter")])]},
            "0",
        ),
    ],
)
def test_it_reads_from_the_sheet_which_way_the_counter_should_go(sheet, wanted):
    lever = fx.Choose((fx.Branch("Up", (fx.CountUp(),)), fx.Branch("Down", (fx.CountDown(),))))
    warden = hero(rest=action(after=[lever]))
    game = position(warden=warden, lair=[nemesis()], quest=quest(counter=COUNTER, **sheet), counter=6)
    assert picks(game.act("warden", "rest")) == wanted


def test_it_travels_to_find_the_nemesis_and_stays_once_it_is_there():
    def choice(**where):
        return picks(position(quest=quest(victory=HUNT), locations=road(), progress=12, phase="location", **where))

    assert choice(lair=[nemesis()]) == "travel"
    assert choice(shadows=[nemesis()]) == "stay"


def test_a_battered_party_stays_to_recover_only_if_there_is_time():
    def choice(spaces):
        peril = {"track": ["plain"] * spaces + ["red"], "effects": {"red": [fx.LoseQuest()]}}
        sheet = quest(victory={"when": ["last_location", "explored"]}, peril=peril)
        hurt = {"warden": hero(wounds=8), "scout": hero(wounds=8)}
        return picks(position(**hurt, quest=sheet, locations=road(), progress=12, phase="location"))

    assert choice(12) == "stay"
    assert choice(3) == "travel"
