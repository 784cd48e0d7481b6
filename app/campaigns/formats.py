"""The version of all that a campaign stores. Each record says its own, and an older one is upgraded as it is read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from app.campaigns.campaign import Details, Outing, Revision
from app.kernel.errors import Refusal
from app.kernel.game import Plain
from app.kernel.words import say

T = TypeVar("T", Details, Revision, Outing)


@dataclass(frozen=True)
class Upgrade:
    """From one format to the next, on decoded JSON. `dict` leaves its part as it is."""

    details: Callable[[Plain], Plain] = dict
    revision: Callable[[Plain], Plain] = dict
    outing: Callable[[Plain], Plain] = dict

    def of(self, shape: type[T]) -> Callable[[Plain], Plain]:
        return self.details if shape is Details else self.revision if shape is Revision else self.outing


UPGRADES: Sequence[Upgrade] = ()
"""The first leads from format 1 to 2."""


def current() -> int:
    return len(UPGRADES) + 1


def dump(record: Details | Revision | Outing) -> str:
    return msgspec.json.encode({"format": current(), **msgspec.to_builtins(record)}).decode()


def load(stored: str, shape: type[T]) -> T:
    plain: Plain = msgspec.json.decode(stored)
    format = plain.pop("format")
    return msgspec.convert(upgraded(plain, shape, format), shape)


def upgraded(plain: Plain, shape: type[T], format: int) -> Plain:
    if format > current():
        raise Refusal(say("This was saved by a newer Torchtable. Upgrade this server to open it."))
    for upgrade in UPGRADES[format - 1 :]:
        plain = upgrade.of(shape)(plain)
    return plain
