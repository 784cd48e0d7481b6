"""Forms without a server."""

from functools import cache

import msgspec

from app.games.quest.game import QUEST
from app.kernel.words import ENGLISH, render
from app.packs.checking import check
from app.packs.forms.filling import Tongues
from app.packs.forms.workbench import Workbench
from app.packs.layering import Base
from app.packs.reading import builtin_content, merge_files

TONGUES = Tongues(ENGLISH, ["en", "de"])


@cache
def base():
    return Base(QUEST, builtin_content(QUEST))


def judged(**pack):
    return check({"quest": base()}, merge_files({"pack.json": msgspec.json.encode({"name": "Test", **pack})}))


@cache
def empty_bench(section):
    return Workbench(judged(), section)


def notes_of(draft, kind="faults"):
    """By the name of the field beside which they stand."""
    return {field.name: render(note) for field in draft.root.walk() for note in getattr(field, kind)}
