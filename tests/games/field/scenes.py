"""Crowded random tables, and Shapely's idea of what is on them to hold our own arithmetic against."""

import math
import random

import numpy as np
import shapely
from hypothesis import settings
from hypothesis import strategies as st

from app.games.field.arranging import laid, rectangle
from app.games.field.plane import COMPASS, rounded
from app.games.field.room import Room
from app.games.field.things import Base, Field, Piece

SIDE = 16_000
HOOK = ((-1500, -1500), (1500, -1500), (1500, -700), (-700, -700), (-700, 1500), (-1500, 1500))
OCTAGON = tuple(rounded((x * 1250, y * 1250)) for x, y in COMPASS[3::6])
SHAPES = [rectangle(4000, 2500), rectangle(5000, 300), rectangle(900, 900), OCTAGON, HOOK, HOOK[::-1]]


def box(left, top, right, bottom, footing="solid", id="box"):
    return Piece(id, ((left, top), (right, top), (right, bottom), (left, bottom)), footing=footing)


def room_with(*things, at, radius=500):
    field = Field(SIDE, SIDE, tuple(thing for thing in things if isinstance(thing, Piece)))
    return Room(field, Base(at, radius, "me"), [thing for thing in things if isinstance(thing, Base)])


def shape_of(piece):
    return shapely.Polygon(piece.outline)


def circle_points(centre, radius, count):
    angles = np.linspace(0, 2 * math.pi, count, endpoint=False)
    return np.asarray(centre) + radius * np.stack([np.cos(angles), np.sin(angles)], axis=1)


def lines_between(starts, ends):
    return shapely.linestrings(np.stack(np.broadcast_arrays(starts[:, None], ends[None]), axis=2).reshape(-1, 2, 2))


class Scene:
    def __init__(self, seed, footings):
        self.seed, self.random = seed, random.Random(seed)
        pick, pieces = self.random.choice, []
        for number in range(9):
            piece = Piece(f"p{number}", laid(pick(SHAPES), self.point(), 15 * pick(range(24))), footing=pick(footings))
            if not any(shape_of(piece).intersects(shape_of(other)) for other in pieces):
                pieces.append(piece)
        self.field, self.bases = Field(SIDE, SIDE, tuple(pieces)), []
        for number in range(6):
            # The nearest legal spot often touches something, which is where the hard cases are.
            base = Base(self.point(), pick([689, 984, 1280]), f"b{number}")
            self.bases.append(base.moved(Room(self.field, base, self.bases).nearest(base.at)))
        self.base, *self.others = self.bases
        self.room = Room(self.field, self.base, self.bases)
        self.terrain = shapely.union_all([shape_of(piece) for piece in pieces])
        shapely.prepare(self.terrain)

    def __repr__(self):
        return f"Scene({self.seed})"

    def point(self):
        return self.random.randrange(SIDE), self.random.randrange(SIDE)

    def near(self, far):
        return tuple(each + self.random.randint(-far, far) for each in self.base.at)

    def clearance(self, points):
        """How much room the first base has to spare at each of these points; below 0 it may not rest there."""
        points = np.asarray(points, dtype=float)
        spare = [points.min(axis=1), SIDE - points.max(axis=1)]
        spare += [np.linalg.norm(points - other.at, axis=1) - other.radius for other in self.others]
        geometries = shapely.points(points)
        for piece in self.field.pieces:
            if piece.footing != "open":
                shape = shape_of(piece)
                spare.append(shapely.distance(shape if piece.footing == "solid" else shape.boundary, geometries))
        return np.min(spare, axis=0) - self.base.radius


def scenes(*footings, share=0.5):
    """So few that Hypothesis tries them all, and thus the same ones on every run. Its thorough profile has more."""
    seeds = st.sampled_from(range(round(share * settings().max_examples)))
    return seeds.map(lambda seed: Scene(seed, footings or ("top", "solid", "open")))
