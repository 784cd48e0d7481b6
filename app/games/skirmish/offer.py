"""What a lobby can choose, and the state that starts from it."""

from collections.abc import Iterator, Sequence
from functools import partial

from app.kernel import setups
from app.kernel.setups import Offer, Setup
from app.kernel.words import Words, say

from .board import Board
from .content.cards import Pack
from .content.lists import GangRules, ready_rosters, share_of
from .content.playing_cards import DECK
from .content.vocabulary import CM, SIDES, Scenario, for_seats
from .rules.fighting import ALWAYS_FLIP
from .rules.layout.fairness import Survey
from .rules.layout.places import with_places
from .rules.layout.zoning import zoned
from .rules.mustering import Start
from .rules.terms import settings_of, terms_of
from .state import Gang, Layout, Secrets, State, Table, Terms
from .text.names import LETTERS, SIDE_NAMES, gang_name

_SIDES = (
    setups.Side("attackers", SIDE_NAMES["attackers"], say("You come in from the edge, with a plan."), icon="robber"),
    setups.Side("defenders", SIDE_NAMES["defenders"], say("You hold the town, and must stop them."), icon="guards"),
)
GANGS = [setups.Role(letter, gang_name(seat), "", icon="three-friends") for seat, letter in enumerate(LETTERS)]
"""Nobody picks one: they give the seats their names."""


def offer_of(pack: Pack) -> Offer:
    scenarios = [_offered(id, scenario) for id, scenario in pack.scenarios.items()]
    return Offer(scenarios, GANGS, lists=GangRules(pack), preferences=[ALWAYS_FLIP], objection=partial(objection, pack))


def _offered(id: str, scenario: Scenario) -> setups.Scenario:
    return setups.Scenario(
        id,
        scenario.name,
        scenario.flavour,
        *scenario.seats,
        scenario.icon,
        settings=partial(settings_of, scenario),
        sides=_SIDES if scenario.sides else (),
    )


def objection(pack: Pack, setup: Setup) -> Words | None:
    scenario = pack.scenarios[setup.scenario]
    terms = terms_of(scenario, setup.options)
    gangs = _gangs(setup, terms.points)
    least = min(gang.limit for gang in gangs)
    if not ready_rosters(pack, setup.scenario, least):
        return say("{points} points for a gang do not even pay for a leader.", points=least)
    for layout in _bare_fields(pack, setup, terms, gangs):
        if setup.sides.count("attackers") > len(layout.zones):
            return say("There are only {count} approaches for the attackers.", count=len(layout.zones))
        for flaw in Survey(pack, setup.scenario, with_places(layout, terms, scenario.captives)).of_distances():
            return say(
                "This field cannot be fair ({rule}): {reason} Change its size, the points or the number of places.",
                rule=flaw.rule,
                reason=flaw.reason,
            )
    return None


def _bare_fields(pack: Pack, setup: Setup, terms: Terms, gangs: Sequence[Gang]) -> Iterator[Layout]:
    """Zones grow with the gangs in them: those that are brought, and the ready ones that may yet be picked."""
    scenario, in_zones = pack.scenarios[setup.scenario], [n for n, one in enumerate(gangs) if one.side != "defenders"]
    yield zoned(scenario, terms, len(gangs))
    rosters = [_brought(pack, setup, seat) for seat in in_zones]
    # Only where the points were raised, or one pack's horde would bar every scenario for everybody.
    if terms.points > for_seats(scenario.points, len(gangs)):
        rosters += ready_rosters(pack, setup.scenario, gangs[in_zones[0]].limit).values()
    if any(rosters):
        yield zoned(scenario, terms, len(gangs), ([pack.figures[kind].radius for kind in one] for one in rosters))


def _brought(pack: Pack, setup: Setup, seat: int) -> list[str]:
    """The leader first."""
    roster = [kind for kind, count in (setup.list_of(seat) or {}).items() for _ in range(count)]
    return sorted(roster, key=lambda kind: not pack.figures[kind].leader)


def _gangs(setup: Setup, points: int) -> list[Gang]:
    if not setup.sides:
        return [Gang(seat, points) for seat in range(len(setup.roles))]
    teams = [int(side == "defenders") for side in setup.sides]
    return [Gang(team, share_of(points, teams.count(team)), SIDES[team]) for team in teams]


def set_up(pack: Pack, setup: Setup) -> tuple[State, Start]:
    scenario = pack.scenarios[setup.scenario]
    terms = terms_of(scenario, setup.options)
    gangs, bare = _gangs(setup, terms.points), Layout(terms.width * CM, terms.height * CM)
    secrets = Secrets([list(DECK) for _ in gangs], [[] for _ in gangs])
    for seat in range(len(gangs)):
        if roster := _brought(pack, setup, seat):
            secrets.rosters[seat] = roster
    return State(Table(setup.scenario, terms, gangs, bare, truce=scenario.truce), secrets), Start()


def seat_roles(board: Board) -> list[str]:
    return [role.id for role in GANGS[: len(board.gangs)]]
