"""A card that is resolved by hand, at a real table, and the card browser without scripts."""

from playwright.sync_api import expect

from app.tables.keys import Browser, new_secret
from tests.support.browsing import PHONE

BOX = """
enemies:
  widow:
    name: Mirror Widow
    icon: evil-eyes
    tier: 1
    health: 4
    attack: 1
    bar: [inflict]
    by_hand: Heroes who face it cannot be aided.
locations:
  hall:
    name: Hall of Whispers
    icon: boot-prints
    tier: 1
    explore: 6
    face_up: 2
    face_down: 2
    triggers: [{at: arrive, effects: [{do: by_hand, text: The hero with the longest name suffers 2 wounds.}]}]
quests:
  mirrors:
    name: Mirrors
    icon: torch
    stages: [{enemies: {widow: 4}, locations: [hall]}]
    victory: {by_hand: Every widow has seen herself.}
"""


async def solo_table(site, browser, heroes=2):
    service = site.service
    pack = await site.app.state.packs.upload(browser, "box.yaml", BOX.encode())
    visit = await service.lobby.open(browser, "Ada", "quest", "mirrors", seed=1, edition=pack.edition)
    for role in pack.edition.offer.roles[:heroes]:
        await service.lobby.take_seat(visit, role.id)
    return await service.lobby.start(visit)


def test_a_card_is_resolved_on_the_table_taken_back_and_looked_up(site, person):
    secret = new_secret()
    table = site.call(solo_table(site, Browser(secret))).table
    ada = person(secret).open(f"/tables/{table.id}").follows()
    expect(ada[".decision .prompt"]).to_contain_text("The hero with the longest name suffers 2 wounds.")
    hero = ada[f'#board [data-subject="hero:{table.seat_infos[1].role.id}"]']
    expect(hero).to_have_attribute("data-lit", "")
    health = hero.locator(".heart")
    before = health.inner_text()

    hero.click()
    expect(ada.option("wound:3")).to_be_visible()
    ada.choose("wound:3")
    ada["#undo"].click()
    expect(health).to_have_text(before)
    ada.choose("wound:2")
    expect(health).to_have_text(str(int(before) - 2))
    ada.choose("done")
    expect(ada["#log"]).to_contain_text("Hall of Whispers, by hand:")
    expect(ada.option("by_hand")).to_contain_text("Mirror Widow")

    phone = person(secret, java_script_enabled=False, **PHONE).open(f"/tables/{table.id}/cards")
    phone.page.get_by_label("Search the cards").fill("cannot be AIDED")
    phone.button("Search").tap()
    phone.button("Enlarge Mirror Widow").tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("Heroes who face it cannot be aided.")
    phone.button("Close").tap()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
