"""What every game asks of the text and the icons in somebody's pack."""

from collections.abc import Iterator

from app.games.common.spelling import nearest
from app.kernel.words import say, say_n
from app.packs.cover import NAME_LENGTH
from app.packs.faults import Trail, excerpt
from app.packs.icons import icon_names
from app.packs.shapes import Misfit

TEXT_LENGTH = 4000


def text_misfits(value: object, trail: Trail = ()) -> Iterator[Misfit]:
    if isinstance(value, str):
        yield from _of_text(value, trail)
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from text_misfits(item, (*trail, key))


def _of_text(text: str, trail: Trail) -> Iterator[Misfit]:
    # After the section and the id, which may be any word. A name may have a language code after it.
    fields = trail[2:]
    is_name = "name" in fields[-2:]
    if len(text) > (most := NAME_LENGTH if is_name else TEXT_LENGTH):
        yield Misfit(trail, say_n("That is longer than {n} character.", "That is longer than {n} characters.", most))
    elif is_name and not text.strip():
        yield Misfit(trail, say("A name cannot be empty."))
    elif fields[-1:] == ("icon",) and text not in icon_names():
        yield Misfit(trail, say("There is no icon “{name}”.", name=excerpt(text)), _nearest_icon(text))


def _nearest_icon(wanted: str) -> str | None:
    """Somebody who types “wolf” is better served by “wolf-head” than by a name that only looks alike."""
    word = wanted.strip().casefold()
    holding = [name for name in icon_names() if word in name.split("-")]
    return min(holding, key=lambda name: (len(name), name)) if holding else nearest(wanted, icon_names())
