"""What a figure can do with its action points, and where (S4, S5, S29, S31, S39, S41)."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from app.games.field.measuring import touching, within
from app.games.field.things import Base
from app.kernel.decisions import Option
from app.kernel.words import Words, say, say_as

from ..board import Board
from ..content.vocabulary import CM
from ..state import Figure, Thing
from ..text.names import figure_subject, place_subject, thing_subject

Verb: TypeAlias = Literal[
    "move", "aim", "shoot", "melee", "finish", "search", "rob", "take", "seize", "give", "release", "leave", "end"
]

AP = 6
COSTS: dict[Verb, int] = {
    "move": 2,
    "aim": 1,
    "shoot": 3,
    "melee": 2,
    "finish": 2,
    "search": 5,
    "rob": 2,
    "take": 1,
    "seize": 2,
    "give": 1,
    "release": 1,
    "leave": 2,
    "end": 0,
}


def may_attack(board: Board, figure: Figure) -> bool:
    return not (board.table.truce and board.gangs[figure.seat].side == "defenders")


def range_of(board: Board, figure: Figure) -> int:
    limits = (event.sight for event in board.happenings if event.sight)
    return min([board.weapon(figure).range, *limits]) * CM


def in_melee(board: Board, figure: Figure, base: Base) -> bool:
    return any(enemy.status == "able" and touching(base, board.base(enemy)) for enemy in board.enemies(figure))


def shootable(board: Board, figure: Figure, base: Base) -> list[Figure]:
    """If it stood there."""
    far = range_of(board, figure)
    if not far:
        return []
    near = [one for one in board.enemies(figure) if one.status == "able" and within(base, board.base(one), far)]
    if near and in_melee(board, figure, base):
        return []
    return [enemy for enemy in near if board.ground.sees(base, board.base(enemy))]


def action_options(board: Board, figure: Figure, ap: int, target: str | None) -> list[Option]:
    """`target` is the secret one. It makes no difference to a defender's options."""
    options = [*_with_objectives(board, figure, ap, target)]
    if may_attack(board, figure):
        options += _attacks(board, figure, ap)
    if ap >= COSTS["move"]:
        options.append(_option("move", "", say_as("skirmish", "Move"), figure_subject(figure.id)))
    if ap >= COSTS["aim"] and board.weapon(figure).range and not figure.aiming:
        in_time = ap >= COSTS["aim"] + COSTS["shoot"]
        options.append(_option("aim", "", say_as("skirmish", "Aim") if in_time else say("Aim for the next round")))
    if ap >= COSTS["take"]:
        options += _with_things(board, figure, ap)
    return [*options, Option("end", say("End the activation"))]


def _option(verb: Verb, whom: str, label: Words, subject: str | None = None) -> Option:
    return Option(f"{verb}:{whom}" if whom else verb, label, say("{ap} AP", ap=COSTS[verb]), subject)


def _attacks(board: Board, figure: Figure, ap: int) -> Iterator[Option]:
    base = board.base(figure)
    for enemy in shootable(board, figure, base) if ap >= COSTS["shoot"] else ():
        yield _option("shoot", enemy.id, say("Shoot at {enemy}", enemy=board.name(enemy)), figure_subject(enemy.id))
    for enemy in board.enemies(figure) if ap >= COSTS["melee"] else ():
        if touching(base, board.base(enemy)):
            name, subject = board.name(enemy), figure_subject(enemy.id)
            if enemy.status == "able":
                yield _option("melee", enemy.id, say("Fight {enemy}", enemy=name), subject)
            else:
                yield _option("finish", enemy.id, say("Put {enemy} out", enemy=name), subject)


def tasks_left(board: Board) -> int:
    return board.scenario.targets.tasks - len(board.table.robbers) if board.scenario.targets else 0


def _with_objectives(board: Board, figure: Figure, ap: int, target: str | None) -> Iterator[Option]:
    for site in board.touched(figure, "site") if ap >= COSTS["search"] else ():
        if site.id not in board.table.searched:
            yield _option(
                "search", site.id, say("Search {place}", place=board.place_name(site)), place_subject(site.id)
            )
    for place in board.touched(figure, "target") if ap >= COSTS["rob"] and tasks_left(board) else ():
        if place.id == target and board.gangs[figure.seat].side == "attackers":
            yield _option("rob", place.id, say("Do a task at the target"), place_subject(place.id))
    for exit in board.touched(figure, "exit") if ap >= COSTS["leave"] and board.may_leave(figure) else ():
        yield _option("leave", exit.id, say("Leave by {place}", place=board.place_name(exit)), place_subject(exit.id))


def _with_things(board: Board, figure: Figure, ap: int) -> Iterator[Option]:
    base = board.base(figure)
    for thing in board.table.things:
        if thing.carrier == figure.id:
            yield from _with_own(board, figure, thing)
        elif thing.at and touching(base, board.token(thing)) and board.may_take(figure, thing):
            name, subject = board.thing_name(thing), thing_subject(thing.id)
            if thing.kind != "civilian":
                yield _option("take", thing.id, say("Take along: {thing}", thing=name), subject)
            elif ap >= COSTS["seize"]:
                yield _option("seize", thing.id, say("Take {person} hostage", person=name), subject)


def _with_own(board: Board, figure: Figure, thing: Thing) -> Iterator[Option]:
    if thing.kind == "civilian":
        yield _option("release", "", say("Let the hostage go"))
        return
    for ally in board.members(board.team(figure)):
        if ally.status == "able" and board.may_take(ally, thing) and touching(board.base(figure), board.base(ally)):
            yield _option("give", ally.id, say("Hand over to {ally}", ally=board.name(ally)), figure_subject(ally.id))
