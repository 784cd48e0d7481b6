"""What a form is told when its entry is not recorded. Whatever was typed stays where it is."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

from starlette.responses import HTMLResponse, Response

from app.campaigns.campaign import Page
from app.campaigns.editing import Outdated, Warned
from app.campaigns.sheet import Breach
from app.kernel.errors import Refusal
from app.kernel.words import Words, render
from app.tables.errors import status_of
from app.web.pages.campaigns.drafts import Draft
from app.web.pages.campaigns.reading import Incomplete

T = TypeVar("T")


@dataclass(frozen=True)
class Verdict:
    status: int = 200
    reason: Words | None = None
    field: str = ""
    breaches: Sequence[Breach] = ()
    newer: Page | None = None

    @classmethod
    def of(cls, refusal: Refusal) -> "Verdict":
        return cls(
            status_of(refusal),
            refusal.reason,
            refusal.field if isinstance(refusal, Incomplete) else "",
            refusal.breaches if isinstance(refusal, Warned) else (),
            refusal.page if isinstance(refusal, Outdated) else None,
        )

    def alone(self, html: str) -> Response:
        """For the form's script, which leaves the fields as they are. The header tells it from a proxy's error."""
        return HTMLResponse(html, self.status, {"x-verdict": "yes"})

    @property
    def consent(self) -> str:
        """Stands for exactly these warnings, so that insisting never passes over one that was not shown."""
        told = "\n".join(render(breach.words) for breach in self.breaches)
        return blake2b(told.encode(), digest_size=8).hexdigest()


async def insisting(draft: Draft, save: Callable[[bool], Awaitable[T]]) -> T:
    try:
        return await save(False)
    except Warned as warned:
        if draft.text("insist") != Verdict.of(warned).consent:
            raise
    return await save(True)


def wants_another_row(draft: Draft) -> bool:
    """Without a script, a button that adds a row sends the form, and gets it back with that row."""
    rows, _, what = draft.text("add").partition(" ")
    if rows:
        draft.add_row(rows, what=what)
    return bool(rows)
