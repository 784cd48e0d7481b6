"""Skirmish in Chromium: a raid from its lobby to the escape, and a table of six."""

import re

from playwright.sync_api import expect

from app.kernel.decisions import Answer
from app.kernel.events import PUBLIC
from app.kernel.words import render
from tests.support.browsing import OPTIONS, PHONE, accessibility_faults, clipped, overflows_sideways, pressable
from tests.support.pages import Party

PLAN = "Round the back at dawn"
TARGET = "target3"
STAYING_PUT = ("place_all", "flip", "hold", "end")
WIRETAP = """window.received = [];
    const plainFetch = fetch;
    window.fetch = (...request) => plainFetch(...request).then(response => {
        response.clone().text().then(text => received.push(text), () => {});
        return response;
    });
    window.EventSource = class extends EventSource {
        constructor(address) {
            super(address);
            this.addEventListener("message", ({data}) => received.push(data));
        }
    };"""


def sent_to(person):
    """Every update and reply since the page was loaded, and the page as a reload would bring it."""
    return "\n".join([*person.page.evaluate("received"), person.page.request.get(person.page.url).text()])


def question_of(table):
    return type(table.open_decisions[0].decision.question).__name__


def offers(table, start):
    return any(option.id.startswith(start) for option in table.open_decisions[0].decision.options)


def hurry(party, until, prefer):
    """On the server's own loop: the first option that starts like one that `prefer(seat)` gives, or else the last."""

    async def play(table):
        for _ in range(600):
            if until(table):
                return table
            asked = table.open_decisions[0]
            seat, ids = asked.decision.seat, [option.id for option in asked.decision.options]
            answer = Answer((next((id for start in prefer(seat) for id in ids if id.startswith(start)), ids[-1]),))
            table = await party.service.play.answer_as(table.seats[seat].owner, table, asked.id, answer)
        raise AssertionError("The game never got there.")

    return party.server.call(play(party.table))


def heading_for(place):
    """Seat 0 walks there with its leader, and everybody else stays put."""
    return lambda seat: STAYING_PUT if seat else ("place_all", "activate:a1", "hold", f"reach:place-{place}", "move")


def walk(person, party, place, until):
    """The page looks away meanwhile, which spares it drawing every step."""
    person.set_hidden(True)
    version = hurry(party, lambda table: offers(table, until), heading_for(place)).version
    person.set_hidden(False)
    person.sees_version(version)


def point_at(person, party, selector):
    """Answer by the table itself, and wait until the page shows the move."""
    before = party.table.version
    person.sees_version(before)
    pressable(person[OPTIONS].first)
    person[f"{selector}[data-lit]"].first.click()
    person.sees_a_move_after(before)


def set_number(person, id, value):
    person[f"#setting-{id}"].fill(value)
    person[f"#setting-{id}"].blur()


def the_lobby_offers_what_applies(ada, bo, party):
    expect(ada["#setting-targets, .sides"]).to_have_count(0)
    ada["#scenario-raid"].check()
    expect(bo["#side-defenders"]).to_contain_text("You")
    bo["#side-defenders"].get_by_role("button", name="Change sides").tap()
    expect(ada["#side-attackers"]).to_contain_text("Bo")
    ada["#side-defenders"].get_by_role("button", name=re.compile("Change sides.*Ada")).click()
    expect(ada["#launch"]).to_contain_text("Nobody is on this side yet: Defenders.")
    expect(ada["#start"]).to_be_disabled()
    bo["#side-attackers"].get_by_role("button", name="Change sides").tap()
    ada["#settings-fold summary"].click()
    set_number(ada, "points", "35")
    expect(ada["#setting-points"]).to_have_attribute("value", "35")
    party.server.call(party.service.lobby.configure(party.visit(), options={"points": "30"}))
    expect(ada["#setting-points"]).to_have_value("30")  # What was typed and sent does not outlast a later change.
    ada["#setting-layout"].select_option("arranged")
    expect(bo["#plan"]).to_contain_text(re.compile("Points for each side: 30.*may rearrange it", re.DOTALL))
    ada["#start"].click()
    for person in (ada, bo):
        expect(person[".skirmish-table"]).to_be_attached()


def a_dragged_exit_breaks_a_rule_where_it_lands(ada, bo, party):
    ada.follows().sees_version(hurry(party, lambda table: question_of(table) == "Arrange", lambda seat: ()).version)
    expect(ada["#field-ruler"]).to_have_attribute("aria-pressed", "false")  # The field's scripts have loaded.
    pressable(ada[OPTIONS].first)
    start, beside = (ada[f"#on-field-place-exit{number} .chip"].bounding_box() for number in (1, 3))
    ada.page.mouse.move(start["x"] + start["width"] / 2, start["y"] + start["height"] / 2)
    ada.page.mouse.down()
    ada.page.mouse.move(beside["x"] + 60, beside["y"], steps=2)
    ada.page.mouse.up()
    expect(ada["#field-notes"]).to_contain_text("(S36)")
    ada["#field-confirm"].click()
    expect(bo[".survey.unfair li"].first).to_contain_text("S36")
    expect(bo[".field-caption.blocked"].first).to_contain_text("S36")
    expect(ada.option("done")).to_have_count(0)
    assert bo[".field-zone > text"].first.bounding_box()["height"] > 16  # A zone's number can be read on a phone.
    pressable(ada["#undo-action"]).click()
    expect(ada[".survey"]).to_contain_text("The layout is fair")
    ada.choose("done")


def test_a_raid_from_the_secret_choice_to_the_escape_never_tells_the_defender_the_target_or_the_plan(site, person):
    party = Party(site, "Ada", "Bo", game="skirmish", start=False)
    ada, bo = person(party.secrets["Ada"], fresh=True), person(party.secrets["Bo"], fresh=True, **PHONE)
    for each in (ada, bo):
        each.page.add_init_script(WIRETAP)
    the_lobby_offers_what_applies(ada.open(party.path).follows(), bo.open(party.path).follows(), party)
    a_dragged_exit_breaks_a_rule_where_it_lands(ada, bo, party)
    names = [render(place.name) for place in party.table.content.scenarios["raid"].targets.places[:4]]

    bo.sees_version(party.table.version)
    bo.page.evaluate("received.length = 0")  # The flaws of the layout have named some targets.
    point_at(ada, party, f"#on-field-place-{TARGET}")
    expect(ada["#hand .secret"]).to_contain_text(names[2])
    ada.page.get_by_label("Message to your side").fill(PLAN)
    ada.page.keyboard.press("Enter")
    expect(ada["#side-chat-attackers"]).to_contain_text(PLAN)
    ada.page.get_by_label("Message", exact=True).fill("Just passing through")
    ada.page.keyboard.press("Enter")
    expect(bo["#chat"]).to_contain_text("Just passing through")
    bo.sees_version(party.table.version)
    secrets, told_ada, told_bo = (PLAN, "data-target", "Your secret target"), sent_to(ada), sent_to(bo)
    assert [secret in told_ada for secret in secrets] == [True] * 3
    # The possible targets are public, so the chosen one must be named exactly as often as the others.
    assert len({(told_bo.count(name), told_bo.count(f"target{n}")) for n, name in enumerate(names, 1)}) == 1

    hurry(party, lambda table: question_of(table) == "PickInitiative", lambda seat: ("place_all",))
    expect(bo["#hand .playing-card[data-lit]"].first).to_be_in_viewport()
    assert not overflows_sideways(bo.page)
    pressable(bo[OPTIONS].first)
    bo["#hand .playing-card"].last.tap()
    expect(bo["#hand .playing-card.chosen"]).to_have_count(1)
    point_at(ada, party, "#hand .playing-card")
    expect(bo[".order .card-corner"]).to_have_count(2)

    walk(ada, party, TARGET, until="rob")
    bo.sees_version(party.table.version)
    expect(bo[".objectives"]).to_contain_text(re.compile("Truce.*Target not shown yet", re.DOTALL))
    told_bo = sent_to(bo)
    assert [secret in told_bo for secret in secrets] == [False] * 3

    ada.choose(f"rob:{TARGET}")
    expect(bo[".objectives"]).to_contain_text(re.compile(f"Alarm.*{names[2]}: 1 of 2 tasks done", re.DOTALL))
    hurry(party, lambda table: table.view(PUBLIC).table.things, lambda seat: ("rob", *heading_for(TARGET)(seat)))
    expect(bo.page.get_by_role("img", name=re.compile("^Main loot: with .* A1$"))).to_be_attached()
    walk(ada, party, "exit", until="leave")
    pressable(ada[f'{OPTIONS}[value^="leave"]']).press("Enter")
    for each in (ada, bo):
        expect(each["#result"]).to_contain_text(re.compile("Victory: Attackers.*the main loot secured", re.DOTALL))
    expect(ada["#bar"]).to_contain_text("You have won.")
    assert PLAN not in sent_to(bo)
    assert any("Just passing through" in update for update in bo.page.evaluate("received"))


def test_six_gangs_in_german_fit_a_laptop_in_the_middle_of_an_attack(site, person):
    party = Party(site, "Ada", "Bo", "Cleo", "Dag", "Eli", "W" * 40, game="skirmish", scenario="territory")
    eager = ("place_all", "shoot", "shot:", "reach:figure", "move", "activate")
    hurry(party, lambda table: question_of(table) == "PickCard", lambda seat: eager)
    me = person(party.secrets[party.awaited])
    me.context.add_cookies([{"name": "torchtable_language", "value": "de", "url": me.url}])
    me.open(party.path).follows().page.evaluate("document.fonts.ready")
    expect(me[".fight .playing-card.back"]).to_have_count(2)
    assert clipped(me.page, "html, #main, #hand, #bar, .mission, .order, .gangs, .fight") == []
    assert accessibility_faults(me.page) == []
    shapes = me[".banner .crest"].evaluate_all("all => all.map(crest => getComputedStyle(crest).clipPath)")
    assert len(set(shapes)) == 6

    figure = me[".member:not([data-lit]) [data-enlarge]"].last
    name = figure.get_attribute("aria-label").partition(",")[0]
    figure.press("Enter")
    expect(me["#zoom .gang-card .name"]).to_have_text(name.rpartition(" ")[0])
