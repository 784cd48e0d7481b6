"""Advice on taking, losing and restoring gear."""

from app.kernel.decisions import Decision
from app.kernel.game import Advice
from app.kernel.words import say

from ..rules.gear import Equip, PickOwnGear, PickTreasure
from .kit import gain_from, gain_from_unseen, gear_worth
from .outlook import Outlook
from .picking import advise, best
from .reasons import hero_name


def equip(outlook: Outlook, question: Equip, decision: Decision) -> Advice:
    board, hero = outlook.board, outlook.board.hero(question.seat)

    def gain(id: str) -> float:
        worths = [gear_worth(board, hero, card) for card in id.split(":")[1:]]
        return worths[0] - sum(worths[1:]) if worths else 1e-6

    choice, name = best(decision, gain), hero_name(board, hero)
    match [board.pack.name(card) for card in choice.split(":")[1:]]:
        case [new]:
            return advise(choice, say("{hero} has room for “{gear}”, and can put it to use.", hero=name, gear=new))
        case [new, old]:
            return advise(choice, say("“{gear}” will do more for {hero} than “{old}”.", gear=new, hero=name, old=old))
    return advise(choice, say("Nothing here would leave {hero} better equipped.", hero=name))


def pick_treasure(outlook: Outlook, question: PickTreasure, decision: Decision) -> Advice:
    board, hero = outlook.board, outlook.board.hero(question.seat)
    known = board.table.gear_discards
    choice = best(decision, lambda id: gain_from(board, hero, id) if id in known else gain_from_unseen(board, hero))
    if choice in known:
        name = hero_name(board, hero)
        return advise(
            choice, say("“{gear}” is the most promising for {hero}.", gear=board.pack.name(choice), hero=name)
        )
    return advise(choice, say("An unseen card is likely to be better than anything in the discards."))


def pick_own_gear(outlook: Outlook, question: PickOwnGear, decision: Decision) -> Advice:
    board, hero = outlook.board, outlook.board.hero(question.seat)
    if question.to == "discard":
        choice = best(decision, lambda id: -gear_worth(board, hero, id))
        return advise(choice, say("“{gear}” will be missed the least.", gear=board.pack.name(choice)))
    choice = best(decision, lambda id: gear_worth(board, hero, id))
    return advise(choice, say("“{gear}” is the most useful to have back.", gear=board.pack.name(choice)))
