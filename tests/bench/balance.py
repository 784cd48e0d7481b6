"""How often bots win the quests of the core pack, as Markdown: `python -m tests.bench.balance --help`."""

import argparse
import gc
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import fmean

import msgspec

from app.games.quest.game import QUEST
from app.games.quest.rules.handover import Member, Party
from app.games.quest.rules.supply import SUPPLY
from app.kernel.bots import bot_named, play_out
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import render
from app.packs.reading import builtin_content
from tests.bench.figures import interval, show

PACK = builtin_content(QUEST)
SIZES = (2, 3, 4)
JUDGED = [id for id, quest in PACK.quests.items() if not quest.tutorial]
CAMPAIGN = next(iter(PACK.campaigns.values())).quests


@dataclass(frozen=True)
class Game:
    quest: str
    heroes: tuple[str, ...]
    won: bool
    rounds: int
    decisions: int
    number: int
    party: Party | None = None
    """As it set out, in a campaign."""


def party_for(size, number, seed):
    """Every combination of heroes comes up in turn, in a random seat order."""
    parties = list(combinations(PACK.heroes, size))
    return tuple(Chance(seed_from(f"{seed}/seats")).shuffled(parties[number % len(parties)]))


def finish(setup, bot, seed):
    match, _ = Match.start(QUEST, PACK, setup, seed_from(seed))
    moves = play_out(match, [bot_named(QUEST, bot)] * len(setup.roles), Chance(seed_from(f"{seed}/bots")))
    return match, sum(1 for _ in moves)


def play_quest(seeds, bot, difficulty, cell):
    quest, size, number = cell
    seed = f"{seeds[quest]}/{quest}/{size}/{number}"
    heroes = party_for(size, number, seed)
    match, decisions = finish(Setup(quest, heroes, {"difficulty": difficulty}), bot, seed)
    return Game(quest, heroes, bool(match.result.winners), match.board.table.round, decisions, number)


def play_campaign(seed, cell):
    size, number = cell
    seed = f"{seed}/campaign/{size}/{number}"
    heroes = party_for(size, number, seed)
    handover, games = Party(tuple(map(Member, heroes))).as_handover(), []
    for quest in CAMPAIGN:
        match, decisions = finish(Setup(quest, heroes, handover=handover), "smart", f"{seed}/{quest}")
        won, rounds = bool(match.result.winners), match.board.table.round
        games.append(Game(quest, heroes, won, rounds, decisions, number, Party.from_handover(handover)))
        if quest != CAMPAIGN[-1]:
            supply, _ = finish(Setup(SUPPLY, heroes, handover=match.result.handover), "smart", f"{seed}/{quest}/supply")
            handover = supply.result.handover
    return games


def play_cells(pool, play, cells, journal):
    """Games that are in the journal already are not played again."""
    kept = msgspec.json.Decoder(Game).decode_lines(journal.read_bytes()) if journal and journal.exists() else []
    games = {(game.quest, len(game.heroes), game.number): game for game in kept}
    # All cells fill up together, so a run that is stopped early is still a whole table.
    missing = sorted(set(cells) - games.keys(), key=lambda cell: (cell[2], cell))
    for cell, game in zip(missing, pool.map(play, missing, chunksize=10), strict=True):
        games[cell] = game
        if journal:
            with journal.open("ab") as file:
                file.write(msgspec.json.encode(game) + b"\n")
    return [games[cell] for cell in cells]


def share(games):
    return 100 * fmean(game.won for game in games)


def rate(games):
    return interval(share(games) / 100, len(games))


def mean_of(games, field):
    return fmean(getattr(game, field) for game in games)


def grouped(games, key):
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return groups


def show_quests(title, games):
    groups = {render(PACK.name(id)): some for id, some in grouped(games, lambda game: game.quest).items()}
    groups["All but the tutorial"] = [game for game in games if game.quest in JUDGED]
    rows = [
        [
            name,
            *(rate(cell) for cell in grouped(some, lambda game: len(game.heroes)).values()),
            f"{mean_of(some, 'rounds'):.1f}",
            f"{mean_of(some, 'decisions'):.0f}",
        ]
        for name, some in groups.items()
        if some
    ]
    show(title, ["Quest", *(f"{size} heroes" for size in SIZES), "Rounds", "Decisions"], rows)


def show_heroes(games):
    """Compared within each party size, since a hero is in more of the larger parties."""
    by_size = grouped([game for game in games if game.quest in JUDGED], lambda game: len(game.heroes)).values()
    rows = []
    for id, hero in PACK.heroes.items():
        splits = [grouped(some, lambda game, id=id: id in game.heroes) for some in by_size]
        gaps = [share(split[True]) - share(split[False]) for split in splits]
        rows.append([render(hero.name), *(f"{gap:+.1f}" for gap in (*gaps, fmean(gaps)))])
    head = ["Hero", *(f"{size} heroes" for size in SIZES), "Mean"]
    show("Win rate with a hero minus without, in points", head, rows)


def show_campaigns(campaigns):
    show_quests(f"Whole campaigns, {len(campaigns) // len(SIZES)} at each size", [g for c in campaigns for g in c])
    rows = []
    for place, quest in list(enumerate(CAMPAIGN))[1:]:
        after = {won: [games[place] for games in campaigns if games[place - 1].won == won] for won in (True, False)}
        members = [member for games in campaigns for member in games[place].party.members]
        outfits = zip(*((len(member.advanced), member.capacity, len(member.gear)) for member in members), strict=True)
        rates = [rate(some) if some else "no games" for some in after.values()]
        rows.append([render(PACK.name(quest)), *rates, *(f"{fmean(values):.1f}" for values in outfits)])
    head = ["Quest", "After a win", "After a loss", "Advanced actions", "Capacity", "Gear"]
    show("What a campaign party brings along", head, rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", required=True)
    parser.add_argument("--reseed", nargs="+", default=[], metavar="QUEST=SEED", help="other seeds for single quests")
    parser.add_argument("--games", type=int, default=100, help="for each quest and party size")
    parser.add_argument("--bot", default="smart")
    parser.add_argument("--difficulty", default="normal", choices=list(PACK.difficulties))
    parser.add_argument("--quests", nargs="+", default=list(PACK.quests), choices=list(PACK.quests))
    parser.add_argument("--campaigns", action="store_true", help="play whole campaigns, smart and on normal")
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--journal", type=Path, help="a folder to resume a run from; empty it after any change")
    asked = parser.parse_args()
    journal = asked.journal and asked.journal / f"{asked.seed}-{asked.bot}-{asked.difficulty}.jsonl"
    if journal:
        journal.parent.mkdir(parents=True, exist_ok=True)
    gc.freeze()
    parties = [(size, number) for size in SIZES for number in range(asked.games)]
    with ProcessPoolExecutor(asked.processes) as pool:
        if asked.campaigns:
            show_campaigns(list(pool.map(partial(play_campaign, asked.seed), parties)))
            return
        cells = [(quest, *party) for quest in asked.quests for party in parties]
        seeds = dict.fromkeys(PACK.quests, asked.seed) | dict(pair.split("=", 1) for pair in asked.reseed)
        games = play_cells(pool, partial(play_quest, seeds, asked.bot, asked.difficulty), cells, journal)
    show_quests(f"The {asked.bot} bot on {asked.difficulty}, {asked.games} games a cell", games)
    if (asked.bot, asked.difficulty) == ("smart", "normal") and set(asked.quests) & set(JUDGED):
        show_heroes(games)


if __name__ == "__main__":
    main()
