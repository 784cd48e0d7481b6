"""A campaign's pages, without scripts."""

import html
import re

import pytest
from sqlalchemy import update

from app.campaigns import entries as e
from app.campaigns.cleaning import with_ids
from app.campaigns.sheet import Sheet
from app.campaigns.suggestions import Suggestions
from app.cli import managing
from app.store import schema
from app.web.pages.campaigns.filling import draft_of
from app.web.pages.campaigns.reading import entry_in
from tests.campaigns.small_pack import small_pack
from tests.support.pages import Party, Visitor, field_value
from tests.support.server import serve_in_thread

MARKUP = '<img src=x onerror="alert(1)">'
QUEST = {"name": "The Gate", "outcome": "won", "knew": 1}


@pytest.fixture(scope="module")
def server(database_factory):
    contents = {"quest": small_pack("won", "lost")}
    with serve_in_thread(database_factory("sqlite"), toy=False, contents=contents, away_after=3600) as server:
        yield server


@pytest.fixture
def ada(server):
    with Visitor(server.url) as visitor:
        yield visitor


@pytest.fixture
def other(server):
    with Visitor(server.url) as visitor:
        yield visitor


def track(visitor, **fields):
    form = {"title": "Thursdays", "name": "Ada", "heroes.0.name": "Ash", "heroes.1.name": "Birch", **fields}
    response = visitor.submit("/campaigns", **form)
    assert response.status_code == 200, response.text
    return response.url.path


def current(server, path):
    return server.call(server.app.state.campaigns.ledger.current(path.rpartition("/")[2]))


def link(visitor, path, id):
    return field_value(visitor.get(path).text, id)


def button_value(response, name):
    return re.search(rf'name="{name}" value="(\w+)"', response.text)[1]


def test_a_half_played_campaign_starts_from_one_form_and_is_listed_at_home(server, ada):
    ash = {
        "capacity": 3,
        "advanced": ["aid", "attack"],
        "player": "Ada",
        "gear.a.name": "sword",
        "gear.b.name": "Cup",
        "gear.b.kind": "accessory",
    }
    more = {"heroes.2.name": "", "quests.0.name": "Gate", "quests.0.outcome": "lost", "pool": "King\r\n\r\nCrown"}
    path = track(ada, **{f"heroes.0.{name}": value for name, value in ash.items()}, **more)
    sheet = current(server, path).sheet
    gear = e.Gear("sword", "weapon"), e.Gear("Cup", "accessory")
    assert sheet.party == [e.Hero("Ash", "Ash", "Ada", "", gear, 3, ("attack", "aid")), e.Hero("Birch", "Birch")]
    assert (sheet.pool, sheet.quests) == (("King", "Crown"), (e.EarlierQuest("Gate", "lost"),))
    assert f'href="{path}"' in ada.get("/").text


@pytest.mark.parametrize(
    "entry",
    [
        e.Start(
            heroes=(e.Hero("Ash", "Ahs", "", "bot", (e.Gear("Axe", "weapon"),), 2, ("aid",), True),),
            pool=("A", "B"),
            quests=(e.EarlierQuest("Gate", "won"),),
            supply_due=True,
        ),
        e.Quest(
            name="Gate", outcome="lost", final=True, notes="a\nb", changes=(e.Slain("Boss"), e.Capacity("Ash", -1))
        ),
        e.Supply(
            errands=(
                e.Errands("Ash", (e.Trainer("aid"), e.Smith(e.Gear("Axe", "weapon"), "Bow"), e.Arena())),
                e.Errands("Ash", (e.Smith(),)),
            )
        ),
        e.Changes(
            changes=(
                *(
                    e.Joins("Elm", "Elm", "Bo", "abc"),
                    e.ChangesHands("Ash", "", "bot"),
                    e.Gains("Ash", e.Gear("Axe", "armour")),
                ),
                *(
                    e.Retires("Ash"),
                    e.SitsOut("Ash"),
                    e.Returns("Ash"),
                    e.Loses("Ash", "Axe"),
                    e.Gives("Ash", "Axe", "Elm"),
                ),
                *(e.Learns("Ash", "aid"), e.Forgets("Ash", "aid"), e.ToPool("A"), e.FromPool("A")),
            )
        ),
    ],
    ids=e.kind_of,
)
def test_a_form_that_is_sent_back_unchanged_gives_the_same_entry(entry):
    assert entry_in(draft_of(entry, Sheet()), e.kind_of(entry), Suggestions()) == with_ids(entry)


def test_names_are_suggested_from_the_pack_and_from_earlier_entries(ada):
    path = track(ada, **{"heroes.0.gear.0.name": "Cup", "heroes.0.gear.0.kind": "accessory"})
    form = ada.get(f"{path}/record/quest").text
    for option in ('"Cup" data-kind="accessory"', '"Sword" data-kind="weapon"', '"Q2"', '"Boss"', '"Ada"'):
        assert f"<option value={option}>" in form


@pytest.mark.parametrize(
    ("fields", "status", "told"),
    [
        ({"date": "14.3.2026"}, 422, "year-month-day"),
        ({"outcome": ""}, 422, "won or lost"),
        ({"changes.0.what": "gains", "changes.0.hero": "Ash", "changes.0.name": "Cup"}, 422, "a weapon, armour or"),
        ({"changes.0.what": "loses", "changes.0.name": "Cup"}, 422, "which hero"),
        ({"changes.0.what": "capacity", "changes.0.hero": "Ash", "changes.0.by": "²"}, 422, "whole number"),
        ({"changes.0.what": "nonsense", "changes.0.hero": "Ash"}, 422, "nonsense"),
        ({"add": "changes to_pool"}, 200, 'name="changes.0.name"'),
    ],
)
def test_a_form_that_is_not_recorded_comes_back_with_the_reason_and_all_its_text(server, ada, fields, status, told):
    path = track(ada)
    response = ada.submit(f"{path}/record/quest", **(QUEST | {"notes": "A long tale"} | fields))
    assert response.status_code == status
    assert told in response.text
    assert "A long tale</textarea>" in response.text
    assert len(current(server, path).journal) == 1


def test_insisting_passes_only_the_warnings_that_were_shown(server, ada):
    path = track(ada)
    assert ada.submit(f"{path}/record/quest", **QUEST).url.path == f"{path}/record/supply"
    form = {
        "knew": 2,
        "errands.0.hero": "Ash",
        "errands.0.actions.0.what": "arena",
        "errands.0.actions.1.what": "smith",
    }
    first = ada.submit(f"{path}/record/supply", **form)
    form["errands.0.actions.1.what"] = "arena"
    second = ada.submit(f"{path}/record/supply", **form, insist=button_value(first, "insist"))
    assert (first.status_code, second.status_code) == (409, 409)
    assert "same supply action twice" in second.text
    assert ada.submit(f"{path}/record/supply", **form, insist=button_value(second, "insist")).url.path == path
    assert current(server, path).sheet.heroes["Ash"].capacity == 3


def test_the_edit_link_edits_and_the_read_only_link_changes_nothing(server, ada, other):
    path = track(ada)
    page = other.get(link(ada, path, "spectator"))
    assert (page.url.path, "Thursdays" in page.text, "/join/" in page.text) == (path, True, False)
    assert other.get(f"{path}/print").status_code == 200
    writes = [
        "record/quest",
        "entries/1",
        "entries/1/strike?revision=1&struck=true",
        "rename",
        "delete",
        "join",
        "online?played=1",
    ]
    writes += [
        "continue?played=1",
        "again?played=1",
        "sit-out?hero=Ash&out=true",
        "door?open=false",
        "option?id=difficulty&value=hard",
    ]
    assert {other.submit(f"{path}/{write}", **QUEST).status_code for write in writes} == {403}
    assert current(server, path).version == 1
    assert "You are invited" in other.get(link(ada, path, "invite")).text
    other.submit(f"{path}/join", name="Bo")
    other.submit(f"{path}/record/quest", **QUEST)
    assert current(server, path).page(2).revisions[0].by == "Bo"


def test_a_stranger_and_a_wrong_address_are_told_what_to_do(ada, other):
    path = track(ada)
    assert other.get(path).status_code == 403
    assert [ada.get(wrong).status_code for wrong in ("/campaigns/0123456789abcdef", f"{path}/entries/9")] == [404, 404]


def test_under_a_new_host_name_and_with_no_cookie_a_player_knocks_and_is_let_in(ada, other):
    path = track(ada)
    other.headers["x-forwarded-host"] = "moved.example"
    other.get("/join/" + link(ada, path, "invite").rpartition("/")[2])
    assert "You have knocked as ada" in other.submit(f"{path}/join", name="ada").text
    admit = re.search(r'formaction="([^"]*/admit[^"]*True)"', ada.get(path).text)[1]
    ada.submit(html.unescape(admit))
    assert link(other, path, "invite").startswith("http://moved.example/join/")


def test_markup_in_names_and_notes_stays_text_on_every_page(ada):
    hero = {f"heroes.0.{name}": MARKUP for name in ("name", "player", "gear.0.name")}
    path = track(ada, title=MARKUP, name=MARKUP, pool=MARKUP, **hero, **{"heroes.0.gear.0.kind": "weapon"})
    ada.submit(f"{path}/record/quest", **(QUEST | {"name": MARKUP, "notes": MARKUP}))
    for page in ("", "/print", "/online", "/delete", "/entries/1", "/entries/2", "/record/supply", "/../.."):
        text = ada.get(path + page).text
        assert ("&lt;img src=x" in text, "<img src=x" in text) == (True, False), page


def test_a_file_comes_back_as_a_new_campaign_and_a_bad_one_changes_nothing(server, ada, other):
    path = track(ada)
    exported = ada.get(f"{path}/export").content
    refused = other.submit("/campaigns/import", files={"file": exported[:-20]}, name="Bo")
    assert (refused.status_code, "ends too early" in refused.text, "Thursdays" in other.get("/").text) == (
        422,
        True,
        False,
    )
    copy = other.submit("/campaigns/import", files={"file": exported}, name="Bo").url.path
    assert copy != path
    assert current(server, copy).journal == current(server, path).journal
    assert '"Hero","Ash"' in other.get(f"{copy}/sheet.csv").text


def test_deleting_asks_first_and_takes_the_tables_along(ada):
    path = track(ada)
    table = ada.submit(f"{path}/continue?played=1").url.path
    assert "Delete this campaign?" in ada.get(f"{path}/delete").text
    assert ada.get(table).status_code == 200
    ada.submit(f"{path}/delete")
    assert [ada.get(gone).status_code for gone in (path, table)] == [404, 404]


def test_gear_that_must_stay_at_home_is_named_before_the_table_opens(ada):
    path = track(
        ada, **{"heroes.0.gear.0.name": "Axe", "heroes.1.gear.0.name": "Old Axe", "heroes.1.gear.0.kind": "weapon"}
    )
    assert ada.submit(f"{path}/continue?played=1").url.path == f"{path}/online"
    form = {"things.0.sort": "gear", "things.0.name": "Old Axe", "things.0.was": "?", "things.0.card": "axe"}
    told = "Birch leaves “Old Axe” at home: the pack has only one."
    assert told in ada.submit(f"{path}/online?played=1", **form).text
    assert ada.submit(f"{path}/online?played=1", told=told).url.path.startswith("/tables/")


def test_an_online_campaign_is_named_in_each_readers_language_until_it_is_renamed(ada):
    path = ada.submit("/campaigns", name="Ada", online="1").url.path
    german = {"accept-language": "de"}
    assert "<h1><bdi>Die Sage</bdi></h1>" in ada.get(path, headers=german).text
    assert "Die Sage" in ada.get("/", headers=german).text
    ada.submit(f"{path}/rename", name="Thursdays", was="The Saga")
    assert "<h1><bdi>Thursdays</bdi></h1>" in ada.get(path, headers=german).text


def test_the_sheet_says_what_the_packs_cards_do_once_they_are_played_with(server, ada):
    path = track(ada, **{"heroes.0.gear.a.name": "axe"})
    assert "+1 die." not in ada.get(path).text
    ada.submit(f"{path}/continue?played=1")
    assert current(server, path).outing
    assert re.findall('class="does">([^<]*)', ada.get(path).text) == ["+1 die."]


def test_the_end_of_a_campaign_leads_to_a_second_run(ada):
    path = ada.submit("/campaigns", name="Ada", online="yes", seed="1").url.path
    for hero in ("ash", "birch"):
        ada.submit(f"{path}/recruit?card={hero}&to=bot")
    assert 'name="name" value="Q1"' in ada.get(f"{path}/record/quest").text
    page = ada.submit(f"{path}/record/quest", **(QUEST | {"name": "Q2", "outcome": "lost"}))
    assert (page.url.path, "The campaign is lost" in page.text, "Quest 2 went badly." in page.text) == (
        path,
        True,
        True,
    )
    page = ada.submit(f"{path}/again?played=2").text
    assert ("Run 2 begins" in page, "Gather your party" in page) == (True, True)


def test_a_damaged_campaign_is_listed_says_so_and_only_its_host_can_delete_it(server, ada, other):
    path = track(ada)
    invite, id = link(ada, path, "invite"), path.rpartition("/")[2]
    damage = update(schema.campaigns).where(schema.campaigns.c.id == id).values(details="[]", version=99)
    server.call(server.service.database.write(lambda unit: unit.run(damage)))
    assert f'href="{path}/delete"' in ada.get("/").text
    assert "This campaign is damaged" in other.get(invite).text
    assert "Delete it for good" not in other.get(f"{path}/delete").text
    assert other.submit(f"{path}/delete").status_code == 403
    assert "cannot be loaded" in managing.as_text(server.call(managing.listing(server.service, 1)))
    assert other.get(f"{path}/export").status_code == 403
    assert f'href="{path}/export"' in ada.get(f"{path}/delete").text
    assert ada.get(f"{path}/export").json()["details"] == "[]"
    assert server.call(managing.export(server.service, id)) == ada.get(f"{path}/export").content
    assert "Delete it for good" in ada.get(f"{path}/delete").text
    assert path not in ada.submit(f"{path}/delete").text
    assert ada.get(path).status_code == 404


def test_the_host_replaces_a_campaigns_leaked_link(ada, other):
    path = track(ada)
    leaked = link(ada, path, "invite")
    assert other.get(leaked).status_code == 200
    page = ada.submit(f"{path}/reissue-shared").text
    assert [other.get(address).status_code for address in (path, leaked)] == [403, 404]
    assert link(ada, path, "invite") in page
    assert other.get(link(ada, path, "invite")).url.path == path


def test_a_plain_tables_group_cannot_be_deleted_as_a_campaign(server):
    party = Party(server, "Ada", start=False)
    with Visitor(server.url, party.secrets["Ada"]) as host:
        assert host.submit(f"/campaigns/{party.table.group.id}/delete").status_code == 404
        assert host.get(party.path).status_code == 200
