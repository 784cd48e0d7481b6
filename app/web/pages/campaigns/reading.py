"""From the fields of a form to an entry. Rows that were left empty are no part of it."""

import datetime
import re
from collections.abc import Callable
from typing import Any, TypeAlias, get_args

from app.campaigns import entries as e
from app.campaigns.cleaning import converted
from app.campaigns.suggestions import Suggestions
from app.kernel.errors import Refusal
from app.kernel.words import Words, say
from app.packs.faults import excerpt
from app.web.pages.campaigns.drafts import Draft

Plain: TypeAlias = dict[str, Any]

ENTRY_KINDS: dict[str, type[e.Entry]] = {e.kind_of(kind): kind for kind in get_args(e.Entry)}
_CHANGE_KINDS: dict[str, type[e.Change]] = {e.kind_of(kind): kind for kind in get_args(e.Change)}
_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,2}")


class Incomplete(Refusal):
    def __init__(self, reason: Words, field: str) -> None:
        super().__init__(reason)
        self.field = field


def entry_in(draft: Draft, kind: str, known: Suggestions) -> e.Entry:
    if kind == "start":
        return sheet_in(draft, known)
    plain: Plain = {"date": _date(draft), "notes": draft.text("notes")}
    if kind == "quest":
        plain["name"] = _needed(draft, "name", say("Please give the quest a name."))
        plain |= {"outcome": _outcome(draft), "final": "final" in draft}
    if kind == "supply":
        plain["errands"] = [errands for row in draft.rows("errands") if (errands := _errands(row, known))["actions"]]
    plain["changes"] = [_change(row, known) for row in draft.rows("changes") if row.text("hero") or row.text("name")]
    return converted(plain, ENTRY_KINDS[kind])


def sheet_in(draft: Draft, known: Suggestions) -> e.Start:
    quests = [row for row in draft.rows("quests") if row.text("name")]
    plain = {
        "date": _date(draft),
        "notes": draft.text("notes"),
        "heroes": [_hero(row, known) for row in draft.rows("heroes") if _is_begun(row)],
        "quests": [{"name": row.text("name"), "outcome": _outcome(row)} for row in quests],
        "pool": [line for line in draft.text("pool").splitlines() if line.strip()],
        "supply_due": "supply_due" in draft,
    }
    return converted(plain, e.Start)


def _is_begun(hero: Draft) -> bool:
    return any([hero.text("name"), hero.text("player"), *(gear.text("name") for gear in hero.rows("gear"))])


def _hero(row: Draft, known: Suggestions) -> Plain:
    return {
        "name": _needed(row, "name", say("Please give every hero a name.")),
        "id": row.text("id"),
        "player": row.text("player"),
        "player_id": _player_id(row),
        "capacity": _number(row, "capacity", least=1) if row.text("capacity") else 1,
        "advanced": row.all("advanced"),
        "gear": [_gear(gear, known) for gear in row.rows("gear") if gear.text("name")],
        "sits_out": "sits_out" in row,
    }


def _errands(row: Draft, known: Suggestions) -> Plain:
    actions = [_action(action, known) for action in row.rows("actions") if action.text("what")]
    return {"hero": row.text("hero"), "actions": actions}


def _action(row: Draft, known: Suggestions) -> Plain:
    action: Plain = {"kind": row.text("what")}
    if action["kind"] == "trainer":
        action["action"] = _needed(row, "action", say("Say which action the trainer made advanced."))
    if action["kind"] == "smith":
        action |= {"gear": _gear(row, known) if row.text("name") else None, "discards": row.text("discards")}
    return action


def _change(row: Draft, known: Suggestions) -> Plain:
    kind = row.text("what")
    readers: dict[str, Callable[[], object]] = {
        "hero": lambda: _needed(row, "hero", say("Say which hero it is about.")),
        "to": lambda: _needed(row, "to", say("Say who gets it.")),
        "name": lambda: _needed(row, "name", say("A name is missing.")),
        "gear": lambda: _gear(row, known),
        "action": lambda: _needed(row, "action", say("Say which action it is.")),
        "by": lambda: _number(row, "by", least=-e.MOST_CAPACITY),
        "player_id": lambda: _player_id(row),
    }
    names = _CHANGE_KINDS[kind].__struct_fields__ if kind in _CHANGE_KINDS else ()
    return {"kind": kind} | {name: readers[name]() if name in readers else row.text(name) for name in names}


def _gear(row: Draft, known: Suggestions) -> Plain:
    name = _needed(row, "name", say("A name is missing."))
    if not (kind := row.text("kind") or known.kind_of(name)):
        raise Incomplete(say("Is “{gear}” a weapon, armour or an accessory?", gear=excerpt(name)), row.name("kind"))
    return {"name": name, "kind": kind}


def _player_id(row: Draft) -> str:
    """Typing another name hands the hero to that person."""
    return row.text("player_id") if row.text("player") == row.text("player_was") else ""


def _outcome(row: Draft) -> str:
    return _needed(row, "outcome", say("Say whether “{quest}” was won or lost.", quest=excerpt(row.text("name"))))


def _needed(row: Draft, name: str, otherwise: Words) -> str:
    if not row.text(name):
        raise Incomplete(otherwise, row.name(name))
    return row.text(name)


def _number(row: Draft, name: str, least: int) -> int:
    if not _WHOLE_NUMBER.fullmatch(row.text(name)) or int(row.text(name)) < least:
        raise Incomplete(
            say("Type a whole number from {least} to {most}.", least=least, most=e.MOST_CAPACITY), row.name(name)
        )
    return int(row.text(name))


def _date(draft: Draft) -> str | None:
    try:
        return datetime.date.fromisoformat(draft.text("date")).isoformat() if draft.text("date") else None
    except ValueError:
        raise Incomplete(say("Write the date as year-month-day, like 2026-03-14."), "date") from None
