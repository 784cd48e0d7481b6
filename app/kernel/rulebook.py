"""A game's rules as players read them, under the numbers that the log links to."""

from dataclasses import dataclass

from app.kernel.words import Words


@dataclass(frozen=True)
class Rule:
    id: str
    title: Words
    text: Words | None = None
    ruling: Words | None = None
    """What we decided where the rules that the game follows are silent. Shown as ours."""


@dataclass(frozen=True)
class Chapter:
    title: Words
    rules: tuple[Rule, ...]


@dataclass(frozen=True)
class Reminder:
    """One point of a game's refresher, which fits one screen and is for those who have played before."""

    title: Words
    text: Words
    rule: str
    icon: str
