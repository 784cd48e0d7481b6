"""Attacks, and what they do (S5, S6, S19)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.setups import switch
from app.kernel.words import say

from ..board import Arena
from ..events.course import CardsShown
from ..events.deeds import Attacked, CardTotalled, Downed, PutOut, Unharmed
from ..state import Clash, Figure
from ..steps import Move, Question, Step
from ..text.names import figure_name, figure_subject, gang_name, signed
from .clashes import clash_of, harm_of
from .decks import flip, hand_options, show
from .handling import break_truce, drop_all, remove
from .scoring import achieve

FLIP = "flip"
ALWAYS_FLIP = switch(
    "always_flip",
    say("Always flip when attacked"),
    on=False,
    help=say("You are not asked for a hand card, so nobody waits for you on their turn."),
)


def attack(move: Move, attacker: Figure, defender: Figure, *, shot: bool) -> None:
    break_truce(move, attacker)
    move.board.table.clash = clash_of(move.board, attacker, defender, shot=shot)
    attacker.aiming = False
    move.tell(Attacked(attacker.who, defender.who, shot))
    seats = [attacker.seat] if move.prefers(defender.seat, ALWAYS_FLIP) else [attacker.seat, defender.seat]
    move.together(*([PickCard(seat)] for seat in seats))
    move.then(ResolveAttack())


def pending(board: Arena) -> Clash | None:
    clash = board.table.clash
    return clash if clash is not None and clash.harm is None else None


class PickCard(Question, frozen=True):
    """Both sides choose at once, and neither learns what until both have."""

    seat: int

    def decision(self, board: Arena) -> Decision | None:
        if (clash := pending(board)) is None:
            return None
        prompt = say(
            "{figure} attacks {enemy} with {attack} against {defence}. Flip a card, or play one?",
            figure=figure_name(board.pack, clash.attacker),
            enemy=figure_name(board.pack, clash.defender),
            attack=signed(sum(clash.attack.values())),
            defence=signed(sum(clash.defence.values())),
        )
        doing = say("{gang} picks a card for the attack.", gang=gang_name(self.seat))
        options = [Option(FLIP, say("Flip the top card")), *hand_options(board, self.seat)]
        return Decision(self.seat, prompt, doing, options, subject=figure_subject(clash.defender.id))

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice != FLIP:
            move.board.secrets.chosen[self.seat] = int(answer.choice)


class ResolveAttack(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        if (clash := pending(board)) is None:
            return
        attacker, defender = board.figure(clash.attacker.id), board.figure(clash.defender.id)
        clash.from_hand = attacker.seat in board.secrets.chosen, defender.seat in board.secrets.chosen
        cards = show(move, attacker.seat), show(move, defender.seat)
        move.tell(CardTotalled(attacker.who, cards[0], clash.from_hand[0], dict(clash.attack)))
        move.tell(CardTotalled(defender.who, cards[1], clash.from_hand[1], dict(clash.defence)))
        while (harm := harm_of(clash, *cards)) is None:
            cards, clash.from_hand = (flip(move, attacker.seat), flip(move, defender.seat)), (False, False)
            move.tell(CardsShown("tie", {attacker.seat: cards[0], defender.seat: cards[1]}))
        clash.cards, clash.harm = cards, harm
        if harm == "none":
            move.tell(Unharmed(defender.who))
        elif harm == "down":
            defender.status, defender.aiming = "down", False
            move.tell(Downed(defender.who))
            drop_all(move, defender)
        else:
            put_out(move, defender, by=attacker)


def put_out(move: Move, figure: Figure, *, by: Figure) -> None:
    move.tell(PutOut(figure.who, by.who))
    remove(move, figure)
    level = move.board.profile(figure).leader
    achieve(move, by.seat, "leader_out" if level else "figure_out", worth=level or 1)
