"""The text of figures, weapons and scenarios, made from their data."""

from collections.abc import Iterator

from app.kernel.words import Sentence, Words, join, say, say_as, say_n

from ..content.cards import Pack, Trait, Weapon
from ..content.vocabulary import Award, Goal, Happening, Scenario, Side
from ..rules.clashes import AIM, BRUTAL_WIN, SCATTER
from ..state import Terms
from .names import DECIDERS, FEATS, SIDE_NAMES, signed

TRAITS: dict[Trait, Words] = {
    "scatter": say("Scatter: +{bonus} within half its range.", bonus=SCATTER),
    "piercing": say("Piercing: terrain gives no cover against it."),
    "sighted": say("Sighted: aiming gives +{bonus}.", bonus=2 * AIM),
    "brutal": say("Brutal: a win by {margin} puts the enemy out.", margin=BRUTAL_WIN),
}


def weapon_text(weapon: Weapon) -> list[Words]:
    text: list[Words] = [say("Range {cm} cm.", cm=weapon.range) if weapon.range else say("It does not shoot.")]
    if weapon.range and weapon.shot:
        text.append(say("{bonus} to shots.", bonus=signed(weapon.shot)))
    if weapon.melee:
        text.append(say("{bonus} in melee.", bonus=signed(weapon.melee)))
    return text + [TRAITS[trait] for trait in weapon.traits]


def figure_text(pack: Pack, id: str) -> list[Words]:
    """Without its three values and its cost."""
    profile = pack.figures[id]
    weapon = pack.weapons[profile.weapon]
    text: list[Words] = [join([Sentence(weapon.name, ":"), *weapon_text(weapon)], " ")]
    if level := profile.leader:
        text.append(say_n("Leader {n}: one more card in hand.", "Leader {n}: {n} more cards in hand.", level))
    return text


def scenario_text(pack: Pack, scenario: Scenario, terms: Terms) -> list[Words]:
    """How to win, and for how long you play."""
    text = [*map(_goal, scenario.goals), *(_award(award, terms) for award in scenario.scoring)]
    text += _of_time(scenario, terms)
    for relief in scenario.reinforcements:
        figures = join(pack.figures[kind].name for kind in relief.figures)
        text.append(
            _for(relief.side, say("Reinforcements in round {round}: {figures}.", round=relief.round, figures=figures))
        )
    text += map(_event, scenario.events)
    if scenario.tie_breaks:
        text.append(say("Ties go to: {steps}.", steps=join((DECIDERS[by] for by in scenario.tie_breaks), ", ")))
    return text


def _for(side: Side | None, text: Words) -> Words:
    return join([Sentence(SIDE_NAMES[side], ":"), text], " ") if side else text


def _goal(goal: Goal) -> Words:
    parts: list[Words] = [FEATS[goal.feat]]
    if goal.times > 1:
        parts.append(say_as("skirmish", "{times} times", times=goal.times))
    if goal.by_round:
        parts.append(say("by round {round}", round=goal.by_round))
    if goal.at_end:
        parts.append(say("when the last round ends"))
    if goal.side:
        return say("Victory for the {side}: {goal}.", side=SIDE_NAMES[goal.side], goal=join(parts, ", "))
    return say("Victory for whoever achieves this: {goal}.", goal=join(parts, ", "))


def _award(award: Award, terms: Terms) -> Words:
    feat: Words = FEATS[award.feat]
    points = award.points
    if award.prevented:
        feat = say("prevented: {feat}", feat=feat)
    elif award.feat == "leader_out":
        feat = say("{feat}, for each level", feat=feat)
    elif award.feat == "marker_held":
        feat, points = say("{feat}, each round", feat=feat), terms.marker_points or points
    return _for(award.side, say_n("{n} point: {feat}.", "{n} points: {feat}.", points, feat=feat))


def _of_time(scenario: Scenario, terms: Terms) -> Iterator[Words]:
    if terms.rounds:
        yield say_n("The game lasts {n} round.", "The game lasts {n} rounds.", terms.rounds)
    else:
        yield say_n(
            "The game stops after {n} idle round.", "The game stops after {n} idle rounds in a row.", terms.idle_rounds
        )
    if scenario.minutes:
        yield say("Agree to stop after {minutes} minutes.", minutes=scenario.minutes)
    if scenario.otherwise:
        yield _for(scenario.otherwise, say("You win when time runs out."))


def _event(event: Happening) -> Words:
    parts: list[Words] = [Sentence(say("Round {number}", number=event.round), ":"), event.name]
    if event.sight:
        parts.append(say("No shot carries beyond {cm} cm.", cm=event.sight))
    if event.cards:
        parts.append(say("Hands are {count} larger.", count=event.cards))
    return join(parts, " ")
