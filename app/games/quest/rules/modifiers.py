"""Which cards are in force, and what they make of a roll, an enemy's numbers and what is allowed."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..board import Board
from ..content.cards import Card
from ..content.vocabulary import ActionKind, Ban, Passive
from ..state import Enemy, Hero
from ..steps import Source
from .measures import amount_of, holds

MOST_WHITE_DICE = 30


@dataclass(slots=True)
class Pool:
    """All that goes into an action's roll, before tokens are spent."""

    white: int
    black: int
    successes: int
    defence: int
    targets: int
    pierce: int
    ranged: bool
    may_spend: bool
    helps: tuple[str, ...]
    """The other cards that change the dice or their result."""


def own_cards(board: Board, hero: Hero, kind: ActionKind | None) -> list[str]:
    """The hero's card, the action card in use, and the gear that is not depleted."""
    cards = [hero.card, *(card for card in hero.gear if card not in hero.depleted)]
    return cards if kind is None else [board.action_card_id(hero, kind), *cards]


def scenery(board: Board) -> list[str]:
    """The location and the quest sheet."""
    return [card for card in (board.table.location, board.table.quest) if card is not None]


def action_of(board: Board, seat: int) -> ActionKind | None:
    action = board.table.action
    return action.kind if action and action.seat == seat else None


def passives(board: Board, seat: int, kind: ActionKind | None) -> Iterator[tuple[str, Passive]]:
    """Those that apply to this hero in this kind of action, each with its card."""
    cards: dict[str, Card] = board.pack.cards
    in_force: list[tuple[str, Enemy | None]] = [
        (id, None) for id in own_cards(board, board.hero(seat), kind) + scenery(board) if cards[id].passives
    ]
    in_force += [(enemy.card, enemy) for enemy in board.table.enemies if enemy.card and cards[enemy.card].passives]
    for id, enemy in in_force:
        for passive in cards[id].passives:
            reaches = enemy is None or enemy.seat == seat or passive.everybody
            if (
                reaches
                and passive.action in (None, kind)
                and holds(board, passive.when, Source(id, seat, enemy.id if enemy else None))
            ):
                yield id, passive


def banned_by(board: Board, seat: int, ban: Ban) -> str | None:
    """The card that forbids this to this hero now. Q8: "cannot" always wins."""
    return next((id for id, passive in passives(board, seat, action_of(board, seat)) if ban in passive.cannot), None)


def pool_for(board: Board, seat: int, kind: ActionKind) -> Pool:
    hero, action = board.hero(seat), board.table.action
    empowered = action.empowered if action and action.seat == seat else "empowered" in hero.conditions
    found = list(passives(board, seat, kind))
    every = [passive for _, passive in found]
    bans = {ban for passive in every for ban in passive.cannot}
    white = board.action_card(hero, kind).dice + hero.next_roll.dice + sum(passive.dice for passive in every)
    own = board.action_card_id(hero, kind)
    return Pool(
        white=min(max(1, white - ("sickened" in hero.conditions)), MOST_WHITE_DICE),
        black=sum(not enemy.exhausted for enemy in board.engaged(seat)),
        successes=empowered + hero.next_roll.successes + sum(passive.successes for passive in every),
        defence=empowered + hero.next_roll.defence + sum(passive.defence for passive in every),
        targets=1 + sum(passive.targets for passive in every),
        pierce=sum(passive.pierce for passive in every),
        ranged="ranged" not in bans and any(passive.ranged for passive in every),
        may_spend="spend_tokens" not in bans,
        helps=tuple(dict.fromkeys(id for id, p in found if id != own and (p.dice or p.successes or p.defence))),
    )


def source_of(board: Board, enemy: Enemy, seat: int | None = None) -> Source:
    """For what a face-up enemy does: to this seat, else to the hero it is engaged with, else to the active one."""
    you = next(choice for choice in (seat, enemy.seat, board.table.active, board.leader) if choice is not None)
    return Source(enemy.card or "", you, enemy.id)


def health_of(board: Board, enemy: Enemy) -> int:
    return board.sized(board.pack.enemies[enemy.card or ""].health)


def attack_of(board: Board, enemy: Enemy) -> int:
    card = board.pack.enemies[enemy.card or ""]
    return card.attack + (amount_of(board, card.attack_bonus, source_of(board, enemy)) if card.attack_bonus else 0)


def resilience_of(board: Board, enemy: Enemy) -> int:
    card = board.pack.enemies[enemy.card or ""]
    return amount_of(board, card.resilience, source_of(board, enemy)) if card.resilience else 0
