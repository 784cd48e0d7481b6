"""What to do with priority."""

from dataclasses import dataclass
from itertools import combinations

from app.kernel.words import Words, say

from ..content.cards import Ability, Playable, Quest
from ..content.vocabulary import Cancel, Exhaust
from ..rules.actions import Action, all_actions, may_act_freely
from ..rules.prompts import PASS
from ..state import SEATS
from ..text.names import name_of
from .appraisal import best_aimed
from .fighting import best_attack, best_weapon
from .outlook import CARD, WIN, Outlook

_ENOUGH_RESOURCES = 7
_MOST_WEIGHED = 8
"""Purchases whose combinations are tried."""


@dataclass(frozen=True, slots=True)
class Purchase:
    option: str | None
    """None for keeping resources ready for the opponent's turn."""
    cost: int
    gain: float
    reason: Words


def with_priority(outlook: Outlook) -> tuple[str, Words]:
    board, seat = outlook.board, outlook.seat
    actions = all_actions(board, outlook.stats, seat, list(dict.fromkeys(outlook.hand)))
    if may_act_freely(board, seat):
        return _resource(outlook, actions) or _in_own_turn(outlook, actions)
    return _strike(outlook, actions) or _response(outlook, actions)


def _resource(outlook: Outlook, actions: list[Action]) -> tuple[str, Words] | None:
    for action in actions:
        if action.verb == "quest":
            return action.id, say("A quest is a resource that costs no card in the end.")
    owned = len(outlook.table.sides[outlook.seat].resources)
    dearest = max((outlook.pack.costs[card] for card in outlook.hand), default=0)
    wanted = owned < dearest or owned < min(_ENOUGH_RESOURCES, 2 + len(outlook.hand)) or len(outlook.hand) > 5
    if wanted and len(outlook.hand) > 1 and any(action.verb == "resource" for action in actions):
        return "resource", say("More resources pay for more each turn.")
    return None


def _in_own_turn(outlook: Outlook, actions: list[Action]) -> tuple[str, Words]:
    purchases = [_purchase(outlook, action) for action in actions if action.verb in ("play", "use")]
    purchases += [one for one in purchases if outlook.hand.count((one.option or "").removeprefix("play:")) > 1]
    attacks = [_attack(outlook, action) for action in actions if action.verb == "attack"]
    basket = _best_basket([*purchases, *attacks, *_reserves(outlook)], outlook.funds)
    # Cards come before attacks, since they may clear the way or strengthen the attackers.
    for one in sorted(basket, key=lambda one: one in attacks and one.gain < WIN / 2):
        if one.option:
            return one.option, one.reason
    return PASS, say("Nothing else is worth doing this turn.")


def _purchase(outlook: Outlook, action: Action) -> Purchase:
    """Its gain is net of what it uses up: a card, the hero's one power, or whatever is destroyed to pay."""
    card = outlook.pack.cards[action.source.card]
    gain, link = best_aimed(outlook, action.link(outlook.seat))
    if action.verb == "play":
        cost = outlook.pack.costs[action.source.card]
        gain -= 1.3 * CARD if isinstance(card, Ability) and (card.attach or not card.stays) else 0.5
    else:
        power = card.powers[action.power]
        cost = power.cost
        if action.source.id in SEATS:
            gain -= 1.5 * CARD
        elif not isinstance(card, Quest):
            piece = outlook.table.pieces[action.source.id]
            gain -= outlook.worth(piece) if power.sacrifice and not outlook.doomed(piece) else 0
            gain -= 0.4 * outlook.stats[piece.id].attack if power.exhaust else 0
    if gain > WIN / 2:
        reason = say("This wins the duel.")
    elif target := next(filter(None, link.targets), None):
        reason = say("It does most good aimed at {target}.", target=name_of(outlook.pack, target))
    else:
        reason = say("It is the best use of the resources at hand.")
    return Purchase(action.id, cost, gain, reason)


def _attack(outlook: Outlook, action: Action) -> Purchase:
    attacker = outlook.table.pieces[action.source.id]
    gain, defender = best_attack(outlook, attacker)
    weapon = best_weapon(outlook, outlook.seat) if attacker.id in SEATS else None
    cost = outlook.pack.weapons[weapon.card].strike_cost if weapon else 0
    return Purchase(action.id, cost, gain, say("An attack on {card} pays off.", card=outlook.board.name(defender.id)))


def _reserves(outlook: Outlook) -> list[Purchase]:
    """Reasons to leave resources ready: instants that only work as answers, and a weapon to strike back with."""
    reason, reserves = say("Resources are kept for the opponent's turn."), []
    for id in dict.fromkeys(outlook.hand):
        card = outlook.pack.cards[id]
        if (
            isinstance(card, Ability)
            and card.instant
            and any(isinstance(one, Cancel | Exhaust) for one in card.effects)
        ):
            reserves.append(Purchase(None, card.cost, 1.2, reason))
    weapon = best_weapon(outlook, outlook.seat)
    if weapon and outlook.board.allies(1 - outlook.seat):
        reserves.append(Purchase(None, outlook.pack.weapons[weapon.card].strike_cost, 0.8, reason))
    return reserves


def _best_basket(purchases: list[Purchase], funds: int) -> list[Purchase]:
    """The most gain that the resources buy, the best purchase first."""
    worthwhile = sorted((one for one in purchases if one.gain > 0), key=lambda one: -one.gain)
    priced = [one for one in worthwhile if 0 < one.cost <= funds][:_MOST_WEIGHED]
    baskets = (basket for size in range(min(funds, 4) + 1) for basket in combinations(priced, size))
    affordable = (basket for basket in baskets if sum(one.cost for one in basket) <= funds)
    best = max(affordable, key=lambda basket: sum(one.gain for one in basket))
    return [one for one in worthwhile if not one.cost or one in best]


def _strike(outlook: Outlook, actions: list[Action]) -> tuple[str, Words] | None:
    weapon = best_weapon(outlook, outlook.seat)
    for action in actions:
        if action.verb == "strike" and weapon and action.source.id == weapon.id:
            return action.id, say("Without a strike, the hero deals no damage.")
    return None


def _response(outlook: Outlook, actions: list[Action]) -> tuple[str, Words]:
    purchases = [_purchase(outlook, action) for action in actions if action.verb in ("play", "use")]
    best = max(purchases, key=lambda one: one.gain, default=None)
    # In the opponent's turn ready resources would go to waste. In the bot's own they have other uses.
    if best and best.option and best.gain > (0.5 * best.cost if outlook.table.active == outlook.seat else 0):
        return best.option, best.reason
    return PASS, say("No response is worth its card.")


def keeping_worth(outlook: Outlook, id: str) -> float:
    """How much a card in hand would be missed."""
    card = outlook.pack.cards[id]
    if not isinstance(card, Playable):
        return CARD
    soon = len(outlook.table.sides[outlook.seat].resources) + 2
    in_play = any(piece.card == id for piece in outlook.board.pieces(outlook.seat))
    worth = 2 + 0.4 * card.cost + (0.8 if id in outlook.pack.allies else 0) - 0.9 * max(0, card.cost - soon)
    spare = id not in outlook.pack.allies and id not in outlook.pack.abilities
    return worth - 0.5 * (outlook.hand.count(id) - 1) - (3 if in_play and (card.unique or spare) else 0)
