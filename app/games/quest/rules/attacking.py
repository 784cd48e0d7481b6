"""The Attack action: picking targets and dividing wounds (Q27 to Q31)."""

from app.kernel.decisions import Answer, Decision, Option
from app.kernel.words import say, say_n

from ..board import Board, Dungeon
from ..state import Enemy
from ..steps import Move, Question
from ..text.names import enemy_name, enemy_subject
from .ending import check_goals
from .modifiers import pool_for
from .slaying import hit
from .targets import alike, enemy_option

MOST_SHARE = 999
"""Of wounds, to any target but the last. Only an edited file gets there, and it must not list millions of options."""


def attackable(board: Board, seat: int) -> list[Enemy]:
    """Whom this hero's Attack could pick, guards first."""
    engaged, pool = board.engaged(seat), pool_for(board, seat, "attack")
    guards = [enemy for enemy in engaged if board.has_trait(enemy, "guard")]
    if len(guards) >= pool.targets:
        return guards
    distant = [enemy for enemy in board.exposed if enemy.seat != seat and not board.has_trait(enemy, "elusive")]
    return guards + [enemy for enemy in engaged if enemy not in guards] + (distant if pool.ranged else [])


class PickTargets(Question, frozen=True):
    def ask(self, board: Dungeon) -> Decision:
        seat = board.action.seat
        enemies, most = attackable(board, seat), pool_for(board, seat, "attack").targets
        guards = self._guards(board)
        free = [enemy for enemy in enemies if enemy not in guards]
        # Wounds are divided after the roll, so more targets never hurt.
        count = min(most - len(guards), len(free))
        hero = board.pack.name(board.hero(seat).card)
        prompt = say_n("Pick the target of {hero}'s attack.", "Pick {n} targets for {hero}'s attack.", count, hero=hero)
        options = [enemy_option(board, enemy) for enemy in (free[:count] if alike(free) else free)]
        return Decision(seat, prompt, say("{hero} is picking a target.", hero=hero), options, count, count)

    def resolve(self, move: Move, answer: Answer) -> None:
        move.board.action.targets = [
            *(enemy.id for enemy in self._guards(move.board)),
            *sorted(map(int, answer.options)),
        ]

    def _guards(self, board: Board) -> list[Enemy]:
        """Those that are targets without being picked, since there is room for them all and for more."""
        enemies = attackable(board, board.action.seat)
        guards = [enemy for enemy in enemies if enemy.seat == board.action.seat and board.has_trait(enemy, "guard")]
        return guards if len(guards) < len(enemies) else []


class DivideWounds(Question, frozen=True):
    """Q29: target by target; the last one gets what is left."""

    shares: tuple[int, ...] = ()

    def ask(self, board: Dungeon) -> Decision:
        action, hero = board.action, board.pack.name(board.hero(board.action.seat).card)
        left, targets = action.successes - sum(self.shares), board.targets
        options = []
        if len(self.shares) < len(targets):
            enemy, *others = targets[len(self.shares) :]
            no_choice = not others or (left == 1 and alike([enemy, *others]))
            name = enemy_name(board.pack, board.named(enemy))
            for n in [left] if no_choice else range(min(left, MOST_SHARE), -1, -1):
                options.append(Option(str(n), say("{n} to {enemy}", n=n, enemy=name)))
        prompt = say_n("Divide {n} wound among the targets.", "Divide {n} wounds among the targets.", left)
        subject = enemy_subject(targets[len(self.shares)].id) if options else None
        return Decision(action.seat, prompt, say("{hero} is dividing wounds.", hero=hero), options, subject=subject)

    def resolve(self, move: Move, answer: Answer) -> None:
        shares, targets = (*self.shares, int(answer.choice)), move.board.targets
        if len(shares) < len(targets):
            move.then(DivideWounds(shares))
        else:
            for enemy, share in zip(targets, shares, strict=True):
                hit(move, enemy, share, move.board.action.seat, move.board.action.pierce)
            # Now, since a quest that is won at once is won before a dying enemy can strike.
            check_goals(move)
