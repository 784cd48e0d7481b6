"""Every field and choice of a game with forms has its words."""

from dataclasses import replace
from typing import Literal

import pytest

from app.games.common.labels import Label, Labels
from app.games.quest.content.cards import EnemyCard, Pack
from app.games.quest.content.labels import LABELS
from app.games.registry import GAMES
from app.kernel.records import Tagged, Value
from app.kernel.words import ENGLISH, Phrase, Text, render
from app.packs.cover import decks_of
from app.packs.forms.blueprint import Either, Record, Series, Unlabelled, blueprint_of, draw_up, has_forms, shapes_in
from app.packs.forms.filling import NEW, Filler
from app.web.languages import LOCALES, read_catalog
from tests.packs.forms.benches import TONGUES

WITH_FORMS = [game for game in GAMES.values() if has_forms(game)]


def labels_in(game):
    for shape in shapes_in(blueprint_of(game)):
        if isinstance(shape, Record | Series):
            yield from (part.label for part in shape.parts)
        if isinstance(shape, Either):
            yield from (variant.choice for variant in shape.variants.values())


@pytest.mark.parametrize("game", WITH_FORMS, ids=lambda game: game.id)
def test_every_field_and_choice_is_labelled_in_english_and_german(game):
    german = {(message.context, message.id) for message in read_catalog(LOCALES / "de") if message.string}
    said = [words for label in labels_in(game) for words in (label.name, label.help) if words is not None]
    assert len(said) > 100
    assert [words for words in said if not isinstance(words, Phrase)] == []
    assert {words.message for words in said if (words.context, words.message) not in german} == set()


@pytest.mark.parametrize("game", WITH_FORMS, ids=lambda game: game.id)
def test_the_choices_of_one_list_read_differently(game):
    for shape in shapes_in(blueprint_of(game)):
        if isinstance(shape, Either):
            names = [render(variant.choice.name, ENGLISH) for variant in shape.variants.values()]
            assert len(set(names)) == len(names), names


def test_every_kind_of_quest_card_has_a_form():
    assert set(LABELS.kinds) == set(decks_of(Pack))


def test_a_word_and_an_effect_of_the_same_name_cannot_share_a_list():
    class Bite(Tagged, frozen=True):
        pass

    class Beast(Value, frozen=True):
        step: Literal["bite"] | Bite

    labels = Labels({Beast: {"step": Label("Step", choices={"bite": "Bite"})}}, {}, lambda *card: {})
    with pytest.raises(Unlabelled, match="both called “bite”"):
        draw_up(Beast, labels)


def test_a_field_or_a_choice_without_a_label_is_named():
    def with_enemy(labels):
        return replace(LABELS, fields={**LABELS.fields, EnemyCard: labels})

    enemy = LABELS.fields[EnemyCard]
    with pytest.raises(Unlabelled, match=r"EnemyCard.*attack_bonus"):
        draw_up(Pack, with_enemy({key: label for key, label in enemy.items() if key != "attack_bonus"}))
    with pytest.raises(Unlabelled, match="elite"):
        draw_up(Pack, with_enemy({**enemy, "rank": Label("Rank", choices={"standard": "a", "nemesis": "b"})}))


class Bite(Tagged, frozen=True):
    dice: int


class Twice(Tagged, frozen=True):
    tricks: "tuple[Bite | Twice, ...]"


class Beast(Value, frozen=True):
    name: Text
    size: Literal["small", "large"] | None = None
    tame: bool = True
    tricks: tuple[Bite | Twice, ...] = ()


def test_another_games_types_make_a_form_too(drawn):
    tricks = Label("Tricks", choices={"bite": "Bite", "twice": "Twice"})
    sizes = Label("Size", choices={"none": "Any", "small": "Small", "large": "Large"})
    beast = {"name": Label("Name"), "size": sizes, "tame": Label("Tame"), "tricks": tricks}
    fields = {Beast: beast, Bite: {"dice": Label("Dice")}, Twice: {"tricks": tricks}}
    shape = draw_up(Beast, Labels(fields, kinds={}, faces=None))
    card = {"name": "Rat", "tame": False, "tricks": [{"kind": "twice", "tricks": [{"kind": "bite", "dice": 7}]}]}

    sent = drawn(Filler({}, None, "beasts", TONGUES).fill(shape, Label("Beast"), card)).entries
    assert Filler(sent, None, "beasts", TONGUES).fill(shape, Label("Beast"), NEW).value == card
