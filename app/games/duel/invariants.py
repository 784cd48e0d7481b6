"""What holds in every state of a duel."""

from collections import Counter
from collections.abc import Iterator

from .board import Arena
from .rules.checks import too_many
from .rules.stats import stats_of
from .state import SEATS


def broken_invariants(board: Arena) -> Iterator[str]:
    table = board.table
    if not len(table.sides) == len(board.secrets) == len(SEATS) or table.active not in SEATS:
        yield "A duel has two seats."
    elif unknown := sorted(_mentioned(board) - board.pack.cards.keys()):
        yield f"There is no card {unknown[0]}."
    elif table.pieces or table.phase != "set_up":
        yield from _of_table(board)


def _mentioned(board: Arena) -> set[str]:
    table = board.table
    links = table.chain + table.waiting_triggers + table.recent_links
    named = (one for link in links for one in (link.source, *link.targets) if one)
    listed = (card for secrets in board.secrets for card in secrets.deck_list)
    return {*listed, *(piece.card for piece in table.pieces.values()), *(one.card for one in named)}


def _of_table(board: Arena) -> Iterator[str]:
    table = board.table
    if any(seat not in table.pieces or table.pieces[seat].card not in board.pack.heroes for seat in SEATS):
        yield "A hero is missing."
        return
    ids = [*table.pieces, *(link.id for link in table.chain + table.waiting_triggers)]
    ids += (resource.id for side in table.sides for resource in side.resources)
    if len(set(ids)) < len(ids) or max(ids) > table.last_id:
        yield "Two things could share an id."
    if any(id != piece.id or piece.seat not in SEATS or piece.damage < 0 for id, piece in table.pieces.items()):
        yield "A card in play has a wrong id, seat or damage."
    if any(link.kind == "proposal" for link in table.chain[0 if table.combat else 1 :]):
        yield "A combat was proposed in combat, or on top of another link."
    for seat in SEATS:
        yield from _of_cards(board, seat)
    if table.priority is not None:
        yield from _of_priority(board)


def _of_cards(board: Arena, seat: int) -> Iterator[str]:
    secrets, resources = board.secrets[seat], board.table.sides[seat].resources
    found = Counter([*secrets.deck, *secrets.hand, *secrets.face_down, *board.shown_cards(seat)])
    if found != Counter(secrets.deck_list):
        yield f"The cards of seat {seat} are not those of its list."
    if len(secrets.face_down) != sum(resource.quest is None for resource in resources):
        yield f"The face-down resources of seat {seat} do not match their cards."
    if any(resource.quest and resource.quest not in board.pack.quests for resource in resources):
        yield f"Seat {seat} has a face-up resource that is no quest."


def _of_priority(board: Arena) -> Iterator[str]:
    """D14: what has been put right by the time somebody has priority."""
    table, stats = board.table, stats_of(board)
    if any(piece.damage >= stats[piece.id].health for seat in SEATS for piece in board.characters(seat)):
        yield "A character has outlived its health."
    if any(piece.host is not None and piece.host not in table.pieces for piece in table.pieces.values()):
        yield "An attachment has no host."
    if table.waiting_triggers or any(too_many(board, seat) for seat in SEATS):
        yield "A trigger is waiting, or too many cards of a kind are in play."
