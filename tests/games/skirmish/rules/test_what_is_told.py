"""Players learn of each step that the rules take, in order and with its cards. The wording is left open."""

import pytest

from app.games.skirmish.events.course import CardsShown, Conceded, Mustered
from app.games.skirmish.events.deeds import CardTotalled, Deployed, TaskDone, Walked

from ..staging import A, At, B, C, card, cm, new_game, position

FAR = At(85, 85)


def latest(game):
    return " ".join(type(event).__name__ for event in game.outcome.events)


def case(rule, *values):
    return pytest.param(*values, marks=pytest.mark.rule(rule), id=rule)


@pytest.mark.parametrize(
    ("scenario", "gang", "more", "choice", "told"),
    [
        case("S5", "open_fight", [At(20, 20)], {}, "aim", "Aimed"),
        case("S7", "open_fight", [At(20, 20)], {"civilian": [(23, 20)]}, "seize:civilian1", "Took"),
        case(
            "S29",
            "lost_loot",
            [At(20, 20)],
            {"site": [(23, 20)], "finds": ["main_loot"]},
            "search:site1",
            "Searched Took Activated",
        ),
        case("S31", "lost_loot", [At(20, 20, has="main_loot"), At(23, 20)], {}, "give:a2", "Took"),
        case(
            "S32",
            "lost_loot",
            [At(45, 3, has="main_loot")],
            {"exit": [(45, 0)]},
            "leave:exit1",
            "Escaped Scored Activated",
        ),
        case("S40", "raid", [At(30, 34)], {}, "rob:target1", "TaskDone TruceBroken"),
    ],
)
def test_the_steps_of_an_action(scenario, gang, more, choice, told):
    game = position(scenario, gang, [FAR], **more)
    game.act("a1", choice)
    assert latest(game) == told


@pytest.mark.rule("S5", "S19", "S31")
@pytest.mark.parametrize(
    ("attack", "harm"), [("2♦", "Unharmed"), ("9♣", "Downed LeftBehind"), ("A♣", "PutOut LeftBehind Scored")]
)
def test_the_steps_of_an_attack(attack, harm):
    game = position("lost_loot", [At(20, 20)], [At(20, 30, has="main_loot"), FAR])
    game.attack("a1", "shoot:b1", attack, "6♦")
    assert latest(game) == f"Attacked CardTotalled CardTotalled {harm}"


@pytest.mark.rule("S2", "S5")
@pytest.mark.parametrize(("flipped", "ties", "from_hand"), [("8♣", 0, (True, False)), ("9♣", 1, (False, False))])
def test_an_attack_shows_which_card_came_from_a_hand_and_each_exact_tie(flipped, ties, from_hand):
    game = position("open_fight", [At(20, 20)], [At(20, 30), FAR])
    game.deal(A, "9♣")
    game.stack(A, "2♦")
    game.stack(B, flipped, "A♣")
    game.do("shoot:b1", card("9♣"))
    totals = [(one.card, one.from_hand, one.modifiers) for one in game.told(CardTotalled)]
    assert totals == [(card("9♣"), True, {"skill": 2}), (card(flipped), False, {"toughness": 2})]
    assert game.told(CardsShown) == [CardsShown("tie", {A: card("2♦"), B: card("A♣")})] * ties
    assert game.table.clash.from_hand == from_hand


@pytest.mark.rule("S4")
def test_a_move_is_told_with_its_way_and_length():
    game = position("open_fight", [At(20, 20)], [FAR])
    game.move("a1", 26, 28)
    assert [(one.path, one.length) for one in game.told(Walked)] == [((cm(20, 20), cm(26, 28)), 10_000)]


@pytest.mark.rule("S37", "S41")
def test_tasks_are_counted_and_only_the_first_gives_a_secret_away():
    game = position("raid", [At(30, 34)], [FAR])
    revealing = [game.do("rob:target1") or game.outcome.revealing for _ in range(2)]
    assert ([(one.done, one.tasks) for one in game.told(TaskDone)], revealing) == ([(1, 2), (2, 2)], [True, False])


@pytest.mark.rule("S3", "S6")
def test_recoveries_and_then_the_initiative_take_the_place_of_the_last_attack():
    game = position("open_fight", [At(20, 20), At(10, 10)], [At(20, 30), FAR])
    game.shoot_down("a1", "b1")
    game.stack(B, "A♣")
    game.do("end", "end", "end")
    assert (latest(game), game.table.phase, game.table.clash) == ("RecoveryTested RoundBegun", "initiative", None)
    assert [(one.who.id, one.card, one.passed) for one in game.table.recoveries] == [("b1", card("A♣"), True)]
    played = {seat: int(game.options(seat=seat)[0]) for seat in (A, B)}
    for seat, one in played.items():
        game.do(one, seat=seat)
    assert game.told(CardsShown)[0] == CardsShown("initiative", played)
    assert ([gang.initiative for gang in game.gangs], game.table.phase) == ([played[A], played[B]], "activations")
    game.do("hold")
    assert latest(game) == "StayedPut"
    game.do("hold")
    assert [gang.initiative for gang in game.gangs] == [None, None]


@pytest.mark.rule("S3")
def test_a_gang_that_alone_is_able_plays_no_card_for_the_initiative():
    game = position("lost_loot", [At(20, 20, status="out")], [FAR])
    game.do("end")
    assert (game.table.round, game.awaited, game.told(CardsShown), game.ap) == (2, [B], [], 6)


@pytest.mark.rule("S1", "S8", "S16")
def test_gangs_are_shown_and_only_later_figures_come_as_reinforcements():
    parts = {"scoring": [{"feat": "figure_out", "points": 1}], "reinforcements": [{"round": 1, "figures": ["grunt"]}]}
    game = new_game(parts, gangs=["few", "few"], points=20)
    game.idle(lambda: len(game.told(Deployed)) == 6)
    assert game.told(Mustered) == [Mustered(seat, ("boss3", "grunt")) for seat in (A, B)]
    assert [one.reinforcement for one in game.told(Deployed)] == [False] * 4 + [True] * 2


@pytest.mark.rule("S17", "S18")
def test_giving_up_names_the_heir_and_dropping_out_is_told_once():
    raid = position("raid", [At(20, 20)], [FAR], [At(10, 80)])
    raid.control("concede", A)
    assert (raid.told(Conceded), raid["a1"].seat) == ([Conceded(A, heir=C)], C)
    fight = position("open_fight", [At(20, 20)], [At(20, 30)], [FAR], rounds=0)
    fight.shoot_down("a1", "b1")
    fight.finish_round()
    assert [type(event).__name__ for event in fight.events].count("DroppedOut") == 1
