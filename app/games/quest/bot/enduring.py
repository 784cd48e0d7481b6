"""Advice on what enemies do: who activates which, and ties."""

from app.kernel.decisions import Answer, Decision
from app.kernel.game import Advice
from app.kernel.words import say

from ..rules.black_dice import PickAttackers
from ..rules.enemy_phase import PickEnemy, PickPrey
from .outlook import Outlook
from .picking import advise, best
from .reasons import foe_name, hero_name


def pick_enemy(outlook: Outlook, question: PickEnemy, decision: Decision) -> Advice:
    board, foes = outlook.board, outlook.foes
    enemies = {str(enemy.id): enemy for enemy in board.table.enemies}
    name = hero_name(board, board.hero(question.seat))
    if enemies[decision.options[0].id].seat is not None:
        choice = best(decision, lambda id: -foes.attack(enemies[id]))
        return advise(choice, say("The weakest goes first, so that {hero} stays standing for longest.", hero=name))
    others = [outlook.health.price(hero.seat) for hero in board.standing() if hero.seat != question.seat]
    sturdy = outlook.health.price(question.seat) <= sum(others) / len(others) if others else False
    choice = best(decision, lambda id: foes.attack(enemies[id]) * (1 if sturdy else -1))
    enemy = foe_name(board, enemies[choice])
    if sturdy:
        return advise(choice, say("{hero} can take a blow, and spares the others {enemy}.", hero=name, enemy=enemy))
    return advise(
        choice, say("{hero} can ill afford a hard blow, and {enemy} looks the mildest.", hero=name, enemy=enemy)
    )


def pick_prey(outlook: Outlook, question: PickPrey, decision: Decision) -> Advice:
    board, hunter = outlook.board, outlook.board.enemy(question.enemy)
    blow = outlook.foes.attack(hunter) if hunter else 1
    choice = best(decision, lambda id: -outlook.health.pain(board.hero(int(id)), blow))
    return advise(choice, say("{hero} can best afford it.", hero=hero_name(board, board.hero(int(choice)))))


def pick_attackers(outlook: Outlook, question: PickAttackers, decision: Decision) -> Advice:
    board = outlook.board

    def side_effects(id: str) -> float:
        enemy = board.enemy(int(id))
        return outlook.usual.triggered(outlook.foes.card(enemy).triggers, "attacks") if enemy else 0.0

    mildest = sorted((option.id for option in decision.options), key=side_effects, reverse=True)[: decision.min]
    return Advice(
        Answer(tuple(mildest)), say("The wounds are the same either way, and this has the mildest side effects.")
    )
