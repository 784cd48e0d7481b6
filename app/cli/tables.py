"""`torchtable tables …`. Each command is safe while the server runs."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import fail, read_settings

tables = typer.Typer(help="List, export and delete tables and campaigns.", no_args_is_help=True)

Id = Annotated[str, typer.Argument(help="A table's or a campaign's id, from `torchtable tables list`.")]


@tables.command("list")
def list_tables(
    most: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many, the latest change first.")] = 200,
    json: Annotated[bool, typer.Option("--json", help="Print a JSON array.")] = False,
) -> None:
    """List tables and campaigns."""
    from json import dumps

    import msgspec

    from app.cli import managing
    from app.cli.operating import with_service

    listed = with_service(lambda service: managing.listing(service, most))
    typer.echo(dumps(msgspec.to_builtins(listed)) if json else managing.as_text(listed))


@tables.command()
def export(id: Id, file: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Write a table or a campaign as a file that any Torchtable imports. It holds the game's secrets."""
    from app.cli import managing
    from app.cli.operating import failures_in_one_line, with_service

    if file.exists():
        fail(f"{file} exists, and is left alone. Choose another name.")
    exported = with_service(lambda service: managing.export(service, id), games=True)
    with failures_in_one_line():
        file.write_bytes(exported)
    typer.echo(f"Wrote {file}.")


@tables.command()
def delete(id: Id, yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False) -> None:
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
