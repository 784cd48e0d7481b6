"""The notes beside options, and the smart bot."""

import pytest

from app.games.clans.content.vocabulary import Effect
from app.games.clans.game import CLANS
from app.kernel.bots import consult, play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.words import render
from app.packs.reading import builtin_content

from .small_cards import battle
from .staging import BLUE, RED, clan, new_game, position

SMART = CLANS.bots["smart"]


def test_notes_give_the_strengths_at_each_step_of_a_pillage():
    red = clan(one="leader", five="warrior", cards=["plus2", "rule_a"])
    game = position(red, clan(one="warrior", two="warrior warrior leader"))
    assert game.notes(RED) == {
        "pillage:one": "a step of rage · strength 3 against 1 · 2 rival figures can join",
        "pillage:five": "5 glory · nobody can stop you",
        "quest:rule_a": "fulfilled as things stand",
    }
    game.do(RED, "pillage:one")
    assert game.notes(BLUE) == {
        "two:warrior": "strength 2 against 3",
        "two:leader": "strength 4 against 3",
        "stay": "strength 1 against 3",
    }
    game.do(BLUE, "two:leader", "stay")
    assert game.notes(RED)["plus2"] == "total 5 against 4 and their card"


def test_notes_say_what_a_place_holds_and_what_a_step_brings():
    game = position(clan(quests=["rule_a"], one="warrior", steps={"axes": 2}), clan(six="leader"), pillaged=["five"])
    game.do(RED, "invade:ship")
    note = "reward: a step of rage · strongest rival: 3 · sinks: 2 glory a figure"
    assert game.notes(RED)["fjord56"] == note
    game.play_idly(until=lambda: game.table.phase == "quests")
    assert game.notes(RED) == {"rage": "6 → 7", "axes": "5 → 6 · 10 more glory at the end", "horns": "4 → 5"}


def test_a_quest_whose_region_has_sunk_is_marked_beside_its_option_and_in_the_hand():
    for destroyed, hopeless in ((["one", "two"], set()), (["one", "two", "eight"], {"rule_a"})):
        game = position(clan(cards=["rule_a", "die"]), clan(), destroyed=destroyed)
        assert {id[6:] for id, note in game.notes(RED).items() if note == "can no longer be fulfilled"} == hopeless
        assert CLANS.scene(game.pack, game.match.view(frozenset({RED}))).hands[0].hopeless == hopeless


def test_a_pillager_whom_nobody_opposes_is_told_so():
    game = position(clan(one="warrior", two="leader"), clan(eight="warrior"))
    game.do(RED, "pillage:one")
    game.do(BLUE, "stay")
    assert render(game.decision(RED).prompt).startswith("You are pillaging one.")
    assert game.notes(RED) == {"stay": "take the reward without a battle"}


def test_options_come_in_the_order_of_the_hand():
    game = position(clan(rage=0, cards=["die", "giant", "plus1", "rule_a", "troll", "plus5"]), clan(rage=0))
    (hand,) = CLANS.scene(game.pack, game.match.view(frozenset({RED}))).hands
    order = ["plus5", "plus1", "troll", "giant", "rule_a", "die"]
    assert (game.options(RED), [face.id for face in hand.cards]) == ([*order, "none"], order)


def test_the_bot_does_what_is_free_before_it_spends_its_last_rage():
    game = position(clan(rage=1, one="leader", cards=["rule_a"]), clan(rage=0))
    done = []
    while game.table.phase == "actions":
        done.append(game.advice(RED).answer.choice)
        game.do(RED, done[-1])
    assert set(done[:2]) == {"pillage:one", "quest:rule_a"}


@pytest.mark.parametrize(
    ("red", "blue", "card"), [("warrior", "giant leader", "verse"), ("leader", "warrior", "plus3")]
)
def test_the_bot_plays_to_win_if_it_can_and_loses_profitably_if_not(red, blue, card):
    verse = battle(0, effects=(Effect("lost", "glory", 2),))
    rival = clan(one=blue, upgrades=["giant"], cards=["plus1", "plus1", "plus2"])
    game = position(clan(one=red, cards=["plus3", "verse"]), rival, verse=verse)
    game.do(RED, "pillage:one")
    assert game.advice(RED).answer.choice == card


@pytest.mark.parametrize(("figure", "choice"), [("giant", "two:giant"), ("warrior", "stay")])
def test_the_bot_answers_a_call_only_with_a_chance(figure, choice):
    game = position(clan(one="leader"), clan(rage=0, two=figure, upgrades=["giant"]))
    game.do(RED, "pillage:one")
    assert game.advice(BLUE).answer.choice == choice


def test_the_bot_marches_into_the_last_doom_and_takes_a_legendary_step():
    game = position(
        clan(rage=1, four="warrior warrior", one="leader", quests=["rule_a"], steps={"horns": 4}),
        clan(rage=0),
        age=3,
        pillaged=["one", "four"],
        dooms=("six", "seven", "five"),
    )
    while game.match.result is None:
        game.do(RED, game.advice(RED).answer.choice)
    assert game.clans[RED].glory == {"quest": 5, "doom": 8, "stats": 20}


def test_the_bot_beats_random_play_from_either_seat():
    wins = 0
    for seed in range(20):
        match, seat = new_game(2, seed, builtin_content(CLANS)).match, seed % 2
        list(play_out(match, [random_bot, SMART] if seat else [SMART, random_bot], Chance(seed_from(seed))))
        wins += match.result.winners == (seat,)
    assert wins >= 17


def test_the_bot_gives_a_reason_for_everything():
    game = new_game(4, pack=builtin_content(CLANS))
    while game.match.result is None:
        decision = game.match.decisions[0]
        advice = consult(SMART, game.match, decision, Chance(seed_from(0)))
        assert render(advice.reason).endswith(".")
        game.do(decision.seat, advice.answer.choice)
