"""The parts that scenarios are written in (S8 to S11). Lengths in a pack are whole centimetres."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import Meta

from app.games.common.faults import Id
from app.kernel.records import Value
from app.kernel.words import Text

T = TypeVar("T")

CM = 1000
"""A centimetre, in the field's thousandths."""

Seats: TypeAlias = Annotated[int, Meta(ge=2, le=6)]
Round: TypeAlias = Annotated[int, Meta(ge=1, le=20)]
Percent: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
Few: TypeAlias = Annotated[int, Meta(ge=0, le=8)]
Breadth: TypeAlias = Annotated[int, Meta(ge=60, le=180)]
Area: TypeAlias = tuple[Percent, Percent, Percent, Percent]
"""Left, top, right and bottom."""

# By seats: for two players, for three, and so on. The last one also holds for any more.
CountBySeats: TypeAlias = Annotated[tuple[Annotated[int, Meta(ge=1, le=16)], ...], Meta(min_length=1, max_length=5)]
PointsBySeats: TypeAlias = Annotated[tuple[Annotated[int, Meta(ge=20, le=300)], ...], Meta(min_length=1, max_length=5)]
FieldBySeats: TypeAlias = Annotated[tuple[tuple[Breadth, Breadth], ...], Meta(min_length=1, max_length=5)]

Side: TypeAlias = Literal["attackers", "defenders"]
SIDES: tuple[Side, Side] = ("attackers", "defenders")

Feat: TypeAlias = Literal[
    "figure_out",  # any enemy but a leader, put out directly
    "leader_out",  # its points count once for each level
    "marker_held",  # each marker, at the end of each round
    "marker_reached",  # each marker once
    "site_searched",
    "loot_found",
    "loot_picked_up",
    "main_loot_secured",
    "small_loot_secured",
    "captive_rescued",
    "task_done",
    "figure_escaped",
    "round_survived",  # with an able figure on the field
    "foes_down",  # no enemy is able
]
"""All that a gang can achieve. Points, goals and what keeps a game going are each said in these words."""

End: TypeAlias = Literal[
    "one_able",  # only one gang or side has able figures
    "one_able_of_two",  # the same, in a game that two began
    "one_left",  # only one has any figures, counting the incapacitated
    "loot_settled",  # no loot can be secured any more
]
TieBreak: TypeAlias = Literal[
    "able_leader", "able_figures", "figures_left", "markers_held", "main_loot_secured", "small_loot_secured"
]


def for_seats(values: Sequence[T], seats: int) -> T:
    return values[min(seats - 2, len(values) - 1)]


class Named(Value, frozen=True, kw_only=True):
    name: Text
    icon: str
    flavour: Text = ""


class MakeUp(Value, frozen=True):
    """What a gang may hold besides its one leader."""

    most_figures: Annotated[int, Meta(ge=1, le=24)] = 12
    highest_leader: Annotated[int, Meta(ge=1, le=3)] = 3
    barred: Annotated[tuple[Id, ...], Meta(max_length=100)] = ()


class Landmark(Value, frozen=True):
    """Terrain that every field of the scenario has."""

    terrain: Id
    at: tuple[Percent, Percent]
    turned: bool = False


class Markers(Value, frozen=True):
    count: CountBySeats
    reach: Annotated[int, Meta(ge=1, le=15)] = 5


class Sites(Value, frozen=True):
    count: CountBySeats
    main_loot: Few = 1
    small_loot: Few = 3

    @property
    def loot(self) -> int:
        return self.main_loot + self.small_loot


class Targets(Value, frozen=True):
    """The attackers pick one in secret. When its tasks are done it yields the main loot."""

    places: Annotated[tuple[Named, ...], Meta(min_length=4, max_length=8)]
    count: Annotated[int, Meta(ge=4, le=8)] = 4
    tasks: Annotated[int, Meta(ge=1, le=6)] = 2


class Exits(Value, frozen=True):
    count: CountBySeats
    side: Side | None = None
    carriers_only: bool = False


class Award(Value, frozen=True):
    feat: Feat
    points: Annotated[int, Meta(ge=1, le=20)]
    side: Side | None = None
    prevented: bool = False
    """Given once, at the end, if no enemy has achieved the feat."""


class Goal(Value, frozen=True):
    """Whoever meets it wins at once."""

    feat: Feat
    times: Annotated[int, Meta(ge=1, le=20)] = 1
    side: Side | None = None
    by_round: Round | None = None
    at_end: bool = False
    """For `marker_held`: so many markers, when the last round ends."""


class Reinforcement(Value, frozen=True):
    """For each gang, or once for a side."""

    round: Round
    figures: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=6)]
    side: Side | None = None


class Happening(Value, frozen=True):
    """An event that lasts for one round."""

    round: Round
    name: Text
    sight: Annotated[int, Meta(ge=1, le=100)] | None = None
    """No shot carries further."""
    cards: Annotated[int, Meta(ge=0, le=3)] = 0
    """Hands are filled with so many more."""


class Scenario(Named, frozen=True, kw_only=True):
    seats: tuple[Seats, Seats] = (2, 6)
    sides: bool = False
    """Attackers against defenders, deployed by S38. Otherwise each gang is on its own, deployed by S15."""
    field: FieldBySeats = ((90, 90), (90, 90), (90, 90), (110, 110))
    zones: Annotated[tuple[Area, ...], Meta(max_length=6)] = ()
    """Instead of the usual zones or approaches."""
    town: Area | None = None
    """Where the defenders deploy, if not in the middle."""
    landmarks: Annotated[tuple[Landmark, ...], Meta(max_length=12)] = ()
    points: PointsBySeats = (60, 55, 50)
    """The limit of each gang, or of each side."""
    make_up: MakeUp = MakeUp()

    markers: Markers | None = None
    sites: Sites | None = None
    targets: Targets | None = None
    exits: Exits | None = None
    captives: Few = 0
    civilians: Few = 0
    truce: bool = False
    """The defenders may not attack until the attackers begin (S39, S40)."""
    burden: Annotated[int, Meta(ge=0, le=8)] = 3
    """How much shorter a carrier's moves are."""
    reinforcements: Annotated[tuple[Reinforcement, ...], Meta(max_length=6)] = ()
    events: Annotated[tuple[Happening, ...], Meta(max_length=20)] = ()

    rounds: Round | None = None
    minutes: Annotated[int, Meta(ge=10, le=600)] | None = None
    """A time limit, which the players keep themselves."""
    last_stand: bool = False
    """Without a round limit, a gang with nobody able drops out, and the last one ends the game (S18)."""
    idle_rounds: Round = 8
    """Without a round limit, so many in a row without `progress` end the game."""
    progress: Annotated[tuple[Feat, ...], Meta(max_length=14)] = ("figure_out",)
    """Here `figure_out` stands for any figure, however it goes out."""
    ends: Annotated[tuple[End, ...], Meta(max_length=4)] = ()

    scoring: Annotated[tuple[Award, ...], Meta(max_length=20)] = ()
    goals: Annotated[tuple[Goal, ...], Meta(max_length=12)] = ()
    otherwise: Side | None = None
    """Wins when time runs out."""
    tie_breaks: Annotated[tuple[TieBreak, ...], Meta(max_length=6)] = ()
