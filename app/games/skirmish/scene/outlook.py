"""What a figure would have around it at some spot: objectives, targets, and those who could shoot at it."""

from collections.abc import Iterator

from app.games.field.measuring import touching, within
from app.games.field.things import Base
from app.kernel.previews import Look, Mark, Preview, caption, disc, line
from app.kernel.words import Words, join, say, say_as

from ..board import Board
from ..content.vocabulary import CM
from ..rules.actions import range_of, shootable
from ..rules.clashes import clash_of, has_cover
from ..rules.ground import token_of
from ..state import Figure
from ..text.names import MODIFIERS


def outlook(board: Board, figure: Figure, base: Base) -> Preview:
    reached = list(_objectives(board, base))
    marks = [disc("goal", token.at, token.radius) for token, _ in reached]
    notes: list[Words] = []
    if reached:
        notes.append(say("It reaches {places}.", places=join(name for _, name in reached)))
    enemies = board.enemies(figure)
    if met := [enemy for enemy in enemies if touching(base, board.base(enemy))]:
        marks += (disc("impact", one.at, one.radius) for one in map(board.base, met))
        notes.append(say("In contact with {enemies}.", enemies=join(map(board.name, met))))
    if targets := shootable(board, figure, base):
        notes.append(say("It can shoot at {enemies}.", enemies=_tags(targets)))
    marks += lines_of_fire(board, figure, base, targets)
    return Preview(marks, [*notes, *_dangers(board, figure, base)])


def lines_of_fire(board: Board, figure: Figure, base: Base, targets: list[Figure]) -> Iterator[Mark]:
    """The weapon's short and full range, and a line to each target with what hinders the shot."""
    if far := range_of(board, figure):
        yield disc("range", base.at, base.radius + far)
        yield disc("range", base.at, base.radius + min(far, board.weapon(figure).range * CM // 2))
    for target in targets:
        clash, end = clash_of(board, figure, target, shot=True, at=base), board.base(target)
        look: Look = "cover" if "cover" in clash.defence else "sight"
        yield line(look, board.ground.sight_line(base, end))
        hindrances = [MODIFIERS[one] for one in (*clash.attack, *clash.defence) if one in ("long_range", "cover")]
        yield caption(look, end.at, join(hindrances, " · ") if hindrances else say_as("skirmish", "clear"), end.radius)


def _objectives(board: Board, base: Base) -> Iterator[tuple[Base, Words]]:
    for place in board.table.layout.places:
        token = token_of(place)
        if place.kind == "marker" and board.near(base, place):
            yield Base(place.at, token.radius + board.table.terms.marker_reach * CM), board.place_name(place)
        elif (
            place.kind in ("site", "target", "exit") and place.id not in board.table.searched and touching(base, token)
        ):
            yield token, board.place_name(place)
    for thing in board.table.things:
        if thing.at and touching(base, board.token(thing)):
            yield board.token(thing), board.thing_name(thing)


def _dangers(board: Board, figure: Figure, base: Base) -> Iterator[Words]:
    """From where the enemies stand now."""
    exposed: list[Figure] = []
    covered: list[Figure] = []
    for enemy in board.enemies(figure):
        source, far = board.base(enemy), range_of(board, enemy)
        if enemy.status == "able" and far and within(source, base, far) and board.ground.sees(source, base):
            (covered if has_cover(board, figure, base, board.weapon(enemy), source) else exposed).append(enemy)
    if exposed:
        yield say("Exposed to {enemies}.", enemies=_tags(exposed))
    if covered:
        yield say("In cover from {enemies}.", enemies=_tags(covered))
    if not exposed and not covered:
        yield say("No enemy has it in range and sight.")


def _tags(figures: list[Figure]) -> Words:
    return join(figure.id.upper() for figure in figures)
