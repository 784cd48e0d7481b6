"""The ready gangs, which lie where the field will be while they are being chosen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.games.common.printing import Printable, Same

from ..content.cards import Pack, ReadyGang
from ..content.lists import ready_rosters
from ..text.names import ready_subject
from .faces import Face, faces_of


class Recruits(NamedTuple):
    subject: str
    gang: ReadyGang
    faces: Sequence[Face]


@dataclass(frozen=True)
class Recruiting(Printable):
    pack: Same[Pack]
    scenario: str
    limits: tuple[int, ...]
    """Two, where the sides have different numbers of seats."""

    def within(self, limit: int) -> list[Recruits]:
        pack, faces = self.pack.value, faces_of(self.pack.value)
        return [
            Recruits(ready_subject(id, limit), pack.gangs[id], [faces[kind] for kind in roster])
            for id, roster in ready_rosters(pack, self.scenario, limit).items()
        ]
