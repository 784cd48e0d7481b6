"""Turning scores into advice."""

from collections.abc import Callable

from app.kernel.decisions import Answer, Decision
from app.kernel.game import Advice
from app.kernel.words import Words


def best(decision: Decision, score: Callable[[str], float]) -> str:
    """The id of the option that scores highest; of equals, the first."""
    return max((option.id for option in decision.options), key=score)


def advise(choice: str, reason: Words) -> Advice:
    return Advice(Answer((choice,)), reason)
