"""What a card, a power or a trigger does when its link resolves."""

from msgspec.structs import replace

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say

from ..board import Arena
from ..content import vocabulary as v
from ..events.chain import Cancelled, Lapsed
from ..events.flow import Drew, Recovered
from ..events.pieces import Boosted, Exhausted, Readied
from ..state import Link, Piece
from ..steps import Move, Question, Step
from ..text.names import discard_subject
from .damage import Packet, deal, heal
from .links import aims_of, attaches_to, candidates, effects_of, subjects_of
from .resources import gain_resource
from .stats import stats_of
from .zones import DiscardCard, arrive, destroy, draw, send_back

MOST_ALLIES = 20
"""A side that has this many gets no more tokens."""


def resolve(move: Move, link: Link) -> None:
    board, card = move.board, link.source.card
    if link.targets:
        link = _without_illegal_targets(board, link)
        if not any(link.targets):
            move.tell(Lapsed(board.hero(link.seat).named, link))
            _take_off_chain(board, link.id)
            return
    if attaches_to(board.pack, link):
        link = replace(link, host=link.targets[0].id if link.targets[0] else None)
    if link.kind == "card" and (card not in board.pack.abilities or board.pack.abilities[card].stays):
        board.table.chain.pop()
        arrive(move, link.id, card, link.seat, link.host)
    move.then(*(PerformEffect(link, line) for line in range(len(effects_of(board.pack, link)))), LeaveChain(link.id))


def _without_illegal_targets(board: Arena, link: Link) -> Link:
    stats, aims = stats_of(board), aims_of(board.pack, link)
    legal = (
        target if target in candidates(board, stats, link.seat, aim) else None
        for target, aim in zip(link.targets, aims, strict=True)
    )
    return replace(link, targets=tuple(legal))


def _take_off_chain(board: Arena, id: int) -> Link | None:
    link = next((link for link in board.table.chain if link.id == id), None)
    if link:
        board.table.chain.remove(link)
        if link.kind == "card":
            board.table.sides[link.seat].discard.append(link.source.card)
    return link


class LeaveChain(Step, frozen=True):
    """A link stays on the chain while it resolves, so that whoever is asked something meanwhile sees why."""

    link: int

    def run(self, move: Move) -> None:
        _take_off_chain(move.board, self.link)


class PerformEffect(Step, frozen=True):
    link: Link
    line: int

    def run(self, move: Move) -> None:
        board, cause = move.board, self.link.source.card
        effect = effects_of(board.pack, self.link)[self.line]
        ids = subjects_of(board, self.link, self.line)
        pieces = [board.table.pieces[id] for id in ids if id in board.table.pieces]
        if isinstance(effect, v.Cancel):
            for cancelled in filter(None, (_take_off_chain(board, id) for id in ids)):
                move.tell(Cancelled(board.hero(self.link.seat).named, cancelled.source.card, cause))
        elif isinstance(effect, v.Destroy):
            destroy(move, pieces, cause)
        elif isinstance(effect, v.Aimed):
            for piece in pieces:
                self._work_on(move, effect, piece)
        else:
            self._work_for_controller(move, effect)

    def _work_on(self, move: Move, effect: v.Aimed, piece: Piece) -> None:
        board, seat, cause = move.board, self.link.seat, self.link.source.card
        match effect:
            case v.Damage(amount=amount):
                deal(move, Packet(piece.id, board.amount(amount, seat), cause, "D9"))
            case v.Heal(amount=amount):
                heal(move, piece, board.amount(amount, seat), cause)
            case v.Exhaust() if not piece.exhausted:
                piece.exhausted = True
                move.tell(Exhausted(piece.named, cause))
            case v.Ready() if piece.exhausted and "ready" not in stats_of(board)[piece.id].cannot:
                piece.exhausted = False
                move.tell(Readied(piece.named, cause))
            case v.SendBack():
                send_back(move, piece, cause)
            case v.Boost(by=by):
                piece.boosts += (by,)
                move.tell(Boosted(piece.named, cause, by))

    def _work_for_controller(self, move: Move, effect: v.Effect) -> None:
        board, seat, cause = move.board, self.link.seat, self.link.source.card
        match effect:
            case v.Draw(cards):
                if drawn := draw(move, seat, cards):
                    move.tell(Drew(board.hero(seat).named, drawn))
            case v.OpponentDiscards(cards):
                move.then(*[DiscardCard(1 - seat, cause)] * cards)
            case v.Summon(token, copies):
                for _ in range(min(copies, MOST_ALLIES - len(board.allies(seat)))):
                    arrive(move, board.next_id(), token, seat, cause=cause)
            case v.RecoverAlly():
                move.then(ChooseRecovered(seat))
            case v.GainResource():
                gain_resource(move, seat)


class ChooseRecovered(Question, frozen=True):
    seat: int

    def ask(self, board: Arena) -> Decision:
        allies = board.pack.by_cost(set(board.table.sides[self.seat].discard) & board.pack.allies.keys())
        return Decision(
            self.seat,
            say("Which ally do you take from your discard pile?"),
            say("{hero} is searching the discard pile.", hero=board.name(self.seat)),
            [Option(card, board.pack.name(card)) for card in allies],
            subject=discard_subject(self.seat),
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        board = move.board
        board.table.sides[self.seat].discard.remove(answer.choice)
        board.secrets[self.seat].hand.append(answer.choice)
        move.tell(Recovered(board.hero(self.seat).named, answer.choice))
