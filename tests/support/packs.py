"""The guide's example pack, and judging packs against the built-in one."""

import re
from functools import cache

from app.games.quest.game import QUEST
from app.kernel.words import render
from app.packs.checking import check
from app.packs.layering import Base
from app.packs.reading import builtin_content, merge_files
from tests.support.server import ROOT
from tests.support.toy_game import TOY, TOY_CONTENT

GUIDE = (ROOT / "docs" / "packs.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1]


@cache
def bases():
    return {"quest": Base(QUEST, builtin_content(QUEST)), "toy": Base(TOY, TOY_CONTENT)}


def judged(text, file="mill.yaml"):
    return check(bases(), merge_files({file: text.encode()}))


def faults_of(verdict):
    return [render(fault.words) for fault in verdict.faults]


def edited(text, right, wrong):
    assert right in text
    return text.replace(right, wrong, 1)
