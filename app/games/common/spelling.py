"""What somebody who mistyped a name most likely meant."""

from collections.abc import Iterable
from unicodedata import normalize

from rapidfuzz import fuzz, process

_MOST_COMPARED = 60
_LEAST_ALIKE = 60
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def nearest(word: object, choices: Iterable[object], least_alike: int = _LEAST_ALIKE) -> str | None:
    typed = normalize("NFKC", str(word)[:_MOST_COMPARED])
    names = sorted(map(str, choices))
    found = process.extractOne(typed, names, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=least_alike)
    return found[0] if found else None


def folded(text: str) -> str:
    """Without case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, normalize("NFKD", text.casefold())))


def spellings(text: str) -> set[str]:
    """Folded, and also as a keyboard without umlauts has it."""
    return {folded(text), folded(normalize("NFC", text).casefold().translate(_UMLAUTS))}
