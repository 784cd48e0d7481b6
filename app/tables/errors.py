"""The ways in which the service refuses. A plain `Refusal` means that the input is not allowed."""

from app.kernel.errors import Refusal
from app.kernel.words import Words, say


class Unidentified(Refusal):
    """No token or cookie, or one that opens nothing."""


class Forbidden(Refusal):
    """Somebody else could do this."""


class Missing(Refusal):
    """There is no such thing."""


class Conflict(Refusal):
    """Not as things stand now."""


class SomebodyElse(Conflict):
    """Following this link would cost the browser its own place in the group."""


class DecisionClosed(Conflict):
    def __init__(self, recorded: bool) -> None:
        if recorded:
            super().__init__(say("That decision is no longer open. Your answer to it was recorded."))
        else:
            super().__init__(say("That decision is no longer open. No answer of yours was recorded."))
        self.recorded = recorded


class TooLarge(Refusal):
    """Past a stated limit of size."""


class TooFast(Refusal):
    """Past a stated limit of rate."""


class RuleCrash(Refusal):
    """The rules or a bot raised. Nothing was stored."""

    def __init__(self, reason: Words | None = None) -> None:
        super().__init__(reason or say("The rules ran into a fault, so nothing has changed. Try something else."))


_STATUSES = {
    Unidentified: 401,
    Forbidden: 403,
    Missing: 404,
    Conflict: 409,
    TooLarge: 413,
    TooFast: 429,
    RuleCrash: 500,
}


def status_of(refusal: Refusal) -> int:
    """The HTTP status that says the same."""
    return next((status for kind, status in _STATUSES.items() if isinstance(refusal, kind)), 422)
