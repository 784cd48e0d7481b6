"""The steps of a combat (D19 to D28). The windows between them are opened in `priority`."""

from msgspec.structs import replace

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say, say_as

from ..board import Arena
from ..events.chain import Attacked, CombatBrokeOff, Lapsed, Protected, Struck
from ..state import Combat, Link, Piece, Strike
from ..steps import NONE, Move, Question, Step, option_for
from ..text.names import subject_of
from .announcing import add_link
from .damage import Packet, deal
from .fighters import attackers, blows, defenders, protectors
from .resources import pay
from .stats import stats_of
from .triggers import notice_attack


class ChooseDefender(Question, frozen=True):
    proposal: Link

    def ask(self, board: Arena) -> Decision:
        seat, attacker = self.proposal.seat, self.proposal.source.id
        return Decision(
            seat,
            say_as("duel", "Whom does {attacker} attack?", attacker=board.name(attacker)),
            say("{hero} is choosing whom to attack.", hero=board.name(seat)),
            [option_for(board, piece.named) for piece in defenders(board, stats_of(board), 1 - seat)],
            subject=subject_of(attacker),
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        add_link(move, replace(self.proposal, targets=(move.board.table.pieces[int(answer.choice)].named,)))


def begin_combat(move: Move, proposal: Link) -> bool:
    """Resolves the proposal. False if it is no longer legal (D20)."""
    board, stats, seat = move.board, stats_of(move.board), proposal.seat
    board.table.chain.pop()
    attacker = next((one for one in attackers(board, stats, seat) if one.named == proposal.source), None)
    defender = next((one for one in defenders(board, stats, 1 - seat) if one.named in proposal.targets), None)
    if attacker is None or defender is None:
        move.tell(Lapsed(board.hero(seat).named, proposal))
        return False
    attacker.exhausted = True
    board.table.combat = Combat(attacker.id, defender.id)
    move.tell(Attacked(board.hero(seat).named, attacker.named, defender.named))
    notice_attack(board, attacker)
    return True


def current(board: Arena) -> Combat:
    assert board.table.combat is not None
    return board.table.combat


def goes_on(move: Move) -> bool:
    """Whether both are still in play. Tells everybody if not."""
    board, combat = move.board, current(move.board)
    if combat.attacker in board.table.pieces and combat.defender in board.table.pieces:
        return True
    move.tell(CombatBrokeOff(board.hero(board.table.active).named))
    return False


class ChooseProtector(Question, frozen=True):
    def ask(self, board: Arena) -> Decision:
        combat, seat = current(board), 1 - board.table.active
        attacker, defender = board.name(combat.attacker), board.name(combat.defender)
        options = [
            Option(str(piece.id), say("Protect with {card}", card=board.name(piece.id)), subject=subject_of(piece.id))
            for piece in protectors(board, stats_of(board), board.table.pieces[combat.attacker], combat.defender)
        ]
        return Decision(
            seat,
            say("{attacker} attacks {defender}. Does a protector step in?", attacker=attacker, defender=defender),
            say("{hero} is deciding on a protector.", hero=board.name(seat)),
            [*options, Option(NONE, say("Do not protect"))],
            subject=subject_of(combat.attacker),
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == NONE:
            return
        board, combat = move.board, current(move.board)
        protector, spared = board.table.pieces[int(answer.choice)], board.table.pieces[combat.defender]
        protector.exhausted = True
        combat.defender, combat.protected = protector.id, spared.id
        board.alert(board.table.active)
        move.tell(Protected(board.hero(protector.seat).named, protector.named, spared.named))


def strike(move: Move, weapon: Piece) -> None:
    board, attack = move.board, stats_of(move.board)[weapon.id].attack
    weapon.exhausted = True
    current(board).strikes += (Strike(weapon.seat, weapon.named, attack),)
    board.alert(1 - weapon.seat)
    move.tell(Struck(board.hero(weapon.seat).named, weapon.named, attack))
    pay(move, weapon.seat, board.pack.weapons[weapon.card].strike_cost)


class DamageStep(Step, frozen=True):
    def run(self, move: Move) -> None:
        if not goes_on(move):
            return
        combat, pieces, stats = current(move.board), move.board.table.pieces, stats_of(move.board)
        combat.step = "damage"
        dealt, taken = blows(stats[combat.attacker], stats[combat.defender])
        deal(move, Packet(combat.defender, dealt, pieces[combat.attacker].card, "D25"))
        deal(move, Packet(combat.attacker, taken, pieces[combat.defender].card, "D25"))


class EndCombat(Step, frozen=True):
    def run(self, move: Move) -> None:
        move.board.table.combat = None
