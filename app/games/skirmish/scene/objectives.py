"""How things stand with whatever the scenario is about."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.games.common.printing import Printable, Same
from app.kernel.words import Words, join, say, say_as, say_n

from ..board import Board
from ..content.cards import Pack
from ..state import Place, ThingKind, Who
from ..text.names import PLACES, THINGS, figure_name, gang_name, place_name, place_subject, thing_subject
from ..view import View
from .signs import ALARM, CONTESTED, HIDDEN_TARGET, TRUCE
from .terrain import control_told, icon_of


class Chip(NamedTuple):
    """An icon and a sign or a few words. `told` is the whole of it."""

    icon: str
    text: Words
    told: Words
    subject: str | None = None
    seat: int | None = None
    look: Literal["plain", "faint", "alarm", "carried"] = "plain"


class Whereabouts(NamedTuple):
    id: str
    kind: ThingKind
    carrier: Who | None
    secured_by: int | None


@dataclass(frozen=True)
class Objectives(Printable):
    pack: Same[Pack]
    scenario: str
    round: int
    markers: tuple[tuple[Place, tuple[int, ...]], ...]
    unsearched: int | None
    things: tuple[Whereabouts, ...]
    truce: bool
    target: Place | None
    tasks: int
    idle_left: int | None
    """Rounds until the game ends for want of progress, once that is near."""

    @property
    def chips(self) -> Iterator[Chip]:
        yield from map(self._marker, self.markers)
        if self.unsearched is not None:
            left = say_n("{n} site left", "{n} sites left", self.unsearched)
            yield Chip(PLACES["site"].icon, left, left, look="plain" if self.unsearched else "faint")
        yield from self._raid()
        yield from map(self._thing, self.things)
        for event in self.pack.value.scenarios[self.scenario].events:
            if event.round == self.round:
                yield Chip(icon="lightning-storm", text=event.name, told=event.name, look="alarm")
        if self.idle_left is not None:
            told = say_n("Ends after {n} more quiet round", "Ends after {n} more quiet rounds", self.idle_left)
            yield Chip(icon="empty-hourglass", text=told, told=told, look="alarm")

    def _name(self, place: Place) -> Words:
        return place_name(self.pack.value, self.scenario, place)

    def _marker(self, standing: tuple[Place, tuple[int, ...]]) -> Chip:
        place, claimants = standing
        told, subject = join([self._name(place), control_told(claimants)], ", "), place_subject(place.id)
        if len(claimants) > 1:
            return Chip(CONTESTED.icon, str(place.number), told, subject, look="alarm")
        seat = claimants[0] if claimants else None
        return Chip(PLACES["marker"].icon, str(place.number), told, subject, seat, "plain" if claimants else "faint")

    def _raid(self) -> Iterator[Chip]:
        scenario = self.pack.value.scenarios[self.scenario]
        if self.truce:
            yield Chip(TRUCE.icon, TRUCE.name, say("The defenders may not attack yet."))
        elif scenario.truce:
            yield Chip(ALARM.icon, ALARM.name, say("Both sides may attack."), look="alarm")
        if scenario.targets and self.target:
            name, icon = self._name(self.target), icon_of(self.pack.value, self.scenario, self.target)
            told = say(
                "{target}: {done} of {tasks} tasks done", target=name, done=self.tasks, tasks=scenario.targets.tasks
            )
            yield Chip(icon, told, told, place_subject(self.target.id))
        elif scenario.targets:
            yield Chip(HIDDEN_TARGET.icon, HIDDEN_TARGET.name, say("Only the attackers know the target."), look="faint")

    def _thing(self, thing: Whereabouts) -> Chip:
        name, icon = THINGS[thing.kind].name, THINGS[thing.kind].icon
        subject = thing_subject(thing.id)
        if thing.carrier:
            told = say("{thing}: with {who}", thing=name, who=figure_name(self.pack.value, thing.carrier))
            return Chip(icon, thing.carrier.id.upper(), told, subject, thing.carrier.seat, "carried")
        if thing.secured_by is not None:
            told = say("{thing}: secured by {gang}", thing=name, gang=gang_name(thing.secured_by))
            return Chip(icon, say_as("skirmish", "safe"), told, subject, thing.secured_by)
        return Chip(icon, name, say("{thing}: on the field", thing=name), subject)


IDLE_WARNING = 3


def objectives_of(board: Board, view: View) -> Objectives:
    table = board.table
    things = tuple(
        Whereabouts(one.id, one.kind, board.figure(one.carrier).who if one.carrier else None, one.secured_by)
        for one in table.things
        if one.kind != "civilian"
    )
    idle_left = table.last_progress + table.terms.idle_rounds - table.round + 1
    warned = table.terms.rounds is None and table.outcome is None and table.round and idle_left <= IDLE_WARNING
    return Objectives(
        Same(board.pack),
        table.scenario,
        table.round,
        tuple((marker, view.claimants[marker.id]) for marker in board.places("marker")),
        len(board.unsearched) if board.places("site") else None,
        things,
        table.truce,
        board.place(view.target) if view.target else None,
        len(table.robbers),
        idle_left if warned else None,
    )
