"""What to call the sections and fields of a game's packs."""

from collections.abc import Mapping

from app.games.common.editable import Editable
from app.games.common.faults import Path
from app.kernel.match import AnyGame
from app.kernel.words import Words
from app.packs.cover import sections_of
from app.packs.forms.blueprint import Record, blueprint_of, shapes_in


def section_names(game: AnyGame) -> Mapping[str, Words]:
    """As they are written in a file, unless the game has words for them."""
    labels = game.labels.fields.get(game.content_type, {}) if isinstance(game, Editable) else {}
    return {
        section: labels[section].name if section in labels else section for section in sections_of(game.content_type)
    }


def field_name(game: AnyGame, path: Path) -> Words | None:
    """What a card's form calls the outermost field on a path that starts at the section."""
    deck = next(part for part in blueprint_of(game).parts if part.key == path[0])
    card = next(shape for shape in shapes_in(deck.shape) if isinstance(shape, Record))
    return next((part.label.name for part in card.parts if (part.key,) == path[2:3]), None)
