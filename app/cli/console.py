"""What the commands share: settings, and ending with a reason instead of a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

import typer

from app.kernel.errors import Refusal

if TYPE_CHECKING:
    from app.web.settings import Settings

WRONG_USE = 2
ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000
"""At Python's own 700, looking for garbage is a quarter of a server's start, and moves leave next to no cycles."""


def fail(reason: object, code: int = 1) -> NoReturn:
    typer.echo(str(reason), err=True)
    raise typer.Exit(code)


@contextmanager
def refusals_as_wrong_use() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        fail(refusal, WRONG_USE)


def read_settings() -> "Settings":
    from pydantic import ValidationError

    from app.web.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        fail("\n".join(f"TORCHTABLE_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors()))
