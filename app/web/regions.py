"""The pieces of HTML that a live page is kept up to date with."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import NamedTuple, TypeAlias

import msgspec
from markupsafe import Markup

from app.games.common.printing import MOST_PRINTS

_GAP = re.compile(r'(<div class="part" id="([^"]+)">)(?=</div>)')


@dataclass(frozen=True)
class Divided:
    """A region with parts that are sent on their own, for as long as the outline around them stays the same."""

    outline: str
    parts: Mapping[str, str]

    @staticmethod
    @lru_cache(maxsize=256)
    def gap(id: str) -> Markup:
        """What stands for a part in the outline."""
        return Markup(f'<div class="part" id="{id}"></div>')

    @cached_property
    def whole(self) -> Markup:
        return Markup(_GAP.sub(lambda gap: gap[1] + str(self.parts[gap[2]]), self.outline))

    @cached_property
    def digests(self) -> dict[str, str]:
        return {id: _digest_of_part(html) for id, html in self.parts.items()}

    def __html__(self) -> str:
        return self.whole


Region: TypeAlias = str | Divided


def whole(region: Region) -> str:
    return region.whole if isinstance(region, Divided) else region


class Sealed(NamedTuple):
    digest: str
    json: msgspec.Raw


@lru_cache(maxsize=32)
def sealed(html: str) -> Sealed:
    """A table's readers are served one after another, so what they share is encoded once."""
    json = msgspec.json.encode(str(html))
    return Sealed(sha256(json).hexdigest()[:12], msgspec.Raw(json))


@lru_cache(maxsize=MOST_PRINTS)
def _digest_of_part(html: str) -> str:
    """Most parts are as they were a move ago, and then the very same string."""
    return sealed(html).digest


def digests(regions: Mapping[str, Region]) -> dict[str, str]:
    found = {}
    for id, region in regions.items():
        if isinstance(region, Divided):
            found[id] = _digest_of_part(region.outline)
            found |= region.digests
        else:
            found[id] = sealed(region).digest
    return found


def differing(
    regions: Mapping[str, Region], now: Mapping[str, str], before: Mapping[str, str]
) -> dict[str, msgspec.Raw]:
    """What a page with the digests `before` needs, as JSON."""
    needed = {}
    for id, region in regions.items():
        if before.get(id) != now[id]:
            needed[id] = sealed(whole(region)).json
        elif isinstance(region, Divided):
            needed |= {id: sealed(html).json for id, html in region.parts.items() if before.get(id) != now[id]}
    return needed
