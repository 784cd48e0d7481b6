"""The supported Python interface, used as its page in the manual has it."""

import re

import pytest

from app.public import Answer, FaultyPack, LocalGame, Refusal, check_pack, games
from tests.support.server import ROOT

MILL = ROOT / "static/examples/mill.yaml"


def play(game, moves):
    for _ in range(moves):
        game.answer(game.decisions[0], game.suggest(game.decisions[0], "random"))
    return game


def test_the_manuals_example_plays_to_the_end(capsys):
    names = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S)[1], names)
    assert (names["game"].winners, names["game"].decisions) == ((1,), [])
    assert "glory" in capsys.readouterr().out


@pytest.mark.parametrize("id", games())
def test_a_seed_repeats_the_game(id):
    first, again, other = (play(LocalGame(id, 2, seed=seed), 25) for seed in (1, 1, 2))
    assert (first.view(0, 1), first.log()) == (again.view(0, 1), again.log())
    assert first.log() != other.log()


def test_a_seat_sees_more_than_the_public_and_than_its_rival():
    game = play(LocalGame("clans", 2, seed=1), 6)
    assert game.view() != game.view(0) != game.view(1)
    assert len(game.log()) < len(game.log(0)) < len(game.log(0, 1))


def test_points_are_in_the_games_unit():
    game, twin = (LocalGame("crisis", 2, seed=1) for _ in range(2))
    while not (pointed := [option for option in game.decisions[0].options if option.default_points]):
        play(game, 1), play(twin, 1)
    decision, option = game.decisions[0], pointed[0]
    assert all(0 <= coordinate <= 48 for point in option.default_points for coordinate in point)
    with pytest.raises(Refusal, match="two numbers"):
        game.answer(decision, Answer([option.id], [(float("nan"), 1)]))
    game.answer(decision, Answer([option.id], option.default_points))
    twin.answer(decision, Answer([option.id]))
    assert game.view() == twin.view()


def test_a_refused_or_repeated_answer_changes_nothing():
    game = LocalGame("quest", 2, seed=1)
    decision = game.decisions[0]
    with pytest.raises(Refusal, match="not one of the options"):
        game.answer(decision, Answer(["fly"]))
    game.answer(decision, answer := game.suggest(decision))
    view = game.view()
    for repeat in (lambda: game.answer(decision, answer), lambda: game.suggest(decision)):
        with pytest.raises(Refusal, match="no longer open"):
            repeat()
    assert game.view() == view


@pytest.mark.parametrize(
    ("use", "cause"),
    [
        (lambda: LocalGame("chess", 2), "no game “chess”"),
        (lambda: LocalGame("duel", 3), "exactly 2 seats"),
        (lambda: LocalGame("quest", 2, options={"difficulty": "cruel"}), "must be"),
        (lambda: LocalGame("skirmish", 2, options={"points": 1}), "from 20 to 300"),
        (lambda: LocalGame("duel", 2).view(2), "no such seat"),
    ],
)
def test_wrong_use_is_refused_with_its_cause(use, cause):
    with pytest.raises(Refusal, match=cause):
        use()


def test_a_pack_is_checked_and_starts_its_own_quest(tmp_path):
    check_pack(MILL)
    assert "grain to the mill" in " ".join(play(LocalGame("quest", 2, seed=1, pack=MILL), 2).log())
    (faulty := tmp_path / "faulty.yaml").write_text("enemies:\n  rat: {name: Rat}\n")
    with pytest.raises(FaultyPack, match=r"faulty\.yaml:2"):
        check_pack(str(faulty))
