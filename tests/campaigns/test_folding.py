"""The sheet that follows from a journal, and the warnings on the way."""

import pytest

from app.campaigns import entries as e
from app.campaigns.campaign import Campaign, Details, Revision
from app.campaigns.cleaning import with_ids
from app.campaigns.ledger import now
from app.campaigns.outlook import Outlook
from app.kernel.words import render

AXE, BOW, CLUB = (e.Gear(name, "weapon") for name in ("Axe", "Bow", "Club"))
MAIL, HIDE, RING = e.Gear("Mail", "armour"), e.Gear("Hide", "armour"), e.Gear("Ring", "accessory")
WON = e.Quest(name="The Gate", outcome="won")
FRESH = e.Start(heroes=(e.Hero("Ash"),))


def journal(*entries):
    return Campaign("id", 1, Details("Saga"), tuple((Revision("Ada", now(), with_ids(one)),) for one in entries))


def veteran(**hero):
    return e.Start(heroes=(e.Hero("Ash", **hero),), quests=(e.EarlierQuest("Before", "won"),), supply_due=True)


def supply(*actions, changes=()):
    return e.Supply(errands=(e.Errands("Ash", actions),), changes=changes)


def changes(*changes):
    return e.Changes(changes=changes)


def breaches(*entries):
    return [(breach.rule, render(breach.words)) for breach in journal(*entries).pages[-1].breaches]


@pytest.mark.rule("Q62")
def test_the_sheet_records_heroes_gear_capacity_advanced_actions_outcomes_and_the_pool():
    sheet = journal(
        e.Start(heroes=(e.Hero("Ash", player="Ada"), e.Hero("Birch", player="Bo"))),
        e.Quest(name="The Gate", outcome="won", changes=(e.Gains("Ash", AXE), e.ToPool("Crown"))),
        e.Supply(
            errands=(e.Errands("Ash", (e.Arena(), e.Smith(MAIL))), e.Errands("Birch", (e.Trainer("aid"), e.Arena()))),
            changes=(e.Gives("Ash", "axe", "Birch"),),
        ),
        e.Quest(name="The Mill", outcome="lost"),
    ).sheet
    assert list(sheet.heroes.values()) == [
        e.Hero("Ash", "Ash", "Ada", gear=(MAIL,), capacity=2),
        e.Hero("Birch", "Birch", "Bo", gear=(AXE,), capacity=2, advanced=("aid",)),
    ]
    assert [(quest.name, quest.outcome) for quest in sheet.quests] == [("The Gate", "won"), ("The Mill", "lost")]
    assert (sheet.pool, sheet.supply_due) == (("Crown",), True)


@pytest.mark.rule("Q53", "Q57", "Q59")
@pytest.mark.parametrize(
    "entries",
    [
        [FRESH, WON, supply(e.Smith(AXE), e.Trainer("rest"))],
        [veteran(gear=(AXE,)), supply(e.Smith(BOW), e.Arena())],
        [veteran(gear=(AXE,)), supply(e.Smith(BOW, discards="Axe"), e.Trainer("aid"))],
        [veteran(), supply(e.Smith(), e.Arena())],
        [veteran(gear=(AXE, BOW, MAIL, RING), capacity=4)],
        [veteran(sits_out=True), e.Supply()],
        [veteran(gear=(AXE, BOW)), WON],
    ],
)
def test_what_the_rules_allow_or_was_overridden_earlier_gives_no_warning(entries):
    assert breaches(*entries) == []


@pytest.mark.rule("Q53", "Q57", "Q58", "Q59", "Q61")
@pytest.mark.parametrize(
    ("entries", "rule", "text"),
    [
        (
            [e.Start(heroes=(e.Hero("Ash", capacity=2),))],
            "Q53",
            "Ash should begin the first quest with a capacity of 1.",
        ),
        (
            [veteran(gear=(AXE,)), supply(e.Smith(RING), e.Trainer("aid"))],
            "Q53",
            "2 pieces of gear with a capacity of 1",
        ),
        ([veteran(gear=(MAIL,)), supply(e.Smith(HIDE), e.Arena())], "Q53", "more than one armour"),
        ([veteran(gear=(AXE, BOW), capacity=2), supply(e.Smith(CLUB), e.Arena())], "Q53", "more than two weapons"),
        ([veteran(), supply(e.Arena())], "Q57", "takes 1 supply action, not two"),
        ([veteran(), supply(e.Arena(), e.Smith(), e.Trainer("aid"))], "Q57", "takes 3 supply actions"),
        ([veteran(), supply(e.Arena(), e.Arena())], "Q57", "the same supply action twice"),
        ([veteran(), e.Supply()], "Q57", "has not taken any supply actions"),
        ([FRESH, supply(e.Arena(), e.Smith())], "Q57", "no supply actions left"),
        ([veteran(advanced=("aid",)), supply(e.Trainer("aid"), e.Arena())], "Q58", "has the advanced Aid already"),
        ([veteran(gear=(RING,)), supply(e.Smith(RING), e.Arena())], "Q59", "cannot have drawn “Ring”: Ash has it"),
        (
            [
                veteran(),
                changes(e.Joins("Elm"), e.Gains("Elm", RING), e.SitsOut("Elm")),
                supply(e.Smith(RING), e.Arena()),
            ],
            "Q59",
            "Elm has it",
        ),
        ([FRESH, changes(e.Slain("Boss"), e.ToPool("boss"))], "Q61", "does not return to the pool"),
        ([FRESH, changes(e.Joins("Elm"), e.Gives("Elm", "Axe", "Ash"))], "Q61", "Elm does not have “Axe”"),
        (
            [veteran(gear=(AXE,)), changes(e.Joins("Elm"), e.Gains("Elm", BOW), e.Gives("Elm", "Bow", "Ash"))],
            "Q53",
            "Ash carries 2",
        ),
        ([FRESH, changes(e.Learns("Elm", "aid"))], None, "Elm is not on the sheet"),
        ([FRESH, changes(e.Joins("Ash"))], None, "on the sheet already"),
        ([FRESH, changes(e.FromPool("Crown"))], None, "not in the campaign pool"),
    ],
)
def test_a_breach_is_named_with_its_rule(entries, rule, text):
    [(found_rule, found_text)] = breaches(*entries)
    assert found_rule == rule
    assert text in found_text


def test_a_breach_applies_all_the_same():
    assert journal(veteran(), supply(e.Arena(), e.Arena())).sheet.heroes["Ash"].capacity == 3


@pytest.mark.rule("Q58", "Q60")
def test_the_trainer_and_the_arena_add_to_what_a_hero_has():
    hero = journal(
        veteran(capacity=3, advanced=("attack", "explore", "aid")), supply(e.Trainer("rest"), e.Arena())
    ).sheet.party[0]
    assert (hero.capacity, hero.advanced) == (4, ("attack", "explore", "rest", "aid"))


@pytest.mark.rule("Q56")
@pytest.mark.parametrize("outcome", ["won", "lost"])
@pytest.mark.parametrize("final", [False, True])
def test_only_the_last_quest_ends_a_campaign_won_or_lost(outcome, final):
    outlook = Outlook(journal(FRESH, WON, e.Quest(name="The Mill", outcome=outcome, final=final)), None)
    assert (outlook.over, outlook.won) == (final, final and outcome == "won")


@pytest.mark.rule("Q61")
def test_a_defeated_nemesis_leaves_the_pool():
    assert journal(e.Start(pool=("Boss", "Crown")), changes(e.Slain("BOSS"))).sheet.pool == ("Crown",)


def test_whoever_joins_or_sits_out_is_owed_the_supply_phases_that_they_missed():
    sheet = journal(
        FRESH, WON, supply(e.Arena(), e.Smith()), changes(e.SitsOut("Ash")), WON, changes(e.Joins("Elm"))
    ).sheet
    assert sheet.owed == {"Ash": 1, "Elm": 2}


def test_later_entries_find_a_hero_whose_name_was_corrected():
    sheet = journal(e.Start(heroes=(e.Hero("Ash the Bold", id="Ahs"),)), changes(e.Gains("Ahs", AXE))).sheet
    assert [(hero.name, hero.gear) for hero in sheet.party] == [("Ash the Bold", (AXE,))]
