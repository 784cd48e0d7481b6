import pytest

from app.games.quest.content import effects as fx

from .small_cards import action, enemy, gear, hero, location, on
from .staging import position

OFFER = fx.May((fx.GainProgress(),))
AFTERWARDS = [on("after_action", OFFER)]


@pytest.mark.parametrize(
    ("warden", "table", "subject"),
    [
        ({"rest": action(after=[OFFER])}, {}, "action:warden:rest"),
        ({"triggers": AFTERWARDS}, {}, "hero:warden"),
        ({"gear": [gear("lamp", triggers=AFTERWARDS)]}, {}, "card:lamp"),
        ({"engaged": [enemy(triggers=AFTERWARDS)]}, {}, "enemy:1"),
        ({}, {"locations": [location(triggers=AFTERWARDS)]}, "location"),
    ],
)
def test_a_cards_question_points_at_that_card(warden, table, subject):
    assert position(warden=hero(**warden), **table).act("warden", "rest").decision.subject == subject
