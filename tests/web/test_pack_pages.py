"""Uploading a pack and playing with it, through the pages and through the API."""

import re
from urllib.parse import unquote

import pytest

from app.packs.writing import as_yaml
from tests.support.api import ApiTable, bearer, client_for
from tests.support.packs import EXAMPLE, edited, judged
from tests.support.pages import Visitor, field_value
from tests.support.server import serve_in_thread, wait_until

PASSWORD = "sesame"
HOSTILE = '<script>"{0}{{ 7*7 }}\r\nx-evil: ../ü'


@pytest.fixture(scope="module")
def server(database_factory, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    (folder / "house.yaml").write_text("name: House Rules\ncards: {joker: 9}", encoding="utf-8")
    settings = {"opening_password": PASSWORD, "packs_dir": folder, "trial_games": 0}
    with serve_in_thread(database_factory("sqlite"), **settings) as server:
        yield server


@pytest.fixture
def ada(server):
    with Visitor(server.url) as ada:
        ada.submit("/password", password=PASSWORD)
        yield ada


@pytest.fixture
def api(server):
    with client_for(server) as client:
        client.token = client.post("/api/v1/shelves", headers=bearer(PASSWORD)).json()["token"]
        client.headers.update(bearer(client.token))
        yield client


def upload(visitor, text, to="/packs", file="mill.yaml", **fields):
    return visitor.submit(f"{to}/import", files={"file": (file, text.encode())}, **fields)


def id_of(response):
    return response.url.path.rpartition("/")[2]


def test_making_or_uploading_a_pack_takes_the_password(server, ada):
    here = upload(ada, EXAMPLE).url.path
    with Visitor(server.url) as phone, client_for(server) as api:
        link = field_value(ada.get("/packs").text, "packs-link")
        assert (phone.get(link).status_code, phone.get(here).status_code) == (200, 403)
        assert "The Drowned Mill" in phone.submit(link).text
        asked = [phone.get(path) for path in ("/packs/new", "/packs/import", f"{here}/import")]
        asked += [phone.submit("/packs", name="Mine"), upload(phone, EXAMPLE), upload(phone, EXAMPLE, here, version=1)]
        assert {response.url.path for response in asked} == {"/password"}
        assert [api.post(f"/api/v1/{path}").status_code for path in ("shelves", "packs/import")] == [401, 401]


def test_faults_are_shown_with_their_line_and_lead_to_the_cards_form(ada):
    page = upload(ada, faulty := edited(EXAMPLE, "health:", "helth:"))
    assert "mill.yaml, line 9" in page.text
    assert "Did you mean “health”?" in page.text
    form = f"{page.url.path}/edit/enemies/cards/mill_hag"
    assert (f'href="{form}"' in page.text, ada.get(form).status_code) == (True, 200)
    assert ada.submit("/tables", game="quest", name="Ada", pack=id_of(page)).status_code == 409

    assert "Ready to play" in upload(ada, EXAMPLE, page.url.path, version=1).text
    refused = upload(ada, faulty, page.url.path, version=2)
    assert (refused.status_code, "Your pack is unchanged" in refused.text) == (422, True)
    assert ada.get(f"{page.url.path}/export").text == EXAMPLE


def test_unticking_decks_replaces_them_and_unticking_all_stands_alone(ada):
    here = ada.submit("/packs", name="Box").url.path
    ada.submit(f"{here}/cover", version=1, name="My Box", keeps=["heroes", "enemies", "locations", "quests"])
    assert ada.get(f"{here}/export").text == "name: My Box\ngame: quest\nreplaces: [exploration, gear, campaigns]\n"
    assert ada.submit(f"{here}/cover", version=1, name="Stale").status_code == 409
    assert "nothing to play yet" in ada.submit(f"{here}/cover", version=2, name="My Box").text
    assert "stands_alone: true" in ada.get(f"{here}/export").text


def test_a_nemesis_that_never_appears_is_pointed_out_on_the_packs_page(ada):
    assert 'id="doubts"' not in upload(ada, EXAMPLE).text
    page = upload(ada, edited(EXAMPLE, "{do: summon}", "{do: spawn}"))
    doubts = page.text.partition('id="doubts"')[2].partition("</section>")[0]
    assert "· Nemesis" in doubts
    assert "Nothing brings it into play" in doubts
    form = ada.get(re.search('href="(.*?)"', doubts)[1]).text
    assert re.search(r'<optgroup label="Your cards">\s*<option value="mill_hag" selected>', form)


def test_a_box_without_a_quest_yet_is_not_scolded_and_shows_its_cards(ada):
    page = ada.submit("/packs", name="Box", stands_alone="yes")
    here = page.url.path
    assert f'href="{here}/edit/heroes/new"' in page.text
    assert "Has faults" not in page.text
    preview = ada.submit(f"{here}/spreadsheet/import", files={"file": ("a.csv", b"Name,Health,Attack\nNewt,2,1")})
    saved = upload(ada, "stands_alone: true\ngear: {oar: {name: Oar, icon: halberd, kind: weapon}}", here, version=1)
    assert "Enlarge Newt" in preview.text
    assert "Enlarge Oar" in saved.text
    assert "Enlarge Oar" in ada.get(f"{here}/cards").text


def test_the_app_has_a_guide_with_the_manuals_example(ada):
    assert 'href="/packs/guide"' in ada.get("/packs/import").text
    guide = ada.get("/packs/guide").text
    assert "<code>do: heal</code>" in guide
    assert ada.get(re.search(r'href="([^"]*mill.yaml)"', guide)[1]).text.splitlines() == EXAMPLE.splitlines()


def test_a_campaign_starts_with_a_pack_and_takes_its_newer_version_after_showing_it(ada):
    pack = upload(ada, EXAMPLE)
    assert "High Water" in ada.get("/campaigns/online", params={"pack": id_of(pack)}).text
    assert "Boat Hook" in ada.get("/campaigns/new", params={"pack": id_of(pack)}).text
    here = ada.submit("/campaigns", online="yes", name="Ada", pack=id_of(pack)).url.path
    assert "up to date" in ada.get(f"{here}/pack").text

    upload(ada, edited(EXAMPLE, "name: Boat Hook", "name: Gaff"), pack.url.path, version=1)
    assert "has changed since" in ada.get(here).text
    changes = ada.get(f"{here}/pack").text
    assert ("Gaff" in changes, "Gaff" in ada.get(f"{here}/export").text) == (True, False)
    assert re.search("As it was.*Boat Hook.*As it would be.*Gaff", changes, re.DOTALL)
    ada.submit(f"{here}/pack", pack=id_of(pack), seen=re.search(r'name="seen" value="(\w+)"', changes)[1])
    assert "has changed since" not in ada.get(here).text
    ada.submit(f"{pack.url.path}/delete")
    assert ada.get(here).status_code == 200
    assert "Gaff" in ada.get(f"{here}/export").text
    assert "may have been deleted" in ada.get(f"{here}/pack").text


def with_hostile_texts(value):
    if isinstance(value, dict):
        return {
            name: HOSTILE if name in ("name", "flavour", "story") else with_hostile_texts(part)
            for name, part in value.items()
        }
    return value


def test_the_lobby_names_its_pack_also_when_it_is_played_again(ada):
    name = judged(EXAMPLE).data["name"]
    lobby = ada.submit("/tables", game="quest", name="Ada", pack=id_of(upload(ada, EXAMPLE)), one_device="yes")
    ada.submit(f"{lobby.url.path}/start")
    ada.submit(f"{lobby.url.path}/propose?motion=give_up")
    again = ada.submit(f"{lobby.url.path}/again")
    assert again.url != lobby.url
    assert all(f"the pack “{name}”" in page.text for page in (lobby, again))
    assert "the pack “" not in ada.submit("/tables", game="quest", name="Ada").text


def test_a_packs_text_stays_text(ada):
    data = with_hostile_texts(judged(EXAMPLE).data)
    pack = upload(ada, as_yaml(data), file="<script>.yaml")
    table = ada.submit("/tables", game="quest", name="Ada", pack=id_of(pack), one_device="yes")
    campaign = ada.submit("/campaigns", online="yes", name="Ada", pack=id_of(pack))
    faulty = upload(ada, as_yaml(data | {HOSTILE: 1, "without": [HOSTILE]}))
    pages = [pack, table, ada.submit(f"{table.url.path}/start"), campaign, faulty]
    paths = ["/", "/packs", "/tables/new", f"{pack.url.path}/delete", f"{campaign.url.path}/pack?pack="]
    for page in (*pages, *map(ada.get, paths)):
        assert (page.status_code, "<script>" in page.text) == (200, False), page.url
        assert "&lt;script&gt;&#34;{0}{{ 7*7 }}" in page.text, page.url
    disposition = ada.get(f"{pack.url.path}/export").headers["content-disposition"]
    name = re.fullmatch(r"""attachment; filename="pack.yaml"; filename\*=UTF-8''([\w%.-]+)""", disposition)[1]
    assert unquote(name) == "_script__{0}{{ 7_7 }} x-evil_ .._ü.yaml"


def test_a_program_uploads_a_pack_and_plays_it_and_the_export_carries_it(api):
    unreadable = api.post("/api/v1/packs/import", content="name: a: b")
    assert (unreadable.status_code, unreadable.json()["faults"][0]["line"]) == (422, 1)
    pack = api.post("/api/v1/packs/import", content=EXAMPLE).json()
    assert [label["name"] for label in api.get("/api/v1/packs").json()] == ["The Drowned Mill", "House Rules"]
    assert api.get("/api/v1/packs", headers={"authorization": "Bearer mistyped"}).status_code == 401

    def table_with(game="quest", **choice):
        body = {"game": game, "seats": 2, "seed": 1, "pack": {"id": pack["id"], **choice}}
        return api.post("/api/v1/tables", json=body, headers=bearer(PASSWORD))

    refused = table_with(), table_with(token="wrong"), table_with("toy", token=api.token)
    assert [response.status_code for response in refused] == [401, 403, 422]
    table = ApiTable(api, table_with(token=api.token))
    table.play(moves=3)
    assert api.delete(f"/api/v1/packs/{pack['id']}").status_code == 204
    export = table.get("host", "/export")
    assert (export["setup"]["scenario"], "mill_hag" in export["content"]["enemies"]) == ("drowned_mill", True)
    copy = ApiTable(api, api.post("/api/v1/tables/import", json=export, headers=bearer(PASSWORD)))
    assert copy.get(0)["view"] == table.get(0)["view"]


def test_a_program_has_bots_play_and_moves_a_campaign_to_a_pack(server, api, monkeypatch):
    monkeypatch.setattr(server.app.state.trials, "games", 1)
    here = api.post("/api/v1/packs/import", content=EXAMPLE).headers["location"]
    assert api.post(f"{here}/trial").status_code == 202
    wait_until(lambda: api.get(here).json()["trial"]["state"] == "done", "the bots")
    pack = api.get(here).json()
    assert [(one["scenario"], one["games"], one["troubles"]) for one in pack["trial"]["tallies"]] == [
        ("drowned_mill", 1, [])
    ]

    founded = api.post("/api/v1/campaigns", json={"name": "Saga", "host": "Ada"}, headers=bearer(PASSWORD))
    path, host = f"{founded.headers['location']}/pack", bearer(founded.json()["host_token"])
    choice = {"pack": {"id": pack["id"], "token": api.token}}
    changes = api.post(f"{path}/changes", json=choice, headers=host).json()
    assert (changes["added"]["gear"], changes["obstacles"]) == (["Boat Hook"], [])
    adopted = api.put(path, json=choice | {"seen": changes["seen"]}, headers=host).json()
    assert (adopted["details"]["pack"]["name"], adopted["next"]["scenario"]) == ("The Drowned Mill", "drowned_mill")
