"""A forecast is exactly what the rules make of every roll. The dice here are small, so that all can be played."""

from itertools import product
from statistics import mean

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import Passive, Per
from app.games.quest.game import QUEST
from app.games.quest.rules.attacking import attackable
from app.games.quest.rules.forecast import about_to_roll, forecast, spendable
from app.kernel import saving
from app.kernel.chance import seed_from
from app.kernel.decisions import Answer

from ..small_cards import ATTACK, DEFENCE, DOUBLE, NEMESIS, SUCCESS, action, enemy, hero, location, nemesis, on, quest
from ..staging import LoadedDice, position

DICE = {"white": [SUCCESS, DOUBLE, DEFENCE], "black": [ATTACK, NEMESIS]}


def pair(**ogre):
    return [enemy("ogre", **{"attack": 3, "health": 2} | ogre), enemy("rat", health=1)]


def having(dice=1, **passive):
    return action(dice, passives=[Passive(**passive)])


def banning(ban):
    return {"locations": [location(passives=[Passive(cannot=(ban,))])]}


def outlook_of(game, kind, targets=1):
    ahead, _ = about_to_roll(game.board, 0, kind)
    return forecast(ahead, attackable(ahead, 0)[:targets] if kind == "attack" else [], spendable(ahead))


def every_outcome(game, kind, white, black):
    """Each question gets its first answer: the first target, and all the tokens."""
    stored = saving.dump(game.match)
    for whites, blacks in product(product(DICE["white"], repeat=white), product(DICE["black"], repeat=black)):
        match = saving.load(QUEST, game.pack, stored)
        match.snapshot.chance = LoadedDice(seed_from(0)).load(whites, blacks)
        match.answer(match.decisions[0].key, Answer((kind,)))
        while match.board.table.action:
            match.answer(match.decisions[0].key, Answer((match.decisions[0].options[0].id,)))
        yield match.board


# The action, its white dice, the warden, and the rest of the table.
POSITIONS = {
    "a slain enemy does not strike": ("attack", 1, {"engaged": pair(), "wounds": 7}, {}),
    "unless the table says so": ("attack", 1, {"engaged": pair()}, {"rules": {"slain_strike": True}}),
    "a wounded target": ("attack", 1, {"engaged": pair(health=4, wounds=2)}, {}),
    "resilience and a token": ("attack", 1, {"engaged": pair(health=1, resilience=2), "tokens": {"attack": 1}}, {}),
    "some resilience pierced": ("attack", 1, {"engaged": pair(health=1, resilience=2), "attack": having(pierce=1)}, {}),
    "more pierced than there is": ("attack", 1, {"engaged": pair(), "attack": having(pierce=1)}, {}),
    "an attack that grows with wounds": ("attack", 1, {"engaged": pair(attack_bonus=Per("own_wounds"))}, {}),
    "every condition": (
        "attack",
        1,
        {
            "engaged": pair(health=3),
            "attack": action(2),
            "conditions": ["empowered", "sickened", "bleeding"],
            "wounds": 8,
        },
        {},
    ),
    "bleeding alone": ("explore", 1, {"conditions": ["bleeding"], "wounds": 9}, {}),
    "a line before the roll": ("explore", 2, {"explore": action(before=[fx.Boost(dice=1)])}, {"progress": 17}),
    "the last progress": ("explore", 1, {}, {"progress": 19}),
    "a penalty": ("explore", 2, {"engaged": pair(), "explore": having(2, successes=-1, defence=-1)}, {"progress": 18}),
    "no progress allowed": ("explore", 1, {}, banning("progress")),
    "tokens that may not be spent": ("explore", 1, {"tokens": {"explore": 2}}, banning("spend_tokens")),
    "healing comes first": ("rest", 1, {"engaged": pair(), "wounds": 8, "conditions": ["bleeding"]}, {}),
    "one wound to heal": ("rest", 1, {"wounds": 1}, {}),
    "no healing allowed": ("rest", 1, {"wounds": 2}, banning("heal")),
    "room for one token": ("aid", 1, {}, {"scout": hero(tokens={"attack": 2, "explore": 2, "rest": 2, "aid": 1})}),
    "nobody to aid": ("aid", 1, {"ready": "attack"}, {"scout": hero(wounds=10)}),
}


@pytest.mark.rule("Q16", "Q19", "Q20", "Q23", "Q30", "Q51")
@pytest.mark.parametrize(("kind", "white", "warden", "table"), POSITIONS.values(), ids=POSITIONS)
def test_a_forecast_is_the_mean_of_all_rolls(kind, white, warden, table):
    game = position(warden=hero(**warden), dice=DICE, **table)
    outlook, boards = outlook_of(game, kind), list(every_outcome(game, kind, white, len(game.engaged("warden"))))
    tallies = [board.hero(0).tally for board in boards]
    played = (
        mean(board.explored or board.hero(0).tally.kills > 0 for board in boards),
        mean(one.wounds_dealt + one.progress + one.wounds_healed + one.tokens_given for one in tallies),
        mean(one.wounds_suffered for one in tallies),
        mean(board.hero(0).defeated for board in boards),
    )
    assert (outlook.goal or 0, outlook.gain, outlook.wounds, outlook.falls) == pytest.approx(played)


@pytest.mark.rule("Q23", "Q29")
def test_the_wounds_of_a_sweep_are_expected_to_go_to_the_weakest_target_first():
    game = position(warden=hero(engaged=pair(), attack=having(successes=1, targets=1)), dice=DICE)
    outlook = outlook_of(game, "attack", targets=2)
    # One, two or three successes. The ogre survives the first two, and a defence comes with the first.
    assert (outlook.goal, outlook.gain, outlook.wounds) == pytest.approx((1 / 3, 2, 3 / 4 * (2 + 3) / 3))


@pytest.mark.rule("Q6", "Q24", "Q31")
@pytest.mark.parametrize(
    ("kind", "table", "gain"),
    [("attack", {"face_down": [enemy()]}, 1), ("attack", {}, 0), ("explore", {"progress": 20}, 1), ("rest", {}, 0)],
)
def test_there_is_no_chance_of_a_goal_that_is_hidden_or_missing(kind, table, gain):
    outlook = outlook_of(position(warden=hero(attack=having(ranged=True)), dice=DICE, **table), kind)
    assert (outlook.goal, outlook.gain) == (None, gain)


@pytest.mark.rule("Q21", "Q65")
@pytest.mark.parametrize(("effects", "tutorial", "chance"), [(1, False, 0.75), (0, False, 0), (1, True, 0)])
def test_a_nemesis_symbol_is_foreseen_only_where_it_does_something(effects, tutorial, chance):
    boss = nemesis(triggers=[on("nemesis_symbol", fx.Wound())] * effects)
    game = position(warden=hero(engaged=pair()), lair=[boss], quest=quest(tutorial=tutorial), dice=DICE)
    assert outlook_of(game, "rest").nemesis == chance


@pytest.mark.rule("Q6", "Q12")
@pytest.mark.parametrize(
    ("line", "foreseen"),
    [
        (fx.GainProgress(), True),
        (fx.GainTokens(amount=8), True),
        (fx.GainTokens(), False),
        (fx.Trial(1, 1), False),
        (fx.LoseQuest(), False),
    ],
)
def test_a_line_before_the_roll_is_foreseen_unless_it_needs_chance_or_a_choice_or_ends_the_quest(line, foreseen):
    game = position(warden=hero(rest=action(before=[line])))
    before = saving.dump(game.match)
    assert (about_to_roll(game.board, 0, "rest")[1], saving.dump(game.match)) == (foreseen, before)
