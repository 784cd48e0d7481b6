"""How far along a quest is, read from its goals, and how near its peril."""

from collections.abc import Iterator

from app.games.common.printing import Printable, Same
from app.kernel.records import Value
from app.kernel.words import Words, say, say_n

from ..board import Board
from ..content.cards import Colour
from ..content.vocabulary import AtLeast, AtMost, Check
from ..rules.modifiers import health_of
from ..rules.peril import next_space
from ..text.names import COLOURS, COUNTER
from .faces import Face

_LOCATION, _PROGRESS = Same[Words](say("Location")), Same[Words](say("Progress"))
_ROUNDS, _ENEMIES = Same[Words](say("Rounds")), Same[Words](say("Enemies left"))


class Gauge(Value, frozen=True):
    name: Same[Words]
    value: int
    most: int | None = None
    threat: bool = False
    """The party wants it low."""
    subject: str | None = None

    @property
    def shown(self) -> int:
        """A goal that is passed reads as met."""
        return min(self.value, self.most or self.value)

    @property
    def label(self) -> Words:
        return self.name.value


class Peril(Value, Printable, frozen=True):
    quest: Face
    spaces: tuple[str, ...]
    marker: int
    coming: Colour | None = None
    """The colour of the next space that does something."""
    steps: int = 0
    """Until that space."""

    @property
    def outlook(self) -> Words | None:
        if self.coming is None:
            return None
        colour, effects = COLOURS[self.coming], dict(self.quest.peril)[self.coming]
        return say_n(
            "{colour} is next: {effects}",
            "{colour} in {n} spaces: {effects}",
            self.steps,
            colour=colour,
            effects=effects,
        )


def gauges_of(board: Board) -> list[Gauge]:
    table, gauges = board.table, []
    if table.visited and (locations := len(table.visited) + board.locations_left) > 1:
        gauges.append(Gauge(_LOCATION, len(table.visited), locations))
    for check in board.quest.victory.when:
        gauges += _towards(board, check)
    if counter := board.quest.counter:
        gauges.append(_counter(board, counter.name, board.sized(counter.start)))
    return gauges


def _towards(board: Board, check: Check) -> Iterator[Gauge]:
    table = board.table
    match check:
        case "explored" if board.location:
            yield Gauge(_PROGRESS, table.progress, board.location.explore)
        case "nemesis_defeated" if table.nemesis:
            nemesis, name = board.nemesis, board.pack.name(table.nemesis)
            if nemesis or table.nemesis in table.slain_nemeses:
                health = health_of(board, nemesis) if nemesis else board.sized(board.pack.enemies[table.nemesis].health)
                yield Gauge(Same(name), max(0, health - nemesis.wounds) if nemesis else 0, health, threat=True)
        case AtLeast(of="round"):
            yield Gauge(_ROUNDS, table.round, board.sized(check.n))
        case AtLeast(of="progress"):
            yield Gauge(_PROGRESS, table.progress, board.sized(check.n))
        case AtMost(of="enemies"):
            yield Gauge(_ENEMIES, sum(not enemy.in_lair for enemy in table.enemies), threat=True)


def _counter(board: Board, name: Words, start: int) -> Gauge:
    quest, value = board.quest, board.table.counter
    for goal in (quest.victory, *quest.defeat):
        for check in goal.when:
            if isinstance(check, AtLeast | AtMost) and check.of == "counter":
                rising = isinstance(check, AtLeast)
                most = board.sized(check.n) if rising else max(start, value)
                return Gauge(Same(name), value, most, threat=rising != (goal is quest.victory), subject=COUNTER)
    return Gauge(Same(name), value, subject=COUNTER)


def peril_of(board: Board, quest: Face) -> Peril | None:
    track = board.quest.peril.track
    for steps, colour in enumerate(track[next_space(board) :], 1):
        if colour != "plain" and not board.table.ending:
            return Peril(quest, track, board.table.peril, colour, steps)
    return Peril(quest, track, board.table.peril) if track else None
