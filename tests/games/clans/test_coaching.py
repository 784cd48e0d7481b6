import pytest

from app.games.clans.game import CLANS
from app.games.clans.rulebook import coaching
from app.games.clans.steps import Question
from app.kernel.game import Lesson
from app.kernel.records import members_of
from app.kernel.words import render
from tests.games.staging import rule_ids

from .staging import RED, clan, new_game, position


def lesson_for(game):
    return CLANS.coach(game.pack, game.match.view(frozenset({RED})), game.decision(RED))


def test_every_question_has_a_short_lesson_with_a_rule_that_exists():
    by_position = {"PickDraftCard", "PickAction", "PickLanding"}
    assert {one.__name__ for one in {*members_of(Question)} - coaching.BY_QUESTION.keys()} == by_position
    single = [one for one in vars(coaching).values() if isinstance(one, Lesson)]
    for lesson in (*single, *coaching.DRAFT, *coaching.BY_QUESTION.values()):
        assert lesson.rule in rule_ids(CLANS)
        assert len(render(lesson.title).split()) <= 4
        assert len(render(lesson.text)) <= 170


@pytest.mark.parametrize("seats", [2, 3])
def test_the_first_draft_teaches_one_thing_after_another(seats):
    game, lessons = new_game(seats), []
    for _ in range(6):
        game.play_idly(until=lambda: RED in game.awaited)
        lessons.append(lesson_for(game))
        game.do(RED, game.options(RED)[0])
    assert lessons == [*coaching.DRAFT, coaching.DRAFT[-1]]
    assert CLANS.coach(game.pack, game.match.view(frozenset()), None) is None


@pytest.mark.parametrize(
    ("red", "choices", "lesson"),
    [
        ({"cards": ["die", "troll"]}, [], coaching.INVADE),
        ({}, ["invade:leader"], coaching.LANDING),
        ({}, ["invade:ship"], coaching.FJORD),
        ({"two": "leader", "cards": ["die"]}, [], coaching.PILLAGE),
        ({"two": "leader", "cards": ["die"], "steps": {"axes": 1}}, [], coaching.COMMIT),
        ({"two": "leader", "steps": {"axes": 1}}, [], coaching.PILLAGE),
        ({"two": "leader", "rage": 2}, [], coaching.LAST_RAGE),
        ({"one": "leader", "cards": ["die", "troll"]}, [], coaching.COMMIT),
        ({"one": "leader", "cards": ["troll"]}, [], coaching.UPGRADE),
        ({"one": "leader", "rage": 1}, [], coaching.DOOM),
        ({"six": "leader warrior warrior", "rage": 2}, [], coaching.SPEND),
        ({"six": "leader warrior warrior", "rage": 1}, [], coaching.PASS),
    ],
)
def test_a_turn_teaches_what_can_be_done_in_it(red, choices, lesson):
    game = position(clan(**red), clan(), pillaged=["one", "six"])
    game.do(RED, *choices)
    assert lesson_for(game) is lesson
