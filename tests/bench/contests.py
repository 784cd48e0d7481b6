"""How bots fare in a game with opposing sides, as Markdown: `python -m tests.bench.contests --help`."""

import argparse
import sys
import time
import traceback
from dataclasses import dataclass
from statistics import fmean

from app.cli.simulating import plan
from app.games.registry import GAMES
from app.packs.reading import builtin_content
from tests.bench.figures import interval, show


@dataclass(frozen=True)
class Game:
    bots: tuple[str, ...]
    winners: tuple[int, ...]
    decisions: int
    seconds: float

    def share(self, seat):
        """A shared win is split, and so is a draw."""
        winners = self.winners or range(len(self.bots))
        return (seat in winners) / len(winners)


class Contest:
    def __init__(self, asked):
        self.asked = asked
        self.errors = 0

    def play(self, bots, games):
        """The bots move one seat on with every game. Games that fail are reported, counted and left out."""
        asked, seed = self.asked, f"{self.asked.seed}/{','.join(bots)}"
        lineups = [bots[-turn:] + bots[:-turn] for turn in range(len(bots))]
        plans = [plan(asked.game, None, asked.scenario, len(bots), one, asked.option, seed) for one in lineups]
        played = []
        for number in range(games):
            one, began = plans[number % len(plans)], time.process_time()
            try:
                match, _ = one.start(number)
                decisions = sum(1 for _ in one.moves(match, number))
            except Exception:
                self.errors += 1
                print(f"Game {number} of seed {seed} failed:\n{traceback.format_exc()}", file=sys.stderr)
            else:
                played.append(Game(tuple(one.bot_names), match.result.winners, decisions, time.process_time() - began))
        return played


def rate(shares):
    return interval(fmean(shares), len(shares))


def costs(games):
    return [f"{fmean(game.decisions for game in games):.0f}", f"{1000 * fmean(game.seconds for game in games):.0f}"]


def against_random(contest, sizes, games):
    rows = []
    for seats in sizes:
        played = contest.play(("smart", *["random"] * (seats - 1)), games)
        rows.append([str(seats), rate([game.share(game.bots.index("smart")) for game in played])])
    show(f"One smart bot against random ones, {games} games a row", ["Seats", "Smart wins"], rows)


def among_equals(contest, sizes, games):
    rows = []
    for seats in sizes:
        played = contest.play(("smart",) * seats, games)
        wins = " · ".join(rate([game.share(seat) for game in played]) for seat in range(seats))
        rows.append([str(seats), wins, *costs(played)])
    show(f"Smart bots, {games} games a row", ["Seats", "Wins by seat", "Decisions", "CPU ms a game"], rows)


def at_random(contest, sizes, games):
    rows = []
    for seats in sizes:
        played = contest.play(("random",) * seats, games)
        rows.append([str(seats), str(len(played)), *costs(played)])
    show(f"Random bots, {games} games a row", ["Seats", "Finished and sound", "Decisions", "CPU ms a game"], rows)


PARTS = {"strength": against_random, "seats": among_equals, "random": at_random}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[id for id, game in GAMES.items() if not game.cooperative])
    parser.add_argument("--seed", required=True)
    parser.add_argument("--scenario")
    parser.add_argument("--seats", type=int, nargs="+", help="every number that the scenario allows, unless given")
    parser.add_argument("--option", nargs="+", default=[], metavar="NAME=VALUE", help="such as who starts")
    parser.add_argument("--games", type=int, default=500, help="for each row with smart bots")
    parser.add_argument("--random-games", type=int, default=1000)
    parser.add_argument("--parts", nargs="+", default=list(PARTS), choices=list(PARTS))
    asked = parser.parse_args()
    game = GAMES[asked.game]
    scenario = game.offer(builtin_content(game)).scenario(asked.scenario)
    sizes = asked.seats or range(scenario.min_seats, scenario.max_seats + 1)
    contest = Contest(asked)
    for part in asked.parts:
        PARTS[part](contest, sizes, asked.random_games if part == "random" else asked.games)
    sys.exit(f"{contest.errors} games failed." if contest.errors else 0)


if __name__ == "__main__":
    main()
