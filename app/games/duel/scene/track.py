"""The course of a turn, and the stops that a seat can set along it."""

from dataclasses import dataclass

from app.kernel.setups import Setting
from app.kernel.words import Words, say_as

from ..rules.stops import PROPOSAL, STOPS, Whose
from ..state import Table

_STOPS = {**STOPS, ("theirs", "propose"): PROPOSAL}


@dataclass(frozen=True)
class Station:
    id: str
    name: Words
    icon: str
    in_combat: bool = False

    @property
    def stops(self) -> list[tuple[Whose, Setting]]:
        return [(whose, stop) for (whose, id), stop in _STOPS.items() if id == self.id]


STATIONS = (
    Station("start", say_as("duel track", "Start"), icon="sunrise"),
    Station("action", say_as("duel track", "Action"), icon="card-play"),
    Station("propose", say_as("duel track", "Propose"), icon="pointing", in_combat=True),
    Station("attack", say_as("duel track", "Attack"), icon="gladius", in_combat=True),
    Station("protect", say_as("duel track", "Protect"), icon="shield", in_combat=True),
    Station("defend", say_as("duel track", "Defend"), icon="sword-clash", in_combat=True),
    Station("damage", say_as("duel track", "Damage"), icon="drop", in_combat=True),
    Station("end", say_as("duel track", "End"), icon="night-sleep"),
)


def station_of(table: Table) -> str | None:
    if table.ending or table.phase == "set_up":
        return None
    if table.combat:
        return table.combat.step
    if any(link.kind == "proposal" for link in table.chain):
        return "propose"
    return "end" if table.phase == "wrap_up" else table.phase
