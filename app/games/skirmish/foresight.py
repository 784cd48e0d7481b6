"""The odds of an option, from what the deciding seat knows."""

from collections.abc import Iterator, Mapping, Sequence

from app.kernel.decisions import Decision
from app.kernel.words import Words, join, say

from .board import Board
from .content.cards import Pack
from .content.playing_cards import DECK, Card
from .rules.actions import shootable
from .rules.activation import PickAction
from .rules.clashes import Odds, aim_bonus, clash_of, odds_of
from .rules.fighting import FLIP, PickCard
from .rules.moving import PickDestination
from .rules.scoring import points_for
from .state import Clash, Figure
from .view import View


def foresee(pack: Pack, view: View, decision: Decision) -> Mapping[str, Words]:
    board = Board(pack, view.table)
    figure, clash = board.active, view.table.clash
    if isinstance(decision.question, PickCard) and clash:
        return {id: _told(odds) for id, odds in card_odds(board, view, decision.seat, clash).items()}
    if isinstance(decision.question, PickAction) and figure:
        return dict(_of_actions(board, view, decision, figure))
    if isinstance(decision.question, PickDestination) and figure:
        return dict(_of_spots(board, decision, figure))
    return {}


def _flips(board: Board, view: View, seat: int, hand: Sequence[Card] = ()) -> list[Card]:
    """In order, the cards that the seat's next flip may be, for somebody who knows this much of its hand."""
    discards = board.gangs[seat].discards
    return sorted(set(DECK).difference(discards, hand) if view.deck_sizes[seat] else discards)


def flipped_odds(board: Board, view: View, clash: Clash) -> Odds:
    """For the attacker, if both flip."""
    own = _flips(board, view, clash.attacker.seat, view.own[clash.attacker.seat].hand)
    return odds_of(clash, own, _flips(board, view, clash.defender.seat))


def card_odds(board: Board, view: View, seat: int, clash: Clash) -> dict[str, Odds]:
    """Of the attack, for each option of either side, if the other side flips."""
    hand = view.own[seat].hand
    mine = {FLIP: _flips(board, view, seat, hand)} | {str(card): [card] for card in hand}
    if seat == clash.attacker.seat:
        theirs = _flips(board, view, clash.defender.seat)
        return {id: odds_of(clash, cards, theirs) for id, cards in mine.items()}
    theirs = _flips(board, view, clash.attacker.seat)
    return {id: odds_of(clash, theirs, cards) for id, cards in mine.items()}


def _told(odds: Odds) -> Words:
    return say("{win}% a hit, {out}% out", win=round(100 * odds.win), out=round(100 * odds.out))


def _of_actions(board: Board, view: View, decision: Decision, figure: Figure) -> Iterator[tuple[str, Words]]:
    for option in decision.options:
        verb, _, whom = option.id.partition(":")
        if verb in ("shoot", "melee"):
            clash = clash_of(board, figure, board.figure(whom), shot=verb == "shoot")
            yield option.id, _told(flipped_odds(board, view, clash))
        elif verb == "finish":
            level = board.profile(board.figure(whom)).leader
            if points := points_for(board, figure.seat, "leader_out" if level else "figure_out") * (level or 1):
                yield option.id, say("certain, and scores {points}", points=points)
        elif verb == "aim":
            yield option.id, say("+{bonus} to a shot from here", bonus=aim_bonus(board.weapon(figure)))
        elif verb == "search":
            yield option.id, say("{chance}% loot", chance=round(100 * board.hidden_loot / len(board.unsearched)))


def _of_spots(board: Board, decision: Decision, figure: Figure) -> Iterator[tuple[str, Words]]:
    for option in decision.options[1:]:
        if targets := shootable(board, figure, board.base(figure).moved(option.points[0])):
            yield option.id, say("can shoot at {enemies}", enemies=join(target.id.upper() for target in targets))
