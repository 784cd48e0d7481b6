"""How pages away from a table draw a game's cards."""

from typing import Any

from app.kernel.match import AnyGame
from app.web.readers import Reader


def looks_of(reader: Reader, game: AnyGame) -> dict[str, Any]:
    """What a page needs to draw this game's cards."""
    if not reader.renderer.has(faces := f"{game.id}/cards.html"):
        return {"faces": None, "stylesheet": None}
    return {"faces": faces, "stylesheet": f"games/{game.id}.css"}
