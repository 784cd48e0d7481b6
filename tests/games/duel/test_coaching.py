"""A newcomer is taught what the question at hand is about."""

from app.games.duel.game import DUEL
from app.games.duel.rulebook.coaching import BY_QUESTION
from app.games.duel.rules.priority import Priority
from app.games.duel.steps import Question
from app.kernel.records import members_of
from app.kernel.words import render
from tests.games.duel.small_cards import BO, BOLT, ERRAND, OGRE, PEBBLE, SQUIRE, SWORD
from tests.games.duel.staging import position, side


def lesson(game):
    decision = game.asked.decision
    return render(DUEL.coach(game.match.content, game.match.view(frozenset({decision.seat})), decision).title)


def test_every_kind_of_question_has_a_lesson_and_who_waits_gets_none():
    assert {*BY_QUESTION, Priority} == set(members_of(Question))
    match = position().match
    assert DUEL.coach(match.content, match.view(frozenset({1})), None) is None


def test_a_turn_is_taught_in_the_order_of_what_is_left_to_do():
    game = position(side(hand=[PEBBLE, SQUIRE], play=[OGRE], resources=1, quests=[ERRAND]))
    assert lesson(game) == "One resource a turn"
    game.ada.chooses("Place a resource")
    assert lesson(game) == "Any card will do"
    game.ada.chooses(PEBBLE)
    assert lesson(game) == "Time to attack"
    game.ada.attacks(OGRE, BO)
    assert lesson(game) == "Play a card"
    game.ada.plays(SQUIRE)
    assert lesson(game) == "Quests and powers"
    game.ada.uses(ERRAND)
    assert lesson(game) == "End your turn"


def test_the_heros_attack_is_taught_once_no_ally_can_attack():
    game = position(side(play=[OGRE, SWORD]))
    assert lesson(game) == "Time to attack"
    game.ada.attacks(OGRE, BO)
    assert lesson(game) == "Your hero fights"


def test_each_chance_to_respond_is_explained():
    game = position(side(hand=[SQUIRE], play=[OGRE]), side(hand=[BOLT], play=[SWORD]))
    game.ada.plays(SQUIRE)
    assert lesson(game) == "The chain"
    game.bo.passes()
    game.ada.attacks(OGRE, BO)
    assert lesson(game) == "Before the attack"
    game.bo.passes()
    assert lesson(game) == "Strike now"
    game.bo.strikes(SWORD)
    assert lesson(game) == "A chance to act"
