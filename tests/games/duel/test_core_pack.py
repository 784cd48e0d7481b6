"""The built-in cards, their generated text, and the rulebook."""

import re
from pathlib import Path
from typing import get_args

import pytest

import app.games.duel
from app.games.duel.content import vocabulary as v
from app.games.duel.content.cards import Kind
from app.games.duel.content.lists import fits
from app.games.duel.game import DUEL
from app.games.duel.text.cards import KEYWORDS, card_text
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import render
from app.packs.checking import check
from app.packs.layering import Base
from app.packs.reading import builtin_content, merge_files
from app.web.languages import read_languages

CORE = builtin_content(DUEL)
LANGUAGES = read_languages()


def test_there_are_four_heroes_with_a_deck_each_and_eighty_cards_of_every_kind():
    listable = DUEL.offer(CORE).lists.listables
    assert sorted(deck.hero for deck in CORE.decks.values()) == sorted(CORE.heroes)
    assert (len(CORE.heroes), len(listable) - len(CORE.heroes) >= 80) == (4, True)
    assert {CORE.cards[id].kind for id in listable} == set(get_args(Kind))
    assert {keyword for ally in CORE.allies.values() for keyword in ally.keywords} == set(get_args(v.Keyword))


def test_every_card_fits_some_hero_and_has_a_name_of_its_own_in_each_language():
    assert all(any(fits(card, hero) for hero in CORE.heroes.values()) for card in CORE.cards.values())
    for language in LANGUAGES.values():
        assert len({render(card.name, language) for card in CORE.cards.values()}) == len(CORE.cards)


def test_every_cards_text_is_translated():
    for id in CORE.cards:
        for paragraph in card_text(CORE, id):
            english, german = (set(render(paragraph, LANGUAGES[code]).lower().split()) for code in ("en", "de"))
            assert {word for word in english & german if word.isalpha()} <= {"an", "hand", "deck", "quest", "in"}, id


@pytest.mark.parametrize(
    ("id", "english", "german"),
    [
        (
            "birdlime",
            "Attach this card to an opposing ally. Exhaust its host. Gives its host “Cannot be readied”.",
            "Lege diese Karte an einen gegnerischen Verbündeten an. Erschöpfe ihren Träger. "
            "Gibt ihrem Träger „Kann nicht bereit gemacht werden“.",
        ),
        (
            "muster_a_crew",
            "With 3 or more allies, pay 1 and complete this quest: Draw a card.",
            "Mit mindestens 3 Verbündeten zahle 1 und schließe diese Quest ab: Ziehe eine Karte.",
        ),
        (
            "ysolt",
            "Once a duel, pay 3: Deal 3 damage to a hero or ally.",
            "Einmal pro Duell zahle 3: Füge einem Helden oder Verbündeten 3 Schaden zu.",
        ),
        (
            "mobbed",
            "For each of your allies, deal 1 damage to an ally.",
            "Füge einem Verbündeten 1 Schaden zu (für jeden deiner Verbündeten).",
        ),
        (
            "rookery",
            "At the end of your turn: Put 1 × Gull (1/1) into play.",
            "Am Ende deines Zuges: Bringe 1 × Möwe (1/1) ins Spiel.",
        ),
    ],
)
def test_text_is_made_from_the_data(id, english, german):
    texts = [" ".join(render(one, LANGUAGES[code]) for one in card_text(CORE, id)) for code in ("en", "de")]
    assert texts == [english, german]


@pytest.mark.parametrize("hero", CORE.heroes)
def test_decks_of_all_that_a_hero_may_hold_play_soundly_at_random(hero):
    cards = {id: 1 for id, card in CORE.cards.items() if card.kind != "hero" and fits(card, CORE.heroes[hero])}
    deck = {hero: 1, **{id: 1 for id in cards if not CORE.is_token(id)}}
    for seed in range(3):
        match, _ = Match.start(DUEL, CORE, Setup("short", (None, None), lists=(deck, deck)), seed_from(seed))
        for decision, _, _ in play_out(match, [random_bot, DUEL.bots["smart"]], Chance(seed_from(seed))):
            labels = [render(option.label) for option in decision.options]
            assert (list(DUEL.check(match.board)), len(set(labels))) == ([], len(labels))
        assert match.result.ending != "endless"


def test_the_rulebook_has_every_rule_and_keyword_and_nothing_points_to_a_rule_that_it_lacks():
    rules = {rule.id: rule for chapter in DUEL.rulebook for rule in chapter.rules}
    sources = Path(app.games.duel.__file__).parent.rglob("*.py")
    named = {id for path in sources for id in re.findall(r"\bD\d+\b", path.read_text(encoding="utf-8"))}
    assert named == set(rules) == {f"D{number}" for number in range(1, 30)}
    for language in LANGUAGES.values():
        explained = render(rules["D29"].text, language).lower()
        assert [id for id, term in KEYWORDS.items() if render(term.name, language).lower() not in explained] == []


def test_the_manual_names_every_word_of_the_packs_and_its_example_is_sound():
    manual = (Path(__file__).parents[3] / "docs" / "duel.md").read_text(encoding="utf-8")
    words = {word for kind in (v.Keyword, v.Ban, v.Measure, v.Moment, v.Group, v.Aim) for word in get_args(kind)}
    words |= {effect.__struct_config__.tag for effect in get_args(v.Effect)}
    assert words - set(re.findall(r"`(\w+)`", manual)) == set()
    example = re.search(r"(?s)```yaml\n(.*?)```", manual)[1]
    verdict = check({"duel": Base(DUEL, CORE)}, merge_files({"ropework.yaml": example.encode()}))
    assert (list(verdict.faults), "tarred_rope" in verdict.content.abilities) == ([], True)
