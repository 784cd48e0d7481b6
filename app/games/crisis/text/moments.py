"""What is going on when a player is asked to react."""

from app.kernel.words import Words, say

from ..board import Board
from ..content.vocabulary import Moment

_ROLLED, _OVER = say("The dice are rolled."), say("The attack is over.")
_SITUATIONS: dict[Moment, Words] = {
    "power_phase": say("The round begins."),
    "cleanup": say("The round ends."),
    "activation_end": say("The activation ends."),
    "interaction": say("A character has interacted."),
    "fall": say("A character has fallen."),
    "attack_roll": _ROLLED,
    "defence_roll": _ROLLED,
    "their_attack_roll": _ROLLED,
    "their_defence_roll": _ROLLED,
    "after_attacking": _OVER,
    "after_attacked": _OVER,
}


def situation(board: Board, moment: Moment) -> Words:
    if moment in _SITUATIONS:
        return _SITUATIONS[moment]
    clash = board.table.attack
    assert clash, "The other moments are those of an attack."
    who = board.name(board.figures[clash.defender.figure])
    if clash.stage == "targeted":
        return say("{who} is being attacked.", who=who)
    return say("{who} is about to suffer {damage} damage.", who=who, damage=clash.damage)
