"""`torchtable table …`. Each command is safe while the server runs."""

from typing import Annotated

import typer

from app.cli.console import fail, read_settings
from app.cli.options import AsJson, Limit, NewFile, Yes, as_json, write_new

table = typer.Typer(help="List, export and delete tables and campaigns.", no_args_is_help=True)

Id = Annotated[str, typer.Argument(help="A table's or a campaign's id, from `torchtable table list`.")]


@table.command("list")
def list_tables(limit: Limit = 200, json: AsJson = False) -> None:
    """List tables and campaigns."""
    from app.cli import managing
    from app.cli.operating import with_service

    listed = with_service(lambda service: managing.listing(service, limit))
    typer.echo(as_json(listed) if json else managing.as_text(listed))


@table.command()
def export(id: Id, file: NewFile) -> None:
    """Write a table or a campaign as a file that any Torchtable imports. It holds the game's secrets."""
    from app.cli import managing
    from app.cli.operating import with_service

    write_new(file, lambda: with_service(lambda service: managing.export(service, id), games=True))


@table.command()
def delete(id: Id, yes: Yes = False) -> None:
    """Delete a table, or a campaign with all its tables. Only a backup brings it back."""
    from app.cli import managing
    from app.cli.operating import with_service

    if not yes:
        typer.confirm(f"Delete {with_service(lambda service: managing.describe(service, id))}?", abort=True)
    with_service(lambda service: managing.delete(service, id), games=True)
    typer.echo("Deleted.")


@table.command()
def prune(
    days: Annotated[float | None, typer.Option(min=0, help="TORCHTABLE_PRUNE_AFTER_DAYS by default.")] = None,
) -> None:
    """Delete the lobbies that were never started and that nobody has visited for so many days. Never a campaign."""
    from app.cli.operating import with_service

    idle = read_settings().prune_after_days if days is None else days
    if days is None and not idle:
        fail("Pruning is turned off here. Say how old a lobby must be with --days.")
    typer.echo(f"Abandoned lobbies deleted: {with_service(lambda service: service.housekeeping.prune(idle))}")
