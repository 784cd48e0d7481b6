"""Export, import and spreadsheets."""

import asyncio
import csv
import io
import json
import tracemalloc
from contextlib import AsyncExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.campaigns import entries as e
from app.campaigns import files, limits, spreadsheets
from app.campaigns.campaign import Campaign, Details, Revision
from app.campaigns.cleaning import with_ids
from app.campaigns.ledger import now
from app.kernel.errors import Refusal
from app.kernel.words import ENGLISH
from app.tables.keys import Browser, new_secret
from tests.campaigns.fellowship import Fellowship, serving

AWKWARD = ['<b>"Zoë" & co</b>', "勇者", "أبطال", "👩‍👩‍👧 🎲", "O'Brien; --", "{hero} %s \\", "=1+1"]

letters = st.characters(categories=["L", "N", "P", "S"])
names = st.sampled_from(AWKWARD) | st.text(letters, min_size=1, max_size=8)
heroes = st.sampled_from(AWKWARD[:3])
actions = st.sampled_from(["attack", "explore", "rest", "aid"])
outcomes = st.sampled_from(["won", "lost"])
gear = st.builds(e.Gear, names, st.sampled_from(["weapon", "armour", "accessory"]))


def few(items, least=0, **more):
    return st.lists(items, min_size=least, max_size=3, **more).map(tuple)


changes = few(
    st.one_of(
        st.builds(e.Joins, heroes, player=names),
        *(st.builds(kind, heroes) for kind in (e.Retires, e.SitsOut, e.Returns)),
        *(st.builds(kind, heroes, names) for kind in (e.ChangesHands, e.Loses)),
        *(st.builds(kind, heroes, actions) for kind in (e.Learns, e.Forgets)),
        *(st.builds(kind, names) for kind in (e.ToPool, e.FromPool, e.Slain)),
        st.builds(e.Gains, heroes, gear),
        st.builds(e.Gives, heroes, names, heroes),
        st.builds(e.Capacity, heroes, st.integers(-99, 99)),
    ),
    least=1,
)
common = {"date": st.none() | st.dates(), "notes": few(names).map("\n".join)}
supply_actions = st.builds(e.Trainer, actions) | st.builds(e.Smith, st.none() | gear, names) | st.builds(e.Arena)
sheet_heroes = st.builds(
    e.Hero, heroes, player=names, gear=few(gear), capacity=st.integers(1, 99), advanced=few(actions)
)
starts = st.builds(
    e.Start,
    heroes=few(sheet_heroes, unique_by=lambda hero: hero.name),
    pool=few(names),
    quests=few(st.builds(e.EarlierQuest, names, outcomes)),
    supply_due=st.booleans(),
    **common,
)
entry_kinds = [
    starts,
    st.builds(e.Quest, name=names, outcome=outcomes, final=st.booleans(), changes=changes, **common),
    st.builds(e.Supply, errands=few(st.builds(e.Errands, heroes, few(supply_actions, 1))), changes=changes, **common),
    st.builds(e.Changes, changes=changes, **common),
]
stories = st.lists(st.tuples(st.one_of(few(kind, 1) for kind in entry_kinds), st.booleans()), max_size=4)


def campaign_of(*entries, name="Saga"):
    return Campaign("id", 1, Details(name), tuple((Revision("Ada", now(), with_ids(one)),) for one in entries))


SAMPLE = files.write(
    campaign_of(e.Start(heroes=tuple(map(e.Hero, AWKWARD))), e.Quest(name="Tür", outcome="won", notes="one\ntwo"))
)


def altered(change):
    document = json.loads(SAMPLE)
    change(document)
    return json.dumps(document).encode()


def test_export_then_import_gives_an_equal_campaign_from_one_database_into_the_other(new_database):
    async def round_trip(name, start, story):
        group = await Fellowship.found(servers[0], "Ada", start=start)
        await group.campaigns.editing.rename(group.ada, name, "The Saga")
        for (first, *corrections), struck in story:
            number = await group.record(first, insist=True)
            for correction in corrections:
                revision = len((await group.campaign()).page(number).revisions)
                await group.campaigns.editing.correct(group.ada, number, revision, correction, insist=True)
            revision = len((await group.campaign()).page(number).revisions)
            await group.campaigns.editing.strike(group.ada, number, revision, struck=struck)
        original, there = await group.campaign(), servers[1][1]
        copy = await there.ledger.current((await there.import_file(None, "Bo", files.write(original))).group.id)
        assert (copy.details, copy.journal, copy.sheet) == (original.details, original.journal, original.sheet)
        assert files.write(copy) == files.write(original)
        servers.reverse()

    @settings(max_examples=settings.default.max_examples // 3)
    @given(names, starts, stories)
    def check(name, start, story):
        runner.run(round_trip(name, start, story))

    with asyncio.Runner() as runner:
        stack, urls = AsyncExitStack(), [new_database(kind) for kind in ("sqlite", "postgresql")]
        try:
            servers = [runner.run(stack.enter_async_context(serving(url, None))) for url in urls]
            check()
        finally:
            runner.run(stack.aclose())


@pytest.mark.anyio
async def test_names_in_any_script_stay_as_they_are_on_both_databases(database_url):
    async with serving(database_url, None) as (_, campaigns):
        host = await campaigns.import_file(None, "Ada", SAMPLE)
        assert list((await campaigns.ledger.current(host.group.id)).sheet.heroes) == AWKWARD


@pytest.mark.anyio
async def test_an_import_is_a_new_campaign_that_can_be_played_on(server):
    group = await Fellowship.of_heroes(server, ash="Ada", birch="Bo")
    await group.play_next()
    await group.go_on()
    original = await group.campaign()
    host = await group.campaigns.import_file(Browser(new_secret()), "Bo", files.write(original))
    table = await group.service.keeper.current(await group.campaigns.outings.go_on(host))
    assert (table.setup.scenario, table.group.id == group.id) == ("supply", False)
    assert await group.campaign() is original


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
        lambda text: text.replace("Tür", "Tu\u0308r").replace("one\\ntwo", "one\\r\\ntwo").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert files.read(saved(SAMPLE.decode())) == files.read(SAMPLE)


BAD_FILES = {
    "empty": (b"", "empty"),
    "truncated": (SAMPLE[:-40], "ends too early"),
    "no JSON": (b"name,outcome\n", "not a JSON document"),
    "a list": (b"[1]", "not a campaign"),
    "foreign": (b'{"format": "other"}', "not a campaign"),
    "a table": (b'{"torchtable": "table", "format": 1}', "Import it as a table"),
    "newer": (altered(lambda file: file.update(format=2, more=1)), "newer Torchtable"),
    "no format": (altered(lambda file: file.update(format="1")), r"damaged.*\$.format"),
    "unknown field": (altered(lambda file: file["details"].update(colour=1)), "unknown field `colour`"),
    "no outcome": (
        altered(lambda file: file["journal"][1][0]["entry"].update(outcome="draw")),
        r"journal\[1\].*outcome",
    ),
    "no sheet": (altered(lambda file: file["journal"].pop(0)), "does not begin with a sheet"),
    "no journal": (altered(lambda file: file["journal"].clear()), "length >= 1"),
    "mixed kinds": (altered(lambda file: file["journal"][1].extend(file["journal"][0])), "entry 2 are of different"),
    "twins": (altered(lambda file: file["journal"][0][0]["entry"]["heroes"][0].update(id="勇者")), "called 勇者"),
    "control": (altered(lambda file: file["details"].update(name="a\x1bb")), r"U\+001B"),
    "deep": (b"[" * 100_000, "deeper than the limit of 40"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(case):
    data, cause = BAD_FILES[case]
    with pytest.raises(Refusal, match=cause):
        files.read(data)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b" " * (limits.FILE.max_bytes + 1), "limit of 16 MB"),
        (lambda: b"[" + b"[]," * 2_000_000 + b"0]", "500000 values"),
        (lambda: files.write(campaign_of(*[e.Start(notes="x" * 4000)] * 600)), "limit of 2 MB"),
    ],
)
def test_a_file_past_the_limits_is_refused_in_a_few_times_its_size(make, cause):
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match=cause):
            files.read(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 8 * len(data) + 16 * 2**20


def rows_of(campaign, part, **dialect):
    return list(csv.reader(io.StringIO(spreadsheets.write(campaign, part, ENGLISH).decode("utf-8-sig")), **dialect))


def test_the_spreadsheets_hold_the_sheet_and_the_journal():
    hero = e.Hero('Zoë "Z"', player="Ada", gear=(e.Gear("Axe", "weapon"),), advanced=("aid",))
    campaign = campaign_of(e.Start(heroes=(hero,)), e.Quest(name="Gate", outcome="lost", notes="a, b\nc"))
    assert rows_of(campaign, "sheet")[1:] == [
        ["Hero", 'Zoë "Z"', "Ada", "1", "Aid", ""],
        ["Weapon", "Axe", 'Zoë "Z"', "", "", ""],
        ["Quest", "Gate", "", "", "", "Lost"],
    ]
    assert rows_of(campaign, "journal")[2][:9] == ["2", "", "Gate", "Lost", "", "", "a, b\nc", "", "Ada"]


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", 'a;=1", =2', "a\n=1", "\u200b=1"])
def test_no_cell_can_act_as_a_formula_whatever_separator_is_expected(formula):
    hero = e.Hero(formula, player=formula, gear=(e.Gear(formula, "weapon"),))
    campaign = campaign_of(
        e.Start(heroes=(hero,), pool=(formula,)), e.Quest(name=formula, outcome="won", notes=formula)
    )
    for part in ("sheet", "journal"):
        cells = [cell for delimiter in ",;\t" for row in rows_of(campaign, part, delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if cell.lstrip(' "\u200b').startswith(tuple("=+-@＝"))] == []
        assert formula in [cell.replace("'", "") for cell in cells]
