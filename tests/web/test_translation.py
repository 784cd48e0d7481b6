"""The German catalogue is complete and safe to fill in, and the source gives it every sentence."""

import ast
import re
from string import Formatter

import pytest
from jinja2 import Environment, nodes

from app.games.quest.text.names import ACTIONS, CONDITIONS, KEYWORDS, RANKS
from app.kernel.words import Number, Sentence, join, render, say
from app.resources import PACKAGE, TEMPLATES
from app.web.catalogs import TEXTS_TAKEN, sentences
from app.web.languages import LOCALES, read_catalog, read_languages

RULE_TERMS = {
    "nemesis": "erzfeind",
    "resilience": "abhärtung",
    "shadows": "schatten",
    "lair": "lager",
    "peril": "gefahr",
    "success token": "erfolgsmarker",
    "capacity": "traglast",
    "trainer": "ausbilder",
    "smith": "schmied",
    "supply phase": "versorgungsphase",
    "campaign pool": "kampagnenvorrat",
    "leader": "anführer",
    "location": "schauplatz|schauplätze",
    "exhaust": "erschöpf",
}


@pytest.fixture(scope="module")
def catalog():
    return by_key(read_catalog(LOCALES / "de"))


@pytest.fixture(scope="module")
def wanted():
    return by_key(sentences())


@pytest.fixture(scope="module")
def german():
    return read_languages()["de"]


@pytest.fixture(scope="module")
def calls():
    """Each `say` as its place, its texts (None for what is no literal) and its values' names (None for `**values`)."""
    return [*python_calls(), *template_calls()]


def python_calls():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and (name := getattr(node.func, "id", None)) in TEXTS_TAKEN:
                texts = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
                yield call(f"{path}:{node.lineno}", name, texts, [each.arg for each in node.keywords])


def template_calls():
    for path in TEMPLATES.rglob("*.html"):
        for node in Environment(autoescape=True).parse(path.read_text("utf-8")).find_all(nodes.Call):
            if (name := getattr(node.node, "name", None)) in TEXTS_TAKEN:
                texts = [each.value if isinstance(each, nodes.Const) else None for each in node.args]
                given = [each.key for each in node.kwargs] + [None] * bool(node.dyn_kwargs)
                yield call(f"{path}:{node.lineno}", name, texts, given)


def call(place, name, texts, given):
    return place, texts[: TEXTS_TAKEN[name]], {*given, "n"} if name == "say_n" else set(given)


def by_key(messages):
    return {(message.context, message.id): message for message in messages if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(*texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}


def prose(text):
    return re.sub(r"\{\w+\}", "", " ".join(forms(text))).lower()


def test_every_sentence_has_its_german(catalog, wanted):
    missing = [key for key in wanted if key not in catalog or not all(forms(catalog[key].string)) or catalog[key].fuzzy]
    assert wanted
    assert not missing, f"Run scripts/translate, and fill these in: {missing}"


def test_no_german_is_kept_for_a_sentence_that_is_gone(catalog, wanted):
    stale = [key for key in catalog if key not in wanted]
    assert not stale, f"Run scripts/translate to drop these: {stale}"


def test_the_german_has_the_placeholders_of_the_english(catalog):
    translated = [message for message in catalog.values() if all(forms(message.string))]
    assert [m.id for m in translated if placeholders(*forms(m.string)) != placeholders(*forms(m.id))] == []


def test_every_sentence_is_a_literal_so_that_it_reaches_the_catalogue(calls):
    assert calls
    assert [place for place, texts, _ in calls if not texts or None in texts] == []


def test_every_placeholder_is_given_a_value(calls):
    named = [(place, texts, given) for place, texts, given in calls if None not in given]
    assert [place for place, texts, given in named if placeholders(*filter(None, texts)) - given] == []


def test_the_german_has_german_quotation_marks(catalog):
    texts = [text for message in catalog.values() for text in forms(message.string)]
    assert [text for text in texts if re.search('["”„“]', re.sub("„[^„“]*“", "", text))] == []


def test_actions_conditions_and_keywords_have_the_names_that_players_know(german):
    def names(table, *keys):
        return [render(table[key], german) for key in keys]

    assert names(ACTIONS, "attack", "explore", "rest", "aid") == ["Attackieren", "Erkunden", "Erholen", "Unterstützen"]
    assert names(CONDITIONS, "empowered", "bleeding", "sickened") == ["Gestärkt", "Blutend", "Krank"]
    assert names(KEYWORDS, "advance", "retreat", "inflict") == ["Vorstoßen", "Zurückziehen", "Verwunden"]
    assert names(RANKS, "nemesis") == ["Erzfeind"]


@pytest.mark.parametrize(("english", "term"), RULE_TERMS.items())
def test_a_rule_term_is_the_same_in_every_sentence(catalog, english, term):
    ours = [m for m in catalog.values() if any("quest/" in path or "campaign" in path for path, _ in m.locations)]
    using = [m for m in ours if re.search(rf"\b{english}", prose(m.id)) and all(forms(m.string))]
    assert using
    assert [message.id for message in using if not re.search(term, prose(message.string))] == []


def test_numbers_and_clauses_compose_as_german(german):
    condition = join([say("the location is explored"), say("no enemy is left")])
    clause = say("if {condition}: {effects}", condition=condition, effects=say("heal {x}", x=Number(1.5)))
    assert render(Sentence(clause), german) == "Wenn der Schauplatz erkundet ist und kein Gegner übrig ist: heile 1,5."
