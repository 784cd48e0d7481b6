"""The smart bot, in positions with one clearly right answer and in whole games."""

from app.games.duel.content import vocabulary as v
from app.games.duel.game import DUEL
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import render
from app.packs.reading import builtin_content
from tests.games.duel.small_cards import (
    BO,
    BOLT,
    ERRAND,
    GUARD,
    OGRE,
    PEBBLE,
    SHIELD,
    SQUIRE,
    STUDY,
    SWORD,
    TRIP,
    VETO,
    ability,
    ally,
)
from tests.games.duel.staging import position, side


def test_it_finishes_the_hero_rather_than_trading():
    game = position(side(play=[OGRE, SQUIRE]), side(play=[ally("Prize", 0, 1, "outranging")]))
    game[BO].damage = 20
    for _ in range(4):
        game.ada.follows_the_bot()
    assert game.match.result.winners == (0,)


def test_it_takes_a_free_kill_and_makes_no_hopeless_attack():
    game = position(side(play=[OGRE]), side(play=[SQUIRE]))
    assert [game.ada.follows_the_bot() for _ in range(2)] == ["Attack with Ogre", "Squire"]
    game = position(side(play=[SQUIRE]), side(play=[ally("Wall", 3, 9, "protector")]))
    assert game.ada.follows_the_bot() == "End turn"


def test_it_protects_an_ally_that_would_fall_but_throws_no_protector_away():
    game = position(side(play=[OGRE]), side(play=[SQUIRE, GUARD]))
    game.ada.attacks(OGRE, SQUIRE)
    assert game.bo.follows_the_bot() == "Protect with Guard"
    game = position(side(play=[SQUIRE]), side(play=[ally("Page", 1, 2, "protector")]))
    game.ada.attacks(SQUIRE, BO)
    assert game.bo.follows_the_bot() == "Do not protect"


def test_it_shields_an_ally_from_a_bolt_on_the_chain_and_only_then():
    game = position(side(hand=[BOLT, BOLT]), side(hand=[SHIELD], play=[SQUIRE]))
    game.ada.plays(BOLT, BO)
    assert game.bo.follows_the_bot() == "Pass"
    game.ada.plays(BOLT, SQUIRE)
    assert (game.bo.follows_the_bot(), SQUIRE in game) == ("Play Shield", True)


def test_it_cancels_a_dear_card_and_trips_a_deadly_attacker():
    game = position(side(hand=[giant := ally("Giant", 5, 5, cost=5)], play=[OGRE]), side(hand=[VETO, TRIP]))
    game.ada.plays(giant)
    assert game.bo.follows_the_bot() == "Play Veto"
    game.bo.prefers(reply=False)
    game[BO].damage = 23
    game.ada.attacks(OGRE, BO)
    assert (game.bo.follows_the_bot(), game.bo.damage) == ("Play Trip", 23)


def test_it_strikes_back():
    game = position(side(play=[SQUIRE]), side(play=[SWORD]))
    game.ada.attacks(SQUIRE, BO)
    assert (game.bo.follows_the_bot(), SQUIRE in game) == ("Strike with Sword", False)


def test_it_places_a_quest_first_and_otherwise_the_card_that_it_can_least_use():
    game = position(side(hand=[SQUIRE, PEBBLE, ERRAND], resources=0))
    assert game.ada.follows_the_bot() == "Place Errand face up"
    game = position(side(hand=[SQUIRE, PEBBLE], resources=0))
    assert [game.ada.follows_the_bot() for _ in range(3)] == ["Place a resource", "Pebble", "Play Squire"]


def test_it_neither_draws_its_deck_dry_nor_destroys_its_own():
    for card in (STUDY, ability("Doom", v.Destroy(v.Target("ally")))):
        game = position(side(hand=[card], play=[ally("Lamb", 0)], deck=[]))
        assert game.ada.follows_the_bot() == "End turn"


def test_it_beats_random_with_every_deck_and_gives_a_reason_for_each_answer():
    pack, reasons, won = builtin_content(DUEL), [], []

    def smart(*asked):
        advice = DUEL.bots["smart"](*asked)
        reasons.append(render(advice.reason))
        return advice

    for number, hero in enumerate([*pack.heroes] * 2):
        seat = number // len(pack.heroes)
        roles, bots = ((None, hero), [random_bot, smart]) if seat else ((hero, None), [smart, random_bot])
        match, _ = Match.start(DUEL, pack, Setup("full", roles), seed_from(number))
        for _ in play_out(match, bots, Chance(seed_from(number))):
            pass
        won.append(match.result.winners == (seat,))
    assert sum(won) >= 7
    assert all(reasons)
