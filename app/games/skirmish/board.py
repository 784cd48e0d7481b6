"""Questions about the table. `Board` needs only what is public, so bots and pages can ask them too."""

from collections.abc import Iterator
from functools import cached_property

from app.games.field.measuring import touching, within
from app.games.field.room import Room
from app.games.field.things import Base
from app.games.field.zones import Zone
from app.kernel.decisions import Point
from app.kernel.words import Words, say_as

from .content.cards import Pack, Profile, Weapon
from .content.vocabulary import CM, Feat, Happening, Side
from .rules.ground import THING_RADIUS, Ground, token_of
from .state import Figure, Layout, Place, PlaceKind, Secrets, Table, Thing, ThingKind
from .text.names import THINGS, figure_name, figure_subject, place_name, thing_subject

STRIDE = 10 * CM
HAND_SIZE = 3


class Board:
    def __init__(self, pack: Pack, table: Table) -> None:
        self.pack = pack
        self.table = table
        self.gangs = table.gangs
        self.scenario = pack.scenarios[table.scenario]

    @cached_property
    def ground(self) -> Ground:
        return Ground.of(self.pack, self.table.layout)

    def lay(self, layout: Layout) -> None:
        self.table.layout = layout
        self.ground = Ground.of(self.pack, layout)

    # Gangs and teams

    @property
    def seats(self) -> list[int]:
        """Those that have not given up."""
        return [seat for seat, gang in enumerate(self.gangs) if not gang.conceded]

    @property
    def teams(self) -> list[int]:
        return list(dict.fromkeys(gang.team for gang in self.gangs if not gang.conceded))

    def seats_of(self, team: int) -> list[int]:
        return [seat for seat in self.seats if self.gangs[seat].team == team]

    def seats_on(self, side: Side | None) -> list[int]:
        return [seat for seat in self.seats if self.gangs[seat].side == side]

    def side_of(self, team: int) -> Side | None:
        return next(gang.side for gang in self.gangs if gang.team == team)

    def score(self, team: int) -> int:
        return sum(gang.score for gang in self.gangs if gang.team == team)

    def achieved(self, team: int, feat: Feat) -> int:
        return sum(gang.feats.get(feat, 0) for gang in self.gangs if gang.team == team)

    def zone(self, seat: int) -> Zone | None:
        gang, layout = self.gangs[seat], self.table.layout
        if gang.side == "defenders":
            return layout.town
        return None if gang.zone is None else layout.zones[gang.zone]

    def hand_size(self, seat: int) -> int:
        level = max((self.profile(figure).leader for figure in self.able(seat)), default=0)
        return HAND_SIZE + level + sum(event.cards for event in self.happenings)

    @property
    def happenings(self) -> list[Happening]:
        return [event for event in self.scenario.events if event.round == self.table.round]

    # Figures

    def figure(self, id: str) -> Figure:
        return next(figure for figure in self.table.figures if figure.id == id)

    @property
    def active(self) -> Figure | None:
        return self.figure(self.table.activation.figure) if self.table.activation else None

    def profile(self, figure: Figure) -> Profile:
        return self.pack.figures[figure.kind]

    def weapon(self, figure: Figure) -> Weapon:
        return self.pack.weapons[self.profile(figure).weapon]

    def name(self, figure: Figure) -> Words:
        return figure_name(self.pack, figure.who)

    def team(self, figure: Figure) -> int:
        return self.gangs[figure.seat].team

    def able(self, seat: int) -> list[Figure]:
        return [figure for figure in self.table.figures if figure.seat == seat and figure.status == "able"]

    def members(self, team: int) -> list[Figure]:
        return [figure for figure in self.table.figures if self.gangs[figure.seat].team == team]

    def enemies(self, figure: Figure) -> list[Figure]:
        """Those on the field, able or not."""
        team = self.team(figure)
        return [other for other in self.table.figures if other.at and self.gangs[other.seat].team != team]

    def base(self, figure: Figure) -> Base:
        """One that is not on the field yet counts as in its corner."""
        return Base(figure.at or (0, 0), self.pack.figures[figure.kind].radius, figure_subject(figure.id))

    @property
    def bases(self) -> tuple[Base, ...]:
        return tuple(self.base(figure) for figure in self.table.figures if figure.at)

    def room(self, figure: Figure) -> Room:
        return Room(self.ground.field, self.base(figure), self.bases)

    def stride(self, figure: Figure) -> int:
        """How far one move takes it (S4, S7, S30)."""
        far = STRIDE - (self.scenario.burden * CM if self.load(figure) else 0)
        return far // 2 if self.hostage(figure) else far

    # Places and things

    def places(self, kind: PlaceKind) -> list[Place]:
        return [place for place in self.table.layout.places if place.kind == kind]

    def place(self, id: str) -> Place:
        return next(place for place in self.table.layout.places if place.id == id)

    def place_name(self, place: Place) -> Words:
        return place_name(self.pack, self.table.scenario, place)

    def touched(self, figure: Figure, kind: PlaceKind) -> Iterator[Place]:
        return (place for place in self.places(kind) if touching(self.base(figure), token_of(place)))

    @property
    def unsearched(self) -> list[Place]:
        return [site for site in self.places("site") if site.id not in self.table.searched]

    @property
    def hidden_loot(self) -> int:
        sites, found = self.scenario.sites, sum(find != "nothing" for find in self.table.searched.values())
        return sites.loot - found if sites else 0

    def near(self, base: Base, marker: Place) -> bool:
        return within(base, token_of(marker), self.table.terms.marker_reach * CM)

    def claimants(self, marker: Place) -> tuple[int, ...]:
        """One seat of each team with an able figure near it. Exactly one controls it (S24)."""
        seats: dict[int, int] = {}
        for figure in self.table.figures:
            if figure.status == "able" and self.near(self.base(figure), marker):
                seats.setdefault(self.team(figure), figure.seat)
        return tuple(seats.values())

    def controller(self, marker: Place) -> int | None:
        seats = self.claimants(marker)
        return seats[0] if len(seats) == 1 else None

    def thing(self, id: str) -> Thing:
        return next(thing for thing in self.table.things if thing.id == id)

    def thing_name(self, thing: Thing) -> Words:
        if sum(other.kind == thing.kind for other in self.table.things) == 1:
            return THINGS[thing.kind].name
        return say_as("skirmish", "{name} {tag}", name=THINGS[thing.kind].name, tag=thing.id.removeprefix(thing.kind))

    def token(self, thing: Thing) -> Base:
        """Of one that lies on the field. Dropped under a wider base, it can be reached at that base's rim."""
        over = (self.profile(figure).radius for figure in self.table.figures if figure.at == thing.at)
        return Base(thing.at or (0, 0), max([THING_RADIUS, *over]), thing_subject(thing.id))

    def load(self, figure: Figure) -> Thing | None:
        """The loot that it carries, or the captive that it helps along."""
        return next((one for one in self.table.things if one.carrier == figure.id and one.kind != "civilian"), None)

    def hostage(self, figure: Figure) -> Thing | None:
        return next((one for one in self.table.things if one.carrier == figure.id and one.kind == "civilian"), None)

    def may_take(self, figure: Figure, thing: Thing) -> bool:
        """Wherever it stands. Captives go only with those who could bring them out."""
        if thing.kind == "civilian":
            return self.hostage(figure) is None
        return self.load(figure) is None and (thing.kind != "captive" or self.has_exits(figure))

    def has_exits(self, figure: Figure) -> bool:
        exits = self.scenario.exits
        return exits is not None and exits.side in (None, self.gangs[figure.seat].side)

    def may_leave(self, figure: Figure) -> bool:
        """Wherever it stands (S9, S32, S42)."""
        exits = self.scenario.exits
        return exits is not None and self.has_exits(figure) and bool(self.load(figure) or not exits.carriers_only)


class Arena(Board):
    """The board as the rules have it."""

    def __init__(self, pack: Pack, table: Table, secrets: Secrets) -> None:
        super().__init__(pack, table)
        self.secrets = secrets

    def add_thing(self, kind: ThingKind, at: Point) -> Thing:
        thing = Thing(f"{kind}{1 + sum(other.kind == kind for other in self.table.things)}", kind, at)
        self.table.things.append(thing)
        return thing
