"""What the table tells a player so that they can follow a duel, and choose knowingly."""

import re

from app.games.duel.content import vocabulary as v
from tests.games.duel.small_cards import BOLT, CHARACTER, OGRE, SQUIRE, TRIP, ally, armour, instant
from tests.games.duel.staging import position, side
from tests.games.duel.test_scene import draw


def played_last(game):
    html = draw(game.match)
    return re.findall(r'class="past-head"><strong>.*?</span>(.*?)</strong>', html), html


def test_a_card_that_resolved_unasked_can_still_be_read_with_its_target():
    game = position(side(hand=[BOLT]), side(play=[SQUIRE]))
    assert played_last(game)[0] == []
    game.ada.plays(BOLT, SQUIRE)
    names, html = played_last(game)
    assert (game.table.chain, names) == ([], ["Bolt"])
    assert re.search(r'(?s)"link-text">Deal 2 damage.*?"past-aim">.*?</span> Squire</p>', html)
    assert '"entry"><b>Bolt</b> Deal 2 damage' in html, "The discard pile says what its cards do."


def test_the_last_four_links_are_shown_newest_first_and_attacks_push_none_out():
    sparks = [instant(f"Spark {letter}", v.Damage("opposing_hero", 1)) for letter in "ABCDE"]
    game = position(side(hand=sparks, play=[OGRE]), side(play=[SQUIRE]))
    for spark in sparks:
        game.ada.plays(spark)
    game.ada.attacks(OGRE, SQUIRE)
    assert played_last(game)[0] == ["Spark E", "Spark D", "Spark C", "Spark B"]


def test_each_target_says_whose_it_is_and_what_this_part_of_the_card_would_leave():
    fork = instant("Fork", v.Damage(CHARACTER, 3), v.Damage(CHARACTER, 1))
    game = position(side(hand=[fork, TRIP], play=[OGRE]), side(play=[SQUIRE, ally("Page"), armour("Coat", 2)]))
    game.ada.chooses("Play Trip")
    assert game.ada.foresees() == {"Squire": "The opponent's", "Page": "The opponent's", "Ogre": "Your own"}
    game.ada.chooses("Page")
    game.ada.chooses("Play Fork")
    assert game.ada.foresees() == {
        "Bo": "The opponent's · armour can prevent 2",
        "Squire": "The opponent's · would be destroyed",
        "Page": "The opponent's · would be destroyed",
        "Ada": "Your own · 22 health left",
        "Ogre": "Your own · 1 health left",
    }
    game.ada.chooses("Page")
    assert game.ada.foresees()["Squire"] == "The opponent's · 1 health left"


def test_armour_is_foreseen_to_prevent_no_more_than_is_dealt():
    game = position(side(play=[SQUIRE]), side(play=[armour("Plate", 3)]))
    assert game.ada.foresees()["Attack with Squire"] == "Bo takes 2 damage (armour can prevent 2)."
