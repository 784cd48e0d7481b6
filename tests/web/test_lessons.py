"""Who sees a coach's lessons."""

from dataclasses import replace

import pytest

from app.kernel.game import Lesson
from tests.support.pages import Party
from tests.support.server import serve_in_thread
from tests.support.toy_game import TOY_CONTENT, TOYS

LESSON = "Start low"


@pytest.fixture(scope="module")
def asked():
    return []


@pytest.fixture(scope="module")
def site(database_factory, asked):
    def coach(content, view, decision):
        asked.append(decision)
        return Lesson(LESSON, "Keep the high cards.", "T1") if decision else None

    games = {id: replace(TOYS["toy"], id=id, coach=coach) for id in ("taught", "also-taught")}
    with serve_in_thread(database_factory("sqlite"), games=games, contents=dict.fromkeys(games, TOY_CONTENT)) as server:
        yield server


def test_a_newcomer_is_taught_each_game_until_they_say_no(visitor):
    ada = visitor()
    table = ada.submit("/tables", game="taught", solo="yes")
    assert LESSON in table.text
    assert LESSON not in ada.submit(f"{table.url.path}/lessons?on=false").text
    assert LESSON not in ada.submit("/tables", game="taught", solo="yes").text
    assert LESSON in ada.submit("/tables", game="also-taught", solo="yes").text


def test_among_friends_only_those_who_ask_are_taught_and_the_coach_rests_until_then(site, visitor, asked):
    party = Party(site, "Ada", "Bo", game="taught")
    ada, bo = visitor(), visitor()
    for name, browser in (("Ada", ada), ("Bo", bo)):
        browser.cookies.set("torchtable", party.secrets[name], "127.0.0.1")
    asked.clear()
    assert LESSON not in ada.get(party.path).text
    assert not asked
    assert LESSON in ada.submit(f"{party.path}/lessons?on=true").text
    assert LESSON in ada.get(f"{party.path}/live/playing").json()["regions"]["coach"]
    assert "coach" not in bo.get(f"{party.path}/live/playing").json()["regions"]


def test_the_tutorial_teaches_again_whoever_starts_it_again(visitor):
    ada = visitor()
    table = ada.submit("/tables", game="quest", solo="yes")
    assert 'id="lesson"' not in ada.submit(f"{table.url.path}/lessons?on=false").text
    assert 'id="lesson"' in ada.submit("/tables", game="quest", solo="yes").text
