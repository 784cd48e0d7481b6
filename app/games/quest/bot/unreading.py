"""Advice on cards that are resolved by hand, whose text the bot cannot read."""

from app.kernel.decisions import Decision
from app.kernel.game import Advice
from app.kernel.words import say

from ..rules.by_hand.adjusting import DONE, AdjustByHand
from ..rules.by_hand.lasting import PickByHand
from ..rules.ending import LONG_ENOUGH, DeclareOutcome
from .outlook import Outlook
from .picking import advise


def adjust(outlook: Outlook, question: AdjustByHand, decision: Decision) -> Advice:
    return advise(DONE, say("The bot cannot read this card, so it changes nothing. Do what the text says first."))


def pick_by_hand(outlook: Outlook, question: PickByHand, decision: Decision) -> Advice:
    return advise(decision.options[0].id, say("The bot cannot read these cards, so it applies none of them."))


def verdict(outlook: Outlook, question: DeclareOutcome, decision: Decision) -> Advice:
    if outlook.board.table.round >= LONG_ENOUGH and decision.options[-1].id == "lose":
        return advise("lose", say("The bot cannot judge this goal, and the quest has gone on for long enough."))
    return advise("on", say("The bot cannot judge this goal, so it plays on."))
