"""Bots trying out packs, in real processes."""

import asyncio

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from app.kernel.words import ENGLISH
from app.packs.layering import Base
from app.shelf import trials as queueing
from app.shelf.pack import Pack, read_upload
from app.shelf.trial import bouts_for
from app.shelf.trial_process import TrialProcess
from app.shelf.trials import Trials
from app.shelf.trying import Budget
from app.store import trials as stored
from app.tables.errors import Conflict, TooFast
from app.web.languages import LOCALES, read_languages
from tests.shelf.conftest import shelves
from tests.shelf.troubled import troubled
from tests.support.packs import EXAMPLE, edited
from tests.support.server import PATIENCE
from tests.support.toy_game import TOY, TOY_CONTENT

JOKER = b"cards: {joker: 9}"


def tried(trouble, games=2, languages=(ENGLISH,), **budget):
    pack = Pack("id", 1, *read_upload({"toy": Base(troubled(trouble), TOY_CONTENT)}, "a.yaml", JOKER))
    with TrialProcess(pack, games, Budget(**budget), languages) as process:
        list(process.play())
    assert process.trial.state == "done"
    return process.trial


def test_scenarios_and_party_sizes_take_turns_and_every_fifth_game_is_at_random():
    bouts = bouts_for(TOY.offer(TOY_CONTENT).scenarios[:2], 20)
    assert [(bout.scenario, bout.seats) for bout in bouts[:3]] == [("short", 2), ("long", 2), ("short", 3)]
    assert [sum(bout.careful == careful for bout in bouts) for careful in (True, False)] == [40, 10]


@pytest.mark.parametrize(
    ("trouble", "games", "budget", "found"),
    [
        ("crashes", 2, {}, ("crash", 2, "KeyError: 'two\\nlines'")),
        ("never ends", 1, {}, ("endless", 1, "neither won nor lost")),
        ("dies", 2, {}, ("crash", 1, "in the middle of a game")),
        ("hangs", 2, {"seconds_a_game": 0.4}, ("slow", 1, "took so long")),
    ],
)
def test_each_way_of_going_wrong_is_reported(trouble, games, budget, found):
    (reported,) = tried(trouble, games, **budget).tallies["short"].troubles
    assert (reported.mishap, reported.games) == found[:2]
    assert found[2] in reported.cause["en"]


def test_a_dead_end_is_told_in_every_language():
    (reported,) = tried("loops", languages=[*read_languages(LOCALES).values()]).tallies["short"].troubles
    assert (reported.mishap, reported.cause["en"]) == ("stuck", "The game is over.")
    assert reported.cause["de"] != reported.cause["en"]


@pytest.mark.parametrize("budget", [{"cpu_seconds": 0}, {"seconds": 0.2}])
def test_running_out_of_time_is_not_held_against_the_pack(budget):
    trial = tried("hangs", **budget)
    assert (trial.played, trial.complete, trial.troubled) == (0, False, False)


async def until(trials, pack, state):
    async with asyncio.timeout(PATIENCE):
        while (trial := await trials.of(pack)).state != state:  # noqa: ASYNC110 (it is in the database)
            await asyncio.sleep(0.02)
    return trial


@pytest.mark.anyio
async def test_a_trial_that_one_process_leaves_is_finished_by_another_and_an_edit_ends_it(database_url, ada):
    async with shelves(database_url) as packs:
        database, pack = packs.service.database, await packs.upload(ada, "a.yaml", JOKER)
        leaving, staying = (Trials(database, packs, [ENGLISH], games) for games in (1000, 2))
        async with leaving:
            await leaving.ask(pack)
            await until(leaving, pack, "playing")
        assert (await staying.of(pack)).state == "waiting"
        async with staying:
            await staying.ask(pack)
            trial = await until(staying, pack, "done")
        assert ({tally.careful for tally in trial.tallies.values()}, trial.troubled) == ({2}, False)
        assert await database.read(stored.queued) == []
        assert await staying.of(await packs.save(pack, 1, {"cards": {"joker": 1}})) is None


@pytest.mark.anyio
async def test_the_queue_is_short_and_takes_only_sound_packs(packs, ada, bo, monkeypatch):
    monkeypatch.setattr(queueing, "MOST_QUEUED_FROM_A_SHELF", 1)
    trials = Trials(packs.service.database, packs, [ENGLISH], 1)
    first, second, other = [await packs.upload(owner, "a.yaml", JOKER) for owner in (ada, ada, bo)]
    for pack in (first, first, other):
        await trials.ask(pack)
    with pytest.raises(TooFast):
        await trials.ask(second)
    with pytest.raises(Conflict, match="has faults"):
        await trials.ask(await packs.save(other, 1, {"cards": {"joker": "wild"}}))


def checked(tmp_path, text, games):
    (tmp_path / "mill.yaml").write_text(text, encoding="utf-8")
    return CliRunner().invoke(cli, ["pack", "check", str(tmp_path / "mill.yaml"), "--games", str(games)])


def test_the_command_plays_the_guides_example_and_lists_what_is_resolved_by_hand(tmp_path):
    by_hand = '{do: by_hand, text: "Swap seats.\\n\\e[2J"}'
    outcome = checked(tmp_path, edited(EXAMPLE, "{do: heal, hero: each, amount: 1}", by_hand), 4)
    assert outcome.exit_code == 0, outcome.output
    assert outcome.stdout.splitlines()[1:3] == [
        "Resolved by hand: Dry Loft: Swap seats. �[2J",
        "Bots played 5 of 5 games.",
    ]
    assert " of 4 won" in outcome.stdout


def test_the_command_points_out_a_nemesis_that_never_appears(tmp_path):
    outcome = checked(tmp_path, edited(EXAMPLE, "{do: summon}", "{do: spawn}"), 0)
    assert outcome.exit_code == 0
    assert "Worth a second look: quests > drowned_mill > nemeses: Nothing brings it into play" in outcome.stdout


def test_the_command_fails_for_cards_that_go_round_for_ever_and_names_one(tmp_path):
    looping = edited(EXAMPLE, "at: arrive\n        when: [last_location]", "at: round_start")
    looping = edited(looping, "{do: summon}", "{do: spawn, card: sluice_eel, where: engaged}")
    looping = edited(
        looping, "    copies: 4\n", "    triggers: [{at: engages, effects: [{do: to_shadows}, {do: engage}]}]\n"
    )
    outcome = checked(tmp_path, looping, 1)
    assert outcome.exit_code == 1
    assert "A dead end, 1×" in outcome.stdout
    assert "Sluice Eel" in outcome.stdout
