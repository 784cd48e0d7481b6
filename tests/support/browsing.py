"""People in Chromium. Each has a context of their own, and a test fails if their console shows an error."""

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
# The server keeps a page playable when a board's template fails. No test may overlook that.
_REPORT_UNDRAWN_BOARDS = """new MutationObserver(() => {
    if (document.getElementById("board-fault")) console.error("The board could not be drawn.");
}).observe(document, {childList: true, subtree: true})"""
# A transparent page is laid out and takes clicks like any other, and Chromium is spared making its pixels.
_LEAVE_UNPAINTED = """window.unpainted = new CSSStyleSheet();
    unpainted.replaceSync("@media screen { html { opacity: 0; } }");
    document.adoptedStyleSheets.push(unpainted)"""
_SET_PAINTED = "painted => { if (window.unpainted) unpainted.disabled = painted; }"
# Playwright would try again and again with growing pauses, and draw frames for each try.
_UNTIL_PRESSABLE = """control => new Promise(resolve => {
    const look = () => control.ariaDisabled !== "true" && resolve();
    new MutationObserver(look).observe(control, {attributeFilter: ["aria-disabled"]});
    setTimeout(resolve, 1000);
    look();
})"""


class Person:
    def __init__(self, browser, url, secret=None, painted=True, **options):
        """Motion is reduced unless a test asks for it, so that nothing is played out at a reader's pace."""
        self.url, self.errors, self.expects_failed_requests = url, [], False
        self.context = browser.new_context(base_url=url, **({"reduced_motion": "reduce"} | WIDE | options))
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._note)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.add_init_script(_REPORT_UNDRAWN_BOARDS)
        if not painted:
            self.context.add_init_script(_LEAVE_UNPAINTED)
        self.page = self.context.new_page()
        self.become(secret)

    def become(self, secret):
        if secret:
            self.context.add_cookies([{"name": BROWSER_COOKIE, "value": secret, "url": self.url}])

    def forget(self):
        """Leaves only the cache, so that the context can be somebody else's."""
        for other in self.context.pages[1:]:
            other.close()
        self.page.goto("/healthz")  # On the same origin, where no script can write to the storage again.
        self.page.evaluate("localStorage.clear()")
        self.page.unroute_all()
        self.context.clear_cookies()
        self.errors, self.expects_failed_requests = [], False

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

    @property
    def secret(self):
        return next(cookie["value"] for cookie in self.context.cookies() if cookie["name"] == BROWSER_COOKIE)

    def sees(self, selector):
        self[selector].first.wait_for(state="attached")

    def follows(self, state="streaming|polling"):
        self.sees(", ".join(f'#live[data-state="{each}"]' for each in state.split("|")))
        return self

    def sees_version(self, version):
        self.sees(f'#bar-body[data-version="{version}"]')

    def sees_a_move_after(self, version):
        self.sees(f'#bar-body:not([data-version="{version}"])')

    @property
    def version(self):
        return int(self["#bar-body"].get_attribute("data-version"))

    def option(self, id):
        return self[f'{OPTIONS}[value="{id}"]']

    def choose(self, id):
        """Click an option, and wait until the page shows the move."""
        before = self.version
        pressable(self.option(id)).click()
        self.sees_a_move_after(before)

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
        self.sees(f"#role-{role}.taken")


@contextmanager
def crowd(browser, url, spares=None, painted=True):
    """Gives a function that makes a Person.

    A new context costs more than most tests, so plain ones, wide or phone, are kept in `spares` for later tests.
    Ask for `fresh=True` to have an empty cache, or to add scripts or listeners to the page.
    Pages that are not `painted` cost a quarter less, and give blank screenshots; a person can ask for `painted=True`.
    """
    people, home = [], url

    def arrive(secret=None, url=url, fresh=False, **options):
        kind = "phone" if options == PHONE else "wide" if options in ({}, WIDE) else None
        shelf = spares.setdefault(kind, []) if spares is not None and kind and url == home and not fresh else None
        person = shelf.pop() if shelf else Person(browser, url, **({"painted": painted} | options))
        person.become(secret)
        people.append((person, shelf))
        return person

    try:
        yield arrive
    finally:
        errors = [error for person, _ in people for error in person.errors]
        for person, shelf in people:
            if shelf is None or person.page.is_closed():
                person.context.close()
            else:
                person.forget()
                shelf.append(person)
    assert not errors, f"The console showed errors: {set(errors)}"


def pressable(control):
    """The control, once the pause against double clicks is over."""
    control.evaluate(_UNTIL_PRESSABLE)
    return control


def accessibility_faults(page):
    # Preloading would fetch imported stylesheets from the wrong address, and inline them against the policy.
    options = {"runOnly": WCAG, "resultTypes": ["violations"], "preload": False}
    page.evaluate(_SET_PAINTED, True)  # Axe does not judge the contrast of what is transparent.
    found = Axe().run(page, options=options).response["violations"]
    page.evaluate(_SET_PAINTED, False)
    return [f"{fault['id']}: {node['target']} {node['failureSummary']}" for fault in found for node in fault["nodes"]]


def overflows_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def clipped(page, selector):
    """Those of these boxes that scroll, or cut off what they hold."""
    return page.locator(selector).evaluate_all(
        """boxes => boxes
            .filter(box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
            .map(box => box.id || box.className)"""
    )
