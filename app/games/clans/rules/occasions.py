"""What a card's text can count and ask about."""

from typing import Self

from app.kernel.records import Value

from ..board import Board
from ..content.vocabulary import Measure


class Occasion(Value, frozen=True):
    """A clan's situation at the moment that sets a card off, kept because the figures may be dead when it acts."""

    seat: int
    province: str | None = None
    own: tuple[str, ...] = ()
    rivals: tuple[int, ...] = ()
    rival_figures: int = 0

    @classmethod
    def at(cls, board: Board, seat: int, province: str) -> Self:
        rivals = tuple(board.rivals(seat, province))
        figures = sum(len(board.present(rival, province)) for rival in rivals)
        return cls(seat, province, board.present(seat, province), rivals, figures)

    def count(self, board: Board, measure: Measure | None) -> int:
        clan = board.clans[self.seat]
        match measure:
            case None:
                return 1
            case "own":
                return len(self.own)
            case "rivals":
                return self.rival_figures
            case "dead":
                return len(clan.dead)
            case "provinces":
                return sum(place in board.map.neighbours for place in clan.forces)
            case "quests":
                return clan.quests_committed
