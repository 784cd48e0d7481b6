"""The numbers that can be changed before the start (S13)."""

from collections.abc import Iterator, Mapping

from app.kernel.setups import Amount, AnySetting, Setting
from app.kernel.words import say, say_as

from ..content.vocabulary import Scenario, for_seats
from ..state import Terms

LAYOUT = Setting(
    "layout",
    say_as("skirmish", "Terrain"),
    {"generated": say("Laid out for you"), "arranged": say("The first seat may rearrange it")},
    "generated",
)


def settings_of(scenario: Scenario, seats: int) -> list[AnySetting]:
    width, height = for_seats(scenario.field, seats)
    points = say("Points for each side") if scenario.sides else say("Points for each gang")
    return [
        Amount("points", points, 20, 300, for_seats(scenario.points, seats), limits_lists=True),
        *_of_time(scenario),
        Amount("width", say("Width of the field (cm)"), 60, 180, width),
        Amount("height", say("Depth of the field (cm)"), 60, 180, height),
        *_of_objectives(scenario, seats),
        Amount("civilians", say("Civilians"), 0, 8, scenario.civilians, say("They can be taken hostage.")),
        LAYOUT,
    ]


def _of_time(scenario: Scenario) -> Iterator[Amount]:
    rounds = say_as("skirmish", "Rounds")
    if scenario.rounds is not None and not scenario.last_stand:
        yield Amount("rounds", rounds, 1, 20, scenario.rounds, say("Four make a short game, eight a long one."))
        return
    help = say("With 0 you fight until only one gang is able.") if scenario.last_stand else say("0 means no limit.")
    yield Amount("rounds", rounds, 0, 20, scenario.rounds or 0, help)
    help = say("Without a round limit, the game ends after so many in a row in which nothing is achieved.")
    yield Amount("idle_rounds", say("Idle rounds"), 1, 20, scenario.idle_rounds, help)


def _of_objectives(scenario: Scenario, seats: int) -> Iterator[Amount]:
    if markers := scenario.markers:
        yield Amount("markers", say("Markers"), 1, 16, for_seats(markers.count, seats))
        yield Amount("marker_reach", say("Reach of a marker (cm)"), 1, 15, markers.reach)
    # One setting cannot stand for a marker that is worth more to one side.
    if len(worth := {one.points for one in scenario.scoring if one.feat == "marker_held" and not one.prevented}) == 1:
        yield Amount("marker_points", say("Points for a marker"), 1, 20, worth.pop())
    if sites := scenario.sites:
        yield Amount("sites", say("Search sites"), sites.loot, 16, for_seats(sites.count, seats))
    if targets := scenario.targets:
        yield Amount("targets", say("Possible targets"), 4, len(targets.places), targets.count)
    if exits := scenario.exits:
        usual = for_seats(exits.count, seats)
        yield Amount("exits", say("Exits"), min(usual, 3), 4 if scenario.sides else 16, usual)


def terms_of(scenario: Scenario, options: Mapping[str, str]) -> Terms:
    """`options` has a value for each of the scenario's settings."""
    numbers = {id: int(value) for id, value in options.items() if id != LAYOUT.id}
    return Terms(
        width=numbers["width"],
        height=numbers["height"],
        points=numbers["points"],
        rounds=numbers["rounds"] or None,
        idle_rounds=numbers.get("idle_rounds", scenario.idle_rounds),
        markers=numbers.get("markers", 0),
        marker_reach=numbers.get("marker_reach", 0),
        marker_points=numbers.get("marker_points"),
        sites=numbers.get("sites", 0),
        targets=numbers.get("targets", 0),
        exits=numbers.get("exits", 0),
        civilians=numbers["civilians"],
        arranged=options[LAYOUT.id] == "arranged",
    )
