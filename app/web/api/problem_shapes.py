"""What the API refuses with."""

from typing import NotRequired

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12


class FieldError(TypedDict):
    field: str
    cause: str


class PackFault(TypedDict):
    file: str
    line: int | None
    cause: str
    suggestion: str | None


class Breach(TypedDict):
    text: str
    rule: str | None


class Problem(TypedDict):
    """RFC 9457.

    A 409 has `recorded` for a decision that is no longer open, and `breaches` or `revision` for a campaign's entry.
    A 422 may have `errors`, or `faults` for a pack.
    """

    type: str
    title: str
    status: int
    detail: str
    recorded: NotRequired[bool]
    breaches: NotRequired[list[Breach]]
    revision: NotRequired[int]
    errors: NotRequired[list[FieldError]]
    faults: NotRequired[list[PackFault]]
