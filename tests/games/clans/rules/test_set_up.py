from collections import Counter

import pytest

from app.games.clans.events.ages import AgeBegan, IsleLaidOut, PhaseBegan
from app.kernel.errors import Refusal

from ..small_cards import MAP, RING, battle, small_pack
from ..staging import BLUE, RED, clan, new_game, position

every_count = pytest.mark.parametrize("seats", [2, 3, 4])


@pytest.mark.rule("C1")
@every_count
def test_a_game_is_three_ages_of_six_phases(seats):
    game = new_game(seats)
    game.play_idly(until=lambda: game.match.result)
    phases = ["draft", "actions", "discard", "quests", "doom", "return"]
    assert [event.phase for event in game.told(PhaseBegan)] == 3 * phases
    assert game.match.result.ending == "glory"


@pytest.mark.rule("C1")
@pytest.mark.parametrize(("glory", "winners"), [((4, 9), (1,)), ((9, 3, 9), (0, 2)), ((1, 2, 3, 4), (3,))])
def test_the_most_glory_wins_and_a_tie_is_shared(glory, winners):
    game = position(*(clan(glory=amount) for amount in glory), age=3)
    game.finish_age()
    assert game.match.result.winners == winners


@pytest.mark.rule("C2", "C3")
@every_count
def test_a_clan_starts_on_the_first_steps_with_ten_figures_and_no_glory(seats):
    for one in new_game(seats).clans:
        assert (one.stat("rage"), one.stat("axes"), one.stat("horns"), one.score) == (6, 3, 4, 0)
        assert Counter(one.reserve) == {"leader": 1, "ship": 1, "warrior": 8}


@pytest.mark.rule("C2", "C7")
@pytest.mark.parametrize(
    ("step", "values"), list(enumerate([(7, 4, 5), (8, 5, 6), (9, 6, 7), (12, 8, 10), (12, 8, 10), (12, 8, 10)]))
)
def test_the_centre_raises_all_three_stats_and_a_step_beyond_the_sixth_is_lost(step, values):
    game = position(clan(centre="warrior", steps=dict.fromkeys(("rage", "axes", "horns"), step)), clan())
    game.do(RED, "pillage:centre")
    assert tuple(map(game.clans[RED].stat, ("rage", "axes", "horns"))) == values
    assert set(game.clans[RED].steps.values()) == {min(step + 1, 5)}


@pytest.mark.rule("C3")
@pytest.mark.parametrize(
    ("upgrades", "strengths"), [([], [3, 2, 1]), (["jarl", "longship", "veterans"], [4, 3, 2]), (["jarl"], [4, 2, 1])]
)
def test_figures_have_their_base_strength_until_upgraded(upgrades, strengths):
    game = position(clan(one="leader", fjord34="ship", five="warrior", upgrades=upgrades), clan(two="leader warrior"))
    assert game.board.might(BLUE, "two") == 4
    assert [game.board.might(RED, province) for province in ("one", "three", "five")] == strengths


@pytest.mark.rule("C4")
def test_the_ring_closes_and_the_centre_borders_everything():
    assert set(MAP.neighbours["one"]) == {"eight", "two", "centre"}
    assert set(MAP.neighbours["eight"]) == {"seven", "one", "centre"}
    assert set(MAP.neighbours["centre"]) == set(RING)


@pytest.mark.rule("C4")
def test_a_fjord_holds_every_ship_and_they_take_no_villages():
    game = position(clan(), *(clan(fjord56="ship", five="warrior") for _ in range(3)))
    game.do(RED, "invade:ship", "fjord56")
    assert game.clans[RED].forces == {"fjord56": ["ship"]}
    assert (game.board.room("five"), game.board.room("six")) == (0, 3)


@pytest.mark.rule("C5")
@pytest.mark.parametrize(("seats", "destroyed"), [(4, 1), (3, 2), (2, 3)])
def test_outer_provinces_are_lost_before_the_start_and_three_more_are_marked(seats, destroyed):
    tables = [new_game(seats, seed).match.view(frozenset()).table for seed in range(8)]
    for table in tables:
        assert (len(table.destroyed), len(table.dooms)) == (destroyed, 3)
        assert len({*table.destroyed, *table.dooms} & set(RING)) == destroyed + 3
    assert len({(*table.destroyed, *table.dooms) for table in tables}) > 4
    assert all(any(table.dooms != sorted(table.dooms, key=key) for table in tables) for key in (str, RING.index))


@pytest.mark.rule("C5")
def test_the_log_shows_from_the_start_what_is_lost_and_what_will_fall():
    game = new_game(3)
    assert game.told(IsleLaidOut) == [IsleLaidOut(tuple(game.table.destroyed), tuple(game.table.dooms))]


@pytest.mark.rule("C5")
def test_nobody_enters_a_destroyed_province():
    game = position(clan(one="warrior"), clan(), destroyed=["two"])
    game.do(RED, "march:one:warrior")
    assert "two" not in game.options(RED)
    game.do(RED, "three")
    game.do(BLUE, "invade:warrior")
    assert game.options(BLUE) == [province for province in RING if province != "two"]


@pytest.mark.rule("C5", "C34")
def test_what_the_doom_takes_is_closed_like_what_was_lost_at_the_start():
    game = position(clan(), clan(), destroyed=["one", "two", "three"])
    game.finish_age()
    game.play_idly(until=lambda: game.table.phase == "actions")
    game.do(BLUE, "invade:warrior")
    assert game.options(BLUE) == ["four", "five", "seven", "eight"]


@pytest.mark.rule("C6")
@pytest.mark.parametrize(("seats", "copies"), [(2, 1), (3, 3), (4, 6)])
def test_smaller_games_leave_out_the_marked_cards(seats, copies):
    game = new_game(seats, pack=small_pack(marked=battle(1, copies=(2, 3, 3, 4, 4, 4))))
    assert [*game.board.secrets.unseen, *(card for hand in game.hands for card in hand.draft)].count("marked") == copies


@pytest.mark.rule("C7")
def test_the_rewards_are_dealt_at_random_and_stay_for_the_whole_game():
    game = new_game(3)
    dealt = dict(game.table.rewards)
    assert Counter(dealt[province] for province in RING) == Counter(MAP.rewards)
    assert dealt["centre"] == "all"
    assert dealt != new_game(3, seed=1).table.rewards
    game.play_idly(until=lambda: game.match.result)
    assert game.table.rewards == dealt


@pytest.mark.rule("C7", "C22", "C24")
@pytest.mark.parametrize(
    ("province", "steps", "glory"),
    [
        ("one", (1, 0, 0), 0),
        ("three", (0, 1, 0), 0),
        ("four", (0, 0, 1), 0),
        ("five", (0, 0, 0), 5),
        ("centre", (1, 1, 1), 0),
    ],
)
def test_an_unopposed_pillage_gives_the_token_and_no_battle_glory(province, steps, glory):
    game = position(clan(**{province: "warrior"}, cards=["plus1"]), clan())
    game.do(RED, f"pillage:{province}")
    assert (tuple(game.clans[RED].steps.values()), game.clans[RED].score) == (steps, glory)
    assert (game.table.pillaged, game.hands[RED].cards, game.clans[RED].rage) == ([province], ["plus1"], 6)


@pytest.mark.rule("C8", "C12")
@pytest.mark.parametrize(("seats", "firsts"), [(2, [1, 0, 1]), (3, [1, 2, 0]), (4, [1, 2, 3])])
def test_the_named_seat_starts_and_the_marker_moves_left(seats, firsts):
    game = new_game(seats, first_player="2")
    for first in firsts:
        game.play_idly(until=lambda: game.table.phase == "actions")
        assert game.awaited == [first]
        game.finish_age()
    assert [event.first_player.seat for event in game.told(AgeBegan)] == firsts


@pytest.mark.rule("C8")
def test_anybody_may_start_if_nobody_is_named():
    assert {new_game(3, seed).table.first_player for seed in range(12)} == {0, 1, 2}


def test_a_seat_that_is_not_there_cannot_start():
    with pytest.raises(Refusal, match="must be random, 1 or 2"):
        new_game(2, first_player="3")


def test_seats_without_a_clan_get_those_that_are_left():
    assert [one.id for one in new_game(3, roles=(None, "red", None)).clans] == ["blue", "red", "green"]
