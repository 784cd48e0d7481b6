"""The pack that comes with the game."""

from collections import Counter
from typing import get_args

import pytest

from app.games.crisis.content import vocabulary
from app.games.crisis.content.cards import TABLE_INCHES, TokenKind
from app.games.crisis.game import CRISIS
from app.games.crisis.rules.squads import MOST_TACTICS, Muster
from app.games.crisis.text import cards as text
from app.kernel.words import render
from app.packs.reading import builtin_content
from app.web.languages import read_languages

PACK = builtin_content(CRISIS)
RULES = [ability.rule for ability in PACK.abilities.values()]
EFFECTS = [effect for rule in RULES for effect in rule.effects]
ATTACKS = [weapon.attack for weapon in PACK.weapons.values()]
GERMAN = read_languages()["de"]


def test_it_has_enough_of_everything():
    characters = PACK.characters.values()
    assert len(characters) >= 20
    assert len(PACK.affiliations) >= 4
    assert {one.leadership.affiliation for one in characters if one.leadership} == set(PACK.affiliations)
    assert all(
        any(getattr(one, extra) for one in characters) for extra in ("grunt", "form", "shards", "immune", "heals")
    )
    assert min(Counter(crisis.type for crisis in PACK.crises.values())[type] for type in ("secure", "extraction")) >= 5
    assert len(PACK.tactics) >= 20
    assert len(PACK.one_shots) >= 2
    assert len(PACK.battlefields) >= 3


def test_it_uses_every_word_of_the_vocabulary():
    assert {type(effect) for effect in EFFECTS} == set(get_args(vocabulary.AnyEffect))
    assert {one.condition for one in EFFECTS if isinstance(one, vocabulary.Inflict)} == set(
        get_args(vocabulary.Condition)
    )
    assert {one.direction for one in EFFECTS if isinstance(one, vocabulary.Shove)} == set(
        get_args(vocabulary.Direction)
    )
    assert {rule.when for rule in RULES} == {None, *get_args(vocabulary.Moment)}
    assert {word for body in PACK.bodies.values() for word in body.keywords} == set(get_args(vocabulary.Keyword))
    assert {attack.shape for attack in ATTACKS} == {"single", "beam", "area"}
    assert {rule.use for rule in RULES if isinstance(rule, vocabulary.Power)} == set(text.USES)
    assert {tactic.use for tactic in PACK.tactics.values()} == {"active", "action", "reactive"}
    assert {crisis.token for crisis in PACK.crises.values()} == set(get_args(TokenKind))


def test_every_name_and_flavour_is_in_both_languages():
    others = (*PACK.affiliations.values(), *PACK.terrain.values(), *PACK.battlefields.values(), *PACK.rosters.values())
    texts = [one.name for one in (*PACK.cards.values(), *others, *ATTACKS, *PACK.abilities.values())]
    texts += [one.flavour for one in (*PACK.cards.values(), *others) if one.flavour]
    assert [
        one for one in texts if not isinstance(one, dict) or set(one) != {"en", "de"} or not all(one.values())
    ] == []


def test_rules_that_differ_read_differently_in_both_languages():
    def meaning(rule):
        limits = (rule.target, rule.once_a) if isinstance(rule, vocabulary.Power) else "of an attack or a mission"
        return rule.when, rule.effects, rule.needs, rule.if_damage, rule.element, limits

    for kind in (vocabulary.Rule, vocabulary.Power):
        rules = {
            meaning(rule): rule for rule in RULES if isinstance(rule, vocabulary.Power) == (kind is not vocabulary.Rule)
        }
        english = {render(text.rule_text(rule)) for rule in rules.values()}
        german = {render(text.rule_text(rule), GERMAN) for rule in rules.values()}
        assert len(english) == len(german) == len(rules)
        assert not english & german


def test_a_symbol_that_is_needed_twice_is_counted():
    rule = vocabulary.Rule(when="after_attacking", needs=("hit", "wild", "hit"), effects=(vocabulary.Gain(),))
    assert render(text.rule_text(rule)).startswith("If the attack roll shows 2 × hit and wild:")


@pytest.mark.rule("X10")
@pytest.mark.parametrize("id", PACK.battlefields)
def test_a_battlefield_looks_the_same_from_opposite_edges(id):
    pieces = {(one.terrain, one.at, one.angle) for one in PACK.battlefields[id].pieces}
    assert {(kind, (TABLE_INCHES - x, TABLE_INCHES - y), turn) for kind, (x, y), turn in pieces} == pieces


@pytest.mark.parametrize("id", PACK.crises)
def test_a_crisis_looks_the_same_from_opposite_edges(id):
    spots = set(PACK.crises[id].spots)
    assert {(TABLE_INCHES - x, TABLE_INCHES - y) for x, y in spots} == spots


@pytest.mark.parametrize("id", PACK.rosters)
def test_a_ready_roster_suggests_a_full_squad_of_its_own_affiliation_at_every_limit(id):
    for limit in {crisis.threat for crisis in PACK.crises.values()}:
        muster = Muster(PACK, list(PACK.rosters[id].listed()), limit)
        plan = muster.suggestion()
        assert (muster.threat(plan.squad), plan.affiliation, len(plan.tactics)) == (limit, id, MOST_TACTICS)
