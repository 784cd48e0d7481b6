"""The bases of this game's steps, and the options that several questions offer."""

from collections.abc import Iterable
from typing import TypeAlias

from app.kernel import agenda
from app.kernel.decisions import Decision, Option

from .board import Board, Isle
from .text.names import card_subject, figure_name, figure_subject, place_subject

Move: TypeAlias = agenda.Move[Isle]

ALL, DONE, NONE, STAY = PLAIN_OPTIONS = "all", "done", "none", "stay"
"""They are offered beside the ids of cards and places, so no pack may use them."""


class Step(agenda.Step[Isle], frozen=True):
    pass


class Question(agenda.Question[Isle], frozen=True):
    seat: int

    def ask(self, board: Isle) -> Decision:
        decision = None if board.clans[self.seat].conceded else self.decision(board)
        return decision or Decision(self.seat, "", "", options=())

    def decision(self, board: Isle) -> Decision | None:
        """None lets the question lapse."""
        raise NotImplementedError


def card_options(board: Board, cards: Iterable[str]) -> list[Option]:
    pack = board.pack
    return [Option(card, pack.name(card), subject=card_subject(card)) for card in pack.in_order(set(cards))]


def place_options(board: Board, places: Iterable[str]) -> list[Option]:
    return [Option(place, board.map.names[place], subject=place_subject(place)) for place in places]


def figure_options(board: Board, seat: int, place: str) -> list[Option]:
    clan = board.clans[seat]
    return [
        Option(figure, figure_name(board.pack, figure), subject=figure_subject(clan.id, figure, place))
        for figure in dict.fromkeys(clan.forces.get(place, ()))
    ]
