"""Putting figures on the board, moving them and taking them off."""

from collections.abc import Sequence

from ..events.battles import FiguresDied
from ..state import SHIP, Clan
from ..steps import Move


def lift(clan: Clan, figure: str, place: str) -> None:
    clan.forces[place].remove(figure)
    if not clan.forces[place]:
        del clan.forces[place]


def land(clan: Clan, figure: str, place: str) -> None:
    clan.reserve.remove(figure)
    clan.forces.setdefault(place, []).append(figure)


def shift(clan: Clan, figure: str, origin: str, target: str) -> None:
    lift(clan, figure, origin)
    clan.forces.setdefault(target, []).append(figure)


def kill(
    move: Move, seat: int, figures: Sequence[str], province: str, rule: str | None, cause: str | None = None
) -> None:
    """These figures of a province and its fjord join the dead."""
    clan = move.board.clans[seat]
    for figure in figures:
        lift(clan, figure, move.board.map.fjord_of[province] if figure == SHIP else province)
        clan.dead.append(figure)
    if figures:
        move.tell(FiguresDied(move.board.actor(seat), tuple(figures), province, rule, cause))


def remove_monster(clan: Clan, monster: str) -> None:
    """From the game, wherever it is."""
    for place in [place for place, figures in clan.forces.items() if monster in figures]:
        lift(clan, monster, place)
    for pile in (clan.reserve, clan.dead):
        if monster in pile:
            pile.remove(monster)
