"""Which adviser answers which question."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from app.games.common.copying import copy_of
from app.kernel.chance import Chance
from app.kernel.decisions import Decision
from app.kernel.game import Advice
from app.kernel.words import say

from ..content.cards import Pack
from ..rules.action_cards import PickActionCard
from ..rules.activation import PickAction, PickAided, SpendTokens
from ..rules.attacking import DivideWounds, PickTargets
from ..rules.black_dice import PickAttackers
from ..rules.branching import OfferEffects, PickBranch
from ..rules.by_hand.adjusting import AdjustByHand
from ..rules.by_hand.lasting import BY_HAND, PickByHand
from ..rules.dealing import PickHero
from ..rules.ending import DeclareOutcome
from ..rules.enemy_phase import PickEnemy, PickPrey
from ..rules.gear import Equip, PickOwnGear, PickTreasure
from ..rules.resolving import PickAffected
from ..rules.supply import PickSupply
from ..rules.tokens import DropToken, PlaceTokens
from ..rules.trading import AcceptSwap, PickDeal, Trade
from ..rules.travel import PickTravel
from ..view import View
from . import acting, arranging, choosing, enduring, equipping, town, travelling, unreading
from .outlook import Outlook
from .picking import advise

ADVISERS: dict[type, Callable[[Outlook, Any, Decision], Advice]] = {
    PickAction: acting.pick_action,
    PickAided: acting.pick_aided,
    PickTargets: acting.pick_targets,
    SpendTokens: acting.spend_tokens,
    DivideWounds: acting.divide,
    PlaceTokens: arranging.place_tokens,
    DropToken: arranging.drop_token,
    PickActionCard: arranging.pick_action_card,
    OfferEffects: choosing.consider,
    PickBranch: choosing.pick_branch,
    PickAffected: choosing.pick_affected,
    PickEnemy: enduring.pick_enemy,
    PickPrey: enduring.pick_prey,
    PickAttackers: enduring.pick_attackers,
    PickTravel: travelling.pick_travel,
    Equip: equipping.equip,
    PickTreasure: equipping.pick_treasure,
    PickOwnGear: equipping.pick_own_gear,
    PickSupply: town.pick_supply,
    Trade: town.trade,
    PickDeal: town.pick_deal,
    AcceptSwap: town.accept_swap,
    AdjustByHand: unreading.adjust,
    PickByHand: unreading.pick_by_hand,
    DeclareOutcome: unreading.verdict,
}


def smart_bot(pack: Pack, view: View, decision: Decision, chance: Chance) -> Advice:
    question = decision.question
    if isinstance(question, PickHero):
        return advise(chance.pick(decision.options).id, say("Any hero will do. This one is picked at random."))
    if isinstance(question, PickAction | PickEnemy | PickTravel) and decision.options[-1].id == BY_HAND:
        decision = replace(decision, options=decision.options[:-1])
    # Actions are tried out on the table, and others may be reading the view.
    table = copy_of(view.table) if isinstance(question, PickAction | SpendTokens) else view.table
    return ADVISERS[type(question)](Outlook(pack, table), question, decision)
