"""Where a turn notice may go, what it looks like there, and sending it."""

import re
from collections.abc import Collection
from http.client import HTTPConnection, HTTPSConnection
from urllib.parse import urlsplit

import msgspec

from app.kernel.errors import Refusal
from app.kernel.words import join, say
from app.tables import limits
from app.tables.records import Webhook, WebhookFormat

TIMEOUT_SECONDS = 5
_PORTS = {"http": 80, "https": 443}
# Narrow on purpose: no user name, backslash or fragment, over which two parsers could disagree about the host.
_URL = re.compile(r"https?://[A-Za-z0-9.-]+(:[0-9]{1,5})?(/[A-Za-z0-9._~%/:@+=,-]*)?(\?[A-Za-z0-9._~%&=+-]*)?")
_DISCORD_MARKUP = re.compile(r"([\\*_~`|<>\[\]()#@:-])")
_SUPPRESS_EMBEDS = 1 << 2


def check(webhook: Webhook, allowed: Collection[str]) -> None:
    if not allowed:
        raise Refusal(say("This server sends no turn notices. Its operator can allow them."))
    if webhook.format not in ("discord", "slack", "ntfy"):
        raise Refusal(say("Turn notices can go to Discord, Slack or ntfy."))
    origin = _origin(webhook.url) if len(webhook.url) <= limits.WEBHOOK_LENGTH else None
    if origin is None:
        raise Refusal(say("That is not the address of a webhook."))
    if origin not in {_origin(entry if "://" in entry else f"https://{entry}") for entry in allowed}:
        raise Refusal(say("This server sends turn notices only to {hosts}.", hosts=join(sorted(allowed), "or")))


def request(format: WebhookFormat, text: str, link: str | None) -> tuple[bytes, dict[str, str]]:
    """The body and headers. `text` holds people's words, so it can neither format anything nor ping anybody."""
    if format == "ntfy":
        return "\n".join(filter(None, (text, link))).encode(), {"Content-Type": "text/plain; charset=utf-8"}
    body: dict[str, object]
    if format == "discord":
        content = "\n".join(filter(None, (_DISCORD_MARKUP.sub(r"\\\1", text), link)))
        body = {"content": content, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
    else:
        plain = "\n".join(filter(None, (text, link))).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        body = {"text": plain, "mrkdwn": False, "link_names": False, "unfurl_links": False}
    return msgspec.json.encode(body), {"Content-Type": "application/json"}


def send(webhook: Webhook, text: str, link: str | None) -> int:
    """Blocks, and gives the status. http.client follows no redirect and uses no proxy."""
    url = urlsplit(webhook.url)
    body, headers = request(webhook.format, text, link)
    kind = HTTPSConnection if url.scheme == "https" else HTTPConnection
    connection = kind(url.hostname or "", url.port, timeout=TIMEOUT_SECONDS)
    try:
        target = (url.path or "/") + (f"?{url.query}" if url.query else "")
        connection.request("POST", target, body, {**headers, "User-Agent": "Torchtable"})
        return connection.getresponse().status
    finally:
        connection.close()


def _origin(text: str) -> tuple[str, str | None, int] | None:
    if not _URL.fullmatch(text):
        return None
    url = urlsplit(text)
    try:
        return url.scheme, url.hostname, _PORTS[url.scheme] if url.port is None else url.port
    except ValueError:
        return None
