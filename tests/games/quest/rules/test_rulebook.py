"""The rulebook has every rule, and nothing points to one that it lacks."""

import re
from pathlib import Path

import app.games.quest
from app.games.quest.game import QUEST
from app.games.quest.text.names import CONDITIONS, KEYWORDS, TRAITS
from app.kernel.words import render

RULES = [rule for chapter in QUEST.rulebook for rule in chapter.rules]


def test_the_rules_run_from_1_to_70_each_with_a_title_of_its_own_and_some_text():
    assert [rule.id for rule in RULES] == [f"Q{number}" for number in range(1, 71)]
    assert len({render(rule.title) for rule in RULES}) == len(RULES)
    assert all(render(rule.text or rule.ruling) for rule in RULES)


def test_every_rule_that_an_event_a_source_or_another_rule_names_exists():
    sources = Path(app.games.quest.__file__).parent.rglob("*.py")
    naming = [path for path in sources if path.parent.name != "rulebook"]
    named = {id for path in naming for id in re.findall(r"\bQ\d+\b", path.read_text(encoding="utf-8"))}
    named |= set(re.findall(r"\bQ\d+\b", whole_text()))
    assert {"Q12", "Q21"} <= named <= {rule.id for rule in RULES}


def test_every_keyword_trait_and_condition_is_explained():
    names = [render(name) for names in (KEYWORDS, TRAITS, CONDITIONS) for name in names.values()]
    assert [name for name in names if name not in whole_text()] == []


def whole_text():
    return " ".join(render(words) for rule in RULES for words in (rule.text, rule.ruling) if words)
