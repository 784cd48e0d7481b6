"""The action phase: one action each, round and round (C12 to C14)."""

from collections.abc import Iterator

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import Words, say, say_as

from ..board import Board, Isle
from ..events.actions import Passed, QuestCommitted
from ..steps import Move, Question, Step
from ..text.names import RESERVE, card_subject, figure_name, figure_subject, reward_subject
from .effects import trigger
from .invading import PickLanding, landings
from .marching import MARCH_COST, PickDestination, destinations
from .occasions import Occasion
from .pillaging import pillage
from .upgrading import upgrade

PASS = "pass"


class BeginActions(Step, frozen=True):
    def run(self, move: Move) -> None:
        for seat in move.board.seats:
            clan = move.board.clans[seat]
            clan.rage = clan.stat("rage")
            trigger(move, "action_phase", Occasion(seat))
        move.then(NextTurn(move.board.table.first_player))


class NextTurn(Step, frozen=True):
    seat: int
    """Or the next to the left who has rage."""

    def run(self, move: Move) -> None:
        board = move.board
        seat = next((seat for seat in board.seats_from(self.seat) if board.clans[seat].rage > 0), None)
        if seat is None or not board.unpillaged:
            board.table.turn = None
        else:
            board.table.turn = seat
            move.then(PickAction(seat), NextTurn(seat + 1))


class PickAction(Question, frozen=True):
    def decision(self, board: Isle) -> Decision:
        seat, cards = self.seat, board.hands[self.seat].cards
        return Decision(
            seat,
            say("You have {rage} rage. What do you do?", rage=board.clans[seat].rage),
            say("{clan} is choosing an action.", clan=board.name(seat)),
            [
                *_pillages(board, seat),
                *_invasions(board, seat),
                *_card_plays(board, seat, cards),
                *_marches(board, seat),
                Option(PASS, say_as("clans", "Pass"), say("Your rage drops to 0.")),
            ],
            opens_turn=True,
            # Passing for somebody would show that none of their cards can be played.
            when_forced="ask" if cards else "skip",
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        board, seat = move.board, self.seat
        match answer.choice.split(":"):
            case ["pillage", province]:
                pillage(move, seat, province)
            case ["invade", figure]:
                move.then(PickLanding(seat, figure))
            case ["march", origin, figure]:
                move.then(PickDestination(seat, origin, figure))
            case ["upgrade", card]:
                upgrade(move, seat, card)
            case ["quest", card]:
                board.hands[seat].cards.remove(card)
                board.hands[seat].quests.append(card)
                board.clans[seat].quests_committed += 1
                move.tell(QuestCommitted(board.actor(seat)))
            case _:
                board.clans[seat].rage = 0
                move.tell(Passed(board.actor(seat)))


def _price(rage: int) -> Words:
    return say("{rage} rage", rage=rage) if rage else say_as("clans", "free")


def _pillages(board: Board, seat: int) -> Iterator[Option]:
    for province in board.unpillaged:
        if board.present(seat, province):
            label = say("Pillage {place}", place=board.map.names[province])
            yield Option(f"pillage:{province}", label, _price(0), reward_subject(province))


def _invasions(board: Board, seat: int) -> Iterator[Option]:
    clan = board.clans[seat]
    for figure in dict.fromkeys(clan.reserve):
        cost = board.invasion_cost(seat, figure)
        if cost <= clan.rage and landings(board, seat, figure):
            label = say("Invade: {figure}", figure=figure_name(board.pack, figure))
            yield Option(f"invade:{figure}", label, _price(cost), figure_subject(clan.id, figure, RESERVE))


def _card_plays(board: Board, seat: int, cards: list[str]) -> Iterator[Option]:
    for card in board.pack.in_order(set(cards)):
        name, subject = board.pack.name(card), card_subject(card)
        if card in board.pack.quests:
            yield Option(f"quest:{card}", say("Commit: {card}", card=name), _price(0), subject)
        elif card in board.pack.upgrades and (cost := board.upgrade_cost(seat, card)) <= board.clans[seat].rage:
            yield Option(f"upgrade:{card}", say("Upgrade: {card}", card=name), _price(cost), subject)


def _marches(board: Board, seat: int) -> Iterator[Option]:
    clan = board.clans[seat]
    for origin, figures in clan.forces.items():
        if origin not in board.map.shores and destinations(board, origin):
            for figure in dict.fromkeys(figures):
                name, place = figure_name(board.pack, figure), board.map.names[origin]
                label = say("March: {figure} from {origin}", figure=name, origin=place)
                subject = figure_subject(clan.id, figure, origin)
                yield Option(f"march:{origin}:{figure}", label, _price(MARCH_COST), subject)
