"""An imported state can hold any number. None may set the server an endless task."""

import msgspec
import pytest

from app.games.quest.content.vocabulary import Passive
from app.games.quest.game import QUEST
from app.games.quest.rules.attacking import MOST_SHARE
from app.games.quest.rules.forecast import about_to_roll, forecast
from app.games.quest.state import Bonus

from .small_cards import enemy, hero
from .staging import position

HUGE = 10**6


def test_a_huge_roll_is_divided_with_a_bounded_number_of_options():
    game = position(warden=hero(passives=[Passive(targets=1)], engaged=[enemy("rat"), enemy("bat")]))
    game.hero("warden").next_roll = Bonus(successes=HUGE)
    assert len(game.act("warden", "attack").options) == MOST_SHARE + 1


def test_the_odds_of_resting_are_worked_out_however_many_wounds_there_are():
    def healing(wounds):
        game = position(warden=hero())
        game.hero("warden").health, game.hero("warden").wounds = wounds + 1, wounds
        return forecast(about_to_roll(game.match.board, 0, "rest")[0], [], 0).gain

    assert healing(HUGE**3) == pytest.approx(healing(30))


def test_a_supply_phase_of_millions_of_rounds_is_not_loaded():
    assert msgspec.convert({"kind": "go_to_town", "rounds": [99]}, QUEST.step_type).rounds == (99,)
    with pytest.raises(msgspec.ValidationError, match="<= 99"):
        msgspec.convert({"kind": "go_to_town", "rounds": [HUGE]}, QUEST.step_type)
