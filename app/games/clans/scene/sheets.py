"""A clan's sheet: its tracks, slots and figures off the board."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.games.common.legends import Sign
from app.games.common.printing import Printable

from ..board import Board
from ..content.cards import SLOTS
from ..content.vocabulary import STATS, Stat
from ..state import LEGEND_GLORY, TRACKS
from ..text.names import RESERVE, clan_subject, stat_subject
from ..view import Backs
from .faces import SLOT_SIGNS, STAT_SIGNS, Face
from .places import Pieces, Token


@dataclass(frozen=True, slots=True)
class Track(Printable):
    clan: str
    stat: Stat
    step: int

    @property
    def sign(self) -> Sign:
        return STAT_SIGNS[self.stat]

    @property
    def subject(self) -> str:
        return stat_subject(self.clan, self.stat)

    @property
    def steps(self) -> list[tuple[int, int]]:
        """Each one's value, and its glory at the end."""
        return list(zip(TRACKS[self.stat], LEGEND_GLORY, strict=True))


class Slot(NamedTuple):
    sign: Sign
    card: Face | None


@dataclass(frozen=True, slots=True)
class Holdings(Printable):
    slots: tuple[Slot, ...]
    reserve: tuple[Token, ...]


@dataclass(frozen=True, slots=True)
class Sheet(Printable):
    seat: int
    id: str
    crest: Sign
    glory: int
    rage: int | None
    """None outside the action phase, when it means nothing."""
    on_board: int
    horns: int
    dead: int
    cards: int
    quests: int
    first: bool
    conceded: bool
    tracks: tuple[Track, ...]
    holdings: Holdings

    @property
    def subject(self) -> str:
        return clan_subject(self.id)


def sheet(board: Board, pieces: Pieces, faces: Mapping[str, Face], crest: Sign, seat: int, backs: Backs) -> Sheet:
    clan, table = board.clans[seat], board.table
    reserve = tuple(pieces.stacked(seat, clan.reserve, RESERVE))
    return Sheet(
        seat=seat,
        id=clan.id,
        crest=crest,
        glory=clan.score,
        rage=clan.rage if table.phase == "actions" else None,
        on_board=clan.on_board,
        horns=clan.stat("horns"),
        dead=len(clan.dead),
        cards=backs.cards + backs.aside,
        quests=backs.quests,
        first=table.first_player == seat,
        conceded=clan.conceded,
        tracks=tuple(Track(clan.id, stat, clan.steps[stat]) for stat in STATS),
        holdings=Holdings(tuple(_slots([faces[card] for card in clan.upgrades])), reserve),
    )


def _slots(upgrades: list[Face]) -> Iterator[Slot]:
    for slot, room in SLOTS.items():
        cards = [face for face in upgrades if face.kind == slot]
        for at in range(room):
            yield Slot(SLOT_SIGNS[slot], cards[at] if at < len(cards) else None)
