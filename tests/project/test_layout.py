"""Whoever knows one game's folder finds their way in the others."""

import pytest

from app.games.registry import GAMES
from app.resources import PACKAGE

FILES = "__init__ game offer state steps board view invariants foresight"
FOLDERS = "content rules events text rulebook scene bot packs"


@pytest.mark.parametrize("game", GAMES)
def test_every_games_folder_is_laid_out_alike(game):
    found = {path.name for path in (PACKAGE / "games" / game).iterdir() if not path.name.startswith((".", "__pyc"))}
    assert found == {f"{name}.py" for name in FILES.split()} | set(FOLDERS.split())
