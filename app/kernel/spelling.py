"""What somebody who mistyped a name most likely meant."""

from collections.abc import Iterable
from unicodedata import normalize

from rapidfuzz import fuzz, process

_MOST_COMPARED = 60
_LEAST_ALIKE = 60


def nearest(word: object, choices: Iterable[object]) -> str | None:
    typed = normalize("NFKC", str(word)[:_MOST_COMPARED])
    names = sorted(map(str, choices))
    found = process.extractOne(typed, names, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=_LEAST_ALIKE)
    return found[0] if found else None
