"""`torchtable pack …`: files for their authors, and stored packs for the operator, safely while the server runs."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import read_settings, refusals_as_wrong_use
from app.cli.options import AsJson, Limit, NewFile, Yes, as_json, write_new
from app.shelf.trial import GAMES_A_SCENARIO

pack = typer.Typer(help="Check a pack's file, or look after the packs that people keep here.", no_args_is_help=True)

Id = Annotated[str, typer.Argument(help="A pack's id, from `torchtable pack list`.")]


@pack.command()
def check(
    file: Annotated[Path, typer.Argument(help="A YAML or JSON file, or a folder of them.")],
    game: Annotated[str | None, typer.Option(help="By default, the game that it names or fits best.")] = None,
    games: Annotated[int, typer.Option(min=0, max=1000, help="For the bots, of each scenario.")] = GAMES_A_SCENARIO,
) -> None:
    """Check a pack, then let bots play it. Exits with 1 and the file, line and cause of each fault, or any dead end."""
    from app.cli import checking
    from app.shelf.folder import bases_for

    with refusals_as_wrong_use():
        bases = bases_for(game)
    raise typer.Exit(0 if checking.check(bases, file, games) else 1)


@pack.command()
def schema(game: Annotated[str | None, typer.Argument(help="The first game by default.")] = None) -> None:
    """Print a JSON Schema of a game's packs, with which a text editor completes and explains them."""
    import json

    from app.games.registry import GAMES, game_named
    from app.packs.schema import pack_schema

    with refusals_as_wrong_use():
        chosen = game_named(game or next(iter(GAMES)))
    typer.echo(json.dumps(pack_schema(chosen), indent=1))


@pack.command("list")
def list_packs(limit: Limit = 200, json: AsJson = False) -> None:
    """List people's packs. Those on one shelf are one person's."""
    from app.cli import shelves
    from app.cli.operating import with_service

    listed = with_service(lambda service: shelves.listing(service, limit))
    typer.echo(as_json(listed) if json else shelves.as_text(listed))


@pack.command()
def export(id: Id, file: NewFile) -> None:
    """Write a pack's file, as its author last saved it."""
    from app.cli import shelves
    from app.cli.operating import with_service

    write_new(file, lambda: with_service(lambda service: shelves.export(service, id)))


@pack.command()
def delete(id: Id, yes: Yes = False) -> None:
    """Delete a pack. Tables and campaigns keep their cards."""
    from app.cli import shelves
    from app.cli.operating import with_service

    if not yes:
        typer.confirm(f"Delete {with_service(lambda service: shelves.describe(service, id))}?", abort=True)
    with_service(lambda service: shelves.delete(service, id))
    typer.echo("Deleted.")


@pack.command()
def link(id: Id) -> None:
    """Print the private link to the shelf that a pack is on, for an owner who has lost it."""
    from app.cli import shelves
    from app.cli.operating import with_service

    typer.echo(with_service(lambda service: shelves.link(service, read_settings(), id)))


@pack.command()
def prune(days: Annotated[float, typer.Option(min=2, help="Without a visit.")], yes: Yes = False) -> None:
    """Delete the packs and the decks whose owners have not opened theirs for so many days."""
    from app.cli.operating import with_service

    if not yes:
        found = with_service(lambda service: service.housekeeping.count_unused(days))
        typer.confirm("Delete {} packs and {} decks?".format(*found), abort=True)
    deleted = with_service(lambda service: service.housekeeping.prune_unused(days))
    typer.echo("Packs deleted: {}. Decks deleted: {}.".format(*deleted))
