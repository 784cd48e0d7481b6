"""The process in which bots play a pack. `TrialProcess` starts it, hands it a job and reads its outcomes."""

import faulthandler
import pickle
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from app.games.registry import GAMES
from app.kernel import saving
from app.kernel.bots import best_bot, play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.errors import Refusal, RuleFailure
from app.kernel.match import AnyGame, Match
from app.kernel.setups import Setup
from app.kernel.words import say
from app.packs.faults import printable
from app.shelf.trial import Bout, Outcome

MOST_DECISIONS = 3000
"""In one game. The built-in ones take a few hundred."""
MOST_MEMORY = 2**30
_MOST_QUOTED = 300


@dataclass(frozen=True)
class Budget:
    cpu_seconds: float = 60
    """After these, no further game begins."""
    seconds_a_game: float = 60
    seconds: float = 240
    """On the clock. After either, the process is ended whatever it is doing."""


@dataclass(frozen=True)
class Job:
    game: AnyGame | str
    """A built-in one goes by its id, since not all of it can be pickled."""
    content: bytes
    bouts: Sequence[Bout]
    budget: Budget


def outcomes(job: Job) -> Iterator[Outcome]:
    game = GAMES[job.game] if isinstance(job.game, str) else job.game
    content = saving.load_content(game, job.content)
    for bout in job.bouts:
        if time.process_time() >= job.budget.cpu_seconds:
            return
        try:
            yield _play(game, content, bout)
        except (RuleFailure, Refusal) as failure:
            yield Outcome(mishap="stuck", cause=getattr(failure, "reason", None) or _quoted(str(failure)))
        except Exception as error:
            yield Outcome(mishap="crash", cause=_quoted(f"{type(error).__name__}: {error}"))


def _play(game: AnyGame, content: object, bout: Bout) -> Outcome:
    seed, bot = f"trial/{bout.scenario}/{bout.number}", best_bot(game) if bout.careful else random_bot
    match, _ = Match.start(game, content, Setup(bout.scenario, (None,) * bout.seats), seed_from(seed))
    for _, _, move in islice(play_out(match, [bot] * bout.seats, Chance(seed_from(f"{seed}/bots"))), MOST_DECISIONS):
        for event in move.events:
            event.line(content)  # A table would write it in the log.
    if broken := next(iter(game.check(match.board)), None):
        raise ValueError(broken)
    if match.result is not None:
        return Outcome(won=0 in match.result.winners)
    if not bout.careful:
        return Outcome()  # Playing at random, one can dawdle for ever in a game that is sound.
    cause = say("After {n} decisions, the game was neither won nor lost.", n=MOST_DECISIONS)
    return Outcome(mishap="endless", cause=cause)


def _quoted(text: str) -> str:
    return printable(text[:_MOST_QUOTED])


def main() -> None:
    job: Job = pickle.load(sys.stdin.buffer)
    # In case the server is no longer there to end it.
    faulthandler.dump_traceback_later(job.budget.seconds, exit=True)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    for outcome in outcomes(job):
        pickle.dump(outcome, sys.stdout.buffer)
        sys.stdout.buffer.flush()
