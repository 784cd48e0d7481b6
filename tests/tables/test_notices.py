import asyncio
import json
import queue
import threading
from gettext import NullTranslations
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from app.kernel.errors import Refusal
from app.kernel.words import ENGLISH, Language
from app.store import due
from app.tables import webhooks
from app.tables.records import Webhook
from tests.tables.party import PATIENCE, Party, eventually, running_service

ROWDY = "@everyone <!channel> *b* [x](y) <@1>"


class Receiver(ThreadingHTTPServer):
    """On loopback. `/moved` redirects, and `/slow` answers only once `released`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.released, self.tired = queue.Queue(), threading.Event(), False

    async def next(self):
        return await asyncio.to_thread(self.requests.get, timeout=PATIENCE)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.put((self.path, self.rfile.read(int(self.headers["content-length"] or 0)).decode()))
        if self.path == "/slow":
            self.server.tired = not self.server.released.wait(PATIENCE)
        self.send_response(302 if self.path == "/moved" else 204)
        self.send_header("location", "/elsewhere")
        self.end_headers()

    do_GET = do_POST  # noqa: N815 (the name that http.server calls)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def receiver():
    with Receiver() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield server
        server.released.set()
        server.shutdown()
        thread.join()


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.replace("it is your turn", "IT IS YOUR TURN")


def notifying(database_url, receiver):
    return running_service(
        database_url,
        webhook_hosts=frozenset({receiver.origin}),
        table_url=lambda id: f"/tables/{id}",
        language=lambda code: Language("xx", Shouting()) if code == "xx" else ENGLISH,
    )


async def hook(party, name, url):
    await party.service.notices.set_webhook(await party.visit(name), Webhook(url, "ntfy"))


@pytest.mark.anyio
async def test_an_absent_player_is_told_once_a_turn_in_their_language_however_many_processes_run(
    database_url, receiver
):
    async with notifying(database_url, receiver) as service, notifying(database_url, receiver) as other:
        party = await Party.past_the_bids(service)
        await service.people.set_language(await party.visit("Ben"), "xx")
        await hook(party, "Ben", f"{receiver.origin}/ben")
        await party.answer("Ann", "roll")
        await party.leave("Ben")
        await asyncio.gather(service.notices.send_due(), other.notices.send_due())
        assert await receiver.next() == ("/ben", f"Ben, IT IS YOUR TURN in The short game.\n/tables/{party.id}")
        await service.talk.chat(await party.host(), "Ben?")
        await asyncio.gather(service.notices.send_due(), other.notices.send_due())
        assert receiver.requests.empty()


@pytest.mark.anyio
async def test_nobody_is_told_who_is_here_or_whose_turn_it_is_not(database_url, receiver):
    async with notifying(database_url, receiver) as service:
        party = await Party.past_the_bids(service)
        for name in ("Ann", "Ben"):
            await hook(party, name, f"{receiver.origin}/{name}")
        await party.leave("Ben")

        async def nothing_due():
            return not await service.database.read(lambda unit: due.summonses_for_the_absent(unit, 1))

        await service.notices.send_due()
        await eventually(nothing_due)
        assert receiver.requests.empty()
        await party.answer("Ann", "roll")
        assert (await receiver.next())[0] == "/Ben"


@pytest.mark.anyio
async def test_a_summons_is_not_used_up_by_a_worker_that_looked_before_the_turn_came(service):
    party = await Party.past_the_bids(service)
    ben = await party.visit("Ben")
    moved = (await party.answer("Ann", "roll")).table
    await service.database.write(lambda unit: due.add_summonses(unit, party.id, [ben.player_id]))

    def take(table):
        return service.database.write(lambda unit: due.take_summons(unit, party.id, ben.player_id, table.stamp))

    assert [await take(table) for table in (ben.table, moved, moved)] == [False, True, False]


@pytest.mark.anyio
async def test_a_receiver_that_hangs_holds_up_no_move(database_url, receiver, monkeypatch):
    monkeypatch.setattr(webhooks, "TIMEOUT_SECONDS", 2 * PATIENCE)  # Or a move that waited would pass too.
    async with notifying(database_url, receiver) as service:
        party = await Party.playing(service)
        await hook(party, "Ben", f"{receiver.origin}/slow")
        await party.leave("Ben")
        await receiver.next()
        assert ((await party.finish()).table.status, receiver.tired) == ("finished", False)


@pytest.mark.anyio
async def test_by_default_no_webhook_can_be_set(service, receiver):
    with pytest.raises(Refusal, match="sends no turn notices"):
        await hook(await Party.playing(service), "Ben", f"{receiver.origin}/ben")


def test_a_redirect_is_not_followed(receiver):
    assert webhooks.send(Webhook(f"{receiver.origin}/moved", "ntfy"), "Hello", None) == 302
    assert receiver.requests.qsize() == 1


@pytest.mark.parametrize(
    "url",
    [
        "https://other.test/hook",
        "http://allowed.test/hook",
        "https://allowed.test:8443/hook",
        "https://allowed.test:99999/hook",
        "https://allowed.test.other.test/hook",
        "https://allowed.test@other.test/hook",
        "https://other.test\\@allowed.test/hook",
        "https://other.test#allowed.test",
        "https://allowed.test/a\r\nHost: other.test",
        "https://allowed.test/" + "a" * 500,
        "ftp://allowed.test/hook",
    ],
)
def test_only_the_allowed_host_passes_the_check(url):
    """The check alone: nothing is sent."""
    webhooks.check(Webhook("https://Allowed.test/api/hooks/1/a-b_c?wait=true", "discord"), {"allowed.test"})
    with pytest.raises(Refusal):
        webhooks.check(Webhook(url, "discord"), {"allowed.test"})


def test_peoples_words_neither_ping_nor_format(receiver):
    bodies = {}
    for format in ("discord", "slack", "ntfy"):
        webhooks.send(Webhook(receiver.origin, format), ROWDY, None)
        bodies[format] = receiver.requests.get_nowait()[1]
    discord, slack = json.loads(bodies["discord"]), json.loads(bodies["slack"])
    assert discord["content"] == r"\@everyone \<!channel\> \*b\* \[x\]\(y\) \<\@1\>"
    assert discord["allowed_mentions"] == {"parse": []}
    assert slack["text"] == "@everyone &lt;!channel&gt; *b* [x](y) &lt;@1&gt;"
    assert (slack["mrkdwn"], slack["link_names"]) == (False, False)
    assert bodies["ntfy"] == ROWDY
