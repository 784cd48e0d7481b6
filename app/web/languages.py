"""The languages that pages come in, and which of them a reader gets."""

from collections.abc import Iterator, Mapping
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations
from starlette.requests import HTTPConnection

from app.kernel.words import ENGLISH, Language

LOCALES = Path(__file__).parent / "locales"
LANGUAGE_COOKIE = "torchtable_language"


def read_languages(folder: Path = LOCALES) -> dict[str, Language]:
    return {ENGLISH.code: ENGLISH, **{each.name: _read(each) for each in language_folders(folder)}}


def language_folders(folder: Path) -> list[Path]:
    return sorted({path.parent for path in folder.glob("*/*.po")})


def read_catalog(folder: Path) -> Catalog:
    """One language's files, joined: there is one for each game, and one for all else."""
    catalog = Catalog(locale=folder.name)
    for path in sorted(folder.glob("*.po")):
        for message in read_po(BytesIO(path.read_bytes()), locale=folder.name):
            if message.id:
                catalog[message.id] = message
    return catalog


@cache
def _read(folder: Path) -> Language:
    compiled = BytesIO()
    write_mo(compiled, read_catalog(folder))
    compiled.seek(0)
    return Language(folder.name, Translations(compiled))


def own_name(code: str) -> str:
    """What a language calls itself."""
    return (Locale.parse(code).get_display_name() or code).capitalize()


def language_for(request: HTTPConnection, languages: Mapping[str, Language]) -> Language:
    wanted = [request.cookies.get(LANGUAGE_COOKIE, ""), *_accepted(request.headers.get("accept-language", ""))]
    return next((languages[code] for code in wanted if code in languages), ENGLISH)


def _accepted(header: str) -> Iterator[str]:
    weighted = []
    for entry in header[:500].lower().split(","):
        tag, _, weight = entry.replace(" ", "").partition(";q=")
        try:
            weighted.append((float(weight or 1), tag.partition("-")[0]))
        except ValueError:
            continue
    return (code for weight, code in sorted(weighted, key=lambda pair: -pair[0]) if weight > 0)
