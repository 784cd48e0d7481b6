"""Which figure goes where, worked out from what the scenario rewards."""

from collections.abc import Iterator
from typing import NamedTuple

from app.games.field.measuring import gap
from app.kernel.words import Words, say

from ..board import Board
from ..content.vocabulary import CM, Feat
from ..rules.actions import tasks_left
from ..rules.destinations import Wish
from ..rules.ground import token_of
from ..rules.scoring import SECURING, points_for
from ..rules.standings import goals_of
from ..state import Figure, Place

GOAL = 10
"""What meeting a goal is worth, in points."""
GUARD = 6 * CM


class Errand(NamedTuple):
    wish: Wish
    reason: Words
    pull: float = 1
    """It seems so many times nearer than it is."""
    shared: bool = False
    """Figures with nothing else to do join in."""


def worth(board: Board, seat: int, *feats: Feat) -> int:
    goals = {goal.feat for goal in goals_of(board, board.gangs[seat].team)}
    return sum(points_for(board, seat, feat) + GOAL * (feat in goals) for feat in feats)


def worth_to_enemies(board: Board, seat: int, *feats: Feat) -> int:
    team = board.gangs[seat].team
    return max(worth(board, other, *feats) for other in board.seats if board.gangs[other].team != team)


def errand_of(board: Board, figure: Figure, target: str | None) -> Errand | None:
    """Errands go to the nearest figure each, the shortest way first. A figure without one hunts."""
    if board.may_leave(figure) and (board.load(figure) or worth(board, figure.seat, "figure_escaped")):
        exit = min(board.places("exit"), key=lambda exit: gap(board.base(figure), token_of(exit)))
        return Errand(Wish("reach", token_of(exit)), say("It counts only once it is off the field."))
    if board.load(figure):
        return None
    errands = [*_of_things(board, figure), *_of_places(board, figure, target)]
    free = [one for one in board.members(board.team(figure)) if one.status == "able" and not board.load(one)]
    ways = sorted(
        ((gap(board.base(one), errand.wish.target) + CM) / errand.pull, one.id, index)
        for one in free
        for index, errand in enumerate(errands)
    )
    given: dict[str, int] = {}
    for _, id, index in ways:
        if id not in given and index not in given.values():
            given[id] = index
    if figure.id in given:
        return errands[given[figure.id]]
    return next((errands[index] for _, id, index in ways if id == figure.id and errands[index].shared), None)


def _of_things(board: Board, figure: Figure) -> Iterator[Errand]:
    for thing in board.table.things:
        if thing.at is None or thing.kind == "civilian":
            continue
        ours = worth(board, figure.seat, SECURING[thing.kind], "loot_picked_up")
        value = ours or worth_to_enemies(board, figure.seat, SECURING[thing.kind])
        if value and board.may_take(figure, thing):
            reason = say("Worth getting first: {thing}.", thing=board.thing_name(thing))
            yield Errand(Wish("reach", board.token(thing)), reason, pull=1 + value, shared=value > 1)
        elif value and not _hunted_carriers(board, figure):
            reason = say("The enemy will come for this: {thing}.", thing=board.thing_name(thing))
            yield Errand(Wish("reach", board.token(thing), GUARD), reason)


def _hunted_carriers(board: Board, figure: Figure) -> list[Figure]:
    return [enemy for enemy in board.enemies(figure) if board.load(enemy)]


def _of_places(board: Board, figure: Figure, target: str | None) -> Iterator[Errand]:
    seat, table = figure.seat, board.table
    held, reached = worth(board, seat, "marker_held"), worth(board, seat, "marker_reached")
    denied = worth_to_enemies(board, seat, "marker_held")
    for marker in board.places("marker"):
        if held or denied or (reached and marker.id not in board.gangs[seat].markers_reached):
            reason = say("Being near {place} is what counts.", place=board.place_name(marker))
            wish = Wish("reach", token_of(marker), table.terms.marker_reach * CM)
            yield Errand(wish, reason, shared=board.controller(marker) not in board.seats_of(board.team(figure)))
    if board.hidden_loot and worth(
        board, seat, "main_loot_secured", "small_loot_secured", "loot_found", "site_searched"
    ):
        for site in board.unsearched:
            yield Errand(Wish("reach", token_of(site)), say("{place} may hide loot.", place=board.place_name(site)))
    if tasks_left(board):
        yield from _of_targets(board, figure, target)


def _of_targets(board: Board, figure: Figure, target: str | None) -> Iterator[Errand]:
    if board.gangs[figure.seat].side == "attackers" and target:
        yield Errand(Wish("reach", token_of(board.place(target))), say("The job is done at the target."), shared=True)
        return

    def danger(place: Place) -> int:
        return min((gap(board.base(enemy), token_of(place)) for enemy in board.enemies(figure)), default=0)

    likely = board.place(target) if target else min(board.places("target"), key=danger)
    reason = say("The attackers are closest to this target: {place}.", place=board.place_name(likely))
    yield Errand(Wish("reach", token_of(likely), GUARD), reason, shared=board.table.truce)
