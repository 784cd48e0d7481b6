"""Crisis in Chromium, and with it the shared battlefield: by mouse, by touch and by keyboard."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from app.kernel.decisions import Answer
from tests.games.crisis.plain_pack import PLAIN_PACK
from tests.support.browsing import OPTIONS, PHONE, accessibility_faults, clipped, crowd, overflows_sideways, pressable
from tests.support.pages import Party
from tests.support.server import serve_in_thread

A_FINGER = 250
"""How far from where it was aimed a point may land, in thousandths of an inch. A phone's pixel is about 100."""


@pytest.fixture(scope="module")
def plain_site(database_factory):
    with serve_in_thread(database_factory("sqlite"), contents={"crisis": PLAIN_PACK}, away_after=3600) as server:
        yield server


@pytest.fixture(scope="module")
def people(browser, plain_site):
    with crowd(browser, plain_site.url, painted=False) as arrive:
        yield arrive(), arrive(**PHONE)


def table_of(party):
    return party.visit().view.table


def question_of(table):
    return type(table.open_decisions[0].decision.question).__name__


def hurry(party, until, prefer=()):
    """On the server's own loop: the first option that starts like one of those preferred, or else the last."""

    async def play(table):
        while not until(table):
            asked = table.open_decisions[0]
            ids = [option.id for option in asked.decision.options]
            answer = Answer((next((id for start in prefer for id in ids if id.startswith(start)), ids[-1]),))
            table = await party.service.play.answer_as(table.seats[asked.decision.seat].owner, table, asked.id, answer)
        return table

    return party.server.call(play(party.table))


def sit_down(person, party, name):
    person.become(party.secrets[name])
    person.open(party.path).follows()
    expect(person["#field-ruler"]).to_have_attribute("aria-pressed", "false")  # The field's scripts have loaded.


def pixel(person, point):
    ground = person[".field-ground"].bounding_box()
    return ground["x"] + point[0] * ground["width"] / 36_000, ground["y"] + point[1] * ground["height"] / 36_000


def tap(person, point):
    touching = person.page.viewport_size == PHONE["viewport"]
    (person.page.touchscreen.tap if touching else person.page.mouse.click)(*pixel(person, point))


def drag(person, start, end):
    mouse, pixels = person.page.mouse, [pixel(person, start), pixel(person, end)]
    mouse.move(*pixels[0])
    mouse.down()
    mouse.move(*pixels[1], steps=2)
    mouse.up()


def swipe(person, start, end):
    """With a finger, which the browser may take for scrolling."""
    screen, (x, y), (to_x, to_y) = person.context.new_cdp_session(person.page), pixel(person, start), pixel(person, end)
    way = [{"x": x + (to_x - x) * n / 3, "y": y + (to_y - y) * n / 3} for n in range(4)]
    for kind, points in ("touchStart", way[:1]), *(("touchMove", [each]) for each in way[1:]), ("touchEnd", []):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def covered(person, selector):
    """Those whose middle is out of view, or under something else."""
    return person[selector].evaluate_all(
        """all => all.filter(each => {
            const {x, y, width, height} = each.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2) !== each;
        }).map(each => each.closest("[id]").id)"""
    )


def ready(person, party, aiming=False):
    """Until the page shows the table as it is, takes clicks, and has drawn where a point may lie."""
    person.sees_version(party.table.version)
    pressable(person[OPTIONS].first)
    expect(person["#field-offer .allowed"]).to_have_count(int(aiming))


def moves_on(person, party, act):
    before = party.table.version
    act()
    person.sees_a_move_after(before)


def confirm(person, party):
    moves_on(person, party, person["#field-confirm"].click)


def own_figure(party, name):
    return next(one for one in table_of(party).figures if one.seat == party.names.index(name))


def forward(figure, by):
    return figure.at[0], figure.at[1] + (by if figure.at[1] < 18_000 else -by)


def deploy(person, party, name):
    figure = own_figure(party, name)
    spot = 18_000, 27_650 if table_of(party).sides[figure.seat].edge == "south" else 8_350
    ready(person, party)
    moves_on(person, party, person[f"#figure-{figure.id}"].click)
    ready(person, party, aiming=True)
    tap(person, (18_000, 18_000))
    expect(person["#field-notes"]).to_contain_text("The base must reach into the deployment zone.")
    expect(person["#field-confirm"]).to_be_hidden()
    tap(person, spot)
    confirm(person, party)
    assert dist(own_figure(party, name).at, spot) < A_FINGER


def ada_drags_attacks_and_throws(ada, bo, party):
    ada["#field-closer"].click()
    view = ada[".field-sheet"].evaluate("sheet => getComputedStyle(sheet).transform")
    figure = own_figure(party, "Ada")
    goal = forward(figure, 8_200)
    ready(ada, party)
    drag(ada, figure.at, goal)  # Picking it up is activating it, and choosing to move.
    expect(ada["#field-notes"]).to_contain_text(re.compile(r"goes 8\.\d″.*In range \d: Brawler", re.DOTALL))
    expect(ada["#field-preview .sight.field-line"]).to_have_count(1)
    confirm(ada, party)
    assert dist(own_figure(party, "Ada").at, goal) < A_FINGER
    expect(ada[".field-sheet"]).to_have_css("transform", view)
    assert view.startswith("matrix(1.5,")

    enemy = own_figure(party, "Bo")
    ready(ada, party)
    moves_on(ada, party, ada[f"#on-field-figure-{enemy.id}"].click)
    clash = table_of(party).attack
    expect(bo[".fight .die"]).to_have_count(len(clash.attacker.faces) + len(clash.defender.faces))
    expect(bo[".fight .toll b"]).to_have_text(str(clash.damage))
    expect(bo[f"#figure-{enemy.id} .life"]).to_have_text(str(20 - clash.damage))

    ready(ada, party)
    moves_on(ada, party, ada[f'{OPTIONS}[value^="power"]'].click)
    ready(ada, party, aiming=True)
    tap(ada, (enemy.at[0] + 6_000, enemy.at[1]))
    expect(ada["#field-notes"]).to_contain_text("It collides with nothing.")
    confirm(ada, party)
    assert dist(own_figure(party, "Bo").at, (enemy.at[0] + PLAIN_PACK.stride("short"), enemy.at[1])) < A_FINGER


def bo_taps_too_far_and_takes_the_nearest_spot(bo, party):
    figure = own_figure(party, "Bo")
    ready(bo, party)
    moves_on(bo, party, lambda: tap(bo, (figure.at[0] - 2_200, figure.at[1])))  # Beside it, as fingers do.
    ready(bo, party)
    bo.choose("move")
    ready(bo, party, aiming=True)
    tap(bo, forward(figure, 9_500))
    expect(bo["#field-notes"]).to_contain_text("That is too far.")
    bo["#field-instead"].tap()
    confirm(bo, party)
    assert 8_500 < dist(own_figure(party, "Bo").at, figure.at) < 8_700


def test_two_players_deploy_move_by_pointer_attack_throw_and_score(plain_site, people):
    party, (ada, bo) = Party(plain_site, "Ada", "Bo", game="crisis", scenario="quick"), people
    hurry(party, lambda table: question_of(table) == "PickDeployed")
    sit_down(ada, party, "Ada")
    sit_down(bo, party, "Bo")
    for _ in people:
        name = party.awaited
        deploy(ada if name == "Ada" else bo, party, name)
    while not table_of(party).round:  # The other two stand in corners, out of everybody's way.
        visit = party.visit(party.awaited)
        corner = 1_000, 35_000 if table_of(party).sides[visit.decisions[0].decision.seat].edge == "south" else 1_000
        plain_site.call(party.service.play.answer(visit, visit.decisions[0].id, Answer(("free",), (corner,))))

    for _ in people:
        if party.awaited == "Ada":
            ada_drags_attacks_and_throws(ada, bo, party)
        else:
            bo_taps_too_far_and_takes_the_nearest_spot(bo, party)
        hurry(party, lambda table: question_of(table) == "PickFigure")
    version = hurry(party, lambda table: table.view(frozenset()).table.round == 2).version
    bo.sees_version(version)
    expect(bo['.squad[data-side="0"] .score b']).to_have_text("2")  # One for each crisis, where Ada stands.
    expect(bo['.field-marker[data-side="0"]']).to_have_count(2)
    assert not overflows_sideways(bo.page)
    ada.sees_version(version)
    assert covered(ada, ".field-marker .chip") == []  # Though two lie on one spot, and figures stand there.


def test_on_a_phone_a_tap_spreads_a_crowd_out_and_a_finger_drags_a_figure_without_losing_the_field(plain_site, people):
    party, (_, phone) = Party(plain_site, "Ada", "Bo", game="crisis", scenario="quick"), people
    hurry(party, lambda table: question_of(table) == "PickDeployed")
    xs = [17_200, 18_800], [17_200, 18_800]
    while not table_of(party).round:  # Shoulder to shoulder.
        hurry(party, lambda table: table.open_decisions[0].decision.options[0].id == "free", prefer=tuple("0123"))
        visit = party.visit(party.awaited)
        seat = visit.decisions[0].decision.seat
        spot = xs[seat].pop(), 27_650 if table_of(party).sides[seat].edge == "south" else 8_350
        plain_site.call(party.service.play.answer(visit, visit.decisions[0].id, Answer(("free",), (spot,))))
    name, version = party.awaited, party.table.version
    figure = own_figure(party, name)
    id = f"figure-{figure.id}"
    sit_down(phone, party, name)
    ready(phone, party)
    tap(phone, figure.at)
    base, badge = (phone[f"#{part}"].bounding_box() for part in (f"on-field-{id} .base", f"badges-{id} .health"))
    assert base["width"] > 44
    assert dist(middle(base), middle(badge)) < base["width"] / 2  # On its own base, and not on a neighbour's.
    assert (party.table.version, phone[".decision.answered"].count()) == (version, 0)

    phone["#field-whole"].tap()
    goal = forward(figure, 6_000)
    swipe(phone, figure.at, goal)
    expect(phone["#field-confirm"]).to_be_in_viewport()
    ready(phone, party, aiming=True)
    top, button = phone["#field"].bounding_box()["y"], phone["#field-confirm"].bounding_box()
    moves_on(phone, party, lambda: phone.page.touchscreen.tap(*middle(button)))  # A locator would scroll to it.
    assert dist(own_figure(party, name).at, goal) < 2 * A_FINGER
    ready(phone, party)
    assert phone["#field"].bounding_box()["y"] == top
    rivals = [one for one in table_of(party).figures if one.seat != figure.seat]
    nearest = min(rivals, key=lambda one: dist(one.at, goal))
    assert covered(phone, f":is(#on-field-{id}, #on-field-figure-{nearest.id}) .base") == []


def test_terrain_is_dragged_or_moved_by_keys_and_the_ruler_measures(plain_site, people):
    party, (ada, _) = Party(plain_site, "Ada", "Bo", game="crisis", scenario="full"), people
    hurry(party, lambda table: question_of(table) == "RearrangeTerrain")
    sit_down(ada, party, "Ada")
    first, second = table_of(party).pieces[:2]
    drag(ada, first.at, second.at)
    expect(ada["#field-notes"]).to_contain_text("The terrain would overlap another piece.")
    drag(ada, second.at, (12_000, 12_000))
    confirm(ada, party)
    assert dist(table_of(party).pieces[0].at, (12_000, 12_000)) < A_FINGER

    party.answer("Bo", "content")
    party.answer("Ada", f"piece:{second.id}")
    ready(ada, party)
    ada.page.mouse.move(0, 0)
    ada.option("free").press("Tab")
    expect(ada["#field-preview .moved.field-area"]).to_have_count(1)  # Of the listed spot that now has the focus.
    ada.option("free").press("Enter")
    expect(ada["#field"]).to_be_focused()
    for _ in range(4):
        ada.page.keyboard.press("ArrowRight")
    expect(ada["#field-confirm"]).to_be_visible()
    moves_on(ada, party, lambda: ada.page.keyboard.press("Enter"))
    x, y = table_of(party).pieces[1].at
    assert (1_500 < x - second.at[0] < 3_000, y) == (True, second.at[1])

    party.answer("Bo", "content")
    ready(ada, party)
    ada["#field"].focus()
    moves_on(ada, party, lambda: ada.page.keyboard.press("2"))  # The options' numbers hold on the field.

    ada.page.keyboard.press("r")
    drag(ada, (10_000, 20_000), (15_500, 20_000))
    expect(ada["#field-notes"]).to_have_text(re.compile(r"^5\.[56]″ · Range 3$"))


def test_a_secret_pick_is_ticked_on_its_owners_roster_alone(plain_site, people):
    party, (ada, _) = Party(plain_site, "Ada", "Bo", game="crisis", scenario="full"), people
    table = hurry(party, lambda table: question_of(table) == "PickSquad", prefer=("content",))
    asked = {one.decision.seat: one.decision.options for one in table.open_decisions}
    sit_down(ada, party, "Ada")
    party.answer("Bo", asked[1][1].id)
    ready(ada, party)
    ada.choose(asked[0][1].id)
    expect(ada["[data-picked]"]).to_have_attribute("data-subject", asked[0][1].subject)
    expect(ada["[data-picks]"]).to_have_count(1)
    assert ada.context.request.get(f"{party.path}/replay?at=1").text().count("A roster is being chosen.") == 1


def test_a_crowded_table_in_german_fits_a_laptop_and_opens_a_card_from_the_field(site, person):
    party = Party(site, "Ada", "W" * 40, game="crisis", scenario="quick")

    def crowded(table):
        return table.view(frozenset()).table.attack and question_of(table) == "PickAction"

    hurry(party, crowded, prefer=("attack", "activate", "move", "enemy", "token", "end"))
    me = person(party.secrets[party.awaited], fresh=True)
    me.context.add_cookies([{"name": "torchtable_language", "value": "de", "url": me.url}])
    me.open(party.path).follows().page.evaluate("document.fonts.ready")
    expect(me["#field-ruler"]).to_have_attribute("aria-pressed", "false")
    assert clipped(me.page, "html, #main, #bar, .squad, .fight") == []
    assert accessibility_faults(me.page) == []
    me[".field-figure:not([data-lit])"].last.click()
    expect(me["#zoom-notes .comet-card.character"].first).to_be_visible()
    me.page.set_viewport_size({"width": 390, "height": 844})
    tactic = me[".stub.tactic > .name"].first
    tactic.evaluate("name => name.textContent = 'Überstunden'")  # Of the first roster, which this table lacks.
    assert tactic.bounding_box()["height"] < 15  # On one line.


def test_a_roster_is_judged_as_its_cards_are_ticked(plain_site, people):
    ada = people[0].open("/games/crisis/lists")
    ada[".list-tiles button"].last.click()
    expect(ada["#standing"]).to_have_text(re.compile(r"10/10 Characters\s+Legal"))
    expect(ada["#by-cost option"].first).to_have_text("Threat: any")
    ada[".pick.listed .pick-face"].first.click()
    expect(ada[".flaws"]).to_contain_text("Characters: a roster has 10, not 9.")
    ada[".pick:not(.listed) input"].last.press("Space")
    expect(ada["#standing"]).to_contain_text("2 problems")
