"""Whom to activate, and what to do next with them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from app.games.field.plane import distance
from app.kernel.words import Words, say

from ..content.vocabulary import Power
from ..rules.activation import END, users_of
from ..rules.cues import Cue
from ..rules.odds import attack_odds
from ..rules.timing import PASS
from ..state import Activation, Figure
from .fighting import Blow, best_blow, blows
from .going import SECOND_BLOW, activation_worth, best_trip, spot_worth
from .outlook import Outlook
from .powers import cue_worth
from .worth import CONDITION_HARM

WORTH_THE_BOTHER = 0.02
"""A power or a move that gains less than this is left alone."""
URGENT = 0.6
"""A character with less to gain by acting at once waits, if it may, to see where the enemy goes."""

PAYS_OFF = say("Right now this gains more than it costs.")


class Choice(NamedTuple):
    worth: float
    option: str
    reason: Words


def best_of(choices: Iterable[Choice]) -> Choice:
    return max(choices, key=lambda choice: choice.worth)


def pick_figure(outlook: Outlook, options: Sequence[str]) -> Choice:
    """Tactic cards wait for an activation, unless the squad has none left in this round."""
    ready = outlook.board.ready(outlook.seat)
    choices = [
        Choice(_urgency(outlook, figure), f"activate:{figure.id}", say("This character has the most to gain now."))
        for figure in ready
    ]
    if not ready:
        choices = [_card(outlook, option) for option in options if option != PASS]
    if PASS in options:
        choices.append(
            Choice(URGENT if ready else WORTH_THE_BOTHER, PASS, say("Waiting shows where the other side goes."))
        )
    return best_of(choices)


def _urgency(outlook: Outlook, figure: Figure) -> float:
    """Waiting can lose a token, a blow or the character itself. Ground is best taken last."""
    here, touch, stride = outlook.board.base(figure).at, outlook.touch(figure), outlook.stride(figure)
    reached = (goal for goal in outlook.goals(figure) if distance(here, goal.at) <= touch + 2 * stride)
    lying = [goal.taking for goal in reached if outlook.pack.crises[goal.token.crisis].scoring == "held"]
    blow = best_blow(outlook, figure, here)
    fight = (1 + SECOND_BLOW) * blow.worth if blow else 0
    return fight + outlook.danger(figure, here) + (0.5 * max(lying, default=0) if figure.power else 0)


def pick_action(outlook: Outlook, figure: Figure, activation: Activation, options: Sequence[str]) -> Choice:
    """What costs no action comes first, if it gains anything."""
    for goal in sorted(outlook.goals(figure), key=lambda goal: -goal.taking):
        if goal.taking and (option := f"interact:{goal.token.id}") in options:
            return Choice(
                goal.taking, option, say("{token} scores for us.", token=outlook.board.token_name(goal.token))
            )
    abilities = [
        _card(outlook, option) if option.startswith("tactic:") else _power(outlook, figure, option)
        for option in options
        if option.startswith(("tactic:", "power:"))
    ]
    free = [one for one in abilities if one.worth > WORTH_THE_BOTHER and not _takes_an_action(outlook, one.option)]
    if free:
        return best_of(free)
    here, left = outlook.board.base(figure).at, max(activation.actions - 1, 0)
    idle = Choice(spot_worth(outlook, figure, here, 0), END, say("Nothing more is to be gained."))
    if not activation.actions:
        return idle
    staying = [*_attacks(outlook, figure, options), *_shakes(figure, options)]
    staying += [one for one in abilities if _takes_an_action(outlook, one.option)]
    choices = [idle, *_moves(outlook, figure, options, left)]
    if staying and (best := best_of(staying)).worth > 0:
        choices.append(best._replace(worth=best.worth + activation_worth(outlook, figure, left)))
    return best_of(choices)


def _takes_an_action(outlook: Outlook, option: str) -> bool:
    kind, key = option.split(":")
    rule = outlook.pack.tactics[key] if kind == "tactic" else outlook.pack.abilities[key].rule
    return isinstance(rule, Power) and rule.use == "action"


def _power(outlook: Outlook, figure: Figure, option: str) -> Choice:
    return Choice(cue_worth(outlook, Cue(option.removeprefix("power:"), figure.id)), option, PAYS_OFF)


def _card(outlook: Outlook, option: str) -> Choice:
    return best_user(outlook, option.removeprefix("tactic:"))._replace(option=option)


def best_user(outlook: Outlook, card: str) -> Choice:
    key = outlook.pack.granted[card][0].key
    players = users_of(outlook.board, outlook.seat, card)
    return best_of(Choice(cue_worth(outlook, Cue(key, one.id)), str(one.id), PAYS_OFF) for one in players)


def _moves(outlook: Outlook, figure: Figure, options: Sequence[str], actions: int) -> Iterator[Choice]:
    for option in ("move", "climb"):
        reach = outlook.board.advance(figure, climbing=option == "climb") if option in options else None
        if reach and (trip := best_trip(outlook, figure, reach, actions)):
            yield Choice(trip.worth - WORTH_THE_BOTHER, option, trip.reason)


def _attacks(outlook: Outlook, figure: Figure, options: Sequence[str]) -> Iterator[Choice]:
    for blow in blows(outlook, figure, outlook.board.base(figure).at):
        option = f"attack:{blow.weapon.key}" + (f":{blow.target.id}" if blow.weapon.attack.shape == "single" else "")
        if option in options:
            yield Choice(blow.worth, option, _blow_reason(outlook, figure, blow))


def _blow_reason(outlook: Outlook, attacker: Figure, blow: Blow) -> Words:
    board = outlook.board
    falls = attack_odds(board, attacker, blow.weapon, blow.target).at_least(board.stamina_left(blow.target))
    if falls < 0.1:
        return say("Wearing down {enemy} gains the most.", enemy=board.name(blow.target))
    return say(
        "This fells {enemy} with a chance of {percent}%.", enemy=board.name(blow.target), percent=round(100 * falls)
    )


def _shakes(figure: Figure, options: Sequence[str]) -> Iterator[Choice]:
    for condition in figure.conditions:
        if (option := f"shake:{condition}") in options:
            yield Choice(
                CONDITION_HARM[condition], option, say("This condition does more harm than one action does good.")
            )
