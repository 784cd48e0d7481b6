"""`torchtable tables …`. Each command is safe while the server runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import fail, read_settings

tables = typer.Typer(help="List, export and delete tables and campaigns.", no_args_is_help=True)

Id = Annotated[str, typer.Argument(help="A table's or a campaign's id, from `torchtable tables list`.")]
Most = Annotated[int, typer.Option(min=1, max=1_000_000, help="How many, the latest change first.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print a JSON array.")]
NewFile = Annotated[Path, typer.Argument(help="A new file.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


def as_json(listed: object) -> str:
    from json import dumps

    import msgspec

    return dumps(msgspec.to_builtins(listed))


def write_new(file: Path, export: Callable[[], bytes]) -> None:
    from app.cli.operating import failures_in_one_line

    if file.exists():
        fail(f"{file} exists, and is left alone. Choose another name.")
    exported = export()
    with failures_in_one_line():
        file.write_bytes(exported)
    typer.echo(f"Wrote {file}.")


@tables.command("list")
def list_tables(most: Most = 200, json: AsJson = False) -> None:
    """List tables and campaigns."""
    from app.cli import managing
    from app.cli.operating import with_service

    listed = with_service(lambda service: managing.listing(service, most))
    typer.echo(as_json(listed) if json else managing.as_text(listed))


@tables.command()
def export(id: Id, file: NewFile) -> None:
    """Write a table or a campaign as a file that any Torchtable imports. It holds the game's secrets."""
    from app.cli import managing
    from app.cli.operating import with_service

    write_new(file, lambda: with_service(lambda service: managing.export(service, id), games=True))


@tables.command()
def delete(id: Id, yes: Yes = False) -> None:
    """Delete a table, or a campaign with all its tables. Only a backup brings it back."""
    from app.cli import managing
    from app.cli.operating import with_service

    if not yes:
        typer.confirm(f"Delete {with_service(lambda service: managing.describe(service, id))}?", abort=True)
    with_service(lambda service: managing.delete(service, id), games=True)
    typer.echo("Deleted.")


@tables.command()
def prune(
    days: Annotated[float | None, typer.Option(min=0, help="TORCHTABLE_PRUNE_AFTER_DAYS by default.")] = None,
) -> None:
    """Delete the lobbies that were never started and that nobody has visited for so many days. Never a campaign."""
    from app.cli.operating import with_service

    idle = read_settings().prune_after_days if days is None else days
    if days is None and not idle:
        fail("Pruning is turned off here. Say how old a lobby must be with --days.")
    typer.echo(f"Abandoned lobbies deleted: {with_service(lambda service: service.housekeeping.prune(idle))}")
