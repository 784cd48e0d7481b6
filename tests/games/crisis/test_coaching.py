"""What a newcomer is told: the coach's lessons, what a reaction is to, and the cause of each line of the log."""

import pytest

from app.games.crisis.game import CRISIS
from app.games.crisis.rulebook.coaching import LESSONS
from app.games.crisis.steps import Question
from app.kernel.records import members_of
from app.kernel.words import render

from .small_cards import HIT, assets, do, reactive
from .staging import fighter, position


def taught(game):
    return render(CRISIS.coach(game.pack, game.match.view(frozenset({0})), game.decision).title)


def test_every_question_has_a_short_lesson_that_leads_to_a_rule():
    assert set(LESSONS) == set(members_of(Question))
    rules = {rule.id for chapter in CRISIS.rulebook for rule in chapter.rules}
    for lesson in LESSONS.values():
        assert (lesson.rule in rules, len(render(lesson.text)) <= 170) == (True, True)


def test_an_activation_teaches_what_is_on_offer():
    game = position(
        {"ann": fighter(10, 10, power=1)}, {"xan": fighter(20, 10)}, crises={"loot": assets((15, 10))}, round=1
    )
    assert taught(game) == "One character a turn"
    assert taught(game.activate("ann")) == "Two actions"
    assert taught(game.move(15, 10)) == "Take the token"
    assert taught(game.choose("Pick up Asset 1")) == "Pick your fights"
    assert CRISIS.coach(game.pack, game.match.view(frozenset()), None) is None


@pytest.mark.parametrize(
    ("moment", "situation"),
    [
        ("targeted", "xan is being attacked."),
        ("their_attack_roll", "The dice are rolled."),
        ("being_hit", "xan is about to suffer 2 damage."),
        ("after_attacked", "The attack is over."),
    ],
)
def test_a_reaction_says_to_what_and_that_it_would_use_up_a_card(moment, situation):
    game = position(
        {"ann": fighter(10, 10)}, {"xan": fighter(13, 10)}, tactics=({}, {"grit": reactive("Grit", moment, do("gain"))})
    )
    assert game.activate("ann").attack("xan", [HIT, HIT]).prompt == f"{situation} Do you want to react?"
    assert render(game.decision.options[0].detail) == "Tactic card · This character gains 1 power."


def test_what_a_condition_or_a_shard_does_is_logged_with_its_cause():
    ann = fighter(10, 10, conditions=["gashed", "leaking"], shard="ruby")
    game = position({"ann": ann}, {"xan": fighter(30, 30)}, shards={"ruby": {"threat": 1}}).finish_round()
    assert game.logged("Gashed: ann suffers 1 damage.", "ruby: ann gains 1 power.", "Leaking: ann loses 1 power.")
