"""A stream paints only what may have changed, and readers share what they can. Neither may ever show."""

import json
import re
from contextlib import ExitStack

import pytest

from app.web import screens
from tests.support.pages import Party


class OpenPage:
    """A page's regions and log, as its stream leaves them."""

    def __init__(self, stack, visitor, path):
        self.visitor, self.path, self.regions, self.log, self.cursor = visitor, path, {}, "", 0
        self.parts_shown = 0
        stream = visitor.stream("GET", f"{path}/live/playing", headers={"accept": "text/event-stream"})
        self._lines = stack.enter_context(stream).iter_lines()

    def catch_up(self):
        """Until it is the same as a page that is painted from nothing."""
        fresh = self.visitor.get(f"{self.path}/live/playing").json()
        heartbeats = 0
        while (self.regions, self.cursor) != (fresh["regions"], fresh["cursor"]):
            line = next(line for line in self._lines if line)
            update = json.loads(line.removeprefix("data: "))
            if not update:
                heartbeats += 1
                assert heartbeats < 4 or self.regions == fresh["regions"], "The stream has nothing more to say."
                continue
            for id, html in update["regions"].items():
                self.show(id, html)
            self.log += update["additions"].get("log", "")
            self.cursor, self.have = update["cursor"], update["have"]
        assert sorted(self.have.split(",")) == sorted(fresh["have"].split(","))

    def show(self, id, html):
        if not id.startswith("board-"):
            self.regions[id] = html
            return
        before, opening, after = self.regions["board"].partition(f'<div class="part" id="{id}">')
        depth = 1
        end = next(tag for tag in re.finditer("</?div", after) if not (depth := depth + (-1 if "/" in tag[0] else 1)))
        self.regions["board"] = before + opening + html + after[end.start() :]
        self.parts_shown += 1


def words_in(log):
    return re.findall(r'<span class="words">(.*?)</span>', log)


@pytest.fixture
def open_pages(visitor):
    with ExitStack() as stack:

        def open_pages(path, *visitors):
            pages = [OpenPage(stack, each, path) for each in visitors]
            catch_up(pages)
            return pages

        yield open_pages


def catch_up(pages):
    for page in pages:
        page.catch_up()


def test_a_stream_keeps_up_with_everything_that_happens_at_a_table(site, visitor, open_pages):
    party, service = Party(site, "Ada", "Bo", game="toy", scenario="short", seed=None), site.service
    pages = open_pages(party.path, *(visitor(secret) for secret in party.secrets.values()))
    happenings = [
        lambda: service.talk.chat(party.visit("Bo"), "Hello"),
        lambda: service.people.rename(party.visit("Bo"), "Bodo"),
        lambda: service.people.rename(party.visit("Bo"), "Bo"),
        lambda: service.play.set_aids(party.visit("Ada"), False),
        lambda: service.votes.propose(party.visit("Ada"), "export"),
        lambda: service.votes.cast(party.visit("Bo"), party.table.vote.id, True),
    ]
    for happening in happenings:
        site.call(happening())
        catch_up(pages)
    assert party.table.head.export_agreed
    party.play(1)  # Ends that agreement.
    catch_up(pages)
    site.call(service.votes.propose(party.visit("Ada"), "end"))
    while not party.table.result:
        party.play(1)
        catch_up(pages)


def test_a_stream_shows_the_heroes_as_they_are_picked(site, visitor, open_pages):
    tokens = site.call(site.service.opening.for_tokens("quest", 2, seed=1))
    players = [visitor() for _ in tokens.seats]
    for player, token in zip(players, tokens.seats, strict=True):
        player.get(f"/seat/{token}")
    pages = open_pages(f"/tables/{tokens.id}", *players)
    people = pages[0].regions["people"]
    for _ in range(8):
        page = next(page for page in pages if 'class="decision"' in page.regions["bar"])
        address, option = re.search(
            r'action="([^"]+)".*?name="option" value="([^"]+)"', page.regions["bar"], re.S
        ).groups()
        page.visitor.submit(address, option=option).raise_for_status()
        catch_up(pages)
    assert pages[0].regions["people"] != people
    assert pages[0].parts_shown


def test_each_reader_is_streamed_their_own_log_in_their_own_language(site, visitor, open_pages):
    party = Party(site, "Ada", "Bo", game="toy", scenario="short")
    readers = [visitor(secret) for secret in (*party.secrets.values(), party.secrets["Ada"])]
    readers[2].headers["accept-language"] = "de"
    pages = open_pages(party.path, *readers)
    while not party.table.result:
        party.play(1)
        catch_up(pages)
    for page in pages:
        whole = page.visitor.get(f"{party.path}/log", params={"before": page.cursor + 1}).text
        assert words_in(page.log) == words_in(whole)
    assert len({page.log for page in pages}) == len(pages)


def test_the_quick_bar_of_those_who_wait_is_the_one_that_everybody_else_would_get(site, visitor, monkeypatch):
    party = Party(site, "Ada", "Bo", game="toy", scenario="short")
    readers, idle = [visitor(secret) for secret in party.secrets.values()], []

    def bars():
        regions = [reader.get(f"{party.path}/live/playing").json()["regions"] for reader in readers]
        return [re.sub(r"\s*([<>])\s*", r"\1", each["bar"]) for each in regions]

    while not party.table.result:
        idle += [screens.only_waits(party.visit(name)) for name in party.secrets]
        quick = bars()
        with monkeypatch.context() as patch:
            patch.setattr(screens, "only_waits", lambda visit: False)
            assert quick == bars()
        party.play(1)
    assert set(idle) == {True, False}
