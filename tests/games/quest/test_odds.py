"""The odds that players are shown, held against the rules' own dice."""

from itertools import product
from statistics import mean

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import Per
from app.games.quest.game import QUEST
from app.games.quest.rules import odds
from app.games.quest.rules.attacking import attackable
from app.games.quest.rules.dice import roll_white, successes_in
from app.games.quest.rules.forecast import about_to_roll, forecast, spendable
from app.kernel import saving
from app.kernel.agenda import Agenda, Move
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer
from app.kernel.errors import Refusal
from app.kernel.words import render

from .small_cards import DICE, action, enemy, gear, hero, location, nemesis, on
from .staging import position

WHITE = tuple(DICE["white"])


@pytest.mark.rule("Q16", "Q18")
@pytest.mark.parametrize(
    ("dice", "at_least", "average"),
    [(1, [0.8333, 0.3056, 0.0509, 0.0085], 1.2), (2, [0.9722, 0.7963, 0.4329, 0.1499], 2.4)],
)
def test_the_odds_are_the_known_figures(dice, at_least, average):
    answer = QUEST.odds(position().pack, {"dice": str(dice)})
    assert [round(chance, 4) for chance in answer["at_least"][:4]] == at_least
    assert answer["mean"] == pytest.approx(average)


@pytest.mark.rule("Q16", "Q19", "Q21")
@pytest.mark.parametrize("dice", range(4))
def test_the_odds_of_black_dice_are_what_counting_all_rolls_gives(dice):
    faces = tuple(DICE["black"])
    rolls = list(product(faces, repeat=dice))
    attacks = [mean(roll.count("attack") == n for roll in rolls) for n in range(dice + 1)]
    assert odds.attack_symbols(faces, dice) == pytest.approx(attacks)
    assert odds.nemesis_symbol(faces, dice) == pytest.approx(mean("nemesis" in roll for roll in rolls))


@pytest.mark.rule("Q16", "Q18")
@pytest.mark.parametrize("dice", [0, 1, 3, 7, 100])
def test_the_chances_add_up_to_the_mean(dice):
    assert sum(odds.at_least(WHITE, dice)) == pytest.approx(1.2 * dice, abs=1e-9)


@pytest.mark.rule("Q16", "Q18")
@pytest.mark.parametrize("faces", [WHITE, ("critical", "double", "defence")])
@pytest.mark.parametrize(("dice", "enough"), [(0, 3), (2, 0), (3, 4), (30, 60)])
def test_both_ways_of_reckoning_agree(faces, dice, enough):
    spread = odds.outcomes(faces, dice, enough)
    tail = [sum(chance for (successes, _), chance in spread.items() if successes >= n) for n in range(enough + 1)]
    assert tail == pytest.approx([1, *odds.at_least(faces, dice), *[0] * enough][: enough + 1], abs=1e-12)
    shields = sum(face in ("defence", "success_defence") for face in faces) / sum(face != "critical" for face in faces)
    assert sum(defence * chance for (_, defence), chance in spread.items()) == pytest.approx(dice * shields)


@pytest.mark.parametrize("query", [{}, *({"dice": text} for text in ("", "-1", "101", "1.5", "two", "٣", "9" * 5000))])
def test_a_senseless_number_of_dice_is_refused(query):
    with pytest.raises(Refusal, match="from 0 to 100"):
        QUEST.odds(position().pack, query)


@pytest.mark.parametrize("dice", [1, 2, 5])
def test_sampled_rolls_match_the_odds(dice):
    move = Move(position().board, Agenda([]), Chance(seed_from(dice)))
    rolls = [successes_in(roll_white(move, dice)) for _ in range(10_000)]
    for need, chance in enumerate(odds.at_least(WHITE, dice), 1):
        assert mean(roll >= need for roll in rolls) == pytest.approx(chance, abs=0.015)


def crowd(**target):
    return [enemy("ogre", attack=3, **target), enemy("rat", attack=1), enemy("wolf", attack=2)]


POSITIONS = {
    "a slain enemy does not strike": ("attack", {"engaged": crowd(health=2)}, {}),
    "unless the table says so": ("attack", {"engaged": crowd(health=2)}, {"rules": {"slain_strike": True}}),
    "resilience and tokens": ("attack", {"engaged": crowd(health=3, resilience=1), "tokens": {"attack": 2}}, {}),
    "a bonus from its wounds": (
        "attack",
        {"engaged": crowd(health=3, attack_bonus=Per("own_wounds")), "wounds": 5},
        {},
    ),
    "conditions": (
        "attack",
        {"engaged": crowd(), "attack": action(3), "conditions": ["empowered", "sickened", "bleeding"], "wounds": 7},
        {},
    ),
    "a line before the roll": (
        "explore",
        {"engaged": crowd(), "explore": action(1, before=[fx.Boost(dice=1), fx.ExhaustEnemy("each_engaged")])},
        {"locations": [location(explore=3)]},
    ),
    "a penalty": (
        "explore",
        {"engaged": crowd(), "gear": [gear(passives=[{"successes": -1, "defence": 1}])], "explore": action(2)},
        {"locations": [location(explore=2)]},
    ),
    "healing comes first": ("rest", {"engaged": crowd(), "wounds": 8, "conditions": ["bleeding"]}, {}),
}


@pytest.mark.parametrize(("kind", "warden", "table"), POSITIONS.values(), ids=POSITIONS)
def test_a_forecast_is_what_happens_when_the_action_is_played_many_times(kind, warden, table):
    game = position(warden=hero(**warden), **table)
    ahead, foreseen = about_to_roll(game.board, 0, kind)
    outlook = forecast(ahead, attackable(ahead, 0)[:1] if kind == "attack" else [], spendable(ahead))
    stored, trials = saving.dump(game.match), []
    for seed in range(1500):
        match = saving.load(QUEST, game.pack, stored)
        match.rekey(seed_from(seed))
        match.answer(match.decisions[0].key, Answer((kind,)))
        while match.board.table.action:
            match.answer(match.decisions[0].key, Answer((match.decisions[0].options[0].id,)))
        trials.append(match.board)
    tallies = [board.hero(0).tally for board in trials]
    assert foreseen
    assert mean(tally.wounds_suffered for tally in tallies) == pytest.approx(outlook.wounds, abs=0.15)
    assert mean(tally.wounds_dealt + tally.progress + tally.wounds_healed for tally in tallies) == pytest.approx(
        outlook.gain, abs=0.1
    )
    assert mean(board.hero(0).defeated for board in trials) == pytest.approx(outlook.falls, abs=0.04)
    reached = mean(board.explored or board.hero(0).tally.kills > 0 for board in trials)
    assert reached == pytest.approx(outlook.goal or 0, abs=0.04)


def foreseen(game):
    return {id: render(words) for id, words in QUEST.foresee(game.pack, game.view, game.decision).items()}


@pytest.mark.rule("Q16", "Q17", "Q20", "Q23")
def test_each_action_says_what_to_expect_before_it_is_chosen():
    game = position(
        warden=hero(engaged=[enemy("rat", health=2, attack=2)], tokens={"explore": 1}, wounds=9),
        locations=[location(explore=3)],
        lair=[nemesis(triggers=[on("nemesis_symbol", fx.Wound())])],
    )
    assert foreseen(game) == {
        "attack": "31% to defeat Rat · you suffer ≈0.5 · 35% to fall · 17% nemesis",
        "explore": "31% to finish, ≈2.2 progress (spending 1) · you suffer ≈0.8 · 50% to fall · 17% nemesis",
        "rest": "heals ≈1.2 · you suffer ≈0.8 · 25% to fall · 17% nemesis",
        "aid": "≈1.2 tokens · you suffer ≈0.8 · 50% to fall · 17% nemesis",
    }


@pytest.mark.rule("Q17", "Q27")
def test_each_target_and_each_number_of_tokens_has_its_own_odds():
    foes = [enemy("rat", health=1, exhausted=True), enemy("ogre", health=3, exhausted=True)]
    game = position(warden=hero(engaged=foes, tokens={"attack": 1})).choose("attack")
    assert [text.split(" · ")[0] for text in foreseen(game).values()] == [
        "100% to defeat (spending 1)",
        "31% to defeat (spending 1)",
    ]
    assert foreseen(game.choose("ogre")) == {
        "1": "31% to defeat · no attack on you",
        "0": "5% to defeat · no attack on you",
    }


@pytest.mark.rule("Q26")
def test_the_odds_of_aid_count_only_the_room_that_another_hero_has():
    game = position(warden=hero(), scout=hero(tokens={"attack": 2, "explore": 2, "rest": 2, "aid": 1}))
    assert foreseen(game)["aid"].startswith("≈0.8 tokens")


@pytest.mark.rule("Q6")
def test_odds_that_depend_on_a_hidden_card_say_so_and_give_nothing_away():
    def odds_against(hidden):
        bold = action(before=[fx.Engage("shadow")], passives=[{"ranged": True}])
        return foreseen(position(warden=hero(attack=bold), face_down=[hidden]))["attack"]

    assert odds_against(enemy(health=1)) == odds_against(enemy(health=9, attack=5))
    assert odds_against(enemy()).endswith("(before its first line)")


@pytest.mark.rule("Q31")
def test_an_action_whose_successes_would_do_nothing_says_why():
    game = position(locations=[location("bog", passives=[{"cannot": ["progress"]}])])
    gains = [text.split(" · ")[0] for text in foreseen(game).values()]
    assert gains == ["no target", "blocked by Bog", "nothing to heal", "≈1.2 tokens"]


def test_progress_is_not_advertised_at_an_explored_location():
    game = position(locations=[location(explore=3)], progress=3)
    assert foreseen(game)["explore"].startswith("already explored · ")


def test_the_odds_speak_of_no_tokens_where_none_would_be_spent():
    game = position(warden=hero(tokens={"explore": 1}), progress=20)
    told = QUEST.foresee(game.pack, game.view, game.decision)["explore"]
    assert render(told) == "already explored · no attack on you"
