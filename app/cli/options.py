"""What the commands that list, export and delete have in common."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from app.cli.console import fail

Limit = Annotated[int, typer.Option(min=1, max=1_000_000, help="How many, the latest change first.")]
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
