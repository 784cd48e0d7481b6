"""The smart bot: one way of answering for each question that the rules ask."""

from app.kernel.chance import Chance
from app.kernel.decisions import Answer, Decision
from app.kernel.game import Advice
from app.kernel.words import Words, say

from ..content.cards import Pack
from ..rules.announcing import ChooseTarget
from ..rules.checks import DestroySurplus
from ..rules.combat import ChooseDefender, ChooseProtector
from ..rules.damage import UseArmour
from ..rules.dealing import ChooseOrder, KeepHand
from ..rules.priority import Priority
from ..rules.resolving import ChooseRecovered
from ..rules.resources import PlaceResource
from ..rules.zones import DiscardCard
from ..steps import NONE
from ..view import View
from .appraisal import best_aimed
from .fighting import best_attack, fight_gain, pending_fight
from .outlook import Outlook, card_worth
from .planning import keeping_worth, with_priority


def smart_bot(pack: Pack, view: View, decision: Decision, chance: Chance) -> Advice:
    choice, reason = _choose(Outlook(pack, view, decision.seat), decision) or (
        chance.pick(decision.options).id,
        say("One is as good as another."),
    )
    return Advice(Answer((choice,)), reason)


def _choose(outlook: Outlook, decision: Decision) -> tuple[str, Words] | None:
    ids, pieces = [option.id for option in decision.options], outlook.table.pieces
    match decision.question:
        case ChooseOrder():
            return "first", say("Whoever starts is a resource ahead.")
        case KeepHand():
            return _opening(outlook)
        case Priority():
            return with_priority(outlook)
        case ChooseTarget(link=link):
            target = best_aimed(outlook, link)[1].targets[len(link.targets)]
            return (str(target.id), say("It does most good there.")) if target else None
        case ChooseDefender(proposal=proposal):
            return str(best_attack(outlook, pieces[proposal.source.id])[1].id), say("That is the best exchange.")
        case ChooseProtector():
            return _protector(outlook, ids)
        case UseArmour(packet=packet):
            return _armour(outlook, ids, packet.amount), say("Armour that fits the blow wastes least.")
    return _choose_card(outlook, decision)


def _choose_card(outlook: Outlook, decision: Decision) -> tuple[str, Words] | None:
    ids, pieces = [option.id for option in decision.options], outlook.table.pieces
    match decision.question:
        case PlaceResource() | DiscardCard():
            return min(ids, key=lambda card: keeping_worth(outlook, card)), say("This card is missed least.")
        case DestroySurplus():
            return min(ids, key=lambda id: outlook.worth(pieces[int(id)])), say("This card is missed least.")
        case ChooseRecovered():
            return max(ids, key=lambda card: card_worth(outlook.pack.cards[card])), say("It is the strongest there.")
    return None


def _protector(outlook: Outlook, ids: list[str]) -> tuple[str, Words] | None:
    fight = pending_fight(outlook)
    if fight is None:
        return None
    attacker, defender = fight
    met = {id: defender if id == NONE else outlook.table.pieces[int(id)] for id in reversed(ids)}
    choice = min(met, key=lambda id: fight_gain(outlook, attacker, met[id]))
    if choice == NONE:
        return choice, say("Protecting would cost more than it saves.")
    return choice, say("It comes out of this combat better than {card}.", card=outlook.board.name(defender.id))


def _armour(outlook: Outlook, ids: list[str], amount: int) -> str:
    defence = {id: outlook.pack.armour[outlook.table.pieces[int(id)].card].defence for id in ids if id != NONE}
    return min(defence, key=lambda id: abs(defence[id] - amount))


def _opening(outlook: Outlook) -> tuple[str, Words]:
    pack = outlook.pack
    early = sum(
        card not in pack.quests and card not in pack.abilities and pack.costs[card] <= 3 for card in outlook.hand
    )
    if early:
        return "keep", say("This hand has something to play early.")
    return "redraw", say("This hand has nothing to play early.")
