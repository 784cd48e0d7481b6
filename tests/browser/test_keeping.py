"""Exporting, importing and deleting a table in the browser."""

from playwright.sync_api import expect

from tests.support.pages import Party


def test_a_table_is_exported_imported_as_a_new_one_and_deleted_after_asking(site, person, seated):
    party = Party(site, "Ada", "Bo", game="toy-together", scenario="long")
    party.play(7)
    ada, bo = seated(party, "Ada"), seated(party, "Bo")
    ada.button("Menu").click()
    with ada.page.expect_download() as download:
        ada.button("Export").click()

    cleo = person().open("/")
    cleo.page.get_by_role("link", name="Import a file").click()
    cleo.page.get_by_label("Your name").fill("Cleo")
    cleo.page.get_by_label("The exported file").set_input_files(download.value.path())
    cleo.button("Import").click()
    expect(cleo["#bar-body"]).to_have_attribute("data-seats", "0 1")
    expect(cleo["#log .round"]).to_have_text(bo["#log .round"].all_text_contents())
    assert party.id not in cleo.page.url

    bo.expects_failed_requests = True
    ada.link("Delete this table…").click()
    assert party.table.status == "running"
    ada.button("Delete it for good").click()
    expect(ada.button("Play now")).to_be_visible()
    expect(ada["#yours"]).to_have_count(0)
    expect(bo.link("Go to your tables")).to_be_visible()
