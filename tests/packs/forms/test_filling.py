"""What a form makes of a card, and what card it makes of what was typed."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.games.quest.content.cards import Pack
from app.games.quest.content.effects import BaseEffect
from app.games.quest.content.labels import LABELS
from app.kernel.chance import Chance, seed_from
from app.kernel.errors import Refusal
from app.kernel.records import members_of, snake_case
from app.kernel.words import Language, render
from app.packs.forms.entries import MOST_CARDS_OFFERED, MOST_DEPTH, MOST_FIELDS, MOST_ROWS, TooMuch, edited
from app.packs.forms.filling import NEW
from app.packs.forms.workbench import Workbench
from app.packs.shapes import misfits
from tests.packs.forms.benches import TONGUES, base, empty_bench, judged, notes_of

RAT = {"name": "Rat", "icon": "rat", "tier": 1, "health": 2, "attack": 1, "bar": ["advance", "inflict"]}
SMALL = {"stands_alone": True, "enemies": {"rat": RAT}}


@pytest.fixture
def typed(drawn):
    """The draft after pressing buttons and typing (a dict) on a card's form, one step after another."""

    def type_on(section, card, *steps, bench=None, tongues=TONGUES):
        bench = bench or empty_bench(section)
        root = bench.fill(tongues, card)
        for step in steps:
            entries = drawn(root).entries
            entries = entries | step if isinstance(step, dict) else edited(entries, step)[0]
            root = bench.fill(tongues, entries=entries)
        return bench.draft(None, tongues, entries=drawn(root).entries)

    return type_on


@pytest.mark.parametrize("section", LABELS.kinds)
def test_every_built_in_card_comes_back_from_its_form_unchanged(drawn, section):
    bench = empty_bench(section)
    assert bench.built_in
    for id, card in bench.built_in.items():
        back = bench.fill(TONGUES, entries=drawn(bench.fill(TONGUES, card)).entries)
        assert back.value == card, id
        assert not back.faulty
        assert list(LABELS.doubts(base().content, section, id)) == []


@pytest.mark.parametrize("section", LABELS.kinds)
def test_a_new_card_needs_only_a_name(typed, section):
    start = empty_bench(section).start()
    assert not typed(section, start).storable
    draft = typed(section, start, {"card.name@en": "Something New"})
    assert (draft.id, draft.storable, notes_of(draft), notes_of(draft, "doubts")) == ("something_new", True, {}, {})
    assert judged(**{section: {draft.id: draft.card}}).faults == ()


def test_every_effect_can_be_picked_and_starts_without_a_fault(typed):
    effects = [snake_case(effect.__name__) for effect in members_of(BaseEffect)]
    gear = {"name": "Wand", "icon": "torch", "kind": "weapon"}
    picked = {"card.use:rows": str(len(effects))} | {f"card.use.{n}:is": tag for n, tag in enumerate(effects)}
    labels = {f"card.use.{effects.index('choose')}.branches.{n}.label@en": text for n, text in enumerate("AB")}
    draft = typed("gear", gear, picked, labels | {f"card.use.{effects.index('by_hand')}.text@en": "Dance."})
    assert [effect["do"] for effect in draft.card["use"]] == effects
    assert (draft.storable, notes_of(draft)) == (True, {})
    assert "Dance." in render(draft.faces[()].text[0])


def test_a_list_offers_only_what_can_happen_there(drawn):
    def offered(section, card, name):
        return drawn(empty_bench(section).fill(TONGUES, card)).options[name]

    stun, reward = [{"do": "exhaust_enemy", "enemy": "any"}], {"reward": {"effects": [{"do": "train"}]}}
    assert "self" in offered("enemies", {"bar": stun}, "card.bar.0.enemy:is")
    assert "self" not in offered("gear", {"use": stun}, "card.use.0.enemy:is")
    assert {"to_pool", "wound"} & set(offered("quests", reward, "card.reward.effects.0:is")) == {"to_pool"}


def test_rows_are_added_moved_and_removed_with_all_that_is_in_them(typed):
    may = {"do": "may", "effects": [{"do": "heal", "amount": [3, 2, 1]}]}
    rat = RAT | {"bar": [may, *["hunt"] * 9, {"do": "mend", "amount": 4}]}
    steps = ("down card.bar.0", "up card.bar.10", "remove card.bar.0", "add card.bar daze", "remove card.bar.99")
    assert typed("enemies", rat, *steps).card["bar"] == [
        may,
        *["hunt"] * 7,
        {"do": "mend", "amount": 4},
        "hunt",
        "daze",
    ]


def test_changing_a_choice_keeps_what_both_have(typed):
    rat = RAT | {"health": 5, "bar": [{"do": "wound", "hero": "each", "amount": 3}]}
    card = typed("enemies", rat, {"card.bar.0:is": "heal", "card.health:is": "list"}).card
    assert (card["bar"], card["health"]) == ([{"do": "heal", "hero": "each", "amount": 3}], [5, 5, 5])


@pytest.mark.parametrize(("text", "number"), [(" +2 ", 2), ("−1", -1), ("３", 3), ("", None)])
def test_numbers_are_read_as_people_type_them(typed, text, number):
    draft = typed("enemies", RAT | {"passives": [{"defence": 1}]}, {"card.passives.0.dice": text})
    assert (draft.storable, draft.card["passives"][0].get("dice")) == (True, number)


@pytest.mark.parametrize("text", ["0", "100", "2.5", "many", "9" * 5000, ""])
def test_a_wrong_number_stays_as_typed_beside_its_fault_and_the_card_still_shows(typed, text):
    draft = typed("enemies", RAT, {"card.health": text})
    assert notes_of(draft) == {"card.health": "Enter a whole number from 1 to 99."}
    assert (draft.storable, draft.root.at(("health",)).parts[0].typed, bool(draft.faces)) == (False, text, True)


def test_the_games_faults_and_doubts_stand_beside_their_fields(typed):
    changes = {"card.name@en": "Q", "card.stages.0.elite": "99", "card.peril.track.2:is": "violet"}
    draft = typed("quests", empty_bench("quests").start(), changes, "add card.nemeses")
    assert set(notes_of(draft)) == {"card.stages.0.elite", "card.peril.track"}
    assert set(notes_of(draft, "doubts")) == {"card.nemeses"}
    assert draft.storable


def test_a_card_that_is_gone_or_listed_twice_is_a_fault(typed):
    quest = {**empty_bench("quests").start(), "name": "Q"}
    twice = typed("quests", quest, *["add card.stages.0.enemies"] * 2, {"card.stages.0.enemies.1.0": "ash_wolf"})
    assert notes_of(twice) == {"card.stages.0.enemies": "The same card is listed twice. Keep one of its rows."}
    gone = typed("quests", quest | {"nemeses": ["nobody"]})
    assert "“nobody”" in notes_of(gone)["card.nemeses.0"]
    assert not gone.storable


def test_texts_are_kept_in_as_many_languages_as_were_typed(typed):
    rat = RAT | {"name": {"en": "Rat", "de": "Ratte", "fr": "Rat gris"}, "flavour": "One.\nTwo."}
    assert typed("enemies", rat).card == rat
    assert typed("enemies", RAT, {"card.name@en": "", "card.name@de": " Ratte\x00"}).card["name"] == "Ratte"
    only_german = replace(TONGUES, first=Language("de", TONGUES.first.catalog), several=False)
    draft = typed("enemies", rat, tongues=only_german)
    assert (draft.card["name"], draft.root.at(("name",)).texts["fr"]) == ("Ratte", "Rat gris")


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Größter Räuber!", "groesster_raeuber"),
        ("Widow’s Café", "widows_cafe"),
        ("3 Rats", "card_3_rats"),
        ("Крыса", "card"),
        ("Pickaxe", "pickaxe_2"),
        ("Random", "random_2"),
        ("a" * 80, "a" * 40),
    ],
)
def test_ids_are_made_from_names_and_never_taken_twice(name, id):
    assert empty_bench("enemies").draft(None, TONGUES, RAT | {"name": name}).id == id


def test_a_choice_that_a_file_wrote_with_a_capital_is_kept(typed):
    assert typed("enemies", RAT | {"rank": "Elite"}).card["rank"] == "elite"


def test_a_card_of_the_wrong_shape_opens_with_what_fits_and_does_not_stop_other_forms():
    odd = {"name": "Odd", "tier": "high", "health": {"a": 1}, "bar": ["hunt", 7, {"do": "fly"}], "triggers": "no"}
    bench = Workbench(judged(enemies={"Odd One": odd, "rat": RAT, "void": None}), "enemies")
    draft = bench.draft("Odd One", TONGUES, odd)
    assert (draft.id, draft.card["bar"][0], set(notes_of(draft))) == ("odd", "hunt", {"card.tier"})
    assert (bench.reads("rat"), bench.reads("Odd One")) == (True, False)
    assert bench.draft("rat", TONGUES, RAT).storable


WORDS = st.sampled_from(["do", "may", "if", "effects", "when", "then", "amount", "per", "card", "en", "is", "hunt", ""])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@given(st.sampled_from(["heroes", "enemies", "quests"]), JUNK)
def test_whatever_a_file_has_in_a_cards_fields_its_form_holds_a_card_of_the_right_shape(section, junk):
    bench = empty_bench(section)
    keys = [part.key for part in bench.fill(TONGUES).parts]
    card = bench.fill(TONGUES, dict.fromkeys(keys, junk)).value
    assert list(misfits({"dice": base().data["dice"], section: {"card": card}}, Pack)) == []


@pytest.mark.parametrize(
    ("entries", "limit"),
    [
        ({"card.bar:rows": "999999999"}, MOST_ROWS),
        ({"card.passives:rows": "60", "card.triggers:rows": "60"}, MOST_FIELDS),
        ({f"card.bar.0{'.effects.0' * depth}:is": "may" for depth in range(200)}, MOST_DEPTH),
    ],
)
def test_a_form_past_a_limit_is_refused_by_that_limit(entries, limit):
    with pytest.raises(TooMuch) as refusal:
        empty_bench("enemies").fill(TONGUES, entries=entries)
    assert f"at most {limit} " in render(refusal.value.reason)


def test_pick_lists_that_would_make_a_huge_page_are_refused():
    bench = Workbench(judged(enemies={f"rat_{n}": RAT for n in range(500)}), "quests")
    with pytest.raises(TooMuch) as refusal:
        bench.fill(TONGUES, entries={"card.stages.0.enemies:rows": "60"})
    assert f"at most {MOST_CARDS_OFFERED} " in render(refusal.value.reason)


def test_a_section_that_a_file_got_wrong_is_not_overwritten():
    bench = Workbench(judged(enemies=[RAT]), "enemies")
    with pytest.raises(Refusal):
        bench.pack_with(bench.draft(None, TONGUES, RAT), instead_of=None)


@pytest.mark.parametrize("section", ["enemies", "gear", "quests"])
def test_whatever_is_pressed_and_picked_the_card_can_be_drawn(drawn, section):
    chance = Chance(seed_from(section))
    bench = Workbench(judged(**SMALL, locations={"den": base().data["locations"]["lamp_room"]}), section)
    draft, faces = bench.draft(None, TONGUES, bench.start()), 0
    for _ in range(15):
        form = drawn(draft.root)
        entries = form.entries | {name: chance.pick(form.options[name]) for name in form.options if not chance.below(6)}
        if not draft.faces:
            entries = drawn(bench.fill(TONGUES, bench.start())).entries
        button = chance.pick(form.buttons)
        draft = bench.draft(None, TONGUES, NEW, edited(entries, button)[0])
        faces += sum(all(render(line) for line in face.text) for face in draft.faces.values())
    assert faces > 5
