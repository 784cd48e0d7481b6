"""The `browser` fixture, and the pytest hooks that keep its event loop away from everything else.

Synchronous Playwright leaves its loop marked as running in the main thread, where `asyncio.run` and async tests then
refuse to start. Ordering the tests cannot prevent that, because workers steal tests from each other. So the mark is
set only while a test or a fixture that depends on `browser` runs.
"""

import asyncio
import os
import shutil

import pytest

SETTING = "TORCHTABLE_TEST_CHROMIUM"
# The shell is the same engine without the windows around it, and cheaper to install and to run.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HOW_TO_GET_IT = (
    f"The tests need Chromium. Install it (Debian: apt-get install chromium), or set {SETTING} to the path of "
    "Chromium or Chrome."
)
# Leads to this machine, yet the browser treats it like a plain-HTTP address on a home network.
INSECURE_HOST = "table.test"
# This list replaces Playwright's, so it repeats it. The WebUI ones would start two more renderers for every window.
FEATURES_OFF = """
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
    HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
    ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
    NetworkTimeServiceQuerying AimEnabled PreconnectToSearch WebUIOmniboxPopup WebUIOmniboxAimPopup
    WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton PreloadTopChromeWebUI SpareRendererForSitePerProcess
    RenderDocument BackForwardCache
"""
FLAGS = (
    f"--disable-features={','.join(FEATURES_OFF.split())}",
    "--disable-gpu-compositing",
    "--disable-software-rasterizer",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
)

_playwright_loops = []
_fixtures_on_browser = set()


def find_chromium():
    candidates = [os.environ[SETTING]] if os.environ.get(SETTING) else PROGRAMS
    if found := next(filter(None, map(shutil.which, candidates)), None):
        return found
    raise RuntimeError(HOW_TO_GET_IT)


@pytest.fixture(scope="session")
def browser():
    """One Chromium for each worker. Give every person in a test a context of their own, and close it."""
    from playwright.sync_api import expect, sync_playwright  # Slow to import, and most runs need no browser.

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        _playwright_loops.append(asyncio.get_running_loop())
        chromium = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        yield chromium
        chromium.close()
    _playwright_loops.clear()


def _mark_loop(running):
    if _playwright_loops and asyncio._get_running_loop() in (None, *_playwright_loops):
        asyncio._set_running_loop(_playwright_loops[-1] if running else None)


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef):
    on_browser = fixturedef.argname == "browser" or not _fixtures_on_browser.isdisjoint(fixturedef.argnames)
    (_fixtures_on_browser.add if on_browser else _fixtures_on_browser.discard)(fixturedef.argname)
    _mark_loop(on_browser)
    try:
        return (yield)
    finally:
        # Finalizers run last to first, so this one precedes the fixture's own.
        fixturedef.addfinalizer(lambda: _mark_loop(on_browser))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    _mark_loop("browser" in item.fixturenames)
    return (yield)


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            # A timeout raised by a signal inside Playwright's dispatcher would leave every later call spinning.
            item.add_marker(pytest.mark.timeout(method="thread"))
