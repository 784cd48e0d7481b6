"""Finding every sentence in the source, and keeping the .po files in step with it."""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po
from jinja2 import Environment, nodes

from app.resources import PACKAGE, TEMPLATES
from app.web.languages import LOCALES, language_folders, read_catalog

TEXTS_TAKEN = {"say": 1, "say_n": 2, "say_as": 2}
_KEPT_HEADERS = ("Language:", "Plural-Forms:", "Content-Type:")

Call = tuple[str, Sequence[object]]


def sentences(sources: Path = PACKAGE, templates: Path = TEMPLATES) -> Catalog:
    """Read from syntax trees, because Babel's own extractors miss calls that are nested in others."""
    catalog = Catalog()
    for root, pattern, calls_in in ((sources, "*.py", _python_calls), (templates, "*.html", _template_calls)):
        for path in sorted(root.rglob(pattern)):
            for name, arguments in calls_in(path.read_text("utf-8")):
                texts = [text for text in arguments[: TEXTS_TAKEN[name]] if isinstance(text, str)]
                if len(texts) == TEXTS_TAKEN[name]:
                    message = (texts[0], texts[1]) if name == "say_n" else texts[-1]
                    context = texts[0] if name == "say_as" else None
                    catalog.add(message, locations=[(path.relative_to(root.parent).as_posix(), 0)], context=context)
    return catalog


def _python_calls(source: str) -> Iterator[Call]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in TEXTS_TAKEN:
            yield node.func.id, [each.value if isinstance(each, ast.Constant) else None for each in node.args]


def _template_calls(source: str) -> Iterator[Call]:
    for node in Environment(autoescape=True).parse(source).find_all(nodes.Call):
        if isinstance(node.node, nodes.Name) and node.node.name in TEXTS_TAKEN:
            yield node.node.name, [each.value if isinstance(each, nodes.Const) else None for each in node.args]


def update(folder: Path, wanted: Catalog) -> int:
    """Rewrites one language's files, with no dates or line numbers. Gives the number of sentences it lacks."""
    catalog = read_catalog(folder)
    catalog.update(wanted, no_fuzzy_matching=True)
    parts: dict[str, Catalog] = defaultdict(lambda: Catalog(locale=folder.name))
    for message in catalog:
        message.flags.discard("python-format")
        if message.id:
            parts[_part_of(message)][message.id] = message
    folder.mkdir(parents=True, exist_ok=True)
    for name, part in parts.items():
        (folder / f"{name}.po").write_bytes(_written(part))
    for path in folder.glob("*.po"):
        if path.stem not in parts:
            path.unlink()
    strings = (message.string for message in catalog if message.id)
    return sum(not (all(string) if isinstance(string, tuple | list) else string) for string in strings)


def _part_of(message: Message) -> str:
    """A sentence that only one game says is in that game's file."""
    folders = {
        path.removeprefix("app/games/").removeprefix("templates/").split("/")[0] for path, _ in message.locations
    }
    return folders.pop() if len(folders) == 1 and (PACKAGE / "games" / min(folders)).is_dir() else "site"


def _written(catalog: Catalog) -> bytes:
    body = BytesIO()
    write_po(body, catalog, width=0, omit_header=True, include_lineno=False)
    headers = [f"{name}: {value}" for name, value in catalog.mime_headers]
    head = "".join(f'"{header}\\n"\n' for header in headers if header.startswith(_KEPT_HEADERS))
    return f'msgid ""\nmsgstr ""\n{head}\n'.encode() + body.getvalue().rstrip() + b"\n"


def main(new_codes: Sequence[str]) -> None:
    wanted = sentences()
    for folder in sorted({*language_folders(LOCALES), *(LOCALES / code for code in new_codes)}):
        print(f"{folder.name}: {update(folder, wanted)} of {len(wanted)} sentences are not translated")


if __name__ == "__main__":
    main(sys.argv[1:])
