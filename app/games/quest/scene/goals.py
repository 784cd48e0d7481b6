"""How far along a quest is, read from its goals, and how near its peril."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.kernel.printing import Printable
from app.kernel.records import Value
from app.kernel.words import Words, say, say_n

from ..board import Board
from ..modifiers import health_of
from ..names import COLOURS, COUNTER
from ..peril import next_space
from ..text.amounts import Reader
from ..text.effects import sentences
from ..vocabulary import AtLeast, AtMost, Check


@dataclass(slots=True)
class Gauge:
    label: Words
    value: int
    most: int | None = None
    threat: bool = False
    """The party wants it low."""
    subject: str | None = None


class Track(Value, Printable, frozen=True):
    spaces: tuple[str, ...]
    marker: int


@dataclass(slots=True)
class Peril:
    track: Track
    coming: str | None
    """The colour of the next space that does something."""
    outlook: Words | None


def gauges_of(board: Board) -> list[Gauge]:
    table, gauges = board.table, []
    if table.visited and (locations := len(table.visited) + board.locations_left) > 1:
        gauges.append(Gauge(say("Location"), len(table.visited), locations))
    for check in board.quest.victory.when:
        gauges += _towards(board, check)
    if counter := board.quest.counter:
        gauges.append(_counter(board, counter.name, board.sized(counter.start)))
    return gauges


def _towards(board: Board, check: Check) -> Iterator[Gauge]:
    table = board.table
    match check:
        case "explored" if board.location:
            yield Gauge(say("Progress"), table.progress, board.location.explore)
        case "nemesis_defeated" if table.nemesis:
            nemesis, name = board.nemesis, board.pack.name(table.nemesis)
            if nemesis or table.nemesis in table.slain_nemeses:
                health = health_of(board, nemesis) if nemesis else board.sized(board.pack.enemies[table.nemesis].health)
                yield Gauge(name, max(0, health - nemesis.wounds) if nemesis else 0, health, threat=True)
        case AtLeast(of="round"):
            yield Gauge(say("Rounds"), table.round, board.sized(check.n))
        case AtLeast(of="progress"):
            yield Gauge(say("Progress"), table.progress, board.sized(check.n))
        case AtMost(of="enemies"):
            yield Gauge(say("Enemies left"), sum(not enemy.in_lair for enemy in table.enemies), threat=True)


def _counter(board: Board, name: Words, start: int) -> Gauge:
    quest, value = board.quest, board.table.counter
    for goal in (quest.victory, *quest.defeat):
        for check in goal.when:
            if isinstance(check, AtLeast | AtMost) and check.of == "counter":
                rising = isinstance(check, AtLeast)
                most = board.sized(check.n) if rising else max(start, value)
                return Gauge(name, value, most, threat=rising != (goal is quest.victory), subject=COUNTER)
    return Gauge(name, value, subject=COUNTER)


def peril_of(board: Board, reader: Reader) -> Peril | None:
    peril = board.quest.peril
    if not peril.track:
        return None
    track = Track(peril.track, board.table.peril)
    for steps, colour in enumerate(peril.track[next_space(board) :], 1):
        if colour != "plain" and not board.table.ending:
            effects = sentences(reader, peril.effects[colour])
            outlook = say_n(
                "{colour} is next: {effects}",
                "{colour} in {n} spaces: {effects}",
                steps,
                colour=COLOURS[colour],
                effects=effects,
            )
            return Peril(track, colour, outlook)
    return Peril(track, None, None)
