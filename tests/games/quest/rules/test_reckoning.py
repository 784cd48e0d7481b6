"""What the log and the result page say of an action is what it did."""

import pytest

from app.games.quest.content import effects as fx
from app.games.quest.content.vocabulary import Per
from app.games.quest.events.enemies import EnemyChanged, Mended
from app.games.quest.events.heroes import Wounded
from app.games.quest.state import Tally

from ..small_cards import ATTACK, BLANK, DOUBLE, GUARDED, action, enemy, hero
from ..staging import position


@pytest.mark.rule("Q20", "Q24", "Q25", "Q26", "Q27", "Q47")
@pytest.mark.parametrize(
    ("kind", "choices", "done"),
    [
        ("attack", ("rat",), {"wounds_dealt": 2, "kills": 1}),
        ("explore", (), {"progress": 3}),
        ("rest", (), {"wounds_healed": 1}),
        ("aid", (), {"tokens_given": 2}),
    ],
)
def test_only_what_took_effect_is_counted(kind, choices, done):
    foes = [enemy("rat", health=2, exhausted=True), enemy("ogre", attack=3)]
    scout = hero(tokens={"attack": 2, "explore": 2, "rest": 2})
    game = position(warden=hero(wounds=1, engaged=foes, **{kind: action(2)}), scout=scout)
    game.act("warden", kind, *choices, white=[DOUBLE, GUARDED], black=[ATTACK])
    assert [one.tally for one in game.table.heroes] == [Tally(wounds_suffered=2, **done), Tally()]
    assert [(event.amount, event.prevented) for event in game.told(Wounded)] == [(2, 1)]


@pytest.mark.rule("Q20", "Q35")
def test_a_bonus_adds_to_the_attack_value_in_a_roll_and_on_the_bar():
    def hunted(**more):
        shark = enemy(attack=1, attack_bonus=Per("wounds"), bar=["inflict"])
        return position(warden=hero(wounds=2, engaged=[shark]), **more)

    assert hunted().act("warden", "explore", black=[ATTACK]).wounds == [5, 0]
    assert hunted(phase="enemy").wounds == [5, 0]


@pytest.mark.rule("Q15", "Q20")
def test_a_bonus_for_the_next_roll_adds_dice_successes_and_defence():
    warden = hero(engaged=[enemy(attack=3)], explore=action(before=[fx.Boost(dice=1, successes=2, defence=1)]))
    game = position(warden=warden).act("warden", "explore", white=[BLANK, GUARDED], black=[ATTACK])
    assert (game.table.progress, game.wounds) == (3, [1, 0])


@pytest.mark.rule("Q34")
def test_a_retreat_is_told_once_and_not_for_an_enemy_in_the_shadows():
    game = position(warden=hero(engaged=[enemy("rat", bar=["retreat", "retreat"])]), phase="enemy")
    assert [event.change for event in game.told(EnemyChanged)] == ["retreated"]


@pytest.mark.rule("Q33")
@pytest.mark.parametrize(("wounds", "mended"), [(0, []), (1, [1]), (3, [2])])
def test_an_enemy_mends_only_the_wounds_that_it_has(wounds, mended):
    game = position(shadows=[enemy("troll", health=5, wounds=wounds, bar=[fx.Mend(amount=2)])], phase="enemy")
    assert (len(game.told(Mended)), game.enemy("troll").wounds) == (len(mended), wounds - sum(mended))


@pytest.mark.rule("Q26")
@pytest.mark.parametrize(("lost", "left"), [(1, 3), (2, 2), (3, 1)])
def test_tokens_are_lost_one_by_one_from_cards_of_the_heros_choice(lost, left):
    warden = hero(tokens={"aid": 2, "rest": 2}, explore=action(after=[fx.LoseTokens(amount=lost)]))
    game = position(warden=warden).act("warden", "explore")
    while game.question == "DropToken":
        game.choose(game.options[0])
    assert game.hero("warden").tokens == left
