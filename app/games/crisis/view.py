"""What an audience knows: the table, and what its own seats have chosen in secret."""

from app.games.common.copying import copy_of
from app.kernel.chance import Chance
from app.kernel.events import Audience
from app.kernel.records import Value
from app.kernel.words import Words, join, say

from .board import Arena
from .rules.deployment import leaders
from .rules.squads import Muster
from .state import Plan, Table


class View(Value, frozen=True):
    table: Table
    plans: dict[int, Plan]
    """Of the audience's seats only."""


def view_of(board: Arena, audience: Audience) -> View:
    plans = {seat: board.secrets.plans.get(seat, Plan()) for seat in sorted(audience)}
    return copy_of(View(board.table, plans))


def secrets_told(board: Arena) -> list[Words]:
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
