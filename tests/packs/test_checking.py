"""A pack over the built-in one: what it keeps, and what is wrong with it."""

import copy
from functools import partial
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.kernel.words import render
from app.packs.faults import FaultyPack
from app.packs.icons import icon_groups, icon_names
from app.packs.reading import merge_files
from app.packs.sizes import MOST_IN_A_DECK
from app.packs.writing import as_yaml
from tests.support.packs import EXAMPLE, GUIDE, bases, edited, faults_of, judged

BUILT_IN = bases()["quest"]


def line_of(text):
    return EXAMPLE[: EXAMPLE.index(text)].count("\n") + 1


def test_the_guides_example_adds_its_cards_and_its_campaign_comes_first():
    untouched = copy.deepcopy(BUILT_IN.data)
    verdict = judged(EXAMPLE)
    assert (faults_of(verdict), verdict.left_out) == ([], [])
    assert verdict.content.enemies.keys() - BUILT_IN.content.enemies.keys() == {"mill_hag", "sluice_eel"}
    assert list(verdict.content.campaigns) == ["high_water", *BUILT_IN.content.campaigns]
    assert (verdict.content.heroes, BUILT_IN.data) == (BUILT_IN.content.heroes, untouched)


def test_the_guide_shows_a_real_fault():
    (fault,) = faults_of(judged(edited(EXAMPLE, "health:", "helth:")))
    assert f"\n{fault}\n" in GUIDE


def test_a_no_break_space_is_named_even_with_an_empty_line_before_the_trouble():
    with pytest.raises(FaultyPack, match="no-break space"):
        judged(edited(EXAMPLE, "name: ", "name:\xa0 "))


def test_accents_that_were_saved_apart_from_their_letters_are_put_back():
    assert judged(edited(EXAMPLE, "Wheel Pit", "Mu\u0308hle")).content.locations["wheel_pit"].name == "Mühle"


def test_a_pack_with_only_a_name_or_empty_sections_is_the_built_in_one():
    assert judged("name: Mine\nenemies:\nreplaces:\n").content == BUILT_IN.content


def test_a_card_with_a_built_in_id_takes_its_place_and_half_the_dice_keep_the_other_half():
    content = judged(
        "gear: {sling: {name: Big Sling, icon: sling, kind: weapon}}\ndice: {black: [attack, blank]}"
    ).content
    assert (content.gear["sling"].name, content.gear["sling"].passives) == ("Big Sling", ())
    assert list(content.gear) == list(BUILT_IN.content.gear)
    assert (content.dice.white, content.dice.black) == (BUILT_IN.content.dice.white, ("attack", "blank"))


def test_what_needs_a_dropped_card_is_left_out_and_so_is_what_needs_that():
    verdict = judged("without: [rat_bishop]")
    left_out = {card.id: render(card.cause) for card in verdict.left_out}
    assert faults_of(verdict) == []
    assert "“rat_bishop”" in left_out["first_bell"]
    assert "“first_bell”" in left_out["five_bells"]
    assert "tutorial" in verdict.content.quests
    assert verdict.kept("quests") == verdict.content.quests.keys()


def test_an_own_card_that_needs_a_dropped_one_is_a_fault():
    assert faults_of(judged(EXAMPLE + "without: [rat_bishop]")) == [
        f"mill.yaml:{line_of('quests: [drowned')}: The pack has no “first_bell” of that kind."
    ]


def test_a_whole_deck_can_be_replaced():
    content = judged(edited(EXAMPLE, ", first_bell]", "]") + "replaces: [gear]").content
    assert (list(content.gear), content.heroes) == (["boat_hook"], BUILT_IN.content.heroes)


def test_a_pack_that_stands_alone_keeps_only_dice_and_levels():
    heroes = dict(list(BUILT_IN.data["heroes"].items())[:2])
    data = judged(EXAMPLE).data | {"stands_alone": True, "heroes": heroes, "campaigns": {}}
    data["quests"]["drowned_mill"]["stages"] = [{"enemies": {"sluice_eel": 4}, "locations": ["wheel_pit"]}]
    content = judged(as_yaml(data)).content
    assert (list(content.quests), list(content.enemies)) == (["drowned_mill"], ["mill_hag", "sluice_eel"])
    assert (content.dice, content.difficulties) == (BUILT_IN.content.dice, BUILT_IN.content.difficulties)
    assert "nothing to play" in faults_of(judged("stands_alone: true"))[0]


def test_the_game_is_the_one_named_or_else_the_one_whose_sections_it_has():
    games = [judged(text).base.game.id for text in ("name: Mine", "cards: {joker: 9}", "game: toy")]
    assert games == ["quest", "toy", "toy"]


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("enemies:", "enemys:", "no section “enemys”. Did you mean “enemies”?"),
        ("icon: eel", "icon: wolf", "no icon “wolf”. Did you mean “wolf-head”?"),
        ("icon: eel", "icon: witch_face", "Did you mean “witch-face”?"),
        ("nemeses: [mill_hag]", "nemeses: [mil_hag]", "no “mil_hag” of that kind. Did you mean “mill_hag”?"),
        ("name: Mill Hag", 'name: " "', "A name cannot be empty."),
        ("de: Wehraal", "de: " + "l" * 81, "longer than 80 characters"),
        ("story: Nobody", "story: " + "o" * 4000, "longer than 4000 characters"),
        ("name: The Drowned Mill", "game: qest", "Did you mean “quest”?"),
        ("name: The Drowned Mill", "replaces: [gears]", "Did you mean “gear”?"),
        ("name: The Drowned Mill", "without: [pit_rat]", "no built-in card “pit_rat”. Did you mean “pit_rats”?"),
        ("name: The Drowned Mill", "stands_alone: yes", "Did you mean “true”?"),
        ("dice: 1}", "dice: 1000000}", "“dice” must be at most 99."),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_has_its_line_its_cause_and_a_suggestion(right, wrong, fault):
    verdict = judged(edited(EXAMPLE, right, wrong))
    assert verdict.content is None
    assert faults_of(verdict)[0].startswith(f"mill.yaml:{line_of(right)}: ")
    assert fault in faults_of(verdict)[0]


def test_faults_of_every_kind_come_together_and_a_misshapen_card_is_not_called_missing():
    text = edited(edited(EXAMPLE, "explore: 8", "explore: far"), "icon: eel", "icon: eels") + "without: 3"
    assert [fault.trail for fault in judged(edited(text, "[mill_hag]", "[hag]")).faults] == [
        ("enemies", "sluice_eel", "icon"),
        ("locations", "wheel_pit", "explore"),
        ("quests", "drowned_mill", "nemeses"),
        ("without",),
    ]


def test_a_deck_past_the_limit_is_refused_before_its_cards_are_looked_at():
    cards = "".join(f"  g{number}: 1\n" for number in range(MOST_IN_A_DECK + 1))
    assert faults_of(judged(f"gear:\n{cards}")) == ["mill.yaml:1: A section can have at most 1000 cards."]


def test_aliases_cannot_make_a_pack_too_large_for_an_export():
    cards = "".join(f"  g{number}: *first\n" for number in range(400))
    verdict = judged(f"gear:\n  g: &first {{name: G, icon: eel, kind: weapon, flavour: {'€' * 4000}}}\n{cards}")
    assert faults_of(verdict) == ["mill.yaml: With its aliases written out, the pack would be larger than the limit."]


def test_the_picker_offers_each_vendored_icon_once_and_no_other():
    assert sorted(name for _, names in icon_groups() for name in names) == sorted(icon_names())


def read_back(data):
    return merge_files({"pack.yaml": as_yaml(data).encode()}).data


def test_the_built_in_pack_reads_back_as_it_was_written():
    assert read_back(BUILT_IN.data) == BUILT_IN.data


TRICKY = [
    "",
    " ",
    "1",
    "1e3",
    "null",
    "~",
    "true",
    "a: b",
    "# c",
    "- d",
    "*e",
    "f\n",
    " g\n h",
    "i\r\nj",
    "...",
    "\x1b",
]
TEXTS = st.sampled_from(TRICKY) | st.text(st.characters(codec="utf-8", exclude_characters="\0"))
SCALARS = (
    TEXTS.map(partial(normalize, "NFC"))
    | st.none()
    | st.booleans()
    | st.integers(-(10**9), 10**9)
    | st.floats(-1e9, 1e9)
)
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=5)


@given(st.dictionaries(TEXTS, VALUES, min_size=1, max_size=3))
def test_any_data_reads_back_as_it_was_written(data):
    assert read_back(data) == data
