"""Real quests, played beforehand by the bot, so that choosing moves costs the load generator nothing."""

from dataclasses import dataclass
from itertools import count, islice

from app.games.quest.game import QUEST
from app.kernel import saving
from app.kernel.bots import best_bot, play_out
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.packs.reading import builtin_content
from app.tables.opening import given_seed

SEATS = 4
SETTING_OUT = SEATS
"""The first moves, in which the heroes are picked, as a lobby would have done. They are never measured."""
PACK = builtin_content(QUEST)
QUESTS = next(iter(PACK.campaigns.values())).quests

# No two tables of a run play the same game, so that none finds its board in a cache that another has filled.
_seeds = count(1)


@dataclass(frozen=True)
class Game:
    quest: str
    seed: int
    moves: list[tuple[int, tuple[str, ...]]]
    """Who answers, and what."""
    state: bytes
    """As JSON, half way through these moves."""


def record(most=None):
    seed = next(_seeds)
    quest = QUESTS[seed % len(QUESTS)]
    match, _ = Match.start(QUEST, PACK, Setup(quest, (None,) * SEATS, {}), given_seed(seed))
    moves, states = [], []
    for decision, answer, _ in islice(play_out(match, [best_bot(QUEST)] * SEATS, Chance(seed_from(str(seed)))), most):
        moves.append((decision.seat, answer.options))
        states.append(saving.dump(match))
    return Game(quest, seed, moves, states[len(states) // 2])


def openings(games, moves):
    """The first moves of games that last at least as long."""
    recorded = (record(moves) for _ in range(20 * games))
    found = list(islice((game for game in recorded if len(game.moves) == moves), games))
    assert len(found) == games, f"Too few quests last {moves} moves."
    return found


def longest(games, among):
    return sorted((record() for _ in range(among)), key=lambda game: len(game.moves))[-games:]
