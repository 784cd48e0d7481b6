"""Checking a pack: its faults, what its author should know, and what bots find when they play it."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import track

from app.kernel.words import ENGLISH, Words, join, render
from app.packs.faults import FaultyPack, printable
from app.packs.layering import Base
from app.shelf.folder import sound_pack
from app.shelf.pack import Pack
from app.shelf.trial import MISHAPS, Trial
from app.shelf.trial_process import TrialProcess
from app.shelf.trying import Budget


def check(bases: Mapping[str, Base], path: Path, games: int) -> bool:
    """Whether all is well."""
    try:
        pack = sound_pack(bases, path)
    except FaultyPack as faulty:
        typer.echo(str(faulty))
        return False
    typer.echo(f"{printable(str(path))}: “{pack.name}” is a sound pack for the game “{pack.game.id}”.")
    for line in _notes(pack):
        typer.echo(line)
    if not games:
        return True
    trial = _tried(pack, games)
    for line in _findings(pack, trial):
        typer.echo(line)
    return not trial.troubled


def _notes(pack: Pack) -> Iterator[str]:
    for doubt in pack.doubts:
        yield f"Worth a second look: {_line(' > '.join(map(str, doubt.path)))}: {_line(doubt.cause)}"
    for one in pack.verdict.left_out:
        yield f"Left out, since it does not work with this pack: the built-in “{one.id}”. {_line(one.cause)}"
    for card in pack.resolved_by_hand:
        yield f"Resolved by hand: {_line(card.name)}: {_line(join(card.by_hand, ' '))}"


def _tried(pack: Pack, games: int) -> Trial:
    console = Console(stderr=True)
    with TrialProcess(pack, games, Budget(), [ENGLISH]) as process:
        total, quiet = process.trial.planned, not console.is_terminal
        for _ in track(process.play(), "Bots are playing", total, console=console, transient=True, disable=quiet):
            pass
    return process.trial


def _findings(pack: Pack, trial: Trial) -> Iterator[str]:
    yield f"Bots played {trial.played} of {trial.planned} games{'' if trial.complete else ', and then were stopped'}."
    winner = "won" if pack.game.cooperative else "won by the first seat"
    for id, tally in trial.tallies.items():
        rate = f"{tally.won} of {tally.careful} {winner} ({tally.won / tally.careful:.0%})" if tally.careful else "-"
        yield f"  {_line(pack.edition.offer.scenario(id).name)} ({id}): {rate}"
        for trouble in tally.troubles:
            yield f"    {_line(MISHAPS[trouble.mishap])}, {trouble.games}×: {_line(trouble.cause)}"


def _line(words: Words) -> str:
    return printable(" ".join(render(words).split()))
