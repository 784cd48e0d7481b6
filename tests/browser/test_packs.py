"""From a file to a table, on a phone."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE, accessibility_faults, overflows_sideways
from tests.support.packs import EXAMPLE, edited


def faults_of(person):
    return accessibility_faults(person.page) + ["wider than the screen"] * overflows_sideways(person.page)


def upload(person, text):
    file = {"name": "mill.yaml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    person.page.get_by_label("The pack's file").set_input_files(file)
    person.button("Upload").click()


def test_a_pack_is_uploaded_mended_tried_by_bots_and_chosen_for_a_table(site, person, monkeypatch):
    monkeypatch.setattr(site.app.state.trials, "games", 2)
    ada = person(**PHONE).open("/")
    ada.page.get_by_role("link", name="Your packs").click()
    ada.link("Upload a pack").click()
    upload(ada, edited(EXAMPLE, "icon: eel", "icon: " + "eel" * 40))
    expect(ada["#faults"]).to_contain_text("There is no icon")
    assert faults_of(ada) == []

    ada.link("Upload a newer file").click()
    upload(ada, EXAMPLE)
    expect(ada["#trial-summary"]).to_have_text("No dead end or crash in 2 games.")
    assert faults_of(ada) == []

    ada.link("Open a table").click()
    ada.page.get_by_label("Your name").fill("Ada")
    ada.button("Open the table").click()
    expect(ada["[name=scenario]:checked"]).to_have_value("drowned_mill")
