"""The `torchtable` command. Each command imports what it needs, so that none waits for the others' libraries."""

import gc
import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import ALLOCATIONS_BETWEEN_COLLECTIONS, read_settings, refusals_as_wrong_use
from app.cli.packs import pack
from app.cli.tables import table

cli = typer.Typer(
    help="A self-hosted table for friends who live apart.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
cli.add_typer(pack, name="pack")
cli.add_typer(table, name="table")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"torchtable {version('torchtable')}")
        raise typer.Exit


@cli.callback()
def _before_any_command(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


@cli.command()
def serve(
    host: Annotated[str, typer.Option(envvar="TORCHTABLE_HOST", help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="TORCHTABLE_PORT", min=0, max=65535)] = 8000,
    workers: Annotated[
        int, typer.Option(envvar="TORCHTABLE_WORKERS", min=1, max=64, help="Processes. Several need PostgreSQL.")
    ] = 1,
) -> None:
    """Migrate the database and serve."""
    from app.cli import serving

    # Workers read their settings for themselves.
    os.environ.update(TORCHTABLE_HOST=host, TORCHTABLE_PORT=str(port))
    serving.serve(read_settings(), workers)


@cli.command()
def simulate(
    game: str,
    scenario: Annotated[str | None, typer.Option(help="The game's or the pack's first by default.")] = None,
    seats: Annotated[int | None, typer.Option(min=1, max=100, help="As many as --bot names, or the fewest.")] = None,
    bot: Annotated[str, typer.Option(help="random or smart: one name, or one per seat with commas.")] = "random",
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same games.")] = None,
    option: Annotated[list[str] | None, typer.Option(help="NAME=VALUE, once for each of the game's options.")] = None,
    own_pack: Annotated[Path | None, typer.Option("--pack", help="Play with this pack.")] = None,
    save_to: Annotated[Path, typer.Option(help="The folder for games that fail.")] = Path(),
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let bots play, without a database. Exits with 1 if a game crashes or gets stuck, and saves that game."""
    from app.cli import simulating

    with refusals_as_wrong_use():
        plan = simulating.plan(game, own_pack, scenario, seats, bot.split(","), option or [], seed)
    report = simulating.run(plan, games, save_to)
    typer.echo(report.as_json() if json else report.as_text())
    raise typer.Exit(1 if report.errors else 0)


@cli.command()
def recover(
    id: Annotated[str | None, typer.Argument(help="A table's or a campaign's id. Without it, a list.")] = None,
) -> None:
    """Print the links of a table or campaign, for when nobody who could let you in is left."""
    from app.cli import recovering
    from app.cli.operating import with_service

    typer.echo(with_service(lambda service: recovering.report(service, read_settings(), id)))


@cli.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file, or an earlier backup to replace.")]) -> None:
    """Write everything to one file, as of one moment. The server may be running."""
    from app.cli import backing_up

    typer.echo(backing_up.back_up(read_settings(), file))


@cli.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup of either kind of database.")],
    overwrite: Annotated[
        bool, typer.Option("--overwrite", "--force", help="Replace the games that are there, after backing them up.")
    ] = False,
) -> None:
    """Put a backup into the database, completely or not at all. Stop the server first."""
    from app.cli import backing_up

    typer.echo(backing_up.restore(read_settings(), file, overwrite=overwrite))


def main() -> None:
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show somebody's name must not end the command.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    cli()
