"""Retakes the pictures in docs/: `python -m tests.bench.screenshots [NAME ...]`. Needs Chromium and pngquant."""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.support.browsing import crowd
from tests.support.chromium import FLAGS, find_chromium
from tests.support.pages import Party
from tests.support.server import ROOT, serve_in_thread

MOST_BYTES = 150_000
NAMES = ("Ada", "Bo", "Cleo", "Dev")


class Moment(NamedTuple):
    """The first turn that begins once the best bot has made this many moves for everybody."""

    game: str
    seats: int
    moves: int
    scenario: str | None = None
    seed: int = 1


TABLES = {
    "table": Moment("quest", 3, 26, "first_bell"),
    "clans": Moment("clans", 4, 100),
    "duel": Moment("duel", 2, 50),
    "crisis": Moment("crisis", 2, 75),
    "skirmish": Moment("skirmish", 3, 45),
}


def at_table(site, person, moment):
    party = Party(site, *NAMES[: moment.seats], game=moment.game, scenario=moment.scenario, seed=moment.seed)
    for place in range(moment.seats if party.table.edition.offer.lists else 0):
        name = party.awaited  # The bots would all choose the same ready list.
        party.answer(name, party.visit(name).decisions[0].decision.options[place].id)
    party.play(moment.moves, well=True)
    party.play(until=lambda table: table.open_decisions[0].decision.opens_turn, well=True)
    return person(party.secrets[party.awaited]).open(party.path).follows().page


def at_home(person):
    return person(viewport={"width": 1366, "height": 872}).open("/").page


def small_png(page):
    """With as many colours as fit."""
    page.evaluate("document.fonts.ready")
    page.wait_for_timeout(1000)  # Nothing tells when the icons that `use` asks for have arrived.
    full = page.screenshot()
    for colours in range(256, 31, -16):
        command = ["pngquant", "--nofs", "--speed=1", "--strip", str(colours), "-"]
        png = subprocess.run(command, input=full, capture_output=True, check=True).stdout
        if len(png) <= MOST_BYTES:
            return png
    raise SystemExit(f"{page.title()} does not fit in {MOST_BYTES} bytes.")


def main():
    known = ["home", *TABLES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=known, metavar="NAME", help=f"any of: {', '.join(known)}")
    parser.add_argument("--into", type=Path, default=ROOT / "docs")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(known):
        parser.error(f"There is no picture called {', '.join(sorted(unknown))}.")
    if not shutil.which("pngquant"):
        parser.error("This needs pngquant (Debian: apt-get install pngquant).")
    with (
        tempfile.TemporaryDirectory() as folder,
        serve_in_thread(f"sqlite:///{folder}/screenshots.db", toy=False, away_after=3600) as site,
        sync_playwright() as playwright,
        crowd(playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS), site.url) as person,
    ):
        for name in asked.names:
            page = at_home(person) if name == "home" else at_table(site, person, TABLES[name])
            size = (asked.into / f"{name}.png").write_bytes(small_png(page))
            print(f"{name}.png: {size} bytes", flush=True)


if __name__ == "__main__":
    main()
