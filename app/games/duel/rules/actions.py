"""What a player who has priority can do, besides passing."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ..board import Board
from ..content.cards import Playable
from ..content.vocabulary import Power
from ..state import Link, LinkKind, Named, Piece
from .fighters import attackers, defenders, is_harmless_hero, weapons_to_strike_with
from .links import has_targets
from .stats import Stats

_LINKS: dict[str, LinkKind] = {"play": "card", "use": "power", "attack": "proposal"}
_UNPLAYED = -1
"""In place of an id: a card gets one only as it leaves the hand, and a link as it is announced."""


class Action(NamedTuple):
    verb: Literal["play", "quest", "resource", "attack", "use", "strike"]
    """The verb "quest" places one face up, and "resource" any card face down."""
    source: Named
    power: int = 0
    host: int | None = None

    @property
    def id(self) -> str:
        if self.verb == "resource":
            return self.verb
        if self.verb in ("play", "quest"):
            return f"{self.verb}:{self.source.card}"
        return f"use:{self.source.id}:{self.power}" if self.verb == "use" else f"{self.verb}:{self.source.id}"

    def link(self, seat: int, id: int = _UNPLAYED) -> Link:
        """What it would add to the chain, before targets."""
        source = Named(id, self.source.card) if self.verb == "play" else self.source
        return Link(id, seat, _LINKS[self.verb], source, self.power, (), self.host)


def all_actions(board: Board, stats: dict[int, Stats], seat: int, hand: list[str]) -> list[Action]:
    """`hand` has one card of each name. Placing a resource comes first, as it does in most turns."""
    actions = [*hand_actions(board, stats, seat, hand), *open_actions(board, stats, seat, holds_cards=bool(hand))]
    return sorted(actions, key=lambda action: action.verb not in ("quest", "resource"))


def hand_actions(board: Board, stats: dict[int, Stats], seat: int, hand: Iterable[str]) -> Iterator[Action]:
    """Those that the opponent cannot know of."""
    free, funds = may_act_freely(board, seat), len(board.ready_resources(seat))
    for id in hand:
        card, action = board.pack.cards[id], Action("play", Named(_UNPLAYED, id))
        if not isinstance(card, Playable):
            if free and not board.table.resource_placed:
                yield action._replace(verb="quest")
        elif (free or card.instant) and card.cost <= funds and has_targets(board, stats, action.link(seat)):
            yield action


def open_actions(board: Board, stats: dict[int, Stats], seat: int, *, holds_cards: bool) -> Iterator[Action]:
    """Those that everybody can see."""
    if may_act_freely(board, seat):
        if holds_cards and not board.table.resource_placed:
            yield Action("resource", board.hero(seat).named)
        if defenders(board, stats, 1 - seat):
            able = attackers(board, stats, seat)
            yield from (Action("attack", piece.named) for piece in able if not is_harmless_hero(board, stats, piece))
    yield from (Action("strike", weapon.named) for weapon in weapons_to_strike_with(board, seat))
    funds = len(board.ready_resources(seat))
    for action, power, spent in _powers(board, seat):
        met = power.needs is None or board.count(power.needs.of, seat) >= power.needs.at_least
        if met and power.cost <= funds - spent and has_targets(board, stats, action.link(seat)):
            yield action


def may_act_freely(board: Board, seat: int) -> bool:
    """D7: whether this seat may do more than play instants and use powers."""
    return seat == board.table.active and board.calm


def _powers(board: Board, seat: int) -> Iterator[tuple[Action, Power, int]]:
    """With how many resources each takes besides its cost: a quest that has to exhaust cannot also pay."""
    for piece in board.pieces(seat):
        for index, power in enumerate(board.card(piece).powers):
            if _can_bear(piece, power):
                yield Action("use", piece.named, index, piece.host), power, 0
    # Of several copies of a quest one is offered: a ready one, if there is any.
    resources = sorted(board.table.sides[seat].resources, key=lambda resource: not resource.exhausted)
    for quest, resource in {one.quest: one for one in resources if one.quest}.items():
        for index, power in enumerate(board.pack.quests[quest].powers):
            if not (power.exhaust and resource.exhausted):
                yield Action("use", Named(resource.id, quest), index), power, int(power.exhaust)


def _can_bear(piece: Piece, power: Power) -> bool:
    return not piece.turned_over and not (power.exhaust and (piece.exhausted or piece.fresh))
