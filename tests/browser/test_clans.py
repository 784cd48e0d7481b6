"""Clans in Chromium: two people from the draft to the final score, a crowded table, and two people at one device."""

import re

import pytest
from playwright.sync_api import expect

from app.games.clans.content.cards import CENTRE
from app.games.clans.scene.faces import faces_of
from app.kernel.decisions import Answer
from app.kernel.words import render
from tests.support.browsing import PHONE, accessibility_faults, clipped, overflows_sideways, pressable
from tests.support.pages import Party


def board_of(party):
    return party.visit().view.table


def options_of(party, name):
    return [option.id for option in party.visit(name).decisions[0].decision.options]


def point_at(person, subject):
    """Answer by the table itself, and wait until the page shows the move."""
    before = person.version
    pressable(person[".decision .option"].first)
    thing = person[f'#main [data-subject="{subject}"][data-lit]'].first
    (thing.locator(".title") if subject.startswith("place-") else thing).click()
    person.sees_a_move_after(before)


def hurry(party, until):
    """Random moves, passing only when nothing else is left. On the server's own loop that is far quicker."""

    async def play(table):
        while not table.result and not until(table):
            asked = table.open_decisions[0]
            options = [option.id for option in asked.decision.options]
            answer = Answer((party.chance.pick([id for id in options if id != "pass"] or options),))
            table = await party.service.play.answer_as(table.seats[asked.decision.seat].owner, table, asked.id, answer)
        return table

    return party.server.call(play(party.table))


def wordiest_cards(site, pack):
    """The worst hand that a deal could bring, in German."""
    german = site.app.state.languages["de"]
    faces = [face for id, face in faces_of(pack).items() if id not in pack.quests]
    faces.sort(key=lambda face: sum(len(render(line, german)) for line in face.text))
    return "".join(map(site.app.state.renderer.macros(german, "clans/cards.html").piece, faces[-8:]))


def faults_of(person):
    return accessibility_faults(person.page) + ["wider than the screen"] * overflows_sideways(person.page)


def test_two_players_draft_at_once_invade_by_the_map_fight_a_battle_and_finish(site, seated):
    party = Party(site, "Ada", "Bo", game="clans", options={"first_player": "1"})
    ada, bo = seated(party, "Ada"), seated(party, "Bo", **PHONE)
    ours, theirs = (clan.id for clan in board_of(party).clans)

    # Both pick from the same version of the table, and neither page has the other's cards.
    first, second = options_of(party, "Ada"), options_of(party, "Bo")
    expect(ada["#hand .fan [data-card]"]).to_have_count(8)
    for page, own, other in ((ada, first, second), (bo, second, first)):
        assert set(re.findall(r'data-subject="card-(\w+)"', page.page.content())) == set(own) != set(other)
    expect(bo["#hand [data-lit]"].first).to_be_in_viewport()
    ada[f'#hand [data-subject="card-{first[0]}"]'].first.click()
    bo[f'#hand [data-subject="card-{second[0]}"]'].first.tap()
    for person in (ada, bo):
        expect(person.page.get_by_role("group", name="Kept so far").locator("[data-card]")).to_have_count(1)
    version = hurry(party, lambda table: table.view(frozenset()).table.phase == "actions").version
    ada.sees_version(version)
    bo.sees_version(version)
    expect(bo['[data-subject="place-centre"] .title']).to_be_in_viewport()

    point_at(ada, f"figure-{ours}-leader-reserve")
    province = next(place for place in options_of(party, "Ada") if place != CENTRE)
    point_at(ada, f"place-{province}")
    expect(bo[f'.isle [data-subject="figure-{ours}-leader-{province}"]']).to_be_visible()
    bo.sees_version(party.table.version)
    # On a phone the reserve is far below the map, which comes into view for the next question.
    bo[f'[data-subject="figure-{theirs}-warrior-reserve"]'].scroll_into_view_if_needed()
    bo.choose("invade:warrior")
    expect(bo[f'[data-subject="place-{province}"] .title']).to_be_in_viewport()
    point_at(bo, f"place-{province}")
    ada.sees_version(party.table.version)

    # Bo is looking at the sheets when the battle begins, and his cards come to him.
    bo.page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    expect(ada['.option[value^="upgrade:"] .detail'].first).to_be_visible()
    expect(ada.option(f"pillage:{province}").locator(".odds")).to_be_visible()
    point_at(ada, f"reward-{province}")
    expect(bo[".clash [aria-current]"]).to_have_text("Secret cards")
    expect(bo["#hand [data-lit]"].first).to_be_in_viewport(ratio=1)
    expect(bo[".race > span"]).to_have_text([str(clan.score) for clan in board_of(party).clans])
    point_at(ada, f"card-{options_of(party, 'Ada')[0]}")
    expect(bo.page.get_by_role("img", name="A card lies face down")).to_have_count(1)
    expect(bo[".clash [data-card]"]).to_have_count(0)
    assert faults_of(bo) == []
    bo.sees_version(party.table.version)
    point_at(bo, f"card-{options_of(party, 'Bo')[0]}")
    battle = board_of(party).last_battle
    expect(ada[".clash .force strong"]).to_have_text([str(side.total) for side in battle.sides])
    expect(ada[".clash .force.won"]).to_have_count(int(battle.winner is not None))
    ada[".clash [data-enlarge]"].last.press("Enter")
    expect(ada["#zoom-card .name"]).to_have_text(render(party.table.content.name(battle.sides[1].card)))

    for person in (ada, bo):
        person.page.goto("/healthz")  # Nobody needs to draw every move of the rest.
    result = hurry(party, lambda table: False).result
    ada.open(party.path)
    scores = sorted((clan.score for clan in board_of(party).clans), reverse=True)
    expect(ada[".standings h3 strong"]).to_have_text([f"{score} glory" for score in scores])
    expect(ada["#result h2"]).to_contain_text(party.names[result.winners[0]])
    expect(ada.button("Rematch")).to_be_visible()


@pytest.mark.parametrize("moment", ["draft", "actions"])
def test_four_clans_in_german_fit_a_laptop_without_scrolling(site, seated, moment):
    party = Party(site, "Ada", "Bo", "Cleo", "W" * 40, game="clans")

    def crowded(table):
        board = table.view(frozenset()).table
        return (board.age, board.phase) == (3, moment)

    hurry(party, crowded)
    me = seated(party, party.awaited)
    me.context.add_cookies([{"name": "torchtable_language", "value": "de", "url": me.url}])
    me.open(party.path).follows().page.evaluate("document.fonts.ready")
    expect(me["html"]).to_have_attribute("lang", "de")
    if moment == "draft":
        me[".fan"].evaluate("(fan, html) => fan.innerHTML = html", wordiest_cards(site, party.table.content))
    assert clipped(me.page, "html, #main, #hand, #bar, .sheets, .sheet, .fan .saga-card .text") == []
    if moment == "actions":
        assert faults_of(me) == []


def test_at_one_device_a_hand_shows_only_once_its_player_has_said_so(site, person):
    both = person().open("/tables/new?game=clans&seed=1")
    both.page.get_by_label("Your name").fill("Ada and Bo")
    both.button("We share this one device").click()
    both.button("Begin").click()
    takers = both["#handover .primary"]
    expect(takers).to_have_count(2)
    assert 'data-subject="card-' not in both.page.content()

    takers.first.click()
    both.follows()
    hand = both["#hand .fan .name"].all_text_contents()
    kept = hand[0]
    point_at(both, both["#hand [data-lit]"].first.get_attribute("data-subject"))
    expect(both["#log"]).to_contain_text(kept)
    pressable(both[".decision .option"].first).click()

    # The page has been loaded anew, without the seat in its address, so going back cannot bring the hand up either.
    expect(both.page).not_to_have_url(re.compile("look"))
    expect(takers).to_have_count(1)
    assert kept not in both.page.content()
    expect(both["#hand [data-card], .decision"]).to_have_count(0)
    takers.click()
    expect(both["#hand .fan [data-card]"]).to_have_count(8)
    assert both["#hand .fan .name"].all_text_contents() != hand
    expect(both["#log"]).not_to_contain_text(kept)
