"""Every word of a game's pack files with what its form calls it, for people who write them in a text editor."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.kernel.words import Words
from app.packs.forms.blueprint import Either, Part, Record, Rows, Series, Shape, Variant

_MOST_CHOICES_INLINE = 6


@dataclass
class Term:
    written: str
    name: Words
    help: Words | None = None
    is_list: bool = False
    choices: list["Term"] = field(default_factory=list)
    ways: list[Words] = field(default_factory=list)
    """Of writing it, if there are several, such as one number or a list."""
    fields: list["Term"] = field(default_factory=list)
    topics: list["Topic"] = field(default_factory=list)
    """Where the rest of what it may hold is explained."""


@dataclass(eq=False)
class Topic:
    """The fields or choices that can stand under a word."""

    anchor: str
    word: str
    terms: list[Term] = field(default_factory=list)


def glossary_of(pack: Record) -> list[Topic]:
    """The sections come first."""
    compiler = _Compiler()
    sections = [topic for part in pack.parts for topic in compiler.section(part)]
    return list(dict.fromkeys([*sections, *compiler.topics]))


class _Compiler:
    def __init__(self) -> None:
        self.topics: list[Topic] = []
        self._of_records: dict[Record, Topic] = {}
        self._of_choices: dict[frozenset[str], Topic] = {}

    def section(self, part: Part) -> list[Topic]:
        return [self._record(part.key, part.shape)] if isinstance(part.shape, Record) else self.term(part).topics

    def term(self, part: Part, word: str | None = None) -> Term:
        term = Term(part.key, part.label.name, part.label.help)
        self._explain(term, part.shape, word or part.key)
        return term

    def _explain(self, term: Term, shape: Shape | None, word: str) -> None:
        """A topic that is met here for the first time is called `word`."""
        match shape:
            case Rows(item=Series(parts=(_, value)), keyed=True):
                self._explain(term, value.shape, word)
            case Rows():
                term.is_list = True
                self._explain(term, shape.item, word)
            case Series():
                term.is_list = True
            case Record(cls=None):
                term.fields = [self.term(part, word) for part in shape.parts]
            case Record():
                term.topics.append(self._record(word, shape))
            case Either() if len(shape.variants) > _MOST_CHOICES_INLINE:
                term.topics += self._long_choice(word, shape.variants)
            case Either():
                self._short_choice(term, shape.variants, word)

    def _short_choice(self, term: Term, variants: Mapping[str, Variant], word: str) -> None:
        ways = [variant.choice.name for variant in variants.values() if variant.shape]
        term.ways = ways if len(ways) > 1 else []
        for key, variant in variants.items():
            if isinstance(variant.shape, Record):
                self._explain(term, variant.shape, word)
            elif variant.value is not None:
                term.choices.append(Term(key, variant.choice.name))

    def _record(self, word: str, record: Record) -> Topic:
        if record not in self._of_records:
            topic = self._of_records[record] = self._topic(word)
            topic.terms += map(self.term, record.parts)
        return self._of_records[record]

    def _long_choice(self, word: str, variants: Mapping[str, Variant]) -> list[Topic]:
        """One that only adds to another, as an enemy's steps add to the effects, lists just what it adds."""
        known = {keys: topic for keys, topic in self._of_choices.items() if keys <= variants.keys()}
        if not (new := {key: each for key, each in variants.items() if not any(key in keys for keys in known)}):
            return list(known.values())
        tags = {next(iter(each.shape.tag), word) if isinstance(each.shape, Record) else word for each in new.values()}
        topic = self._of_choices[frozenset(new)] = self._topic(tags.pop() if len(tags) == 1 else word)
        for key, variant in new.items():
            term = Term(key, variant.choice.name, variant.choice.help)
            if isinstance(variant.shape, Record):
                term.written = ", ".join(f"{name}: {tag}" for name, tag in variant.shape.tag.items()) or key
                term.fields = [self.term(part) for part in variant.shape.parts]
            topic.terms.append(term)
        return [topic, *known.values()]

    def _topic(self, word: str) -> Topic:
        self.topics.append(Topic(f"words-{len(self.topics)}", word))
        return self.topics[-1]
