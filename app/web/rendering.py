"""Templates, in which any Words print in the reader's language and everything is escaped."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, get_args, get_origin

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup

from app.kernel.words import Language, Words, join, render, say, say_as, say_n
from app.resources import TEMPLATES
from app.tables import limits
from app.web import assets
from app.web.languages import own_name
from app.web.urls import Urls

_SPOKEN = tuple(get_origin(kind) or kind for kind in get_args(Words) if kind is not str)


class _CompiledTemplates(BytecodeCache):
    """Compiling is slow, and gives the same code in every language."""

    def __init__(self) -> None:
        self._compiled: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _CompiledTemplates()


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
            "url": urls.path,
            "static": partial(assets.static_url, urls),
            "icon": partial(assets.icon, urls),
            "languages": {code: own_name(code) for code in languages},
        }
        self._environments = {code: _environment(loader, language, shared) for code, language in languages.items()}

    def has(self, template: str) -> bool:
        return template in self._names

    def render(self, language: Language, template: str, /, **context: object) -> Markup:
        return Markup(self._environments[language.code].get_template(template).render(context))


def _environment(loader: FileSystemLoader, language: Language, shared: Mapping[str, object]) -> Environment:
    def spoken(value: Any) -> object:
        if isinstance(value, _SPOKEN):
            return render(value, language)
        return "" if value is None else value

    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        finalize=spoken,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_COMPILED,
    )
    environment.globals.update(shared, language=language.code)
    environment.filters["words"] = spoken
    environment.filters["words_in"] = lambda text, code: render(text, Language(code, language.catalog))
    return environment
