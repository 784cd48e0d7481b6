"""Picking zones and setting figures down in them (S15, S16, S38)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from app.games.field import zones
from app.games.field.measuring import overlapping
from app.games.field.plane import distance
from app.games.field.pointing import distinct, pointer_option
from app.games.field.room import Room
from app.games.field.things import Base
from app.kernel.decisions import Answer, Decision, Option, Point
from app.kernel.words import Words, say

from ..board import Arena, Board
from ..content.vocabulary import CM, Side
from ..events.course import CardsShown, ZonePicked
from ..events.deeds import Deployed
from ..state import Figure, Place
from ..steps import Move, Question, SpotQuestion, Step
from ..text.names import LETTERS, figure_subject, gang_name, piece_name, piece_subject, zone_name, zone_subject
from .decks import flip, ranked, shuffle_back
from .ground import Ground, token_of
from .layout.places import from_zone

PLACE_ALL = "place_all"
FROM_EXITS = AT_A_TARGET = 10 * CM
ELBOW_ROOM = 3 * CM
"""Listed spots keep this far from other bases where they can, or a gang would start in a heap."""


def enlist(board: Board, seat: int, kinds: Iterable[str]) -> None:
    for kind in kinds:
        number = 1 + sum(figure.id.startswith(LETTERS[seat]) for figure in board.table.figures)
        board.table.figures.append(Figure(f"{LETTERS[seat]}{number}", seat, kind))


class BeginDeployment(Step, frozen=True):
    def run(self, move: Move) -> None:
        if move.board.scenario.sides:
            move.board.table.order = move.board.seats_on("attackers")
            move.then(SetDownFigures("defenders"), *map(PickZone, move.board.table.order), SetDownFigures("attackers"))
            return
        cards = {seat: flip(move, seat) for seat in move.board.seats}
        move.tell(CardsShown("zones", cards))
        move.board.table.order = ranked(move, cards)
        for seat in cards:
            shuffle_back(move, seat)
        move.then(*map(PickZone, move.board.table.order), SetDownFigures())


class PickZone(Question, frozen=True):
    seat: int

    def decision(self, board: Arena) -> Decision:
        taken = {gang.zone for gang in board.gangs}
        free = [index for index in range(len(board.table.layout.zones)) if index not in taken]
        options = [Option(str(index), zone_name(index), subject=zone_subject(index)) for index in free]
        doing = say("{gang} picks a zone.", gang=gang_name(self.seat))
        return Decision(self.seat, say("Where does your gang start?"), doing, options, opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.gangs[self.seat].zone = int(answer.choice)
        move.tell(ZonePicked(self.seat, int(answer.choice)))


class SetDownFigures(Step, frozen=True):
    """One figure at a time, beginning with whoever picked a zone last."""

    side: Side | None = None

    def run(self, move: Move) -> None:
        board = move.board
        seats = board.seats_on(self.side) if self.side else board.table.order[::-1]
        gangs = ([figure.id for figure in board.table.figures if figure.seat == seat] for seat in seats)
        move.then(*(BringOn(id) for turn in zip_longest(*gangs) for id in turn if id))


class BringOn(Step, frozen=True):
    """A figure that finds no room stays waiting, and tries again each round."""

    figure: str

    def run(self, move: Move) -> None:
        figure = move.board.figure(self.figure)
        if move.board.gangs[figure.seat].placed_unasked:
            _set_down_anywhere(move, figure)
        else:
            move.then(Deploy(self.figure))


class Deploy(SpotQuestion, frozen=True):
    figure: str

    def reach(self, board: Board) -> zones.Deployment:
        figure = board.figure(self.figure)
        zone = board.zone(figure.seat) or zones.Zone(0, 0, 0, 0)
        return zones.Deployment(board.room(figure), zone, clear_of=_kept_clear(board, figure))

    def objection(self, board: Board, point: Point) -> Words | None:
        figure = board.figure(self.figure)
        base = board.base(figure).moved(point)
        if board.gangs[figure.seat].side == "defenders":
            if any(overlapping(base, _round(exit, FROM_EXITS)) for exit in board.places("exit")):
                return say("Defenders start at least 10 cm from every exit.")
            if any(overlapping(base, _round(target, AT_A_TARGET)) for target in _crowded_targets(board, figure)):
                return say("The defenders cannot all start at one target.")
        return self.reach(board).fault(point)

    def decision(self, board: Arena) -> Decision | None:
        figure = board.figure(self.figure)
        if not (listed := listed_spots(board, figure)):
            return None
        options = [pointer_option(listed[0].points[0]), *listed]
        if sum(other.seat == figure.seat and other.status == "waiting" for other in board.table.figures) > 1:
            options.append(Option(PLACE_ALL, say("Place all my figures for me")))
        prompt = say("Where does {figure} start?", figure=board.name(figure))
        doing = say("{gang} places a figure.", gang=gang_name(figure.seat))
        return Decision(figure.seat, prompt, doing, options, subject=figure_subject(figure.id), opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        figure = move.board.figure(self.figure)
        if answer.choice == PLACE_ALL:
            move.board.gangs[figure.seat].placed_unasked = True
            _set_down_anywhere(move, figure)
        else:
            _set_down(move, figure, answer.points[0])


def _set_down(move: Move, figure: Figure, at: Point) -> None:
    figure.at, figure.status = at, "able"
    move.tell(Deployed(figure.who, reinforcement=move.board.table.round > 0))


def _set_down_anywhere(move: Move, figure: Figure) -> None:
    if listed := listed_spots(move.board, figure):
        placed = sum(other.status != "waiting" for other in move.board.members(move.board.team(figure)))
        _set_down(move, figure, listed[placed % len(listed)].points[0])


def _round(place: Place, far: int) -> Base:
    return Base(place.at, token_of(place).radius + far)


def _crowded_targets(board: Board, figure: Figure) -> list[Place]:
    """Those at which all the other defenders stand."""
    others = [other for other in board.members(board.team(figure)) if other is not figure]
    if not others or board.table.round > 0:
        return []
    return [
        target
        for target in board.places("target")
        if all(other.at and overlapping(board.base(other), _round(target, AT_A_TARGET)) for other in others)
    ]


def _kept_clear(board: Board, figure: Figure) -> tuple[Base, ...]:
    if board.gangs[figure.seat].side != "defenders":
        return ()
    exits = (_round(exit, FROM_EXITS) for exit in board.places("exit"))
    return (*exits, *(_round(target, AT_A_TARGET) for target in _crowded_targets(board, figure)))


def listed_spots(board: Board, figure: Figure) -> list[Option]:
    zone = board.zone(figure.seat)
    if zone is None or figure.status != "waiting":
        return []
    aims = _aims(board, zone, everywhere=board.gangs[figure.seat].side == "defenders")
    points = tuple(aim.points[0] for aim in aims)
    spots = _nearest(board.ground, board.base(figure), board.bases, zone, _kept_clear(board, figure), points)
    return distinct(replace(aim, points=(spot,)) for aim, spot in zip(aims, spots, strict=True) if spot)


def _aims(board: Board, zone: zones.Zone, *, everywhere: bool) -> list[Option]:
    """What a figure may want to start close to."""
    layout = board.table.layout
    places = [place for place in layout.places if place.kind in ("marker", "site", "target", "captive")]
    places.sort(key=lambda place: distance(zone.centre, place.at))
    aims = [
        Option(f"place:{place.id}", _close_to(board.place_name(place)), subject=_lit(place), points=(place.at,))
        for place in (places if everywhere else places[:3])
    ]
    aims.append(Option("middle", say("Close to the middle"), points=(board.ground.field.centre,)))
    pieces = sorted(layout.pieces, key=lambda placed: from_zone(zone, placed.at))
    for placed in pieces[: max(3 - len(places), 0)]:
        label = _close_to(piece_name(board.pack, placed))
        aims.append(Option(f"piece:{placed.id}", label, subject=piece_subject(placed.id), points=(placed.at,)))
    return aims


def _lit(place: Place) -> str | None:
    """A captive's place is only where it starts, and is not drawn."""
    return None if place.kind == "captive" else token_of(place).id


def _close_to(name: Words) -> Words:
    return say("Close to {what}", what=name)


@lru_cache(maxsize=256)
def _nearest(
    ground: Ground,
    base: Base,
    bases: tuple[Base, ...],
    zone: zones.Zone,
    clear_of: tuple[Base, ...],
    aims: tuple[Point, ...],
) -> Sequence[Point | None]:
    room, elbows = Room(ground.field, base, bases), [Base(one.at, one.radius + ELBOW_ROOM) for one in bases]
    roomy, tight = (zones.Deployment(room, zone, clear_of=kept) for kept in ((*clear_of, *elbows), clear_of))
    return [roomy.nearest(aim) or tight.nearest(aim) for aim in aims]
