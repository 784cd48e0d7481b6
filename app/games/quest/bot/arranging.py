"""Advice on a hero's own action cards: where tokens go, and which card to exhaust, ready or improve."""

from app.kernel.decisions import Decision
from app.kernel.game import Advice
from app.kernel.words import say

from ..content.vocabulary import ActionKind, action_kind
from ..rules.action_cards import PickActionCard
from ..rules.tokens import DropToken, PlaceTokens
from ..state import Hero
from ..text.names import ACTIONS
from .kit import gain_from_training
from .outlook import Outlook
from .picking import advise, best


def _token_worth(outlook: Outlook, hero: Hero, kind: ActionKind) -> float:
    # A token on Aid only turns into another token, later.
    return (
        outlook.success_price(hero, kind) * (0.8 if hero.actions[kind].exhausted else 1) * (0.3 if kind == "aid" else 1)
    )


def place_tokens(outlook: Outlook, question: PlaceTokens, decision: Decision) -> Advice:
    hero = outlook.board.hero(question.seat)
    choice = best(decision, lambda id: _token_worth(outlook, hero, action_kind(id.partition(":")[0])))
    action = ACTIONS[action_kind(choice.partition(":")[0])]
    return advise(choice, say("Sure successes are likely to do the most good on {action}.", action=action))


def drop_token(outlook: Outlook, question: DropToken, decision: Decision) -> Advice:
    hero = outlook.board.hero(question.seat)
    choice = best(decision, lambda id: -_token_worth(outlook, hero, action_kind(id)))
    return advise(choice, say("The token on {action} will be missed the least.", action=ACTIONS[action_kind(choice)]))


def pick_action_card(outlook: Outlook, question: PickActionCard, decision: Decision) -> Advice:
    hero = outlook.board.hero(question.seat)
    if question.change == "trained":
        choice = best(decision, lambda id: gain_from_training(outlook.board, hero, action_kind(id)))
        return advise(choice, say("This card gains the most, considering how often it is played."))
    sign = 1 if question.change == "readied" else -1

    def use(id: str) -> float:
        kind = action_kind(id)
        return sign * (outlook.prospect(hero, kind) + hero.actions[kind].tokens / 2)

    choice = best(decision, use)
    action = ACTIONS[action_kind(choice)]
    if question.change == "readied":
        return advise(choice, say("{action} is the most useful card to have back.", action=action))
    return advise(choice, say("{action} will be missed the least.", action=action))
