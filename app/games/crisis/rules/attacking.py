"""One attack on one target, step by step (X34 to X39)."""

from ..board import Board
from ..content.vocabulary import Moment
from ..events.attacks import Attacked, AttackLapsed, Compared
from ..events.figures import Unharmed
from ..state import Clash, Figure, Roll
from ..steps import Move, Step
from .damage import harm
from .dice import final_pool, successes
from .ending import one_effect
from .modifying import add_criticals, roll_pool, take_cover
from .timing import ApplyMission, Occasion, Respond, Window, open_window


def _parties(board: Board) -> tuple[Clash, Roll, Figure, Figure]:
    clash = board.table.attack
    assert clash is not None
    assert clash.attacker is not None
    return clash, clash.attacker, board.figures[clash.attacker.figure], board.figures[clash.defender.figure]


def _both(attacker: Figure, defender: Figure, first: Moment, second: Moment) -> tuple[Occasion, Occasion]:
    return Occasion(attacker.id, first, defender.id), Occasion(defender.id, second, attacker.id)


class StartAttack(Step, frozen=True):
    attacker: int
    weapon: str
    target: int
    paid: bool = False

    def run(self, move: Move) -> None:
        board = move.board
        attacker, defender = board.figures[self.attacker], board.figures[self.target]
        attack = board.pack.weapons[self.weapon].attack
        defence = Roll(defender.id, board.profile(defender).defence.against(attack.element))
        unpaid = 0 if self.paid else attack.cost
        board.table.attack = Clash(defence, Roll(attacker.id, attack.strength), self.weapon, unpaid=unpaid)
        board.table.dodge = None
        move.tell(Attacked(attacker.actor, self.weapon, defender.actor))
        open_window(move, _both(attacker, defender, "targeting", "targeted"))
        move.then(RollDice())


class RollDice(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        clash, attack, attacker, defender = _parties(board)
        if attacker.power >= clash.unpaid:
            attacker.power, clash.unpaid = attacker.power - clash.unpaid, 0
        if clash.unpaid or not (attacker.standing and defender.standing):
            clash.stage, clash.unpaid, clash.lapsed = "done", 0, bool(clash.unpaid)
            move.tell(AttackLapsed(attacker.actor))
            return
        clash.stage, defence = "rolled", clash.defender
        attack.pool, defence.pool = final_pool(attacker, attack.pool, True), final_pool(defender, defence.pool, False)
        defence.cover |= board.in_cover(board.base(attacker), board.base(defender), board.profile(defender).size)
        roll_pool(move, attack, "attack")
        roll_pool(move, defence, "defence")
        add_criticals(move, attack, attacking=True)
        add_criticals(move, defence, attacking=False)
        own = _both(attacker, defender, "attack_roll", "defence_roll")
        theirs = _both(attacker, defender, "their_defence_roll", "their_attack_roll")
        move.then(*(Respond(Window(board.figures[one.figure].seat, (one,))) for one in own))
        move.then(ApplyMission(attacker.seat, own), UseCover())
        open_window(move, theirs)
        move.then(CompareDice())


class UseCover(Step, frozen=True):
    """After the defender's rerolls, when it does the most good."""

    def run(self, move: Move) -> None:
        take_cover(move, _parties(move.board)[0].defender)


class CompareDice(Step, frozen=True):
    def run(self, move: Move) -> None:
        clash, attack, attacker, defender = _parties(move.board)
        hits, blocks = len(successes(attack, attacking=True)), len(successes(clash.defender, attacking=False))
        clash.stage, clash.damage = "compared", max(hits - blocks, 0)
        move.tell(Compared(attacker.actor, hits, blocks))
        open_window(move, _both(attacker, defender, "hitting", "being_hit"))
        move.then(DealDamage())


class DealDamage(Step, frozen=True):
    def run(self, move: Move) -> None:
        clash, _, attacker, defender = _parties(move.board)
        with one_effect(move):
            clash.damage = harm(move, defender, clash.damage, "attack", hostile=True)
        clash.stage = "done"
        if not clash.damage:
            move.tell(Unharmed(defender.actor))
        open_window(move, _both(attacker, defender, "after_attacking", "after_attacked"))
