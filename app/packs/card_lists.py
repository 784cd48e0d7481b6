"""Plain lists of cards, a line for each, as people type them and other programs write them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from app.games.common.spelling import folded, spellings
from app.kernel.lists import Counts, ListRules, by_section, checked_counts
from app.kernel.words import Language, Words, render, say
from app.packs.faults import Unreadable, excerpt

MOST_CHARACTERS = 50_000
MOST_LINES = 1_000
LONGEST_LINE = 300
MOST_SUGGESTIONS = 60
"""Looking for one is what takes time."""

# Not a spreadsheet's #N/A or #REF!, which stands where a count should.
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!N/?[AV]\b|[A-Z/0]+[!?])|//)")
_BULLET = re.compile(r"^(?:[-*+•·–—>]\s*)+|^\d+[.)]\s+(?=\d|.*[x×]\s?\d+$)")
_NUMBERED = re.compile(r"\d+[.)]\s")
_COUNT = r"(?P<count>\d{1,9})(?:[.,]0+)?"
_GAP = r"[\s,;:|\"'–—-]"
_FORMS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_GAP}*[x×]?{_COUNT}\s?[x×*]?{_GAP}+(?P<name>.+)",
        rf"{_COUNT}[x×*](?P<name>.+)",
        rf"(?P<name>.+?){_GAP}*[\s,;:|(\[][x×*]?\s?{_COUNT}\s?[x×]?[)\]]?{_GAP}*",
        rf"{_COUNT}(?P<name>\D.*)",
    )
)
_MARKED_HEADING = re.compile(r"(?!\W*\d)(?:\[.*\]|[=_~*-]{2,}.*[=_~*-]{2,}|\D*:)")
_LABEL = re.compile(r"(?P<label>[^:]+):(?P<rest>.+)")
# What lists from elsewhere call their parts and columns.
_PARTS = "deck main maindeck mainboard decklist deckliste list liste total gesamt summe cards karten"
_KINDS = "equipment ausrustung resources ressourcen instants spells"
_COLUMNS = "name count quantity qty amount copies anzahl menge"
_LEFT_OUT = ("sideboard", "sidedeck", "side", "maybeboard")
_TITLES = ("name", "deck", "deckname", "title", "titel")


@dataclass(frozen=True)
class Miss:
    """A line that could not be read."""

    line: int
    cause: Words
    suggestion: str | None = None
    """The line as it was probably meant."""


@dataclass
class Reading:
    name: str = ""
    cards: Counts = field(default_factory=dict)
    misses: list[Miss] = field(default_factory=list)


class Notation:
    """Reads names in all of these languages, and writes the first."""

    def __init__(self, rules: ListRules, languages: Sequence[Language]) -> None:
        self._rules, self._language = rules, languages[0]
        self._ids: dict[str, str] = {folded(id): id for id in rules.listables}
        self._spelling: dict[str, str] = {}
        self._headings = {*_PARTS.split(), *_KINDS.split(), *_COLUMNS.split()}
        for language in reversed(languages):
            for card in rules.listables.values():
                name = render(card.name, language)
                for key in spellings(name):
                    self._ids[key], self._spelling[key] = card.id, name
                self._headings.update(map(folded, render(card.section, language).split()))
        self._ids.pop("", None)

    def write(self, name: str, cards: Counts) -> str:
        parts = [f"# {name}"] if name else []
        for section, listed in by_section(self._rules, cards):
            heading = f"{render(section, self._language)} ({sum(cards[card.id] for card in listed)})"
            parts.append("\n".join([heading, *(f"{cards[card.id]} {self._name(card.id)}" for card in listed)]))
        if unknown := [f"{n} {id}" for id, n in cards.items() if id not in self._rules.listables]:
            parts.append("\n".join(unknown))
        return "\n\n".join(parts) + "\n"

    def read(self, text: str) -> Reading:
        """Every line is a card, a heading, a comment or a miss. Raises a refusal beyond the limits."""
        reading, cards, left_out = Reading(), Counter[str](), False
        for place, (number, whole) in enumerate(_lines(text)):
            line = _BULLET.sub("", _COMMENT.split(whole)[0].strip())
            if folded(line or whole).rstrip("0123456789") in _LEFT_OUT:
                left_out = True
            elif (found := self._card_in(line)) and left_out:
                reading.misses.append(Miss(number, say("This game has no sideboard.")))
            elif found:
                cards[found[0]] += found[1]
            elif place == 0 and (title := self._title_in(whole)):
                reading.name = title
            elif self._is_heading(line):
                left_out = False
            elif line and not _MARKED_HEADING.fullmatch(whole):
                reading.misses.append(self._miss(number, line, len(reading.misses) < MOST_SUGGESTIONS))
        reading.cards = checked_counts({id: n for id, n in cards.items() if n})
        return reading

    def _name(self, id: str) -> str:
        """Its id, where its name would be read as another card."""
        name = render(self._rules.listables[id].name, self._language)
        return name if self._card_in(f"1 {name}") == (id, 1) and not _COMMENT.search(name) else id

    def _card_in(self, line: str) -> tuple[str, int] | None:
        return next(
            ((self._ids[key], n) for name, n in self._readings(line) if (key := folded(name)) in self._ids), None
        )

    def _readings(self, line: str) -> Iterator[tuple[str, int]]:
        """The names and counts that a line could stand for. The last is the one to quote if none is a card."""
        if _NUMBERED.match(line):
            return
        if (labelled := _LABEL.fullmatch(line)) and self._is_heading(labelled["label"]):
            line = labelled["rest"].strip()
        yield line, 1
        yield from ((found["name"], int(found["count"])) for form in _FORMS[::-1] if (found := form.fullmatch(line)))

    def _is_heading(self, line: str) -> bool:
        """Its words are all those of headings, in the singular or the plural."""
        words = [folded(word) for word in re.findall(r"[^\W\d_]+", line)]
        return bool(words) and all(not self._headings.isdisjoint(_plurals(word)) for word in words)

    def _title_in(self, line: str) -> str | None:
        bare = line.strip("#/=*_[]\"',; \t")
        if (labelled := _LABEL.fullmatch(bare)) and folded(labelled["label"]) in _TITLES:
            return labelled["rest"].strip()
        if _COMMENT.match(line):
            return None if self._is_heading(bare) else bare
        counted = any(form.fullmatch(line) for form in _FORMS)
        return None if counted or self._is_heading(bare) or self._near(folded(bare)) else bare

    def _near(self, key: str, likeness: float = 0.75) -> str | None:
        return next((self._spelling[found] for found in get_close_matches(key, self._spelling, 1, likeness)), None)

    def _miss(self, number: int, line: str, suggest: bool) -> Miss:
        if _NUMBERED.match(line):
            cause = say("“{line}” may be a number of copies or a numbered line.", line=excerpt(line))
            return Miss(number, cause)
        *_, (name, count) = self._readings(line)
        name, key = name.strip(" \"',;|*") or line, folded(name)
        # The start of a name, or a whole one with something more, is too unlike it to be near.
        parts = (spelt for other, spelt in self._spelling.items() if other.startswith(key) or other in key)
        meant = (self._near(key) or next(parts, None) or self._near(key, 0.6)) if suggest and len(key) > 3 else None
        return Miss(number, say("There is no card “{name}”.", name=excerpt(name)), meant and f"{count} {meant}")


def mended(text: str, misses: Sequence[Miss]) -> str:
    """The text with every suggestion in its line's place."""
    suggested = {miss.line: miss.suggestion for miss in misses}
    return "\n".join(suggested.get(number) or line for number, line in enumerate(text.splitlines(), 1))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    lines = text[: MOST_CHARACTERS + 1].splitlines()
    if len(text) > MOST_CHARACTERS or len(lines) > MOST_LINES:
        raise Unreadable(say("A list has up to {n} lines and {most} characters.", n=MOST_LINES, most=MOST_CHARACTERS))
    for number, raw in enumerate(lines, 1):
        visible = "".join(sign for sign in unicodedata.normalize("NFKC", raw) if unicodedata.category(sign) != "Cf")
        line = " ".join(visible.split())
        if len(line) > LONGEST_LINE and not _COMMENT.match(line):
            raise Unreadable(say("A line has up to {n} characters.", n=LONGEST_LINE), number)
        if folded(line):
            yield number, line[:LONGEST_LINE]


def _plurals(word: str) -> list[str]:
    return [f"{word[:-1]}ies", word.removesuffix("r"), *(word + end for end in ("", "s", "es", "e", "n", "en"))]
