"""Choosing a language, printing words in it, and keeping its file in step with the source."""

import pytest
from babel.messages.pofile import read_po, write_po

from app.kernel.words import ENGLISH, Number, Sentence, join, render, say, say_as, say_n
from app.web.catalogs import sentences, update
from app.web.languages import read_languages
from app.web.rendering import Renderer
from app.web.urls import Urls
from tests.support.pages import Party
from tests.support.server import serve_in_thread

GERMAN = """msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "You are invited"
msgstr "Du bist eingeladen"

msgid "Your turn"
msgstr "Du bist dran"

msgid "Played by {player}"
msgstr "Gespielt von {player}"
"""


@pytest.fixture(scope="module")
def bilingual(database_factory, tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    (folder / "de").mkdir()
    (folder / "de/site.po").write_text(GERMAN, encoding="utf-8")
    with serve_in_thread(database_factory("sqlite"), locales=folder) as server:
        yield server


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        ("de-AT,en;q=0.8", "de"),
        ("fr, en;q=0.5, DE;q=0.7", "de"),
        ("de;q=0, fr", "en"),
        ("de;q=much, ;;,", "en"),
        ("", "en"),
    ],
)
def test_the_browser_says_which_language_it_wants(bilingual, visitor, accepted, code):
    page = visitor(url=bilingual.url).get("/", headers={"accept-language": accepted})
    assert f'<html lang="{code}">' in page.text


def test_the_switch_on_the_invite_overrides_the_browser_and_leads_back(bilingual, visitor):
    party, bo = Party(bilingual, "Ada", game="toy", start=False), visitor(url=bilingual.url)
    assert f'name="back" value="{party.path}"' in bo.get(party.invite).text
    assert "Du bist eingeladen" in bo.submit("/language", code="de", back=party.path).text


@pytest.mark.parametrize("back", ["//example.test", "/\\example.test", "https://example.test", "/\texample"])
def test_the_switch_leads_to_no_other_site(bilingual, visitor, back):
    bo = visitor(url=bilingual.url)
    reply = bo.post("/language", data={"csrf": bo.csrf, "code": "de", "back": back}, follow_redirects=False)
    assert reply.headers["location"] == "/"


def test_one_table_mixes_languages_and_notices_follow_the_page(bilingual, visitor):
    party = Party(bilingual, "Ada", "Bo", game="toy")
    ada = visitor(party.secrets["Ada"], bilingual.url).get(party.path).text
    bo = visitor(party.secrets["Bo"], bilingual.url).get(party.path, headers={"accept-language": "de"}).text
    assert ("Your turn" in ada, "Du bist dran" in ada) == (True, False)
    assert ("Your turn" in bo, "Gespielt von Ada" in bo) == (False, True)
    assert party.visit("Bo").player.language == "de"


@pytest.mark.parametrize(
    "words", [say("{name}!", name="<i>"), join(["<i>", "b"]), {"en": "<i>"}, Sentence("<i>"), Number(1.5), "<i>"]
)
def test_every_kind_of_words_prints_as_escaped_text(tmp_path, words):
    (tmp_path / "page.html").write_text("{{ words }}")
    printed = Renderer(Urls(None), {"en": ENGLISH}, [tmp_path]).render(ENGLISH, "page.html", words=words)
    assert printed == render(words).replace("<i>", "&lt;i&gt;")


def test_sentences_are_found_in_code_and_templates_and_translations_survive_an_update(tmp_path):
    (tmp_path / "code.py").write_text('say("{a} at 100% speed", a=join(say_n("{n} rat", "{n} rats", n) for n in ns))')
    (tmp_path / "page.html").write_text('{{ act(say_as("verb", "Rest")) }}{{ say(variable) }}')
    file, wanted = tmp_path / "de/site.po", sentences(tmp_path, tmp_path)
    assert update(file.parent, wanted) == 3

    with file.open("rb") as stored:
        catalog = read_po(stored)
    catalog["{n} rat"].string = ("{n} Ratte", "{n} Ratten")
    catalog.get("Rest", "verb").string = "Ausrühen"
    with file.open("wb") as stored:
        write_po(stored, catalog)
    assert update(file.parent, wanted) == 1

    german, text = read_languages(tmp_path)["de"], file.read_text(encoding="utf-8")
    assert render(say_n("{n} rat", "{n} rats", 2), german) == "2 Ratten"
    assert render(say_as("verb", "Rest"), german) == "Ausrühen"
    assert "Date" not in text
    assert "code.py\n" in text
