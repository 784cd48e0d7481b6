"""Decks, the opening, the turn and the end (D2 to D6)."""

import msgspec
import pytest

from app.games.duel.content import vocabulary as v
from app.games.duel.content.cards import Banner, Hero, ReadyDeck
from app.games.duel.content.lists import DeckRules
from app.games.duel.game import DUEL
from app.kernel.chance import seed_from
from app.kernel.errors import Refusal
from app.kernel.game import Control, Result
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import render
from tests.games.duel.small_cards import (
    ADA,
    BO,
    BOLT,
    ERRAND,
    OGRE,
    PEBBLE,
    SHIELD,
    SQUIRE,
    STUDY,
    ability,
    ally,
    hero,
    when,
)
from tests.games.duel.staging import Game, pack_of, position, side

PLAIN = [ally(f"Plain{number}") for number in range(50)]
TWO_HUNDRED = {f"plain{number}": 4 for number in range(50)}
SIXTY = {f"plain{number}": 4 for number in range(15)}
THIRTY = dict.fromkeys(SIXTY, 2)
PACK = pack_of(
    hero("Ada", class_="smith", faction="north"),
    hero("Bo", 30),
    *PLAIN,
    ally("Striker", class_="smith", faction="north"),
    ally("Cook", class_="cook"),
    ally("Stranger", faction="south"),
    ally("Spark", token=True),
    classes={id: Banner(id, "crown") for id in ("smith", "cook")},
    factions={id: Banner(id, "crown") for id in ("north", "south")},
    decks={id: ReadyDeck(f"{id}'s deck", "", id, SIXTY, THIRTY) for id in ("ada", "bo")},
)


def start(seed=1, roles=("ada", "bo"), lists=()):
    return Game(Match.start(DUEL, PACK, Setup("short", roles, lists=lists), seed_from(seed))[0])


@pytest.mark.rule("D2")
@pytest.mark.parametrize(
    ("cards", "format", "reasons"),
    [
        ({"ada": 1, **SIXTY, "striker": 4}, "full", []),
        ({"ada": 1, **THIRTY}, "short", []),
        ({"ada": 1, **SIXTY, "plain0": 3}, "full", ["The deck is 1 card short of 60."]),
        ({"ada": 1, **THIRTY, "plain0": 1}, "short", ["The deck is 1 card short of 30."]),
        ({"ada": 1, **SIXTY, "plain0": 5}, "full", ["A deck holds Plain0 at most 4 times, not 5."]),
        ({"ada": 1, **SIXTY, "cook": 1}, "full", ["Cook is only for the class cook."]),
        ({"ada": 1, **SIXTY, "stranger": 1}, "full", ["Stranger is only for the faction south."]),
        ({"ada": 1, **SIXTY, "spark": 1}, "full", ["There is no card “spark” here."]),
        (SIXTY, "full", ["A deck has exactly one hero."]),
        ({"ada": 1, "bo": 1, **SIXTY}, "full", ["A deck has exactly one hero."]),
        ({"ada": 2, **SIXTY}, "full", ["A deck has exactly one hero."]),
        ({"bo": 1, **SIXTY, "stranger": 1}, "full", ["Stranger is only for the faction south."]),
        ({"bo": 1, **SIXTY, "cook": 1}, "full", ["Cook is only for the class cook."]),
        ({"ada": 1, **TWO_HUNDRED}, "full", []),
        ({"ada": 1, **TWO_HUNDRED, "striker": 1}, "full", ["A deck holds at most 200 cards."]),
    ],
)
def test_a_deck_is_judged_with_reasons(cards, format, reasons):
    assert [render(flaw.reason) for flaw in DUEL.offer(PACK).judge(cards, format, {}).flaws] == reasons


@pytest.mark.rule("D2")
def test_a_builder_learns_which_cards_do_not_fit_the_hero():
    assert DeckRules(PACK).judge({"ada": 1}, "full", {}).unfit == {"cook", "stranger"}


@pytest.mark.rule("D2")
def test_a_brought_deck_is_played_if_it_is_legal_and_its_hero_starts_in_play():
    game = start(roles=(None, None), lists=({"bo": 1, **SIXTY}, None))
    assert game.table.pieces == {}, "the other seat would choose knowing the hero"
    game.bo.chooses("bo's deck")
    view = game.match.view(frozenset())
    assert (view.deck_sizes, view.stats[0].health, DUEL.seat_roles(game.match.board)) == ((60, 30), 30, ["bo", "bo"])
    with pytest.raises(Refusal, match="short of 30"):
        start(roles=(None, None), lists=({"bo": 1}, None))


@pytest.mark.rule("D2")
@pytest.mark.parametrize("health", [24, 31])
def test_a_hero_has_25_to_30_health(health):
    with pytest.raises(msgspec.ValidationError, match="health"):
        msgspec.convert({"name": "Odd", "icon": "crown", "health": health}, Hero)


@pytest.mark.rule("D3")
@pytest.mark.parametrize("choice", ["I go first", "I go second"])
def test_a_random_player_chooses_who_starts(choice):
    assert {start(seed).asked.seat for seed in range(8)} == {0, 1}
    game = start()
    chooser = game.asked
    chooser.chooses(choice)
    game.ada.chooses("Keep it")
    game.bo.chooses("Keep it")
    assert (game.asked == chooser) == (choice == "I go first")


@pytest.mark.rule("D3", "D4")
def test_each_draws_seven_and_may_redraw_once_and_only_the_second_turn_begins_with_a_draw():
    game = start()
    game.asked.chooses("I go first")
    before = game.ada.hand, game.bo.hand
    game.bo.chooses("Draw seven new cards")
    assert [decision.seat for decision in game.match.decisions] == [0]
    game.ada.chooses("Keep it")
    assert (game.ada.hand == before[0], game.bo.hand == before[1]) == (True, False)
    assert (len(game.ada.hand), len(game.bo.hand), game.table.turn) == (7, 7, 1)
    game.asked.ends_turn()
    assert len(game.asked.hand) == 8
    assert [line for line in game.log() if line.startswith("Turn ")] == ["Turn 1: Bo", "Turn 2: Ada"]


@pytest.mark.rule("D3")
def test_hands_decks_and_face_down_resources_reach_nobody_else():
    game = position(side(hand=[STUDY, OGRE, SQUIRE], deck=[BOLT, SHIELD]))
    game.ada.chooses("Place a resource")
    game.ada.chooses(OGRE)
    game.ada.plays(STUDY)
    assert game.match.view(frozenset({0})).own[0].hand == ("bolt", "squire")
    assert "Ada draws Bolt." in game.log(0)
    for audience in (frozenset(), frozenset({1}), frozenset({0})):
        events = [event for event in game.events if event.visible_to(audience)]
        seen = msgspec.json.encode([game.match.view(audience), events]).decode()
        known = [card for card in ("ogre", "squire", "bolt", "shield") if card in seen]
        assert known == (["ogre", "squire", "bolt"] if 0 in audience else [])


@pytest.mark.rule("D3")
def test_decks_are_shuffled_and_so_is_a_hand_that_goes_back():
    hands, returned = set(), 0
    for seed in range(4):
        game = start(seed, (None, None), ({"ada": 1, **{f"plain{number}": 1 for number in range(30)}},) * 2)
        game.asked.chooses("I go first")
        first = frozenset(game.ada.hand)
        game.ada.chooses("Draw seven new cards")
        hands.add(first)
        returned += len(first.intersection(game.ada.hand))
    assert len(hands) == 4
    assert 0 < returned < 14


@pytest.mark.rule("D4")
def test_a_turn_has_three_phases_with_a_window_each_and_readies_only_its_players_cards():
    game = position(side(hand=[STUDY], play=[SQUIRE]), side(deck=[OGRE, PEBBLE]), every_window=True)
    game.ada.plays(STUDY)
    game.both_pass()
    game.ada.attacks(SQUIRE, BO)
    game.both_pass(3)
    windows = []
    for _ in range(5):
        windows.append((game.table.active, game.moment, game[SQUIRE].exhausted, game.ada.funds, "ogre" in game.bo.hand))
        game.both_pass()
    assert windows == [
        (0, "action", True, 4, False),
        (0, "end", True, 4, False),
        (1, "start", True, 4, True),
        (1, "action", True, 4, True),
        (1, "end", True, 4, True),
    ]
    assert (game.moment, game[SQUIRE].exhausted, game.ada.funds) == ("start", False, 5)


@pytest.mark.rule("D4")
def test_the_turn_player_discards_to_seven_without_priority_and_then_boosts_end():
    game = position(side(hand=[SHIELD, BOLT, *[PEBBLE] * 8], play=[SQUIRE]), side(hand=[PEBBLE] * 9))
    game.ada.plays(SHIELD, SQUIRE)
    game.ada.ends_turn()
    assert (game.ada.options, game.stats(SQUIRE).health) == (["Bolt", "Pebble"], 5)
    game.ada.chooses(BOLT)
    game.ada.chooses(PEBBLE)
    assert (len(game.ada.hand), len(game.bo.hand), game.ada.discard) == (7, 10, ["shield", "bolt", "pebble"])
    assert (game.table.active, game.stats(SQUIRE).health) == (1, 2)


@pytest.mark.rule("D4")
def test_what_happens_in_the_end_phase_is_wrapped_up_too_and_on_both_sides():
    late = when("turn_end", v.Draw(), v.Boost("opposing_allies", v.Change(health=3)))
    game = position(side(hand=[PEBBLE] * 7, play=[ability("Dusk", triggers=late)]), side(play=[SQUIRE]))
    game.ada.ends_turn()
    assert (game.moment, len(game.ada.hand), game.stats(SQUIRE).health) == ("wrap_up", 8, 5)
    game.ada.chooses(PEBBLE)
    assert (game.table.active, game.stats(SQUIRE).health) == (1, 2)


@pytest.mark.rule("D5")
@pytest.mark.parametrize(
    ("effects", "result"),
    [
        ([v.Damage("opposing_hero", 24)], None),
        ([v.Damage("opposing_hero", 25)], Result((0,), "destroyed")),
        ([v.Draw(5)], None),
        ([v.Draw(5), v.Draw()], Result((1,), "deck_empty")),
        ([v.Draw(4), v.Draw(2)], Result((1,), "deck_empty")),
        ([v.Boost("opposing_hero", v.Change(health=1)), v.Damage("opposing_hero", 25)], None),
        ([v.Boost("opposing_hero", v.Change(health=-1)), v.Damage("opposing_hero", 24)], Result((0,), "destroyed")),
        ([v.Damage("opposing_hero", 25), v.Damage("your_hero", 25)], Result((), "both_lost")),
        ([v.Damage("opposing_hero", 25), v.Draw(5), v.Draw()], Result((), "both_lost")),
    ],
)
def test_a_player_loses_with_their_hero_or_by_drawing_from_an_empty_deck_and_both_at_once_is_a_draw(effects, result):
    game = position(side(hand=[doom := ability("Doom", *effects)]))
    game.ada.plays(doom)
    assert game.match.result == result


@pytest.mark.rule("D5")
def test_an_empty_deck_loses_at_the_start_of_the_turn():
    game = position(bo=side(deck=[]))
    game.ada.ends_turn()
    assert game.match.result == Result((0,), "deck_empty")


@pytest.mark.rule("D5")
@pytest.mark.parametrize("seat", [0, 1])
def test_either_player_may_concede_even_before_choosing_a_deck(seat):
    for game in (position(), start(roles=(None, None))):
        (event,) = game.match.control(Control("concede", seat)).events
        assert game.match.result == Result((1 - seat,), "conceded")
        assert render(event.line(game.match.content).text).endswith("concedes the duel.")


@pytest.mark.rule("D6")
@pytest.mark.parametrize(
    ("clicks", "shown"),
    [(["Place Errand face up"], "errand"), (["Place a resource", ERRAND], None), (["Place a resource", OGRE], None)],
)
def test_one_resource_a_turn_any_card_face_down_or_a_quest_face_up(clicks, shown):
    game = position(side(hand=[ERRAND, ERRAND, OGRE, SQUIRE], resources=0))
    assert game.ada.options == ["Place Errand face up", "Place a resource", "End turn"]
    for click in clicks:
        game.ada.chooses(click)
    assert [resource.quest for resource in game.ada.resources] == [shown]
    assert [label for label in game.ada.options if label.startswith("Place")] == []
    game.ada.plays(SQUIRE)
    game.ada.ends_turn()
    game.bo.ends_turn()
    assert "Place a resource" in game.ada.options


@pytest.mark.rule("D6")
def test_costs_exhaust_resources_and_what_cannot_be_paid_cannot_be_played():
    game = position(side(hand=[dear := ally("Dear", cost=3), dear, SQUIRE], resources=5))
    game.ada.plays(dear)
    assert (game.ada.funds, "Play Dear" in game.ada.options, "Play Squire" in game.ada.options) == (2, False, True)
    assert ADA in game


@pytest.mark.rule("D6")
def test_a_resource_that_a_card_gives_is_not_the_one_of_the_turn():
    game = position(side(hand=[dig := ability("Dig", v.GainResource()), PEBBLE]))
    game.ada.plays(dig)
    game.ada.chooses("Place a resource")
    assert len(game.ada.resources) == 7
