import runpy

from tests.project.checkout import ROOT

VENDOR = ROOT / "static" / "vendor"
used_icons = runpy.run_path(str(ROOT / "scripts" / "vendor"))["used_icons"]


def test_every_icon_in_use_is_vendored():
    missing = {name: str(file) for name, file in used_icons().items() if not (VENDOR / f"icons/{name}.svg").exists()}
    assert not missing, "Run `scripts/vendor icons`."


def test_icons_are_found_in_packs_code_templates_and_styles(tmp_path):
    sources = {
        "app/games/toy/packs/core/cards.yaml": "rat: {icon: rat}\nbat:\n  icon: 'bat'\n  lexicon: no\n",
        "app/games/toy/view.py": 'Option(icon="sword-wound")\nicon: str = "shield"\nicon_size = "large"',
        "templates/parts/card.html": '{{ icon("torch", "large") }} {{ icon(card.icon) }}',
        "static/table.css": ".crown { mask: url(vendor/icons/crown.svg) }",
    }
    for name, text in sources.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert set(used_icons(tmp_path)) == {"rat", "bat", "sword-wound", "shield", "torch", "crown"}


def test_everything_vendored_has_a_licence_that_the_credits_link_to():
    credits = (ROOT / "CREDITS.md").read_text(encoding="utf-8")
    licences = list(VENDOR.glob("*/*LICENSE*"))
    assert {licence.parent for licence in licences} == set(VENDOR.iterdir())
    assert [licence for licence in licences if licence.relative_to(ROOT).as_posix() not in credits] == []


def test_the_fonts_leave_room_in_the_first_load():
    assert 0 < sum(font.stat().st_size for font in VENDOR.glob("fonts/*.woff2")) <= 90_000
