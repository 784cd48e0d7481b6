"""A tiny game with one of every kind of field, for reading packs."""

from enum import StrEnum
from typing import Annotated, Literal

import pytest
from msgspec import Meta

from app.kernel.game import Fault
from app.kernel.records import Tagged, Value
from app.kernel.words import Text, render
from app.packs.faults import FaultyPack
from app.packs.reading import read_pack_files


class Habitat(StrEnum):
    CAVE = "cave"
    MARSH = "marsh"


class Bite(Tagged, frozen=True):
    dice: Annotated[int, Meta(ge=1, le=20)]


class Repeat(Tagged, frozen=True):
    effects: "tuple[Bite | Repeat, ...]"


class Beast(Value, frozen=True):
    name: Text
    health: int
    habitat: Habitat = Habitat.CAVE
    size: Literal["small", "large"] | None = None
    flies: bool = False
    speed: float = 1
    effects: tuple[Bite | Repeat, ...] = ()
    loot: dict[int, str] | None = None

    def __post_init__(self):
        if self.flies and self.size == "large":
            raise ValueError("large beasts cannot fly")


class Hunt(Value, frozen=True):
    id: Annotated[str, Meta(pattern="^[a-z]+$", max_length=10)]
    beasts: Annotated[tuple[str, ...], Meta(min_length=1)]
    start: tuple[int, int] = (0, 0)


class Content(Value, frozen=True):
    beasts: dict[str, Beast]
    hunts: tuple[Hunt, ...] = ()
    title: str = ""


class Toy:
    id = "toy"
    content_type = Content

    def faults(self, content):
        for index, hunt in enumerate(content.hunts):
            for position, beast in enumerate(hunt.beasts):
                if beast not in content.beasts:
                    yield Fault(("hunts", index, "beasts", position), f"No beast {beast}.")


PACK = """\
title: "„Größe“ – 5 €"
beasts:
  rat:
    name: {en: Rat, de: Wühlratte, no: Rotte}
    health: 2
    effects:
      - kind: bite
        dice: 1
  bat: {name: no, health: 1, flies: true, speed: 2.5, loot: {6: wing}}
hunts:
  - id: cellar
    beasts:
      - rat
      - bat
"""


def read(text, name="pack.yaml"):
    return read_pack_files(Toy(), {name: text if isinstance(text, bytes) else text.encode()})


def faults_in(files):
    """Each fault as its reader sees it. `files` is one YAML text, or texts by name."""
    files = {"pack.yaml": files} if isinstance(files, str) else files
    with pytest.raises(FaultyPack) as refusal:
        read_pack_files(Toy(), {name: text.encode() for name, text in files.items()})
    return [render(fault.words) for fault in refusal.value.faults]
