"""Rivals at one device: a page holds one seat's secrets at most, and none until that seat asks."""

import re

import pytest

from app.games.registry import GAMES
from app.kernel.decisions import Answer
from app.tables.keys import Browser, new_secret


class Device:
    def __init__(self, site, visitor, game):
        self.site, self.secret = site, new_secret()
        self.browser = visitor(self.secret)
        self.path = self.browser.submit("/tables", game=game, name="Ada", seed="1", one_device="yes").url.path
        self.browser.submit(f"{self.path}/start").raise_for_status()

    @property
    def visit(self):
        return self.site.call(self.site.service.access.visit(Browser(self.secret), self.path.rpartition("/")[2]))

    def look(self, seat):
        return f"{seat}-{self.visit.table.version}"

    def hand(self, seat):
        return set(self.visit.view["sides"][seat]["hand"])

    def cards_in(self, path, **query):
        return set(re.findall(r"card-\d\d", self.browser.get(self.path + path, params=query).raise_for_status().text))

    def answer(self, seat):
        asked = next(asked for asked in self.visit.decisions if asked.decision.seat == seat)
        self.site.call(self.site.service.play.answer(self.visit, asked.id, Answer((asked.decision.options[0].id,))))


@pytest.fixture
def device(site, visitor):
    return Device(site, visitor, "toy")


def test_nothing_secret_is_sent_until_a_seat_asks_and_then_only_its_own(device):
    assert "Pass the device to Red or Blue." in device.browser.get(device.path).text
    assert device.cards_in("") == device.cards_in("/live/playing", cursor=0) == set()
    assert device.cards_in("/log", before=9) == device.cards_in("/replay", at=1) == set()
    for seat in (0, 1):
        look = device.look(seat)
        seen = (
            device.cards_in("", look=look),
            device.cards_in(f"/live/{look}"),
            device.cards_in("/log", before=9, look=look),
        )
        assert seen == (device.hand(seat),) * 3
    for look in ("2-1", "-1-1", "0", "0-" + "9" * 30):
        assert device.cards_in("", look=look) == set()


def test_a_look_ends_with_the_move_that_leaves_only_another_seat_to_decide(device):
    look = device.look(0)
    device.answer(0)
    assert device.cards_in(f"/live/{look}") == set()
    assert device.browser.get(device.path, params={"look": look}).url.query == b""
    peek = device.browser.get(device.path, params={"look": device.look(0)}).text
    assert 'id="undo"' in peek
    assert 'id="undo"' not in device.browser.get(device.path, params={"look": device.look(1)}).text


def test_a_cooperative_game_and_a_game_against_the_bot_need_no_hand_over(site, visitor):
    together = Device(site, visitor, "toy-together")
    for page in (together.browser.get(together.path), visitor().submit("/tables", game="toy", solo="yes")):
        assert 'class="decision"' in page.text
        assert 'id="handover"' not in page.text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_is_offered_starts_with_one_click_and_has_a_refresher_that_cites_its_rules(visitor, game):
    browser = visitor()
    assert re.findall(r'id="box-(\w+)"', browser.get("/").text)[: len(GAMES)] == list(GAMES)
    assert re.search(rf'value="{game.id}"\s+checked', browser.get("/tables/new", params={"game": game.id}).text)
    table = browser.submit("/tables", game=game.id, solo="yes").text
    assert f"/rules/{game.id}/refresher" in table
    assert "board-fault" not in table
    assert 5 <= browser.get(f"/rules/{game.id}/refresher").text.count('<li class="tile">') <= 9
    rules = {rule.id for chapter in game.rulebook for rule in chapter.rules}
    assert {reminder.rule for reminder in game.refresher} <= rules
