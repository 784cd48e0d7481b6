"""What to call the sections of a game's packs."""

from collections.abc import Mapping

from app.kernel.labels import Labelled
from app.kernel.match import AnyGame
from app.kernel.words import Words
from app.packs.cover import sections_of


def section_names(game: AnyGame) -> Mapping[str, Words]:
    """As they are written in a file, unless the game has words for them."""
    labels = game.labels.fields.get(game.content_type, {}) if isinstance(game, Labelled) else {}
    return {
        section: labels[section].name if section in labels else section for section in sections_of(game.content_type)
    }
