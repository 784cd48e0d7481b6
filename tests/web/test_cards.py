"""The card browser, and cards from a spreadsheet, without scripts."""

import re
from html import unescape

import pytest

from app.games.registry import GAMES
from app.packs.browsing import CARDS_PER_PAGE
from app.tables.keys import Browser, new_secret
from tests.support.pages import Party

SHEET = "Name;Health;Attack;Lasting rule;Box\nÄrger <b>Wächter</b>;3|4|4;1;Nobody may {sing}.;Base\nNewt;2;1;;\n"


def names(page):
    return [unescape(name) for name in re.findall(r'popover role="dialog" aria-label="([^"]*)"', page.text)]


def link(page, mark):
    found = re.search(rf'<a [^>]*{mark}[^>]*href="([^"]*)"', page.text)
    return found and unescape(found[1])


class Author:
    def __init__(self, site, visitor):
        self.site, self.packs, self.key = site, site.app.state.packs, Browser(secret := new_secret())
        self.web, self.id = visitor(secret), site.call(self.packs.create(self.key, "Box", "quest")).id
        self.path = f"/packs/{self.id}"

    @property
    def pack(self):
        return self.site.call(self.packs.open(self.key, self.id))

    def upload(self, text):
        return self.web.submit(f"{self.path}/spreadsheet/import", files={"file": ("box.csv", text.encode("cp1252"))})

    def confirm(self, preview):
        fields = dict(re.findall(r'name="(previewed|version)" value="([^"]*)"', preview.text))
        return self.web.submit(f"{self.path}/spreadsheet/import", **fields)


@pytest.fixture
def author(site, visitor):
    return Author(site, visitor)


@pytest.mark.parametrize("game", [*GAMES, "toy"])
def test_the_pages_hold_every_card_of_every_game_once(site, visitor, game):
    me, edition, seen = visitor(), site.service.library.editions[game], []
    address = f"/cards/{game}"
    assert f'href="{address}"' in me.get(f"/rules/{game}").text
    while address:
        seen += names(page := me.get(address))
        assert 0 < len(names(page)) <= CARDS_PER_PAGE
        address = link(page, 'rel="next"')
    assert len(seen) == len(edition.game.catalogue(edition.content))


def test_a_kind_narrows_the_cards_and_a_mangled_address_still_shows_some(visitor):
    me = visitor()
    assert len(names(me.get("/cards/toy?kind=high"))) == 16
    assert names(me.get("/cards/toy?kind=high&words=card-0+5")) == ["card-04", "card-09"]
    assert len(names(me.get("/cards/toy?kind=nothing&page=²"))) == len(names(me.get("/cards/toy?page=99"))) == 40
    assert me.get("/cards/chess").status_code == 404


def test_the_search_speaks_the_readers_language(site, visitor):
    enemy = next(card for card in site.service.library.editions["quest"].content.enemies.values() if card.flavour)
    german = visitor(headers={"accept-language": "de"})
    assert names(german.get("/cards/quest", params={"words": enemy.name["de"].upper()}))[0] == enemy.name["de"]
    assert enemy.name["de"] in names(german.get("/cards/quest", params={"words": enemy.flavour["de"]}))
    assert names(visitor().get("/cards/quest", params={"words": enemy.flavour["de"]})) == []
    assert f"Did you mean “{enemy.name['en']}”?" in visitor().get(f"/cards/quest?words=q{enemy.name['en']}").text


def test_a_sheet_is_previewed_then_taken_in_and_its_text_stays_text(author):
    preview = author.upload(SHEET)
    assert names(preview) == ["Ärger <b>Wächter</b>", "Newt"]
    assert "2 new cards." in preview.text
    assert "left out: E (Box)." in preview.text
    assert author.pack.version == 1

    cards = author.confirm(preview)
    assert (cards.url.path, sorted(names(cards))) == (author.path, sorted(names(preview)))
    assert "2 cards from your spreadsheet are saved." in cards.text
    assert "<b>Wächter" not in preview.text + cards.text
    for query in ("words=ARGER", "words=aerger+sing", "by_hand=1"):
        assert names(author.web.get(f"{author.path}/cards?{query}")) == ["Ärger <b>Wächter</b>"]

    again = author.upload(SHEET.replace("Newt;2", "Newt;3"))
    assert "1 card replaces one of yours. 1 card stays as it is." in again.text


def test_a_refused_file_or_an_outdated_preview_changes_nothing(author):
    refused = author.upload(SHEET.replace("3|4|4", "03.04.2004"))
    assert refused.status_code == 422
    assert "Row 2, column B (Health): “03.04.2004” looks like a date." in refused.text
    assert author.web.submit(f"{author.path}/spreadsheet/import", previewed="?ä=x").status_code == 422

    outdated = author.upload(SHEET)
    author.confirm(author.upload("Name,Kind\nRope,Accessory"))
    renewed = author.confirm(outdated)
    assert (renewed.status_code, set(author.pack.data()) & {"enemies", "gear"}) == (409, {"gear"})
    author.confirm(renewed)
    assert set(author.pack.data()) >= {"enemies", "gear"}


def test_a_template_downloads_in_the_readers_language(author):
    file = author.web.get(f"{author.path}/spreadsheet/enemies.csv", headers={"accept-language": "de"})
    assert file.headers["content-disposition"] == 'attachment; filename="gegner.csv"'
    assert file.content.startswith('\ufeff"Name";"Stufe"'.encode())
    assert author.web.get(f"{author.path}/spreadsheet/heroes.csv").status_code == 404


def test_a_faulty_pack_leads_to_its_faults(site, author):
    site.call(author.packs.save(author.pack, 1, {"enemies": {"half": {"name": "Half done"}}}))
    assert "once the pack&#39;s faults are mended" in author.web.get(f"{author.path}/cards").text
    assert "2 new cards." in author.upload(SHEET).text


def test_the_menu_of_a_table_leads_to_its_cards(site, visitor):
    party = Party(site, "Ada", "Bo", game="toy")
    bo = visitor(party.secrets["Bo"])
    assert f'href="{party.path}/cards"' in bo.get(party.path).text
    assert len(names(bo.get(f"{party.path}/cards"))) == 40
