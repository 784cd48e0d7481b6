"""The fixtures that the other tests rely on."""

import asyncio
import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.project.checkout import ROOT
from tests.support import chromium, postgres
from tests.support.browsing import accessibility_faults, crowd

BROWSER_AND_ASYNC_TESTS_IN_TURN = """
import asyncio
import pytest

@pytest.fixture(scope="module")
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()

@pytest.fixture
def runs_a_loop():
    yield asyncio.run(asyncio.sleep(0, 1))
    asyncio.run(asyncio.sleep(0))

def test_browser(page, runs_a_loop):
    assert page.evaluate("1") == runs_a_loop

@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_async(anyio_backend):
    assert await asyncio.sleep(0, 1) == 1

def test_browser_again(page):
    with page.expect_console_message() as message:
        page.evaluate("console.log('lit')")
    assert message.value.text == "lit"

def test_plain_loop_before_the_page_closes():
    assert asyncio.run(asyncio.sleep(0, 1)) == 1
"""


def test_browser_tests_and_async_tests_take_turns_in_one_process(tmp_path):
    (tmp_path / "test_turns.py").write_text(BROWSER_AND_ASYNC_TESTS_IN_TURN)
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "tests.support.chromium", "-p", "anyio", "-p", "timeout"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT), "PYTEST_ADDOPTS": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (run.returncode, "4 passed" in run.stdout) == (0, True), run.stdout + run.stderr


def test_the_insecure_host_reaches_this_machine_without_being_a_secure_context(browser, tmp_path):
    (tmp_path / "index.html").write_text("<title>Here</title>")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, browser.new_context() as context:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = context.new_page()
        seen = {}
        for host in (chromium.INSECURE_HOST, "127.0.0.1", "localhost"):
            page.goto(f"http://{host}:{server.server_port}/")
            seen[host] = page.evaluate("[document.title, isSecureContext]")
        server.shutdown()
    assert seen == {"table.test": ["Here", False], "127.0.0.1": ["Here", True], "localhost": ["Here", True]}


def test_axe_judges_the_contrast_of_a_page_that_is_not_painted(browser):
    with crowd(browser, "http://127.0.0.1", painted=False) as person:
        page = person().open("data:text/html,<p style='color: silver'>Faint words</p>").page
        assert page.evaluate("getComputedStyle(document.documentElement).opacity") == "0"
        assert any(fault.startswith("color-contrast") for fault in accessibility_faults(page))


@pytest.mark.anyio
async def test_each_postgresql_database_starts_empty(new_database):
    first, second = (new_database("postgresql", empty=True) for _ in range(2))
    await asyncio.to_thread(postgres.execute, first, "CREATE TABLE torches (lit bool)")
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    assert [len(postgres.execute(url, tables)) for url in (first, second)] == [1, 0]


def test_a_missing_browser_is_a_failure_that_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv(chromium.SETTING, str(tmp_path / "absent"))
    with pytest.raises(RuntimeError, match="apt-get install chromium"):
        chromium.find_chromium()
