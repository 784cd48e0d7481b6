"""What can be wrong with a pack that has the right shape."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from app.games.common.faults import Path, same_names, unknown_ids
from app.kernel.errors import Refusal
from app.kernel.game import Fault
from app.kernel.setups import Setup
from app.kernel.words import say

from ..offer import offer_of
from ..text.names import SIDE_NAMES
from .cards import Pack
from .lists import make_up_flaws
from .vocabulary import SIDES, Award, Feat, Goal, MakeUp, Reinforcement, Scenario

MOST_SCENARIOS = 20
MOST_GANGS = 40
_ENDLESS: set[Feat] = {"marker_held", "round_survived"}


def pack_faults(pack: Pack) -> Iterator[Fault]:
    faults = [*_of_sections(pack), *same_names((("gangs", id, "name"), one.name) for id, one in pack.gangs.items())]
    for id, figure in pack.figures.items():
        faults += unknown_ids([figure.weapon], pack.weapons, ("figures", id, "weapon"))
    for id, gang in pack.gangs.items():
        path = "gangs", id, "figures"
        faults += list(unknown_ids(gang.figures, pack.figures, path)) or _of_gang(pack, gang.figures, path)
    yield from faults
    for id, scenario in list(pack.scenarios.items())[:MOST_SCENARIOS]:
        own = list(_of_scenario(pack, scenario, ("scenarios", id)))
        yield from own if own or faults else _of_starting(pack, id)


def _of_sections(pack: Pack) -> Iterator[Fault]:
    for section, cards in (("terrain", pack.terrain), ("gangs", pack.gangs), ("scenarios", pack.scenarios)):
        if not cards:
            yield Fault((section,), say("This section needs at least one entry."))
    for section, count, most in (
        ("gangs", len(pack.gangs), MOST_GANGS),
        ("scenarios", len(pack.scenarios), MOST_SCENARIOS),
    ):
        if count > most:
            yield Fault((section,), say("A section can have at most {limit} cards.", limit=most))


def _of_gang(pack: Pack, figures: tuple[str, ...], path: Path) -> Iterator[Fault]:
    if not pack.figures[figures[0]].leader:
        yield Fault((*path, 0), say("A ready gang names its leader first."))
    for flaw in make_up_flaws(pack, Counter(figures), MakeUp(most_figures=len(figures))):
        yield Fault(path, flaw.reason)


def _of_scenario(pack: Pack, scenario: Scenario, path: Path) -> Iterator[Fault]:
    yield from unknown_ids(scenario.make_up.barred, pack.figures, (*path, "make_up", "barred"))
    yield from unknown_ids((mark.terrain for mark in scenario.landmarks), pack.terrain, (*path, "landmarks"))
    for at, relief in enumerate(scenario.reinforcements):
        yield from unknown_ids(relief.figures, pack.figures, (*path, "reinforcements", at, "figures"))
    if scenario.seats[0] > scenario.seats[1]:
        yield Fault((*path, "seats"), say("Give the fewest seats first, then the most."))
    if len({event.round for event in scenario.events}) < len(scenario.events):
        yield Fault((*path, "events"), say("A round can have only one event."))
    if not scenario.scoring and not scenario.goals:
        yield Fault(path, say("Nobody can win this scenario: it needs scoring or goals."))
    if _ENDLESS & set(scenario.progress):
        yield Fault((*path, "progress"), say("What happens every round cannot count as progress."))
    yield from _of_areas(scenario, path)
    yield from _of_objectives(scenario, path)
    yield from _of_sides(scenario, path)
    yield from _of_feats(scenario, path)


def _of_areas(scenario: Scenario, path: Path) -> Iterator[Fault]:
    areas = [((*path, "zones", at), area) for at, area in enumerate(scenario.zones)]
    for where, (left, top, right, bottom) in areas + ([((*path, "town"), scenario.town)] if scenario.town else []):
        if min(right - left, bottom - top) < 10:
            yield Fault(where, say("An area is left, top, right and bottom in percent, and at least 10 each way."))
    if scenario.zones and not scenario.sides and len(scenario.zones) < scenario.seats[1]:
        yield Fault((*path, "zones"), say("There must be a zone for each of {seats} seats.", seats=scenario.seats[1]))


def _of_objectives(scenario: Scenario, path: Path) -> Iterator[Fault]:
    sites, targets, exits = scenario.sites, scenario.targets, scenario.exits
    if sites and not 0 < sites.loot <= min(sites.count):
        yield Fault((*path, "sites"), say("There must be some loot, and a site for each piece of it."))
    if targets:
        yield from same_names(((*path, "targets", "places", at), one.name) for at, one in enumerate(targets.places))
        if targets.count > len(targets.places):
            yield Fault((*path, "targets", "count"), say("There are not so many places."))
    if exits and scenario.sides and max(exits.count) > 4:
        yield Fault((*path, "exits", "count"), say("With sides there is at most one exit on each edge."))
    if "loot_settled" in scenario.ends and not (exits and (sites or targets or scenario.captives)):
        yield Fault((*path, "ends"), say("This can never happen in this scenario."))


def _of_sides(scenario: Scenario, path: Path) -> Iterator[Fault]:
    parts: Mapping[str, Iterable[Award | Goal | Reinforcement]] = {
        "scoring": scenario.scoring,
        "goals": scenario.goals,
        "reinforcements": scenario.reinforcements,
    }
    needs = {key: any(part.side for part in listed) for key, listed in parts.items()}
    needs |= {key: bool(getattr(scenario, key)) for key in ("targets", "truce", "otherwise", "town")}
    needs["exits"] = bool(scenario.exits and scenario.exits.side)
    for key in (key for key, needed in needs.items() if needed and not scenario.sides):
        yield Fault((*path, key), say("This needs “sides: true”."))
    winners = {goal.side for goal in scenario.goals}
    if scenario.sides and scenario.goals and not scenario.scoring and None not in winners:
        for side in (side for side in SIDES if side not in winners and side != scenario.otherwise):
            cause = say("This side could never win: {side}. Give it a goal, or “otherwise”.", side=SIDE_NAMES[side])
            yield Fault((*path, "goals"), cause)


def _of_feats(scenario: Scenario, path: Path) -> Iterator[Fault]:
    sites, exits, captives = scenario.sites, scenario.exits, scenario.captives
    needs: dict[Feat, object] = {
        "marker_held": scenario.markers,
        "marker_reached": scenario.markers,
        "site_searched": sites,
        "loot_found": sites,
        "loot_picked_up": sites or scenario.targets or captives,
        "main_loot_secured": exits and (scenario.targets or (sites and sites.main_loot)),
        "small_loot_secured": exits and sites and sites.small_loot,
        "captive_rescued": exits and captives,
        "task_done": scenario.targets,
        "figure_escaped": exits,
    }
    parts: Mapping[str, Iterable[Award | Goal]] = {"scoring": scenario.scoring, "goals": scenario.goals}
    for key, listed in parts.items():
        for at, part in enumerate(listed):
            if not needs.get(part.feat, True):
                yield Fault((*path, key, at, "feat"), say("This can never happen in this scenario."))
    for at, goal in enumerate(scenario.goals):
        if goal.at_end and (goal.feat != "marker_held" or scenario.rounds is None):
            yield Fault((*path, "goals", at, "at_end"), say("Only markers can be held to the end of a round limit."))
        elif goal.feat == "captive_rescued" and goal.times > captives > 0:
            yield Fault((*path, "goals", at, "times"), say("This can never happen in this scenario."))


def _of_starting(pack: Pack, id: str) -> Iterator[Fault]:
    offer, (least, most) = offer_of(pack), pack.scenarios[id].seats
    for seats in range(least, most + 1):
        try:
            offer.complete(Setup(id, (None,) * seats))
        except Refusal as refusal:
            yield Fault(("scenarios", id), say("With {seats} seats: {reason}", seats=seats, reason=refusal.reason))
            return
