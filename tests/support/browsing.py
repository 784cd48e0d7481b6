"""People in Chromium. Each has a context of their own, and a test fails if their console shows an error."""

import re
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.web.readers import BROWSER_COOKIE

WIDE = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 45_000
OPTIONS = ".decision:not(.answered) [name=option]"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

_SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class Person:
    def __init__(self, browser, url, secret=None, **options):
        """Motion is reduced unless a test asks for it, so that nothing is played out at a reader's pace."""
        self.url, self.errors, self.expects_failed_requests = url, [], False
        self.context = browser.new_context(base_url=url, **({"reduced_motion": "reduce"} | WIDE | options))
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._note)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        if secret:
            self.context.add_cookies([{"name": BROWSER_COOKIE, "value": secret, "url": url}])
        self.page = self.context.new_page()

    def _note(self, message):
        failed_request = message.text.startswith("Failed to load resource")
        if message.type == "error" and not (failed_request and self.expects_failed_requests):
            self.errors.append(f"{message.text} {message.location.get('url', '')}")

    def open(self, path):
        self.page.goto(path)
        return self

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def follows(self, state="streaming"):
        expect(self["#live"]).to_have_attribute("data-state", state)
        return self

    def sees_version(self, version):
        expect(self["#bar-body"]).to_have_attribute("data-version", str(version))

    @property
    def version(self):
        return int(self["#bar-body"].get_attribute("data-version"))

    def option(self, id):
        return self[f'{OPTIONS}[value="{id}"]']

    def choose(self, id):
        """Click an option, and wait until the page shows the move."""
        before = self.version
        self.option(id).click()
        expect(self["#bar-body"]).not_to_have_attribute("data-version", str(before))

    def set_hidden(self, hidden):
        """A headless tab never is, so the page is told."""
        self.page.evaluate(_SET_HIDDEN, hidden)

    def host(self, name, seed=1, game="quest"):
        """From home to a lobby. Gives the invite link."""
        self.open(f"{self.url}/?seed={seed}").link("Play with friends").click()
        self.page.get_by_label("Your name").fill(name)
        self[f'[name=game][value="{game}"]'].check()
        self.button("Open the table").click()
        return self["#invite"].input_value()

    def join(self, invite, name):
        self.open(invite).page.get_by_label("Your name").fill(name)
        self.button("Join the table").click()
        expect(self["#company"]).to_contain_text(name)

    def pick(self, role):
        self[f"#role-{role}-take"].click()
        expect(self[f"#role-{role}"]).to_have_class(re.compile("taken"))


@contextmanager
def crowd(browser, url):
    """Gives a function that makes a Person."""
    people = []

    def arrive(secret=None, url=url, **options):
        people.append(Person(browser, url, secret, **options))
        return people[-1]

    try:
        yield arrive
    finally:
        for person in people:
            person.context.close()
    assert [error for person in people for error in person.errors] == []


def accessibility_faults(page):
    found = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]}).response["violations"]
    return [f"{fault['id']}: {node['target']} {node['failureSummary']}" for fault in found for node in fault["nodes"]]


def overflows_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
