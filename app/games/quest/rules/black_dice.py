"""What the black dice bring: enemies' attacks, then the nemesis (Q19 to Q23)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say, say_n

from ..board import Board, Dungeon
from ..events.enemies import Attacked, NemesisStirred
from ..events.flow import Lapsed
from ..state import Threat
from ..steps import Move, Question, Step
from ..text.names import enemy_name, enemy_subject
from .ending import check_goals
from .modifiers import attack_of
from .triggers import fire_for_enemy, waiting_for_hero
from .wounds import hurt


def threats_to(board: Board, seat: int) -> list[Threat]:
    """The ready enemies engaged with this hero, the strongest first."""
    ready = [
        Threat(board.named(enemy), attack_of(board, enemy)) for enemy in board.engaged(seat) if not enemy.exhausted
    ]
    return sorted(ready, key=lambda threat: -threat.attack)


def _could_attack(board: Board) -> list[Threat]:
    threats = threats_to(board, board.action.seat)
    if board.table.options.slain_strike:
        threats += [threat for threat in board.action.threats if board.enemy(threat.enemy.id) is None]
    return sorted(threats, key=lambda threat: -threat.attack)


def _strikes_specially(board: Board, threat: Threat) -> bool:
    return any(trigger.at == "attacks" for trigger in board.pack.cards[threat.enemy.card or ""].triggers)


class PickAttackers(Question, frozen=True):
    """Asked only for a tie that matters (Q8)."""

    def ask(self, board: Dungeon) -> Decision:
        tied, count = self._tie(board)
        matters = len({threat.enemy.card for threat in tied}) > 1 and any(
            _strikes_specially(board, one) for one in tied
        )
        options = [
            Option(str(threat.enemy.id), enemy_name(board.pack, threat.enemy), subject=enemy_subject(threat.enemy.id))
            for threat in (tied if matters else tied[:count])
        ]
        hero = board.pack.name(board.hero(board.action.seat).card)
        prompt = say_n(
            "These are equally strong. Which one attacks?", "These are equally strong. Which {n} attack?", count
        )
        return Decision(board.action.seat, prompt, say("{hero} is settling a tie.", hero=hero), options, count, count)

    def resolve(self, move: Move, answer: Answer) -> None:
        board, weakest = move.board, self._tie(move.board)[0][0].attack
        hero = board.hero(board.action.seat)
        attackers = [one for one in _could_attack(board) if one.attack > weakest or str(one.enemy.id) in answer.options]
        move.tell(Attacked(hero.card, tuple(attackers)))
        hurt(move, hero, sum(threat.attack for threat in attackers), None, "Q20")
        for threat in attackers:
            if not hero.defeated and (enemy := board.enemy(threat.enemy.id)):
                fire_for_enemy(move, "attacks", enemy, hero.seat)
        check_goals(move)

    def _tie(self, board: Board) -> tuple[list[Threat], int]:
        """The enemies as strong as the weakest attacker, and how many of them attack."""
        threats = _could_attack(board)
        attackers = threats[: board.action.black.count("attack")]
        if not attackers:
            return [], 0
        weakest = attackers[-1].attack
        return [one for one in threats if one.attack == weakest], sum(one.attack == weakest for one in attackers)


class NemesisSymbol(Step, frozen=True):
    def run(self, move: Move) -> None:
        board = move.board
        if "nemesis" not in board.action.black:
            return
        effects = waiting_for_hero(board, "nemesis_symbol", board.action.seat)
        if board.tutorial:
            move.tell(Lapsed("tutorial_nemesis"))
        elif any(effect.applies(board) for effect in effects):
            move.tell(NemesisStirred())
            move.then(*effects)
