"""How Cometfall's ready rosters fare between smart bots, as Markdown: `python -m tests.bench.crisis_rosters --help`."""

import argparse
from collections import defaultdict
from itertools import permutations
from statistics import fmean

from app.games.crisis.game import CRISIS
from app.kernel.bots import play_out
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import render
from app.packs.reading import builtin_content
from tests.bench.figures import interval, show

PACK = builtin_content(CRISIS)


def play(rosters, battlefield, seed):
    """A quick start. Gives each seat's share of the win, and its lead in points."""
    lists = tuple(PACK.rosters[id].listed() for id in rosters)
    setup = Setup("quick", (None, None), {"battlefield": battlefield}, lists=lists)
    match, _ = Match.start(CRISIS, PACK, setup, seed_from(seed))
    for _ in play_out(match, [CRISIS.bots["smart"]] * 2, Chance(seed_from(f"bots {seed}"))):
        pass
    winners, scores = match.result.winners or (0, 1), [side.score for side in match.board.table.sides]
    return [((seat in winners) / len(winners), scores[seat] - scores[1 - seat]) for seat in (0, 1)]


def contest(games, seed):
    outcomes, battlefields = defaultdict(list), list(PACK.battlefields)
    for pair in permutations(PACK.rosters, 2):
        for number in range(games):
            played = play(pair, battlefields[number % len(battlefields)], f"{seed}/{pair}/{number}")
            for id, outcome in zip(pair, played, strict=True):
                outcomes[id].append(outcome)
    rows = []
    for id, roster in PACK.rosters.items():
        shares, leads = zip(*outcomes[id], strict=True)
        rows.append(
            [render(roster.name), str(len(shares)), interval(fmean(shares), len(shares)), f"{fmean(leads):+.1f}"]
        )
    show("Ready rosters", ["Roster", "Games", "Wins", "Mean lead in points"], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", required=True)
    parser.add_argument("--games", type=int, default=24, help="for each pairing and each way of seating it")
    asked = parser.parse_args()
    contest(asked.games, asked.seed)
