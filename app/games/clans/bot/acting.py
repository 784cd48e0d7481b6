"""Weighing the actions of a turn."""

from dataclasses import dataclass

from app.kernel.words import Words, say

from ..rules.invading import landings
from ..rules.marching import MARCH_COST, destinations
from ..rules.upgrading import figure_of
from .fighting import after_the_call
from .outlook import Outlook
from .worth import quest_prize, upgrade_gain

_WORTHWHILE = 0.2
"""An action that gains less is not taken."""


@dataclass(frozen=True)
class Plan:
    option: str
    gain: float
    cost: int
    reason: Words


def best_action(outlook: Outlook, options: list[str]) -> Plan:
    plans = [_plan(outlook, option) for option in options]
    quests = sum(quest_prize(outlook.board.pack.quests[card]) for card in _quests_in_hand(outlook)) / 2
    free = sum(plan.gain for plan in plans if plan.option.startswith("pillage") and plan.gain > 0) + quests
    last_province = len(outlook.board.unpillaged) == 1

    def urgency(plan: Plan) -> float:
        # The last rage and the last province both end this clan's turns, so what is free comes before them.
        if plan.cost == outlook.clan.rage and free > _WORTHWHILE:
            return 0.01
        if last_province and plan.option.startswith("pillage") and quests:
            return 0.01
        return plan.gain / (1 + 0.5 * plan.cost)

    worthwhile = [plan for plan in plans if plan.gain > _WORTHWHILE]
    return max(worthwhile, key=urgency, default=plans[-1])


def best_landing(outlook: Outlook, figure: str, places: list[str]) -> tuple[float, str]:
    return max((outlook.landing_gain(figure, place), place) for place in places)


def best_march(outlook: Outlook, origin: str, figure: str) -> tuple[float, str]:
    """This figure alone, or with all who fit."""
    others = list(outlook.clan.forces[origin])
    others.remove(figure)
    marches = []
    for target in destinations(outlook.board, origin):
        marches.append((outlook.moving_gain([figure], origin, target), target))
        if following := others[: outlook.board.room(target) - 1]:
            marches.append((outlook.moving_gain([figure, *following], origin, target), target))
    return max(marches)


def _plan(outlook: Outlook, option: str) -> Plan:
    board, seat = outlook.board, outlook.seat
    match option.split(":"):
        case ["pillage", province]:
            return _pillage(outlook, option, province)
        case ["invade", figure]:
            gain, place = best_landing(outlook, figure, landings(board, seat, figure))
            return Plan(option, gain, board.invasion_cost(seat, figure), most_useful_in(outlook, place))
        case ["march", origin, figure]:
            gain, target = best_march(outlook, origin, figure)
            return Plan(option, gain - 0.5, MARCH_COST, most_useful_in(outlook, target))
        case ["upgrade", card]:
            gain, upgraded = upgrade_gain(board, seat, card), figure_of(board, card)
            if upgraded is not None and board.spare_horns(seat) > 0:
                gain += 1 if upgraded == card or upgraded in outlook.clan.reserve else 0
            return Plan(option, gain, board.upgrade_cost(seat, card), say("This upgrade gives the most for its rage."))
        case ["quest", _]:
            reason = say("A quest costs nothing, but needs a turn while there is rage left.")
            return Plan(option, 6 if len(board.unpillaged) <= len(board.seats) else 1.5, 0, reason)
    return Plan(option, 0, 0, say("Nothing that is left would gain anything."))


def most_useful_in(outlook: Outlook, place: str) -> Words:
    board = outlook.board
    provinces, name = board.map.shores.get(place, (place,)), board.map.names[place]
    if any(one in provinces for quest in outlook.quests for one in board.quest_provinces(quest)):
        return say("Strength in {place} counts for a quest.", place=name)
    if board.doomed in provinces:
        return say("Figures in {place} will drown, and earn glory.", place=name)
    return say("{place} has the best prospects.", place=name)


def _pillage(outlook: Outlook, option: str, province: str) -> Plan:
    board, seat = outlook.board, outlook.seat
    fight = after_the_call(outlook, province, seat, board.left_of(seat))
    prospect = fight.best()
    if not fight.rivals:
        return Plan(option, prospect.worth, 0, say("The reward is likely to come without a fight."))
    return Plan(option, prospect.worth, 0, odds_told(prospect.chance))


def odds_told(chance: float) -> Words:
    if chance < 0.35:
        return say("The battle is probably lost, and this makes the most of losing.")
    return say("This should win about {tenths} battles in 10.", tenths=round(10 * chance))


def _quests_in_hand(outlook: Outlook) -> list[str]:
    return [card for card in outlook.hand.cards if card in outlook.board.pack.quests]
