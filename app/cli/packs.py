"""`torchtable packs …`. Each command is safe while the server runs."""

from typing import Annotated

import typer

from app.cli.console import read_settings
from app.cli.tables import AsJson, Most, NewFile, Yes, as_json, write_new

packs = typer.Typer(help="List, export and delete the packs that people keep here.", no_args_is_help=True)

Id = Annotated[str, typer.Argument(help="A pack's id, from `torchtable packs list`.")]


@packs.command("list")
def list_packs(most: Most = 200, json: AsJson = False) -> None:
    """List people's packs. Those on one shelf are one person's."""
    from app.cli import shelves
    from app.cli.operating import with_service

    listed = with_service(lambda service: shelves.listing(service, most))
    typer.echo(as_json(listed) if json else shelves.as_text(listed))


@packs.command()
def export(id: Id, file: NewFile) -> None:
    """Write a pack's file, as its author last saved it."""
    from app.cli import shelves
    from app.cli.operating import with_service

    write_new(file, lambda: with_service(lambda service: shelves.export(service, id)))


@packs.command()
def delete(id: Id, yes: Yes = False) -> None:
    """Delete a pack. Tables and campaigns keep their cards."""
    from app.cli import shelves
    from app.cli.operating import with_service

    if not yes:
        typer.confirm(f"Delete {with_service(lambda service: shelves.describe(service, id))}?", abort=True)
    with_service(lambda service: shelves.delete(service, id))
    typer.echo("Deleted.")


@packs.command()
def link(id: Id) -> None:
    """Print the private link to the shelf that a pack is on, for an owner who has lost it."""
    from app.cli import shelves
    from app.cli.operating import with_service

    typer.echo(with_service(lambda service: shelves.link(service, read_settings(), id)))


@packs.command()
def prune(days: Annotated[float, typer.Option(min=2, help="Without a visit.")], yes: Yes = False) -> None:
    """Delete the packs and the decks whose owners have not opened theirs for so many days."""
    from app.cli.operating import with_service

    if not yes:
        found = with_service(lambda service: service.housekeeping.count_unused(days))
        typer.confirm("Delete {} packs and {} decks?".format(*found), abort=True)
    deleted = with_service(lambda service: service.housekeeping.prune_unused(days))
    typer.echo("Packs deleted: {}. Decks deleted: {}.".format(*deleted))
