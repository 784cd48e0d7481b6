"""Real games, played beforehand by the bot, so that choosing moves costs the load generator nothing."""

from dataclasses import dataclass
from itertools import count, islice

from app.games.quest.game import QUEST
from app.games.registry import GAMES
from app.kernel import saving
from app.kernel.bots import best_bot, play_out
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.packs.reading import builtin_content
from app.tables.opening import given_seed

SEATS = 4
SETTING_OUT = SEATS
"""The first moves, in which the heroes are picked, as a lobby would have done. They are never measured."""
QUESTS = next(iter(builtin_content(QUEST).campaigns.values())).quests

# No two tables of a run play the same game, so that none finds its board in a cache that another has filled.
_seeds = count(1)


@dataclass(frozen=True)
class Game:
    id: str
    scenario: str
    seats: int
    seed: int
    moves: list[tuple[int, Answer]]
    """Who answers, and what."""
    state: bytes
    """As JSON, half way through these moves."""


def record(most=None, id=QUEST.id):
    seed, game = next(_seeds), GAMES[id]
    content = builtin_content(game)
    scenarios = [one for one in game.offer(content).scenarios if one.listed and (id != QUEST.id or one.id in QUESTS)]
    scenario = scenarios[seed % len(scenarios)]
    seats = min(SEATS, scenario.max_seats)
    match, _ = Match.start(game, content, Setup(scenario.id, (None,) * seats, {}), given_seed(seed))
    moves, states = [], []
    for decision, answer, _ in islice(play_out(match, [best_bot(game)] * seats, Chance(seed_from(str(seed)))), most):
        moves.append((decision.seat, answer))
        states.append(saving.dump(match))
    return Game(id, scenario.id, seats, seed, moves, states[len(states) // 2])


def openings(games, moves, id=QUEST.id):
    """The first moves of games that last at least as long."""
    recorded = (record(moves, id) for _ in range(20 * games))
    found = list(islice((game for game in recorded if len(game.moves) == moves), games))
    assert len(found) == games, f"Too few games last {moves} moves."
    return found


def longest(games, among):
    return sorted((record() for _ in range(among)), key=lambda game: len(game.moves))[-games:]
