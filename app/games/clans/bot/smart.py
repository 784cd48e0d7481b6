"""The answer to each question, with a reason."""

from app.kernel.chance import Chance
from app.kernel.decisions import Answer, Decision
from app.kernel.game import Advice
from app.kernel.words import Words, say

from ..content.cards import Pack
from ..content.vocabulary import STATS
from ..rules.battle import PickBattleCard
from ..rules.drafting import PickDraftCard, PickKeptCard
from ..rules.gains import PickStat
from ..rules.invading import PickLanding
from ..rules.marching import PickDestination, PickFollower
from ..rules.pillaging import AnswerCall
from ..rules.turns import PickAction
from ..rules.upgrading import PickReplacedUpgrade
from ..state import Battle
from ..steps import ALL, DONE, NONE, STAY
from ..view import View
from .acting import best_action, best_landing, best_march, most_useful_in, odds_told
from .fighting import after_the_call, as_it_stands
from .outlook import Outlook
from .worth import card_worth, step_worth, upgrade_worth


def smart_bot(pack: Pack, view: View, decision: Decision, chance: Chance) -> Advice:
    outlook, options = Outlook(pack, view, decision.seat), [option.id for option in decision.options]
    battle = view.table.battle
    match decision.question:
        case AnswerCall() if battle is not None:
            choice, reason = _answer_call(outlook, battle, options)
        case PickBattleCard() if battle is not None:
            choice, reason = _pick_battle_card(outlook, battle, options)
        case PickLanding() | PickDestination() | PickFollower() as question:
            choice, reason = _place(outlook, question, options)
        case PickAction():
            plan = best_action(outlook, options)
            choice, reason = plan.option, plan.reason
        case question:
            choice, reason = _pick_best(outlook, question, options)
    return Advice(Answer((choice,)), reason)


def _pick_best(outlook: Outlook, question: object, options: list[str]) -> tuple[str, Words]:
    board, seat = outlook.board, outlook.seat
    match question:
        case PickDraftCard() | PickKeptCard():
            held = outlook.hand.cards + outlook.hand.aside if isinstance(question, PickDraftCard) else []
            cards = [card for card in options if card != NONE]
            best = max(cards, key=lambda card: card_worth(board, seat, card, held))
            return best, say("This card promises the most glory.")
        case PickStat():
            stat = max((stat for stat in STATS if stat in options), key=lambda stat: step_worth(board, seat, stat))
            return stat, say("This step is worth the most, counting the glory at the end.")
        case PickReplacedUpgrade():
            return min(options, key=lambda card: upgrade_worth(board, card)), say("This upgrade will be missed least.")
    raise NotImplementedError(f"The bot does not know {question}.")


def _place(
    outlook: Outlook, question: PickLanding | PickDestination | PickFollower, options: list[str]
) -> tuple[str, Words]:
    if isinstance(question, PickFollower):
        behind = outlook.clan.forces[question.origin]
        groups = {option: behind if option == ALL else [option] for option in options if option != DONE}
        gain, choice = max((outlook.moving_gain(groups[one], question.origin, question.target), one) for one in groups)
        if gain > 0:
            return choice, most_useful_in(outlook, question.target)
        return DONE, say("The others are of more use where they are.")
    if isinstance(question, PickLanding):
        _, place = best_landing(outlook, question.figure, [place for place in options if place != STAY])
    else:
        _, place = best_march(outlook, question.origin, question.figure)
    return place, most_useful_in(outlook, place)


def _answer_call(outlook: Outlook, battle: Battle, options: list[str]) -> tuple[str, Words]:
    board, seat, province = outlook.board, outlook.seat, battle.province
    joined = after_the_call(outlook, province, battle.pillager, seat)
    prospect = joined.best()
    gain = prospect.worth - after_the_call(outlook, province, battle.pillager, seat, joining=False).best().worth

    def appeal(option: str) -> float:
        origin, figure = option.split(":")
        strength = board.strength(seat, figure)
        placed = prospect.chance * outlook.gain(province, strength, 1) + outlook.gain(origin, -strength, -1)
        return placed + gain * (0.7 + 0.1 * strength)

    choice = max((option for option in options if option != STAY), key=appeal)
    if appeal(choice) <= 0:
        return STAY, say("The others are of more use where they are.")
    return choice, odds_told(prospect.chance) if joined.rivals else most_useful_in(outlook, province)


def _pick_battle_card(outlook: Outlook, battle: Battle, options: list[str]) -> tuple[str, Words]:
    fight = as_it_stands(outlook, battle.province, battle.pillager)
    prospects = {card: fight.with_card(card) for card in options}
    card = max(options, key=lambda card: prospects[card].worth)
    return card, odds_told(prospects[card].chance)
