"""The enemy phase (Q32 to Q36, Q40)."""

from app.kernel.decisions import Answer, Decision
from app.kernel.words import say

from ..board import Board, Dungeon
from ..content.cards import Keyword
from ..events.enemies import Activated
from ..state import Enemy
from ..steps import Move, Question, Source, Step
from ..text.names import enemy_name, enemy_subject
from .action_cards import PickActionCard
from .by_hand.lasting import BY_HAND, PickByHand, by_hand_option, pause
from .ending import check_goals
from .modifiers import attack_of
from .movement import engage, inflict, retreat, turn_up, victim_of
from .resolving import Resolve
from .runaway import may_set_off
from .targets import hero_option, heroes_meant, one_of
from .wounds import afflict

_STAYS_PUT: tuple[Keyword, ...] = ("advance", "inflict", "bleed", "sicken")


def due_for(board: Board, seat: int) -> list[Enemy]:
    """The enemies of which this hero has to activate one."""
    engaged = [enemy for enemy in board.engaged(seat) if not enemy.exhausted]
    return engaged or [enemy for enemy in board.shadows if not enemy.exhausted]


def order_is_moot(board: Board, seat: int) -> bool:
    """Whether this phase ends the same, in whichever order the hero activates the enemies engaged with them."""
    ready = [enemy for enemy in board.table.enemies if not enemy.exhausted and not enemy.in_lair]
    cards = [board.enemy_card(enemy) for enemy in ready]
    if not all(
        card and not card.attack_bonus and not card.by_hand and all(word in _STAYS_PUT for word in card.bar)
        for card in cards
    ):
        return False
    # Nobody may fall either, which would send their enemies to others.
    for hero in board.standing():
        risks = [enemy for enemy in ready if enemy.seat in (None, hero.seat)]
        if sum(_worst_from(board, enemy) for enemy in risks) >= hero.health_left:
            return False
    wakes = any(trigger.at == "engages" for card in cards if card for trigger in card.triggers)
    return due_for(board, seat)[0].seat == seat and not wakes


def _worst_from(board: Board, enemy: Enemy) -> int:
    bar = board.pack.enemies[enemy.card or ""].bar
    return attack_of(board, enemy) * (bar.count("inflict") + bar.count("advance") * enemy.in_shadows)


class EnemyTurn(Step, frozen=True):
    seat: int

    def run(self, move: Move) -> None:
        board = move.board
        if all(enemy.exhausted or enemy.in_lair for enemy in board.table.enemies):
            for enemy in board.table.enemies:
                enemy.exhausted = False
            return
        seat = board.standing_from(self.seat)
        move.then(PickEnemy(seat), EnemyTurn(seat + 1))


class PickEnemy(Question, frozen=True):
    seat: int

    def ask(self, board: Dungeon) -> Decision:
        enemies, name = due_for(board, self.seat), board.pack.name(board.hero(self.seat).card)
        if len(enemies) > 1 and board.table.options.auto_enemies and order_is_moot(board, self.seat):
            enemies = enemies[:1]
        prompt = say("Which enemy does {hero} activate next?", hero=name)
        doing = say("{hero} is picking an enemy to activate.", hero=name)
        options = [] if board.hero(self.seat).defeated else one_of(board, enemies)
        if len(options) > 1:
            options += by_hand_option(board, self.seat)
        return Decision(self.seat, prompt, doing, options, opens_turn=True)

    def resolve(self, move: Move, answer: Answer) -> None:
        if answer.choice == BY_HAND:
            move.then(PickByHand(self.seat), self)
            return
        board = move.board
        enemy = next(enemy for enemy in board.table.enemies if enemy.id == int(answer.choice))
        board.table.active = self.seat
        turn_up(move, enemy)
        move.tell(Activated(board.named(enemy), board.hero(self.seat).card))
        length = len(board.pack.enemies[enemy.card or ""].bar)
        move.then(*(BarEntry(enemy.id, self.seat, index) for index in range(length)), EndEnemyActivation(enemy.id))


class BarEntry(Step, frozen=True):
    enemy: int
    seat: int
    index: int

    def run(self, move: Move) -> None:
        board, enemy = move.board, move.board.enemy(self.enemy)
        if enemy is None or enemy.card is None or enemy.in_lair or board.hero(self.seat).defeated:
            return
        entry, victim = board.pack.enemies[enemy.card].bar[self.index], victim_of(enemy, self.seat)
        source = Source(enemy.card, victim, enemy.id, "Q40")
        match entry:
            case "advance":
                engage(move, enemy, self.seat)
            case "retreat":
                retreat(move, enemy)
            case "inflict":
                inflict(move, enemy, self.seat)
            case "hunt":
                move.then(PickPrey(enemy.id, self.seat))
            case "daze":
                move.then(PickActionCard(victim, "exhausted", source))
            case "bleed" | "sicken":
                afflict(move, board.hero(victim), "bleeding" if entry == "bleed" else "sickened", source)
            case _ if may_set_off(move, enemy.card, f"bar/{self.index}"):
                move.then(Resolve(entry, source))
        check_goals(move)


class PickPrey(Question, frozen=True):
    enemy: int
    seat: int

    def ask(self, board: Dungeon) -> Decision:
        hunter = next(enemy for enemy in board.table.enemies if enemy.id == self.enemy)
        prey = heroes_meant(board, "most_wounded", Source("", self.seat))
        name, hero = enemy_name(board.pack, board.named(hunter)), board.pack.name(board.hero(self.seat).card)
        prompt = say("{enemy} hunts the most wounded hero, and there is a tie. Whom?", enemy=name)
        options = [hero_option(board, one) for one in prey]
        return Decision(
            self.seat, prompt, say("{hero} is settling a tie.", hero=hero), options, subject=enemy_subject(self.enemy)
        )

    def resolve(self, move: Move, answer: Answer) -> None:
        if enemy := move.board.enemy(self.enemy):
            engage(move, enemy, int(answer.choice))
            check_goals(move)


class EndEnemyActivation(Step, frozen=True):
    enemy: int

    def run(self, move: Move) -> None:
        table = move.board.table
        if enemy := move.board.enemy(self.enemy):
            enemy.exhausted = True
        pause(move, table.leader if table.active is None else table.active)
        table.active = None
