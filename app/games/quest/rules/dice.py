"""Rolling, and what the faces are worth (Q16, Q18)."""

from collections.abc import Iterable

from ..content.cards import BlackFace, WhiteFace
from ..steps import Move

SUCCESSES: dict[WhiteFace, int] = {
    "success": 1,
    "success_defence": 1,
    "double": 2,
    "critical": 1,
    "defence": 0,
    "blank": 0,
}
DEFENDING: tuple[WhiteFace, ...] = ("success_defence", "defence")


def roll_white(move: Move, dice: int) -> list[WhiteFace]:
    """Every face that came up: a critical is followed by its die's next roll."""
    faces: list[WhiteFace] = []
    while dice:
        faces.append(move.roll(move.board.pack.dice.white))
        dice -= faces[-1] != "critical"
    return faces


def roll_black(move: Move, dice: int) -> list[BlackFace]:
    return [move.roll(move.board.pack.dice.black) for _ in range(dice)]


def successes_in(faces: Iterable[WhiteFace]) -> int:
    return sum(SUCCESSES[face] for face in faces)


def defence_in(faces: Iterable[WhiteFace]) -> int:
    return sum(face in DEFENDING for face in faces)
