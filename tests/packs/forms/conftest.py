import pytest

from app.resources import TEMPLATES
from app.web.languages import read_languages
from app.web.rendering import Renderer
from app.web.urls import Urls
from tests.support.forms import FormReader


@pytest.fixture(scope="package")
def drawn(tmp_path_factory):
    """Puts a filled field through the real template, and reads it back as a browser would."""
    folder, languages = tmp_path_factory.mktemp("templates"), read_languages()
    (folder / "bare.html").write_text('{% from "packs/editor/fields.html" import record %}{{ record(root) }}')
    renderer = Renderer(Urls(None), languages, [folder, TEMPLATES])
    return lambda root: FormReader(renderer.render(languages["en"], "bare.html", root=root))
