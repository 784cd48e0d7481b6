import re

from app.games.quest.game import QUEST
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer
from app.kernel.game import Advice
from app.kernel.words import render

from .drawing import begun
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
    assert (titles[0], titles[-1]) == ("Your goal", "Time to explore")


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


def test_the_coach_names_a_card_that_the_hero_can_play_now():
    explored, rat = {"locations": [location(explore=2)], "progress": 2, "round": 5}, [enemy("rat")]
    assert "ranged attack" in lesson(tutorial(shadows=rat, **explored))[1]
    assert "Play Attack" in lesson(tutorial(warden=hero(engaged=rat), **explored))[1]
    tired = hero(engaged=rat, exhausted=["attack"], ready="aid")
    assert "Play Aid to ready it" in lesson(tutorial(warden=tired, **explored))[1]
    assert "Play Explore" in lesson(tutorial(warden=tired, round=5))[1]
    assert "Play Aid or Rest" in lesson(tutorial(warden=hero(), scout=hero(engaged=rat), **explored))[1]


def test_other_quests_teach_whoever_decides_and_then_leave_them_alone():
    game, titles = position(quest=quest(peril={"track": ["plain"] * 9})), []
    for _ in range(10):
        assert lesson(game, waiting=True) is None
        titles.append(lesson(game) and lesson(game)[0])
        game.idle()
    assert (titles[0], *titles[-2:]) == ("Your goal", "Peril", None)


def obey(content, view, decision, chance):
    """Plays the first open action that the lesson names, and otherwise anything."""
    told = QUEST.coach(content, view, decision)
    words = re.findall(r"\w+", render(told.text).rpartition("Play ")[2]) if told else []
    named = [word.lower() for word in words if word.istitle() and word.lower() in [one.id for one in decision.options]]
    return Advice(Answer((named[0],))) if named else random_bot(content, view, decision, chance)


def test_doing_only_what_the_coach_says_wins_the_tutorial():
    matches = [begun("tutorial", 2, seed) for seed in range(20)]
    for match in matches:
        list(play_out(match, [obey] * 2, Chance(seed_from(1))))
    assert sum(match.result.ending == "victory" for match in matches) >= 17
