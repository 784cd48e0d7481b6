"""Entries from outside, as they will be stored. Cleaning what is clean changes nothing."""

from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from app.campaigns import limits
from app.campaigns.entries import Entry, Joins, Start
from app.games.quest.content.vocabulary import ACTION_KINDS
from app.kernel.errors import Refusal
from app.kernel.words import say, say_n
from app.packs.faults import printable
from app.tables.limits import clean_line

T = TypeVar("T", bound=msgspec.Struct)

_MOST_QUOTED = 200


def clean_notes(text: str) -> str:
    lines = text.strip().splitlines()
    if sum(map(len, lines)) + len(lines) - 1 > limits.NOTES_LENGTH:
        most = limits.NOTES_LENGTH
        raise Refusal(say_n("Notes can be {n} character long.", "Notes can be {n} characters long.", most))
    return "\n".join(clean_line(line, limits.NOTES_LENGTH) for line in lines)


def converted(plain: object, shape: type[T]) -> T:
    """Plain data as a record, with its text cleaned and its limits checked."""
    try:
        return msgspec.convert(_clean(plain), shape)
    except msgspec.ValidationError as error:
        raise Refusal(say("That cannot be recorded: {cause}", cause=printable(str(error)[:_MOST_QUOTED]))) from None


def cleaned(value: T) -> T:
    return converted(msgspec.to_builtins(value), type(value))


def with_ids(entry: Entry) -> Entry:
    """Every new hero has an id, and a sheet has no hero or advanced action twice."""
    if not isinstance(entry, Start):
        changes = (replace(one, id=one.id or one.name) if isinstance(one, Joins) else one for one in entry.changes)
        return replace(entry, changes=tuple(changes))
    heroes = tuple(
        replace(hero, id=hero.id or hero.name, advanced=tuple(kind for kind in ACTION_KINDS if kind in hero.advanced))
        for hero in entry.heroes
    )
    _refuse_twins(hero.id for hero in heroes)
    return replace(entry, heroes=heroes)


def _refuse_twins(ids: Iterable[str]) -> None:
    seen: set[str] = set()
    for id in ids:
        if id in seen:
            raise Refusal(say("Two heroes are, or were, called {name}. Give each a name of their own.", name=id))
        seen.add(id)


def _clean(plain: Any, key: str = "") -> Any:
    match plain:
        case str():
            return clean_notes(plain) if key == "notes" else clean_line(plain, limits.NAME_LENGTH)
        case dict():
            return {name: _clean(value, name) for name, value in plain.items()}
        case list() | tuple():
            return [_clean(value) for value in plain]
    return plain
