import json
import re
from pathlib import Path

import msgspec
import pytest
from typer.testing import CliRunner

from app import resources
from app.cli.main import cli
from app.games.registry import GAMES
from app.tables import archive
from app.tables.library import Library
from tests.support.api import ApiTable, client_for
from tests.support.server import serve_in_thread
from tests.support.toy_game import TOY, TOY_CONTENT, TOY_CONTENTS, TOYS


def torchtable(*arguments, **environment):
    return CliRunner().invoke(cli, [str(argument) for argument in arguments], env=environment, catch_exceptions=False)


@pytest.fixture
def toy_pack(tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES, "toy", TOY)
    path = tmp_path / "toy.json"
    path.write_bytes(msgspec.json.encode(TOY_CONTENT))
    real = resources.builtin_pack
    monkeypatch.setattr(resources, "builtin_pack", lambda game: path if game == "toy" else real(game))
    return path


@pytest.mark.parametrize("game", list(GAMES))
def test_simulating_a_built_in_game_reports_its_figures_and_repeats_with_its_seed(game, tmp_path):
    outcomes = [torchtable("simulate", game, "--games", 3, "--seed", 1, "--json", "--save-to", tmp_path) for _ in "12"]
    first, second = (json.loads(outcome.stdout) | {"seconds": None} for outcome in outcomes)
    assert (outcomes[0].exit_code, first["games"], first["finished"], first["errors"]) == (0, 3, 3, 0)
    assert first == second
    assert first["decisions"] > 3


def test_each_seat_can_have_its_own_bot(toy_pack):
    flags = ("simulate", "toy", "--pack", toy_pack, "--bot", "random,smart,random", "--games", 30, "--seed", 1)
    wins = json.loads(torchtable(*flags, "--json").stdout)["wins"]
    # Only the smart bot always rolls, and rolls decide the game.
    assert (len(wins), wins[1] > wins[0] + wins[2]) == (3, True)
    assert f"seat 1 (smart) won {wins[1]}" in torchtable(*flags).stdout


def test_a_game_that_crashes_fails_the_command_and_is_saved_as_a_file_that_imports(toy_pack, tmp_path):
    flags = ("--pack", toy_pack, "--bot", "smart", "--option", "trouble=rule", "--games", 7, "--seed", 1)
    outcome = torchtable("simulate", "toy", *flags, "--json", "--save-to", tmp_path / "failures")
    report = json.loads(outcome.stdout)
    assert (outcome.exit_code, report["finished"], report["errors"], len(report["saved"])) == (1, 0, 7, 5)
    checked = archive.read(Library(TOYS, TOY_CONTENTS), Path(report["saved"][0]).read_bytes())
    assert [move.kind for move in checked.moves] == ["start", "answer", "answer"]
    assert "The die fell off the table." in checked.archive.failure


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--seats", 5], "for 2 to 4 seats"),
        (["--scenario", "endless"], "no scenario"),
        (["--bot", "clever"], "no bot “clever”"),
        (["--bot", "random,smart", "--seats", 3], "one for each of the 3 seats"),
        (["--option", "trouble"], "must be none"),
    ],
)
def test_a_simulation_that_cannot_be_set_up_says_why(toy_pack, flags, cause):
    outcome = torchtable("simulate", "toy", "--pack", toy_pack, *flags)
    assert (outcome.exit_code, cause in outcome.stderr) == (2, True), outcome.output


def test_a_scenario_that_only_a_campaign_starts_is_wrong_use_and_no_crash():
    outcome = torchtable("simulate", "quest", "--scenario", "supply")
    assert (outcome.exit_code, "only be played in a campaign" in outcome.stderr) == (2, True), outcome.output


def test_an_unknown_game_is_refused_with_the_known_ones():
    assert "There are: quest" in torchtable("simulate", "chess").stderr


@pytest.mark.parametrize("game", list(GAMES))
def test_a_built_in_pack_passes_its_check(game):
    assert torchtable("pack", "check", resources.builtin_pack(game), "--games", 0).exit_code == 0


def test_a_faulty_pack_fails_with_the_file_line_and_cause_of_each_fault(toy_pack, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("cards:\n  ace: high\n  two: 2\n  three: [3]\n", encoding="utf-8")
    outcome = torchtable("pack", "check", path, "--game", "toy")
    assert outcome.exit_code == 1
    assert re.findall(rf"^{re.escape(str(path))}:(\d+): \S", outcome.stdout, re.MULTILINE) == ["2", "4"]
    missing = torchtable("pack", "check", tmp_path / "missing.yaml")
    assert (missing.exit_code, "cannot be opened" in missing.stdout) == (1, True)
    assert "“toy”" in torchtable("pack", "check", toy_pack, "--games", 0).stdout


def test_recover_lists_the_groups_and_prints_links_that_work_while_the_server_runs(database_url):
    with serve_in_thread(database_url) as server, client_for(server) as api:
        environment = {"TORCHTABLE_DATABASE_URL": database_url, "TORCHTABLE_BASE_URL": server.url}
        table = ApiTable.open(api)
        group, _, description = torchtable("recover", **environment).stdout.splitlines()[0].split("  ", 2)
        assert description == "toy, running  Host, Player 1, Player 2"
        printed = torchtable("recover", table.id, **environment).stdout
        assert printed == torchtable("recover", group, **environment).stdout
        assert f"Host (host): {server.url}/seat/{table.tokens['host']}\n" in printed
        links = re.findall(r"http://\S+", printed)
        assert len(links) == 5
        for link in links:
            api.cookies.clear()  # Each link is opened by a browser of its own.
            reply = api.get(link)
            assert reply.headers["location"].startswith(f"/tables/{table.id}")
        unknown = torchtable("recover", "nonsense", **environment)
        assert (unknown.exit_code, "no such table" in unknown.stderr) == (1, True)
