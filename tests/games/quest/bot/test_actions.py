"""Clear positions during an activation."""

from app.games.quest.content import effects as fx

from ..small_cards import DOUBLE, SUCCESS, action, enemy, gear, hero
from ..staging import position
from .asking import journey, picks, reason

TWO = {kind: action(2) for kind in ("attack", "explore", "rest", "aid")}


def test_it_attacks_a_dangerous_enemy_that_it_can_defeat_and_gives_the_true_odds():
    game = position(warden=hero(**TWO, engaged=[enemy("wolf", health=2, attack=3, bar=["inflict"])]), **journey(8))
    assert picks(game) == "attack"
    assert reason(game) == "It defeats Wolf 80% of the time."


def test_it_explores_when_nothing_threatens_and_gives_the_true_odds():
    game = position(warden=hero(**TWO), progress=5, peril=2, **journey(8))
    assert picks(game) == "explore"
    assert reason(game) == "It finishes the location 43% of the time."


def test_it_does_not_explore_a_finished_location():
    assert picks(position(warden=hero(**TWO), progress=8, **journey(8))) == "aid"


def test_it_rests_when_a_fall_is_near():
    archer = enemy("archer", attack=2, bar=["inflict"])
    game = position(warden=hero(**TWO, wounds=8), shadows=[archer], **journey(8))
    assert picks(game) == "rest"
    assert reason(game) == "Warden is close to falling and needs to heal."


def test_it_plays_the_ready_symbol_to_get_strong_cards_back():
    def choice(exhausted):
        cards = {"attack": action(5), "explore": action(5), "rest": action(1), "aid": action(1)}
        return position(warden=hero(**cards, exhausted=exhausted), **journey(8))

    game = choice(["attack", "explore"])
    assert picks(game) == "rest"
    assert "readies" in reason(game)
    assert picks(choice([])) == "explore"


def test_it_picks_the_target_that_hurts_most():
    enemies = [enemy("rat", health=2, bar=["inflict"]), enemy("wolf", health=2, attack=3, bar=["inflict"])]
    assert picks(position(warden=hero(**TWO, engaged=enemies)).choose("attack")) == "wolf"


def test_it_does_not_waste_an_attack_on_resilience():
    enemies = [enemy("golem", resilience=5, bar=["inflict"]), enemy("rat", bar=["inflict"])]
    assert picks(position(warden=hero(**TWO, engaged=enemies)).choose("attack")) == "rat"


def test_it_divides_wounds_so_that_both_targets_fall():
    enemies = [enemy("rat", health=1, bar=["inflict"]), enemy("wolf", health=2, bar=["inflict"])]
    game = position(warden=hero(attack=action(2, passives=[{"targets": 1}]), engaged=enemies))
    game.act("warden", "attack", white=[SUCCESS, DOUBLE])
    assert (game.question, picks(game), reason(game)) == ("DivideWounds", "1", "That is enough to defeat Rat.")


def test_it_spends_tokens_where_they_decide_and_keeps_them_where_they_do_not():
    def spending(health):
        wolf = enemy("wolf", health=health, attack=3, bar=["inflict"])
        return position(warden=hero(attack=action(3), engaged=[wolf], tokens={"attack": 2})).choose("attack")

    assert picks(spending(5)) == "2"
    assert picks(spending(1)) == "0"


def test_it_aids_the_hero_who_needs_the_card_s_healing():
    nurse = hero(aid=action(after=[fx.Heal("aided", 3)]))
    assert picks(position(nurse=nurse, hale=hero(), hurt=hero(wounds=7)).choose("aid")) == "hurt"


def test_it_saves_a_potion_until_it_does_its_full_good():
    def carrying(wounds):
        return position(warden=hero(health=14, wounds=wounds, gear=[gear("potion", use=[fx.Heal(amount=6)])]))

    assert picks(carrying(1)) != "use:potion"
    assert picks(carrying(11)) == "use:potion"


def test_two_pieces_of_gear_that_restore_each_other_do_not_hold_it_for_ever():
    pair = [gear(id, use=[fx.RestoreGear(), fx.Damage("any", 3)]) for id in ("hammer", "tongs")]
    game = position(
        warden=hero(gear=pair, capacity=2), shadows=[enemy(id, attack=4, bar=["inflict"]) for id in ("ogre", "troll")]
    )
    assert picks(game) == "use:hammer"
    assert not picks(game.use("hammer", "ogre")).startswith("use:")
