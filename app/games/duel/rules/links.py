"""What a link does, and what it may target (D15)."""

from ..board import Board
from ..content.cards import Ability, Equipment, Pack
from ..content.vocabulary import Aim, Aimed, Effect, Target
from ..state import Link, Named, Piece
from .stats import Stats


def effects_of(pack: Pack, link: Link) -> tuple[Effect, ...]:
    card = pack.cards[link.source.card]
    if link.kind == "power":
        return card.powers[link.index].effects
    if link.kind == "trigger":
        return card.triggers[link.index].effects
    return card.effects if link.kind == "card" and isinstance(card, Ability) else ()


def attaches_to(pack: Pack, link: Link) -> Target | None:
    ability = pack.abilities.get(link.source.card)
    return ability.attach if ability and link.kind == "card" else None


def aims_of(pack: Pack, link: Link) -> list[Target]:
    """The targets to choose: an attachment's host, then one for each line that has a target."""
    host = attaches_to(pack, link)
    lines = [line.to for line in effects_of(pack, link) if isinstance(line, Aimed) and isinstance(line.to, Target)]
    return [host, *lines] if host else lines


def slot_of(pack: Pack, link: Link, line: int) -> int:
    """Which of the link's targets is the latest one named, up to this line."""
    lines = effects_of(pack, link)[: line + 1]
    named = sum(isinstance(one, Aimed) and isinstance(one.to, Target) for one in lines)
    return named - (attaches_to(pack, link) is None)


def subjects_of(board: Board, link: Link, line: int) -> list[int]:
    """The ids of the pieces or links that this line works on."""
    effect = effects_of(board.pack, link)[line]
    if not isinstance(effect, Aimed):
        return []
    if isinstance(effect.to, Target) or effect.to == "same":
        target = link.targets[slot_of(board.pack, link, line)]
        return [target.id] if target else []
    return [piece.id for piece in board.group(effect.to, link.seat, link.source.id, link.host)]


def candidates(board: Board, stats: dict[int, Stats], seat: int, aim: Target) -> list[Named]:
    if aim.target == "card_on_chain":
        found = [link.source for link in board.table.chain if link.kind == "card"]
    else:
        pieces = _pieces(board, seat, aim.target)
        found = [piece.named for piece in pieces if "warded" not in stats[piece.id].keywords]
    return found if aim.max_cost is None else [one for one in found if board.pack.costs[one.card] <= aim.max_cost]


def has_targets(board: Board, stats: dict[int, Stats], link: Link) -> bool:
    return all(candidates(board, stats, link.seat, aim) for aim in aims_of(board.pack, link))


def _pieces(board: Board, seat: int, aim: Aim) -> list[Piece]:
    match aim:
        case "character":
            return board.characters(1 - seat) + board.characters(seat)
        case "your_ally":
            return board.allies(seat)
        case "opposing_ally":
            return board.allies(1 - seat)
        case "ally" | "exhausted_ally":
            return [ally for ally in board.allies(1 - seat) + board.allies(seat) if aim == "ally" or ally.exhausted]
    kind = Equipment if aim == "equipment" else Ability
    return [piece for piece in board.table.pieces.values() if isinstance(board.card(piece), kind)]
