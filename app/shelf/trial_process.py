"""Bots play in a process of their own, which holds up nobody and can be ended whatever a pack makes it do."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from threading import Event, Timer
from typing import IO, Self, cast

from app.games.registry import GAMES
from app.kernel.words import Language, render, say
from app.shelf.pack import Pack
from app.shelf.trial import Outcome, Tally, Trial, Trouble, bouts_for
from app.shelf.trying import Budget, Job
from app.tables.packing import unpack

# With -P and this process's own path, it imports the same code from wherever the server was started.
_COMMAND = (sys.executable, "-P", "-c", "from app.shelf.trying import main; main()")


class TrialProcess:
    """Use it in `with`. It blocks, since asyncio has no child processes in some of its loops on Windows."""

    def __init__(self, pack: Pack, games: int, budget: Budget, languages: Sequence[Language]) -> None:
        """It plays the pack's own scenarios, or the built-in ones with its cards if it has none."""
        listed = [scenario for scenario in pack.edition.offer.scenarios if scenario.listed]
        scenarios = [scenario for scenario in listed if scenario.id in pack.own_scenarios] or listed
        game = pack.game.id if pack.game in GAMES.values() else pack.game
        self._job = Job(game, unpack(pack.edition.packed), bouts_for(scenarios, games), budget)
        self._languages = languages
        self._stopped, self._too_slow = Event(), Event()
        self.trial = Trial("playing", len(self._job.bouts), tallies={scenario.id: Tally() for scenario in scenarios})

    def __enter__(self) -> Self:
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        self._process = subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, stderr=nowhere, env=environment)
        self._deadline = _after(self._job.budget.seconds, self.stop)
        return self

    def __exit__(self, *exception: object) -> None:
        self._deadline.cancel()
        self.stop()
        with suppress(OSError), self._process:
            pass

    def stop(self) -> None:
        """From any thread."""
        self._stopped.set()
        self._process.kill()

    def play(self) -> Iterator[Trial]:
        """Gives `trial` after each game. At the end its state is "done", with fewer games if time ran out."""
        with suppress(OSError), cast(IO[bytes], self._process.stdin) as feed:
            pickle.dump(self._job, feed)
        for bout in self._job.bouts:
            if (outcome := self._next_outcome()) is None:
                break
            cause = {language.code: render(outcome.cause, language) for language in self._languages}
            self.trial.count(bout, outcome.won, Trouble(outcome.mishap, cause) if outcome.mishap else None)
            yield self.trial
        self.trial.state = "done"

    def _next_outcome(self) -> Outcome | None:
        if self._stopped.is_set():
            return None
        patience = _after(self._job.budget.seconds_a_game, self._give_up)
        try:
            return cast(Outcome, pickle.load(cast(IO[bytes], self._process.stdout)))
        except (EOFError, pickle.UnpicklingError):
            return self._last_words()
        finally:
            patience.cancel()

    def _give_up(self) -> None:
        self._too_slow.set()
        self.stop()

    def _last_words(self) -> Outcome | None:
        if self._too_slow.is_set():
            return Outcome(mishap="slow", cause=say("One game took so long that the bots were stopped."))
        if self._stopped.is_set() or self._process.wait() == 0:
            return None
        self._stopped.set()
        return Outcome(
            mishap="crash", cause=say("The bots stopped in the middle of a game, perhaps for lack of memory.")
        )


def _after(seconds: float, action: Callable[[], None]) -> Timer:
    timer = Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer
