"""Making, changing and deleting cards through their pages, without scripts."""

import pytest

from app.packs.forms.entries import MOST_ROWS
from app.tables.keys import Browser, new_secret
from tests.support.forms import FormReader

RAT = {"name": "Rat", "icon": "rat", "tier": 1, "health": 2, "attack": 1, "bar": ["advance"]}
NEST = {"name": "Nest", "icon": "rat", "effects": [{"do": "spawn", "card": "rat"}]}


class Author:
    def __init__(self, site, visitor):
        self.site, self.packs, secret = site, site.app.state.packs, new_secret()
        self.key, self.client = Browser(secret), visitor(secret)
        self.id = site.call(self.packs.create(self.key, "Box")).id
        self.edit = f"/packs/{self.id}/edit"
        self.write(enemies={"rat": RAT}, exploration={"nest": NEST})

    @property
    def pack(self):
        return self.site.call(self.packs.open(self.key, self.id))

    def write(self, **sections):
        pack = self.pack
        self.site.call(self.packs.save(pack, pack.version, pack.data() | sections))

    def cards(self, section="enemies"):
        return self.pack.data().get(section, {})

    def open(self, path):
        return self.client.get(f"{self.edit}/{path}")

    def press(self, page, button, **typed):
        """A typed name is a field of the card, and `name` is its English name."""
        entries = {f"card.{key}{'@en' * (key == 'name')}": text for key, text in typed.items()}
        return self.client.post(page.url.path, data={**fields_of(page), **entries, "do": button})


def fields_of(page):
    return FormReader(page.text, "editor").entries


@pytest.fixture
def ada(site, visitor):
    return Author(site, visitor)


def test_adding_another_keeps_the_tier_and_a_repeated_save_makes_one_card(ada):
    form = ada.open("enemies/new")
    for _ in range(2):
        following = ada.press(form, "another", name="Cave <b>Troll</b>", tier="3", health="9")
    assert list(ada.cards()) == ["rat", "cave_b_troll_b"]
    assert "“Cave &lt;b&gt;Troll&lt;/b&gt;” is saved." in following.text
    assert [fields_of(following)[f"card.{key}"] for key in ("name@en", "tier", "health")] == ["", "3", "3"]


def test_a_built_in_card_is_copied_or_replaced_and_a_changed_card_keeps_its_id(ada):
    ada.press(ada.open("enemies/new?copy=ash_wolf"), "save", name="Dire Wolf")
    ada.press(ada.open("enemies/cards/pit_rats"), "save", attack="4")
    ada.press(ada.open("enemies/cards/rat"), "save", name="Mouse")
    cards = ada.cards()
    assert list(cards) == ["rat", "dire_wolf", "pit_rats"]
    assert (cards["rat"]["name"], cards["pit_rats"]["attack"]) == ("Mouse", 4)
    assert (cards["dire_wolf"]["name"], cards["dire_wolf"]["bar"]) == (
        {"en": "Dire Wolf", "de": "Aschewolf"},
        ["hunt", "inflict"],
    )


def test_a_faulty_save_stores_nothing_and_keeps_what_was_typed(ada):
    refused = ada.press(ada.open("enemies/new"), "anyway", attack="lots", health="7")
    assert (refused.status_code, list(ada.cards())) == (422, ["rat"])
    assert "Please fill this in." in refused.text
    assert (fields_of(refused)["card.attack"], fields_of(refused)["card.health"]) == ("lots", "7")


def test_a_card_that_breaks_a_rule_can_be_kept_for_later(ada):
    refused = ada.press(ada.open("quests/new"), "save", name="Horde", **{"stages.0.standard": "99"})
    assert (refused.status_code, ada.cards("quests")) == (422, {})
    assert "too few enemies" in refused.text
    assert "anyway" in FormReader(refused.text, "editor").buttons
    assert "has a fault" in ada.press(refused, "anyway").text
    assert ada.cards("quests")["horde"]["stages"][0]["standard"] == 99


@pytest.mark.parametrize(("button", "healths"), [("overwrite", {"rat": 9}), ("copy", {"rat": 5, "rat_2": 9})])
def test_a_stale_tab_overwrites_nothing_unasked_and_loses_nothing(ada, button, healths):
    old_tab, other_card = ada.open("enemies/cards/rat"), ada.open("exploration/cards/nest")
    ada.press(ada.open("enemies/cards/rat"), "save", health="5")
    assert ada.press(other_card, "save", copies="3").status_code == 200
    warned = ada.press(ada.press(old_tab, "save", health="9"), "save")
    assert (warned.status_code, ada.cards()["rat"]["health"]) == (409, 5)
    ada.press(warned, button)
    assert {id: card["health"] for id, card in ada.cards().items()} == healths


def test_deleting_names_the_cards_that_need_it_and_spares_a_card_changed_meanwhile(ada):
    asked = ada.open("enemies/delete?card=rat")
    assert "before the pack can be played: Nest." in asked.text
    ada.press(ada.open("enemies/cards/rat"), "save", health="5")
    assert ada.client.post(asked.url, data=FormReader(asked.text).entries).status_code == 409
    ada.client.post(asked.url, data=FormReader(ada.client.get(asked.url).text).entries)
    assert ada.cards() == {}
    assert "The pack has no card “rat” that fits here." in ada.open("exploration/cards/nest").text


def test_a_row_too_many_is_refused_and_the_form_stays(ada):
    full = ada.press(ada.open("enemies/new"), "preview", name="Long", **{"bar:rows": str(MOST_ROWS)})
    refused = ada.press(full, "add card.bar hunt")
    assert (refused.status_code, fields_of(refused)) == (422, fields_of(full))
    assert f"at most {MOST_ROWS} rows" in refused.text
    assert ada.press(full, "preview", **{"bar:rows": "99999"}).status_code == 422


def test_a_card_that_a_file_got_wrong_is_mended_in_its_form_unless_it_is_too_large_for_one(ada):
    ada.write(enemies={"rat": RAT | {"atack": 3}, "hydra": RAT | {"bar": ["inflict"] * (MOST_ROWS + 1)}})
    form = ada.open("enemies/cards/rat")
    assert "There is no field “atack” here." in form.text
    ada.press(form, "save", attack="3")
    assert (ada.cards()["rat"], ada.pack.faults) == (RAT | {"attack": 3}, ())
    assert "Edit this card in the pack" in ada.open("enemies/cards/hydra").text


def test_what_does_not_exist_says_so(ada):
    for path in ("dice/new", "enemies/cards/nobody", "enemies/new?copy=nobody", "enemies/delete?card=nobody"):
        assert ada.open(path).status_code == 404, path


def test_the_schema_is_served_to_anybody_in_their_language(visitor):
    served = visitor(headers={"accept-language": "de"}).get("/schemas/quest.json")
    assert served.headers["content-type"] == "application/schema+json"
    assert served.json()["properties"]["enemies"]["description"] == "Gegner"
    assert visitor().get("/schemas/chess.json").status_code == 404
