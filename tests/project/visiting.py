"""What a newcomer does with an installed `torchtable` command, through its pages and without a browser."""

import re
import subprocess
from contextlib import contextmanager
from html import unescape
from urllib.parse import urljoin

from tests.support.server import clean_environment

_LINKED = re.compile(r'(?:href|src)="([^"#]*/static/[^"#]+)')
_IMPORTED = re.compile(r"""url\(["']?(?!data:|#)([^"')#]+)|(?:from|import) ["'](\.[^"']+)""")


@contextmanager
def serving(command, folder, **settings):
    """Starts it in `folder`, with nothing of the checkout on its path. Gives the three lines that it prints."""
    environment = clean_environment(**settings)
    environment.pop("PYTHONPATH", None)
    arguments = [command, "serve", "--port", "0"]
    with subprocess.Popen(arguments, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield [process.stdout.readline().strip() for _ in range(3)]
        finally:
            process.terminate()


def answer(visitor, page):
    """Presses the first option, or ticks as many as it takes. Gives the page that follows."""
    form = re.search(r'<form class="decision".*?</form>', page.text, re.S)[0]
    options = [unescape(option) for option in re.findall(r'name="option" value="(.*?)"', form)]
    needed = max(1, int(re.search(r'data-min="(\d+)"', form)[1]))
    return visitor.submit(re.search(r'action="(.*?)"', form)[1], option=options[:needed]).raise_for_status()


def version_of(page):
    return int(re.search(r'id="bar-body" data-version="(\d+)"', page.text)[1])


def fetch_files(visitor, page):
    """Fetches the files that a page links, and those that they import in turn. Gives their addresses."""
    waiting, fetched = {urljoin(str(page.url), unescape(link)) for link in _LINKED.findall(page.text)}, set()
    while waiting:
        fetched.add(address := waiting.pop())
        file = visitor.get(address).raise_for_status()
        if file.url.path.endswith((".css", ".js")) and "/vendor/" not in address:
            waiting |= {urljoin(address, style or script) for style, script in _IMPORTED.findall(file.text)} - fetched
    return fetched
