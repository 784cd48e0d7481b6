"""Templates, in which any Words print in the reader's language and everything is escaped."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, get_args, get_origin

from jinja2 import FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.kernel.words import Language, Words, join, render, say, say_as, say_n
from app.resources import TEMPLATES
from app.tables import limits
from app.web import assets
from app.web.compiling import COMPILED, LeanEnvironment
from app.web.languages import own_name
from app.web.urls import Urls

_SPOKEN = frozenset(get_origin(kind) or kind for kind in get_args(Words) if kind is not str)


class Renderer:
    """One Jinja environment for each language, so that macros need no context to speak it."""

    def __init__(self, urls: Urls, languages: Mapping[str, Language], folders: Sequence[Path] = (TEMPLATES,)) -> None:
        loader = FileSystemLoader(folders)
        self._names = frozenset(loader.list_templates())
        shared = {
            "say": say,
            "say_n": say_n,
            "say_as": say_as,
            "join": join,
            "limits": limits,
            "region": lambda name, html: html,  # A live board is given one that divides it.
            "url": urls.path,
            "static": partial(assets.static_url, urls),
            "has_static": assets.has_static,
            "icon": partial(assets.icon, urls),
            "languages": {code: own_name(code) for code in languages},
        }
        self._environments = {code: _environment(loader, language, shared) for code, language in languages.items()}
        self._template = cache(lambda code, name: self._environments[code].get_template(name))

    def has(self, template: str) -> bool:
        return template in self._names

    def macros(self, language: Language, template: str) -> Any:
        return self._environments[language.code].module(template)

    def render(self, language: Language, template: str, /, **context: object) -> Markup:
        return Markup(self._template(language.code, template).render(context))


@cache
def _named(code: str, language: Language) -> Language:
    """For a pack's text in another language than the reader's."""
    return Language(code, language.catalog)


def _environment(loader: FileSystemLoader, language: Language, shared: Mapping[str, object]) -> LeanEnvironment:
    def spoken(value: Any) -> object:
        if type(value) in _SPOKEN:
            return render(value, language)
        return "" if value is None else value

    environment = LeanEnvironment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        finalize=spoken,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,  # As many as there are files.
        bytecode_cache=COMPILED,
    )
    environment.globals.update(shared, language=language.code)
    environment.filters["words"] = spoken
    environment.filters["words_in"] = lambda text, code: render(text, _named(code, language))
    return environment
