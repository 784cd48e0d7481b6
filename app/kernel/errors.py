"""The two ways in which a move can go wrong."""

from app.kernel.words import Words, render


class Refusal(Exception):
    """What was asked for is not allowed, and `reason` tells the player why."""

    def __init__(self, reason: Words) -> None:
        super().__init__(render(reason))
        self.reason = reason


class RuleFailure(Exception):
    """The rules or a pack are at fault: a dead end, or effects that go round for ever."""


class Runaway(RuleFailure):
    """Effects go round for ever, and `reason` says so in a player's words, naming the card where it is known."""

    def __init__(self, reason: Words, details: str = "") -> None:
        super().__init__(f"{render(reason)} {details}".strip())
        self.reason = reason
