"""The core pack keeps its promises: what is in the box, in which languages, and how it hangs together."""

from collections import defaultdict
from typing import get_args

import msgspec
import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content import vocabulary
from app.games.quest.content.cards import ActionCard, Keyword, Trait
from app.games.quest.game import QUEST
from app.games.quest.text.amounts import Reader
from app.games.quest.text.cards import card_text
from app.kernel.words import render
from app.packs.reading import builtin_content
from app.resources import STATIC

PACK = builtin_content(QUEST)
CAMPAIGN = [PACK.quests[id] for id in PACK.campaigns["five_bells"].quests]
ACTIONS = {id: card for id, card in PACK.cards.items() if isinstance(card, ActionCard)}
KINDS = {
    "heroes": PACK.heroes,
    "actions": ACTIONS,
    "enemies": PACK.enemies,
    "locations": PACK.locations,
    "exploration": PACK.exploration,
    "gear": PACK.gear,
    "quests": PACK.quests,
}
TEXT_FIELDS = ("name", "title", "flavour", "story", "label")
NOT_RULES = (*TEXT_FIELDS, "icon", "tier", "rank", "kind", "copies", "quest_only", "legendary")
LONGEST_NAME, LONGEST_WORD, LONGEST_TEXT = 16, 15, 105


def within(value):
    """The value and everything inside it."""
    yield value
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict):
        value = tuple(value.values())
    if isinstance(value, tuple):
        for part in value:
            yield from within(part)


def effects_of(value, kind):
    return [part for part in within(value) if isinstance(part, kind)]


def without_numbers(plain):
    """What a card does, with each number reduced to its sign."""
    if isinstance(plain, dict):
        return {key: without_numbers(value) for key, value in plain.items() if key not in NOT_RULES}
    if isinstance(plain, list | tuple):
        by_size = plain and all(isinstance(value, int) for value in plain)
        return 1 if by_size else [without_numbers(value) for value in plain]
    return (plain > 0) - (plain < 0) if isinstance(plain, int) else plain


def sharing(keys):
    """The groups of ids that have the same key."""
    groups = defaultdict(list)
    for id, key in keys.items():
        groups[key].append(id)
    return [ids for ids in groups.values() if len(ids) > 1]


def test_the_pack_has_no_faults():
    assert list(QUEST.faults(PACK)) == []


def test_the_box_is_full():
    ranks = [card.rank for card in PACK.enemies.values()]
    deck = [card for card in PACK.exploration.values() if not card.quest_only]
    legendary = sum(card.legendary for card in PACK.gear.values())
    assert (len(PACK.heroes), len(ACTIONS)) == (6, 48)
    assert ranks.count("standard") + ranks.count("elite") >= 30
    assert ranks.count("nemesis") >= 6
    assert len(PACK.locations) >= 26
    assert sum(card.copies for card in deck) >= 38
    assert len(deck) >= 25
    assert sum(bool(effects_of(card, fx.Choose)) for card in deck) >= 12
    assert len(PACK.gear) - legendary >= 33
    assert legendary >= 12


def test_the_campaign_has_five_quests_over_three_tiers_each_with_its_stories():
    assert [quest.tier for quest in CAMPAIGN] == [1, 1, 2, 2, 3]
    assert all(quest.story and quest.reward.story and quest.penalty.story for quest in PACK.quests.values())
    assert all(quest.reward.effects and quest.penalty.effects for quest in CAMPAIGN[:-1])


def test_every_text_is_in_english_and_german():
    records = [part for part in within(PACK) if isinstance(part, msgspec.Struct)]
    fields = [field for record in records for field in msgspec.structs.asdict(record).items()]
    texts = [text for name, text in fields if name in TEXT_FIELDS and text]
    assert len(texts) > len(PACK.cards)
    assert [text for text in texts if set(text) != {"en", "de"} or not all(text.values())] == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_names_are_distinct_and_fit_a_card(language):
    names = {id: card.name[language] for id, card in PACK.cards.items()}
    assert sharing(names) == []
    assert [name for name in names.values() if len(name) > LONGEST_NAME] == []
    assert [word for name in names.values() for word in name.split() if len(word) > LONGEST_WORD] == []


def test_every_icon_is_shipped():
    icons = {part.icon for part in within(PACK) if hasattr(part, "icon")}
    assert {icon for icon in icons if not (STATIC / "vendor" / "icons" / f"{icon}.svg").is_file()} == set()


def test_the_commonest_cards_are_quick_to_read():
    common = {id: card for id, card in ACTIONS.items() if id.endswith(".basic")}
    common |= {id: card for id, card in PACK.enemies.items() if card.rank == "standard"}
    texts = {id: " ".join(map(render, card_text(Reader(PACK, 2, None), card))) for id, card in common.items()}
    assert {id: text for id, text in texts.items() if len(text) > LONGEST_TEXT} == {}


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_cards_of_a_kind_differ_only_in_numbers(kind):
    rules = {id: repr(without_numbers(msgspec.to_builtins(card))) for id, card in KINDS[kind].items()}
    if kind == "actions":
        rules = {id: id.split(".")[1] + text for id, text in rules.items()}
    assert sharing(rules) == []


def test_every_action_card_does_more_than_roll_dice():
    assert [id for id, card in ACTIONS.items() if not (card.before + card.after + card.passives + card.triggers)] == []


def test_each_action_bears_some_heros_ready_symbol():
    assert {hero.ready for hero in PACK.heroes.values()} == set(vocabulary.ACTION_KINDS)


def test_every_card_with_the_quest_symbol_can_come_into_play():
    named = {part for part in within((PACK.quests, PACK.enemies, PACK.locations)) if isinstance(part, str)}
    named |= {id for quest in PACK.quests.values() for stage in quest.stages for id in stage.enemies}
    marked = {
        id for id, card in PACK.cards.items() if getattr(card, "quest_only", False) or getattr(card, "legendary", False)
    }
    assert marked - named == set()


def test_every_nemesis_that_can_outlive_its_quest_comes_back():
    for quest in CAMPAIGN[:-1]:
        must_die = "nemesis_defeated" in quest.victory.when
        for aftermath in [quest.penalty] if must_die else [quest.reward, quest.penalty]:
            pooled = {card for effect in effects_of(aftermath, fx.ToPool) for card in effect.cards}
            assert set(quest.nemeses) <= pooled, quest.name


@pytest.mark.parametrize("id", [id for id, quest in PACK.quests.items() if not quest.tutorial])
def test_no_party_can_hold_out_for_ever(id):
    quest = PACK.quests[id]
    last_space = quest.peril.effects[quest.peril.track[-1]]
    ever_worse = fx.Wound("each", vocabulary.Per("round"))
    ends_on_time = [getattr(check, "of", None) for check in quest.victory.when] == ["round"]
    assert ends_on_time or fx.LoseQuest() in last_space or ever_worse in last_space


def test_peril_cannot_be_held_back_round_after_round():
    """It goes back only once for each location, or once in each pass through the exploration deck."""
    once_a_location = tuple(trigger for trigger in effects_of(PACK, fx.Trigger) if trigger.at == "explored")
    assert [card.copies for card in PACK.exploration.values() if effects_of(card, fx.LowerPeril)] == [1]
    assert len(effects_of(PACK, fx.LowerPeril)) == len(effects_of(once_a_location, fx.LowerPeril)) + 1


def test_every_word_of_the_vocabulary_is_on_some_card():
    used = {part if isinstance(part, str) else type(part) for part in within(PACK)}
    lists = (fx.Effect, Keyword, Trait, vocabulary.Measure, vocabulary.Fact, vocabulary.Moment, vocabulary.Ban)
    words = {word for words in (*lists, vocabulary.Who, vocabulary.Foe) for word in get_args(words)}
    assert words - used == {fx.ByHand, "rolled"}, "only people's own packs need these"
