"""Positions in which one course is plainly the best."""

import pytest

from app.games.crisis.bot.smart import smart_bot
from app.kernel.bots import consult, play_out
from app.kernel.chance import Chance, seed_from
from app.kernel.words import render

from ..small_cards import HIT, active, assets, attack, do, enemy_within, reactive, sites, switches
from ..staging import block, fighter, position

FAR_AWAY = {"foe": fighter(2, 2, activated=True)}


def advice(game):
    return consult(smart_bot, game.match, game.decision, Chance(seed_from("bot")))


def advised(game):
    return next(render(one.label) for one in game.decision.options if one.id == advice(game).answer.choice)


def play(game, card="hero"):
    """Lets the bot play one activation, and gives the labels of what it chose."""
    chosen = []
    game.activate(card)
    while game.board.active is game[card] and not game.match.result:
        chosen.append(advised(game))
        game.answer(game.decision, chosen[-1:], advice(game).answer.points)
    return chosen


def test_it_picks_up_a_token_on_its_way_to_secure_another():
    crises = {"loot": assets((10, 24)), "square": sites((16, 24))}
    game = position({"hero": fighter(10, 30, power=1)}, FAR_AWAY, crises=crises)
    play(game)
    assert [game.board.scorer(token) for token in game.table.tokens] == [0, 0]


def test_it_leaves_a_token_to_the_friend_who_holds_it():
    ours = {"hero": fighter(18, 30), "friend": fighter(15, 24, activated=True)}
    game = position(ours, FAR_AWAY, crises={"square": sites((15, 24), (26, 22))})
    play(game)
    assert [game.board.scorer(token) for token in game.table.tokens] == [0, 0]


def test_it_would_rather_take_a_token_from_the_other_side_than_from_nobody():
    game = position({"hero": fighter(18, 30, power=1)}, FAR_AWAY, crises={"levers": switches((8, 26), (29, 26))})
    game.table.tokens[1].controller = 1
    play(game)
    assert [token.controller for token in game.table.tokens] == [None, 0]


@pytest.mark.parametrize(
    ("wall", "token", "way"),
    [(block(18, 27, 6, width=5, depth=1), (18, 22), "Move"), (block(18, 27, 4, width=5, depth=4), (18, 26.9), "Climb")],
)
def test_it_walks_round_a_wall_and_climbs_to_a_token_on_a_roof(wall, token, way):
    game = position({"hero": fighter(18, 30)}, FAR_AWAY, terrain={"wall": wall}, crises={"square": sites(token)})
    assert play(game)[0] == way
    assert game.board.scorer(game.table.tokens[0]) == 0


def test_it_attacks_whoever_is_about_to_fall_and_says_how_likely_that_is():
    theirs = {"fresh": fighter(16, 18), "worn": fighter(21, 18, damage=5)}
    game = position({"hero": fighter(18, 20)}, theirs).activate("hero")
    assert advised(game) == "Jab at worn"
    assert render(advice(game).reason) == "This fells worn with a chance of 73%."


def test_it_attacks_the_holder_of_a_token_and_picks_up_what_is_dropped():
    theirs = {"idler": fighter(16, 18, damage=4), "holder": fighter(21, 18, damage=4)}
    game = position({"hero": fighter(18, 20, power=1)}, theirs, crises={"loot": assets((21, 18))})
    token = game.table.tokens[0]
    token.at, token.holder = None, game["holder"].id
    assert play(game.dice([HIT] * 2))[0] == "Jab at holder"
    assert token.holder == game["hero"].id


def test_it_lines_up_a_beam():
    hero = fighter(18, 30, attacks=[attack(), attack("Ray", shape="beam", range=4)])
    game = position({"hero": hero}, {"near": fighter(18, 27), "far": fighter(18, 24), "aside": fighter(22, 30)})
    assert advised(game.activate("hero")) == "Ray"
    game.choose("Ray")
    hit = game.decision.question.touched(game.board, advice(game).answer.points[0])
    assert [figure.card for figure in hit] == ["near", "far"]


def test_it_pushes_an_enemy_off_a_token():
    hero = fighter(18, 19, power=1, powers=[active("Shove", do("push"), target=enemy_within(2))])
    game = position({"hero": hero}, {"foe": fighter(18, 17, activated=True)}, crises={"square": sites((18, 18))})
    assert play(game)[0] == "Shove"
    assert game.board.scorer(game.table.tokens[0]) == 0


def test_it_throws_one_enemy_into_another_and_not_into_a_friend():
    hero = fighter(18, 20, power=1, powers=[active("Toss", do("throw"), target=enemy_within(1))])
    game = position({"hero": hero, "friend": fighter(15, 18.5)}, {"foe": fighter(18, 18.5), "pin": fighter(21, 17.5)})
    play(game)
    assert (game["foe"].damage, game["pin"].damage, game["friend"].damage) == (1, 3, 0)


@pytest.mark.parametrize(("foe", "left"), [(fighter(18, 15), []), (fighter(2, 2), ["crate"])])
def test_it_throws_terrain_only_if_that_hits_somebody(foe, left):
    hero = fighter(18, 20, power=1, powers=[active("Heave", do("hurl", size=2))])
    game = position({"hero": hero}, {"foe": foe}, terrain={"crate": block(21, 21, 1)})
    play(game)
    assert game.terrain == left


def test_it_keeps_its_last_power_for_a_token():
    hero = fighter(10, 30, power=1, damage=3, powers=[active("Mend", do("heal", damage=3))])
    assert "Mend" in play(position({"hero": hero}, FAR_AWAY))
    assert "Mend" not in play(position({"hero": hero}, FAR_AWAY, crises={"loot": assets((10, 24))}))


@pytest.mark.parametrize(("damage", "choice"), [(4, "foe: Brace"), (0, "No reaction")])
def test_it_pays_dearly_for_a_reaction_only_to_stay_on_its_feet(damage, choice):
    foe = fighter(18, 18, power=4, damage=damage, powers=[reactive("Brace", "being_hit", do("soften"), cost=4)])
    game = position({"hero": fighter(18, 20)}, {"foe": foe}).activate("hero").attack("foe", [HIT] * 2)
    assert advised(game) == choice


def test_two_bots_that_are_level_and_score_alike_fight_it_out():
    ours, theirs, crises = {"hero": fighter(3, 33)}, {"foe": fighter(33, 3)}, {"loot": assets((3, 33), (33, 3))}
    game = position(ours, theirs, crises=crises, alone=True, round=7)
    for token, holder in zip(game.table.tokens, game.table.figures, strict=True):
        token.at, token.holder = None, holder.id
    game.dice([HIT] * 100)
    for _ in play_out(game.match, [smart_bot] * 2, Chance(seed_from("level"))):
        assert game.table.round < 14


@pytest.mark.parametrize(("power", "plays"), [(1, False), (2, True)])
def test_it_leaves_a_waiting_friend_the_power_to_pick_up_a_token(power, plays):
    ours = {"hero": fighter(30, 30), "friend": fighter(10, 30, power=power, damage=4, conditions=["gashed", "winded"])}
    cards = {"salts": active("Salts", do("cure"))}, {}
    game = position(ours, FAR_AWAY, crises={"loot": assets((10, 29))}, tactics=cards).activate("hero")
    assert (advised(game) == "Play Salts") == plays
