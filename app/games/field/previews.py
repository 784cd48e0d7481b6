"""What the previews of both games draw alike."""

from app.games.field.reach import Reach
from app.kernel.decisions import Point
from app.kernel.previews import Mark, Preview, disc
from app.kernel.words import Words


def refused(reach: Reach, point: Point, ghost: Mark, refusal: Words) -> Preview:
    """A base where it may not be, and the nearest spot where it may."""
    if (instead := reach.nearest(point)) is None:
        return Preview([ghost], refusal=refusal)
    return Preview([disc("allowed", instead, ghost.radius), ghost], refusal=refusal, instead=(instead,))
