"""How the duel's ready decks fare between smart bots, as Markdown: `python -m tests.bench.duel_decks --help`."""

import argparse
import time
from collections import defaultdict
from itertools import combinations
from statistics import fmean

from app.games.duel.game import DUEL
from app.kernel.bots import play_out
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import render
from app.packs.reading import builtin_content
from tests.bench.figures import interval, show

PACK = builtin_content(DUEL)


def play(format, decks, seed):
    """Gives each deck's share of the win, and the table at the end."""
    setup = Setup(format, (None, None), lists=tuple(PACK.decks[id].listed(format) for id in decks))
    match, _ = Match.start(DUEL, PACK, setup, seed_from(seed))
    for _ in play_out(match, [DUEL.bots["smart"]] * 2, Chance(seed_from(f"bots {seed}"))):
        pass
    winners = match.result.winners or (0, 1)
    return [(seat in winners) / len(winners) for seat in (0, 1)], match.board.table


def contest(format, games, seed):
    shares, starters, turns, began = defaultdict(list), [], [], time.process_time()
    for pair in combinations(PACK.decks, 2):
        for number in range(games):
            decks = pair[::-1] if number % 2 else pair
            won, table = play(format, decks, f"{seed}/{format}/{pair}/{number}")
            for seat in (0, 1):
                shares[decks[seat]].append(won[seat])
                shares[decks[seat], decks[1 - seat]].append(won[seat])
            starters.append(won[(table.active + table.turn - 1) % 2])
            turns.append(table.turn)
    names = {id: render(deck.name) for id, deck in PACK.decks.items()}
    rows = [
        [name, interval(fmean(shares[id]), len(shares[id]))]
        + ["" if other == id else f"{fmean(shares[id, other]):.0%}" for other in names]
        for id, name in names.items()
    ]
    show(f"Format {format}, {games} games a pairing", ["Deck", "Wins", *names.values()], rows)
    spent = 1000 * (time.process_time() - began) / len(turns)
    print(
        f"Who starts wins {interval(fmean(starters), len(starters))}; {fmean(turns):.0f} turns; {spent:.0f} CPU ms.\n"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", required=True)
    parser.add_argument("--formats", nargs="+", default=["full", "short"], choices=["full", "short"])
    parser.add_argument("--games", type=int, default=168, help="for each pairing, with the seats swapped in turn")
    asked = parser.parse_args()
    for format in asked.formats:
        contest(format, asked.games, asked.seed)
