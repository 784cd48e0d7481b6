"""Advice on whether to leave an explored location."""

from app.kernel.decisions import Decision
from app.kernel.game import Advice
from app.kernel.words import say, say_n

from ..rules.travel import PickTravel, left_behind
from .outlook import Outlook
from .picking import advise
from .weights import WEIGHTS

USUAL_WELCOME = 3
"""The enemies that a new location brings."""


def pick_travel(outlook: Outlook, question: PickTravel, decision: Decision) -> Advice:
    board, aims = outlook.board, outlook.aims
    behind, standing = len(left_behind(board)), board.standing()
    if not aims.onward and behind <= USUAL_WELCOME:
        return advise("stay", say("The quest can be won here, and a new location would only bring more enemies."))
    worn = sum(hero.wounds for hero in standing) / sum(hero.health for hero in standing)
    pursuers = sum(not enemy.in_lair for enemy in board.table.enemies) - behind
    pressure = WEIGHTS.crowd * (pursuers - behind)
    if aims.slack >= 2 and worn + pressure >= WEIGHTS.breather:
        if pressure > worn:
            return advise("stay", say("There is time to deal with these enemies before meeting more."))
        return advise("stay", say("The party is hurt, and there is time to recover before meeting more enemies."))
    if behind:
        return advise(
            "travel",
            say_n(
                "Moving on shakes off {n} enemy in the shadows.",
                "Moving on shakes off {n} enemies in the shadows.",
                behind,
            ),
        )
    return advise("travel", say("The way to victory leads onwards, and waiting costs a round."))
