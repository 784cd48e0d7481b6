"""The pillage that is under way, or else the last battle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.games.common.legends import Sign
from app.games.common.printing import Printable

from ..board import Board
from ..rules.strengths import battle_strength
from ..state import Battle, Side
from ..view import Backs
from .faces import Face
from .geography import Site


class Force(NamedTuple):
    side: Side
    crest: Sign
    card: Face | None
    face_down: bool


@dataclass(frozen=True, slots=True)
class Clash(Printable):
    site: Site
    stage: str
    forces: tuple[Force, ...]
    """The pillager's first."""
    winner: int | None


def clash(
    board: Board, battle: Battle, site: Site, faces: Mapping[str, Face], crests: Sequence[Sign], backs: Sequence[Backs]
) -> Clash:
    forces = tuple(
        Force(side, crests[side.seat], faces[side.card] if side.card else None, backs[side.seat].played > 0)
        for side in battle.sides or _gathered(board, battle)
    )
    return Clash(site, battle.stage, forces, battle.winner)


def _gathered(board: Board, battle: Battle) -> list[Side]:
    """During the call: who is there so far."""
    seats = [battle.pillager, *board.rivals(battle.pillager, battle.province)]
    return [Side(seat, (), battle_strength(board, seat, battle.province, battle.pillager)) for seat in seats]
