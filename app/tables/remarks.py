"""What the table itself writes in the log. People appear by the name they had then, and the bot as None."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import msgspec

from app.kernel.events import Event, Line
from app.kernel.records import union_of
from app.kernel.words import Words, join, say, say_n

SeatNames: TypeAlias = Sequence[Words]


class Remark(Event[SeatNames], frozen=True):
    def line(self, content: SeatNames) -> Line:
        return Line(self.words(content))

    def words(self, seats: SeatNames) -> Words:
        raise NotImplementedError


class SeedGiven(Remark, frozen=True):
    def words(self, seats: SeatNames) -> Words:
        return say("This table's seed was given, so whoever knows it can foresee every card and roll.")


class Undone(Remark, frozen=True):
    by: str
    steps: int

    def words(self, seats: SeatNames) -> Words:
        return say_n("{name} took back {n} step.", "{name} took back {n} steps.", self.steps, name=self.by)


class Redone(Remark, frozen=True):
    by: str
    steps: int

    def words(self, seats: SeatNames) -> Words:
        return say_n("{name} made {n} step again.", "{name} made {n} steps again.", self.steps, name=self.by)


class Rewound(Remark, frozen=True):
    agreed: tuple[str, ...]
    to: int

    def words(self, seats: SeatNames) -> Words:
        return say("The game went back to move {move}. Agreed by: {names}.", move=self.to, names=join(self.agreed))


class EndedEarly(Remark, frozen=True):
    agreed: tuple[str, ...]

    def words(self, seats: SeatNames) -> Words:
        return say("The game was ended early. Agreed by: {names}.", names=join(self.agreed))


class Revealed(Remark, frozen=True):
    def words(self, seats: SeatNames) -> Words:
        return say("Everybody agreed to reveal everything in the replay.")


class ExportAgreed(Remark, frozen=True):
    def words(self, seats: SeatNames) -> Words:
        return say("Everybody agreed that the host may export the game.")


class Exported(Remark, frozen=True):
    by: str

    def words(self, seats: SeatNames) -> Words:
        return say("{name} exported the game, with all its secrets.", name=self.by)


class Lent(Remark, frozen=True):
    by: str
    seat: int
    to: str | None

    def words(self, seats: SeatNames) -> Words:
        if self.to is None:
            return say("{name} lent {seat} to the bot.", name=self.by, seat=seats[self.seat])
        return say("{name} lent {seat} to {other}.", name=self.by, seat=seats[self.seat], other=self.to)


class SeatTaken(Remark, frozen=True):
    by: str
    seat: int

    def words(self, seats: SeatNames) -> Words:
        return say("{name} now plays {seat}.", name=self.by, seat=seats[self.seat])


class LetIn(Remark, frozen=True):
    by: str
    name: str

    def words(self, seats: SeatNames) -> Words:
        return say("{name} let {other} in.", name=self.by, other=self.name)


class LinkReissued(Remark, frozen=True):
    by: str
    name: str

    def words(self, seats: SeatNames) -> Words:
        return say("{name} replaced the personal link of {other}.", name=self.by, other=self.name)


class SharedLinksReissued(Remark, frozen=True):
    by: str

    def words(self, seats: SeatNames) -> Words:
        return say("{name} replaced the invite, spectator and replay links.", name=self.by)


class AidsSwitched(Remark, frozen=True):
    by: str
    on: bool

    def words(self, seats: SeatNames) -> Words:
        if self.on:
            return say("{name} turned odds and suggestions on.", name=self.by)
        return say("{name} turned odds and suggestions off.", name=self.by)


class BotPaused(Remark, frozen=True):
    def words(self, seats: SeatNames) -> Words:
        return say("The bot cannot find a move and has paused. Let it try again, or take over its seat.")


_list: Any = list
_decoder = msgspec.json.Decoder(_list[union_of(Remark)])


def load_remarks(stored: str | bytes | None) -> list[Remark]:
    return _decoder.decode(stored) if stored else []


def dump_remarks(remarks: Sequence[Remark]) -> str | None:
    return msgspec.json.encode(remarks).decode() if remarks else None
