"""Bots playing many games, and the evidence when one goes wrong."""

import secrets
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import typer
from rich.console import Console
from rich.progress import track

from app.games.registry import game_named
from app.kernel import saving
from app.kernel.bots import bot_named, play_out
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer, Decision
from app.kernel.errors import Refusal, RuleFailure
from app.kernel.game import Bot
from app.kernel.match import AnyGame, AnyMatch, Match, Outcome
from app.kernel.setups import Setup
from app.kernel.words import say
from app.packs.reading import builtin_content
from app.shelf.folder import bases_for, sound_pack
from app.tables.moves import packed_events

MOST_SAVED = 5
_MOST_MOVES_SAVED = 5000


@dataclass(frozen=True)
class Plan:
    game: AnyGame
    content: object
    setup: Setup
    bot_names: Sequence[str]
    bots: Sequence[Bot[Any, Any]]
    seed: str

    def start(self, number: int) -> tuple[AnyMatch, Outcome]:
        return Match.start(self.game, self.content, self.setup, seed_from(f"{self.seed}/{number}"))

    def moves(self, match: AnyMatch, number: int) -> Iterator[tuple[Decision, Answer, Outcome]]:
        yield from play_out(match, self.bots, Chance(seed_from(f"{self.seed}/{number}/bots")))
        if broken := next(iter(self.game.check(match.board)), None):
            raise RuleFailure(f"The final state is not sound: {broken}")


class Report(msgspec.Struct):
    game: str
    scenario: str
    bots: Sequence[str]
    seed: str
    games: int
    wins: list[int]
    finished: int = 0
    errors: int = 0
    decisions: int = 0
    seconds: float = 0
    endings: dict[str, int] = {}
    saved: list[str] = []

    def as_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def as_text(self) -> str:
        seats = enumerate(zip(self.bots, self.wins, strict=True))
        lines = [
            f"{self.game}, {self.scenario}, seed {self.seed}",
            f"{self.finished} of {self.games} games finished in {self.seconds:.1f} s, with {self.errors} errors",
            f"{self.decisions / self.games:.0f} decisions a game",
            *(f"seat {seat} ({bot}) won {wins} ({wins / self.games:.0%})" for seat, (bot, wins) in seats),
            *(f"ended in {ending}: {count}" for ending, count in sorted(self.endings.items())),
            *(f"a failing game is in {path}" for path in self.saved),
        ]
        return "\n".join(lines)


def plan(
    game_id: str,
    pack: Path | None,
    scenario_id: str | None,
    seats: int | None,
    bot_names: Sequence[str],
    options: Sequence[str],
    seed: str | None,
) -> Plan:
    game = game_named(game_id)
    own = None if pack is None else sound_pack(bases_for(game.id), pack)
    content = own.content if own else builtin_content(game)
    offer = game.offer(content)
    scenario = offer.scenario(scenario_id or (own.first_scenario if own else None))
    if not scenario.listed:
        raise Refusal(say("{name} can only be played in a campaign.", name=scenario.name))
    count = seats or (len(bot_names) if len(bot_names) > 1 else scenario.min_seats)
    names = [name.strip() for name in bot_names] * (count if len(bot_names) == 1 else 1)
    if len(names) != count:
        raise Refusal(say("Name one bot, or one for each of the {count} seats.", count=count))
    chosen = {name: value for name, _, value in (option.partition("=") for option in options)}
    setup = offer.complete(Setup(scenario.id, (None,) * count, chosen))
    bots = [bot_named(game, name) for name in names]
    return Plan(game, content, setup, names, bots, secrets.token_hex(4) if seed is None else seed)


def run(plan: Plan, games: int, folder: Path) -> Report:
    report = Report(plan.game.id, plan.setup.scenario, plan.bot_names, plan.seed, games, [0] * len(plan.bots))
    console, began = Console(stderr=True), time.perf_counter()
    for number in track(range(games), "Playing", console=console, transient=True, disable=not console.is_terminal):
        try:
            _play(plan, number, report)
        except Exception as error:
            report.errors += 1
            if report.errors <= MOST_SAVED:
                _keep_evidence(plan, number, error, folder, report)
    report.seconds = round(time.perf_counter() - began, 3)
    return report


def _play(plan: Plan, number: int, report: Report) -> None:
    match, _ = plan.start(number)
    for _move in plan.moves(match, number):
        report.decisions += 1
    if (result := match.result) is not None:
        report.finished += 1
        report.endings[result.ending] = report.endings.get(result.ending, 0) + 1
        for seat in result.winners:
            report.wins[seat] += 1


def _keep_evidence(plan: Plan, number: int, error: Exception, folder: Path, report: Report) -> None:
    failure = "".join(traceback.format_exception(error))
    typer.echo(f"Game {number} failed:\n{failure}", err=True)
    if (recording := _recorded(plan, number, failure)) is None:
        typer.echo("It failed before its first decision, so there is no game to save.", err=True)
        return
    path = folder / f"{plan.game.id}-{seed_from(plan.seed).hex()[:8]}-{number}.json"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(recording)
    except OSError as trouble:
        typer.echo(f"It could not be saved: {trouble}", err=True)
    else:
        report.saved.append(str(path))


def _recorded(plan: Plan, number: int, failure: str) -> bytes | None:
    """The same game once more, keeping every state, which would slow down the games that go well."""
    from app.tables import archive
    from app.tables.library import Edition
    from app.tables.packing import pack

    def saved(kind: Any, match: AnyMatch, outcome: Outcome, **more: Any) -> archive.SavedMove:
        events, state = packed_events(match.game, outcome.events), pack(saving.dump(match))
        more |= {"revealing": outcome.revealing, "opens_turn": any(asked.opens_turn for asked in match.decisions)}
        return archive.SavedMove(kind, events=events, state=state, **more)

    moves = []
    with suppress(Exception):
        match, outcome = plan.start(number)
        moves.append(saved("start", match, outcome))
        for decision, answer, outcome in plan.moves(match, number):
            moves.append(saved("answer", match, outcome, seat=decision.seat, answer=answer))
            if len(moves) == _MOST_MOVES_SAVED:
                break
    edition = Edition.of(plan.game, plan.content)
    return archive.write(edition, plan.setup, moves, seeded=True, failure=failure) if moves else None
