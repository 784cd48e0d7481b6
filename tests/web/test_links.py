"""No template leads to a page that is not there."""

import re

from app.resources import STATIC, TEMPLATES
from tests.hosting import roles


def written_out(function):
    """The arguments of this function that are plain strings, each with a template that has it."""
    call = re.compile(rf"""(?<![\w.]){function}\(["']([\w/.-]+)["'][,)]""")
    templates = TEMPLATES.rglob("*.html")
    return {name: path.name for path in templates for name in call.findall(path.read_text(encoding="utf-8"))}


def test_every_address_that_a_template_spells_out_is_a_route():
    paths = re.findall(r"^anybody +\w+ +([^\s?]+)", roles.OPEN, re.MULTILINE)
    routes, linked = re.compile("|".join(re.sub(r"{.*?}", "[^/]+", path) for path in paths)), written_out("url")
    assert "/tables/new" in linked
    assert {path: template for path, template in linked.items() if not routes.fullmatch(path)} == {}


def test_every_static_file_that_a_template_names_exists():
    named = written_out("static")
    assert "home.css" in named
    assert {name: template for name, template in named.items() if not (STATIC / name).is_file()} == {}
