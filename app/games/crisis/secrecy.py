"""What no view shows: telling it for a replay, and changing it for the tests of secrecy."""

from app.kernel.chance import Chance
from app.kernel.events import Audience
from app.kernel.words import Words, join, say

from .deployment import leaders
from .squads import Muster
from .state import Plan
from .steps import Arena


def laid_open(board: Arena) -> list[Words]:
    return [
        say("Crises that stayed face down, from the top: {cards}.", cards=join(map(board.pack.name, deck[::-1]), ", "))
        for deck in board.secrets.crisis_decks
    ]


def redeal(board: Arena, audience: Audience, chance: Chance) -> None:
    secrets = board.secrets
    secrets.crisis_decks = [chance.shuffled(deck) for deck in secrets.crisis_decks]
    for seat, plan in secrets.plans.items():
        if seat in audience:
            continue
        if plan.roster:
            plan.roster = list(chance.pick(list(board.pack.rosters.values())).listed())
        if plan.leader is not None:
            plan.leader = chance.pick(leaders(board, seat)).id
        if plan.squad:
            secrets.plans[seat] = _another_squad(Muster.of(board, seat), plan, chance)


def _another_squad(muster: Muster, plan: Plan, chance: Chance) -> Plan:
    squad: list[str] = []
    while len(squad) < len(plan.squad) and (addable := muster.addable(squad)):
        squad.append(chance.pick(addable))
    return Plan(squad=squad, tactics=chance.shuffled(muster.tactics(None))[: len(plan.tactics)])
