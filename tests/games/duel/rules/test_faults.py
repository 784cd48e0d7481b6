"""What `torchtable pack check` says of a duel pack."""

import pytest
from msgspec.structs import replace

from app.games.duel.content import vocabulary as v
from app.games.duel.game import DUEL
from app.kernel.words import render
from app.packs.reading import builtin_content
from tests.games.duel.small_cards import ALLY, CHARACTER, LINK, ability, ally, aura, hero, item, power, quest, when
from tests.games.duel.staging import SECTIONS

CORE = builtin_content(DUEL)


def faults_of(pack):
    return [(fault.path, render(fault.cause)) for fault in DUEL.faults(pack)]


@pytest.mark.parametrize(
    ("card", "path", "cause"),
    [
        (ally("X", class_="fowlr"), ("class",), "Did you mean “fowler”?"),
        (ally("X", faction="moon"), ("faction",), "no “moon”"),
        (replace(item("X"), slot="tail"), ("slot",), "no “tail”"),
        (ability("X"), (), "does nothing"),
        (ability("X", attach=LINK), ("attach",), "attached only to"),
        (ability("X", v.Summon("mudlark")), ("effects", 0, "token"), "no “mudlark”"),
        (ability("X", v.Destroy(CHARACTER)), ("effects", 0, "to"), "cannot work"),
        (ability("X", v.Damage(CHARACTER, 1), v.SendBack("same")), ("effects", 1, "to"), "cannot work"),
        (ability("X", v.Destroy("host"), attach=CHARACTER), ("effects", 0, "to"), "cannot work"),
        (ability("X", v.Cancel(ALLY)), ("effects", 0, "to"), "cannot work"),
        (ability("X", v.Exhaust(LINK)), ("effects", 0, "to"), "cannot work"),
        (ability("X", v.Heal(v.Target("equipment"), 1)), ("effects", 0, "to"), "cannot work"),
        (ability("X", v.Exhaust("same")), ("effects", 0, "to"), "earlier line"),
        (ability("X", v.Exhaust("self")), ("effects", 0, "to"), "stays in play"),
        (ally("X", ongoing=aura("host", attack=1)), ("ongoing", 0, "to"), "has a host"),
        (ally("X", ongoing=aura("self")), ("ongoing", 0), "changes nothing"),
        (ability("X", v.Boost(ALLY, v.Change())), ("effects", 0, "by"), "changes nothing"),
        (ally("X", triggers=when("arrival")), ("triggers", 0, "effects"), "At least one effect"),
        (ally("X", powers=power(cost=1)), ("powers", 0, "effects"), "At least one effect"),
        (ally("X", powers=power(v.Draw())), ("powers", 0), "has to cost something"),
        (hero("X", powers=power(v.Destroy("self"))), ("powers", 0, "effects", 0, "to"), "cannot work"),
        (hero("X", triggers=when("arrival", v.Draw())), ("triggers", 0, "at"), "never comes"),
        (quest("X", v.Draw(), sacrifice=True), ("powers", 0, "sacrifice"), "turned over"),
        (replace(quest("X"), powers=()), (), "has its reward"),
    ],
)
def test_a_faulty_card_is_named_with_its_cause(card, path, cause):
    section = SECTIONS[card.kind]
    ((found_path, found),) = faults_of(replace(CORE, **{section: {**getattr(CORE, section), "x": card}}))
    assert found_path == (section, "x", *path)
    assert cause in found


def test_an_id_is_used_once():
    twice = replace(CORE, items={**CORE.items, "mudlark": item("X")})
    assert faults_of(twice) == [(("items", "mudlark"), "The id “mudlark” is taken. Choose another.")]


@pytest.mark.parametrize(
    ("more", "path", "cause"),
    [
        ({"mudlark": 5}, ("short", "mudlark"), "at most 4 times"),
        ({"stoop": 1}, ("short", "stoop"), "only for the class Fowler"),
        ({"gull": 1}, ("short", "gull"), "no “gull”"),
        ({"fenn": 1}, ("short", "fenn"), "exactly one hero"),
    ],
)
def test_a_ready_deck_has_to_be_legal(more, path, cause):
    deck = CORE.decks["iron_dike"]
    ((found_path, found),) = faults_of(replace(CORE, decks={"d": replace(deck, short={**deck.short, **more})}))
    assert found_path == ("decks", "d", *path)
    assert cause in found


def test_a_pack_needs_a_deck():
    assert faults_of(replace(CORE, decks={})) == [(("decks",), "A pack needs at least one ready deck.")]


@pytest.mark.parametrize("name", ["Mudlark", "MUDLARK", {"en": "X", "de": CORE.name("mudlark")["de"]}])
def test_a_name_is_used_once_since_players_decks_and_uniqueness_go_by_it(name):
    ((path, cause),) = faults_of(replace(CORE, items={**CORE.items, "x": item(name)}))
    assert (path, "is taken" in cause) == (("items", "x", "name"), True)


def test_ready_decks_have_names_of_their_own():
    ((path, _),) = faults_of(replace(CORE, decks=dict.fromkeys("ab", CORE.decks["iron_dike"])))
    assert path == ("decks", "b", "name")
