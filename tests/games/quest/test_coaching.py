from app.games.quest.game import QUEST
from app.kernel.words import render

from .small_cards import enemy, hero, location, quest
from .staging import position


def tutorial(**more):
    return position(quest=quest(tutorial=True), **more)


def lesson(game, waiting=False):
    found = QUEST.coach(game.pack, game.view, None if waiting else game.decision)
    return found and (render(found.title), render(found.text))


def test_each_activation_brings_one_new_idea_and_then_what_is_left_to_do():
    game, titles = tutorial(), []
    for _ in range(9):
        assert lesson(game, waiting=True) == lesson(game)
        titles.append(lesson(game)[0])
        game.idle()
    assert len(set(titles)) == 9
    assert (titles[0], titles[-1]) == ("Your goal", "What is left to do")


def test_a_question_is_explained_when_it_comes():
    game = tutorial(warden=hero(engaged=[enemy("rat"), enemy("wolf")], tokens={"attack": 1}))
    assert lesson(game.choose("attack"))[0] == "Pick a target"
    assert lesson(game.choose("rat"))[0] == "Spend before you roll"


def test_a_hero_in_danger_is_told_how_to_get_a_rest():
    assert "Rest heals" in lesson(tutorial(warden=hero(wounds=7)))[1]
    assert "Playing Aid readies it" in lesson(tutorial(warden=hero(wounds=7, ready="aid", exhausted=["rest"])))[1]


def test_the_coach_counts_what_is_missing():
    game = tutorial(locations=[location(explore=6)], progress=2, round=5)
    assert "4 more progress" in lesson(game)[1]


def test_the_coach_says_how_to_get_at_the_last_enemies():
    explored = {"locations": [location(explore=2)], "progress": 2, "round": 5}
    assert "ranged attack" in lesson(tutorial(shadows=[enemy("rat")], **explored))[1]
    assert "Defeat those that remain" in lesson(tutorial(warden=hero(engaged=[enemy("rat")]), **explored))[1]


def test_other_quests_have_no_coach():
    assert lesson(position()) is None
