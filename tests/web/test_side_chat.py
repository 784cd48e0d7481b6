"""What a side says to itself is in nothing that anybody else is sent."""

import json
from contextlib import ExitStack

from app.tables.keys import Browser, new_secret
from tests.support.api import ApiTable, client_for
from tests.support.pages import Party

PLAN = "Through the cellar"


def test_no_reply_stream_export_or_replay_of_the_api_holds_it_or_hints_at_it(site):
    with client_for(site) as client:
        table = ApiTable.open(client, seats=3, scenario="teams", sides=["right", "left", "left"])
        outsiders, paths = (0, "host", "spectator"), ("", "/chat", "/log", "/replay?version=1")
        before = [table.get(who, path) for who in outsiders for path in paths]
        assert table.post(1, "/chat", text=PLAN, side="left").status_code == 204
        assert [line["text"] for line in table.get(2, "/chat", side="left")] == [PLAN]
        assert table.get(2)["last_side_messages"] == {"left": 1}
        assert [table.get(who, path) for who in outsiders for path in paths] == before
        for who in outsiders:
            assert table.request(who, "GET", "/chat?side=left").status_code == 403
            assert table.post(who, "/chat", text="Me too", side="left").status_code == 403
            with table.events(who) as events:
                assert next(events) == table.get(who)
        table.post(0, "/chat", text="Hello")
        assert [line["id"] for line in table.get(0, "/chat")] == [1]
        table.play()
        assert PLAN not in json.dumps([table.get("host", "/export"), table.get(0), table.get(0, "/chat")])


def test_only_that_side_s_pages_hold_it(site, visitor):
    party = Party(site, "Ada", "Bo", "Cem", game="toy", scenario="teams")
    ada, bo, cem = (visitor(party.secrets[name]) for name in party.names)
    watcher = visitor()
    watcher.get(party.spectator_link)
    ada.submit(f"{party.path}/chat?side=left", text=PLAN).raise_for_status()
    assert bo.submit(f"{party.path}/chat?side=left", text="Me too").status_code == 403

    def where(browser):
        paths = ("", "/live/playing", "/log?before=9", "/replay")
        return [path for path in paths if PLAN in browser.get(party.path + path).raise_for_status().text]

    assert (where(cem), where(bo), where(watcher)) == (["", "/live/playing"], [], [])


def test_the_other_side_s_stream_is_not_even_sent_an_empty_update(site, visitor):
    party = Party(site, "Ada", "Bo", "Cem", game="toy", scenario="teams")
    ada, bo, cem = (visitor(party.secrets[name]) for name in party.names)
    with ExitStack() as stack:

        def updates_for(browser):
            stream = browser.stream("GET", f"{party.path}/live/playing", headers={"accept": "text/event-stream"})
            lines = stack.enter_context(stream).iter_lines()
            updates = filter(None, (json.loads(line.removeprefix("data: ")) for line in lines if line))
            next(updates)
            return updates

        rival, ally = updates_for(bo), updates_for(cem)
        ada.submit(f"{party.path}/chat?side=left", text=PLAN).raise_for_status()
        assert PLAN in next(ally)["regions"]["side-chats"]
        ada.submit(f"{party.path}/chat", text="Hello").raise_for_status()
        assert list(next(rival)["regions"]) == ["chat"]


def test_a_device_with_both_sides_shows_it_only_while_that_side_looks(site, visitor):
    secret = new_secret()
    device = visitor(secret)
    path = device.submit("/tables", game="toy", name="Ada", one_device="yes").url.path
    device.submit(f"{path}/configure", scenario="teams").raise_for_status()
    device.submit(f"{path}/start").raise_for_status()
    device.submit(f"{path}/chat?side=left", text=PLAN).raise_for_status()
    version = site.call(site.service.access.visit(Browser(secret), path.rpartition("/")[2])).table.version
    left, right = f"0-{version}", f"1-{version}"
    addresses = ("", "/live/playing", f"?look={right}", f"/live/{right}", f"?look={left}", f"/live/{left}")
    assert [PLAN in device.get(path + address).text for address in addresses] == [False] * 4 + [True] * 2
