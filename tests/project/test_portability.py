"""A clone must work anywhere, so no file may point at one machine's folders or at one package registry."""

import re

import pytest

from tests.project.checkout import ROOT, tracked_files

# Spelt in pieces, or this file would find itself.
FOLDERS = ["/".join(("", *parts, "")) for parts in (["work"], ["root"], ["tmp", "notes"], ["opt", "wheels"])]
OUTSIDE = "/".join(("..", "shared"))
REGISTRIES = [f"{name}.org" for name in ("pypi", "pythonhosted", "npmjs", "anaconda", "deb.debian")]
LOCAL = re.compile("|".join(rf"(?<![\w/.]){re.escape(path)}" for path in FOLDERS))
ELSEWHERE = re.compile("|".join(map(re.escape, [OUTSIDE, *REGISTRIES])))


def ties_in(text):
    return LOCAL.findall(text) + ELSEWHERE.findall(text)


@pytest.mark.parametrize("tie", [*FOLDERS, OUTSIDE, *REGISTRIES])
def test_each_kind_of_tie_is_noticed(tie):
    assert ties_in(f'see "{tie}" for more') == [tie]


def test_no_tracked_file_is_tied_to_a_machine_or_a_registry():
    ties = {str(file): ties_in((ROOT / file).read_text(encoding="latin-1")) for file in tracked_files()}
    assert "pyproject.toml" in ties
    assert {file: found for file, found in ties.items() if found} == {}
