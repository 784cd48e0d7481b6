"""Advice during a hero's activation: the action, gear, targets, aid and tokens."""

from app.kernel.decisions import Answer, Decision
from app.kernel.game import Advice
from app.kernel.words import say

from ..content.effects import RestoreGear
from ..content.walking import parts_of
from ..rules.activation import PickAction, PickAided, SpendTokens
from ..rules.attacking import DivideWounds, PickTargets
from ..rules.modifiers import pool_for
from ..state import Hero
from ..steps import Source
from .appraisal import Appraisal
from .cycle import aftermath
from .outlook import Outlook
from .picking import advise, best
from .plans import aid_worth, plan_for, plan_under_way
from .reasons import foe_name, hero_name, percent, why_action, why_target
from .rolls import Odds, chance_of_at_least, success_odds
from .strikes import best_division, payoffs, ranked, to_defeat
from .weights import WEIGHTS


def pick_action(outlook: Outlook, question: PickAction, decision: Decision) -> Advice:
    hero, ids = outlook.board.hero(question.seat), [option.id for option in decision.options]
    for id in ids:
        if id.startswith("use:") and (advice := _use_gear(outlook, hero, id)):
            return advice
    plans = {kind: plan_for(outlook, hero, kind) for kind in hero.actions if kind in ids}
    later = aftermath(outlook, hero, {kind: plan.main + plan.lines + plan.others for kind, plan in plans.items()})
    kind = max(plans, key=lambda kind: plans[kind].worth + later[kind])
    return advise(kind, why_action(outlook, hero, plans[kind], later[kind]))


def _use_gear(outlook: Outlook, hero: Hero, option: str) -> Advice | None:
    card = option.removeprefix("use:")
    gear = outlook.board.pack.gear[card]
    if _restores(outlook, card) and any(_restores(outlook, other) for other in hero.depleted):
        # Two pieces could restore each other for ever.
        return None
    worth = Appraisal(outlook).worth(gear.use, Source(card, hero.seat))
    usual = WEIGHTS.hoarding * max(3.0, outlook.usual.worth(gear.use))
    if worth >= usual:
        return advise(option, say("This is a good moment for “{gear}”, and it costs no action.", gear=gear.name))
    chances_left = min(1.0, outlook.aims.rounds_left / 6, (outlook.aims.rounds_left - outlook.aims.slack + 1) / 4)
    if worth > max(0.0, usual * chances_left * (0.3 if outlook.health.in_danger(hero) else 1)):
        return advise(option, say("There may not be a better moment for “{gear}”.", gear=gear.name))
    return None


def _restores(outlook: Outlook, card: str) -> bool:
    return any(isinstance(part, RestoreGear) for _, part in parts_of(outlook.board.pack.gear[card].use))


def _odds(outlook: Outlook) -> Odds:
    """Of the action on the table, without tokens."""
    board = outlook.board
    pool = pool_for(board, board.action.seat, board.action.kind)
    return success_odds(board.pack.dice.white, pool.white, pool.successes)


def pick_aided(outlook: Outlook, question: PickAided, decision: Decision) -> Advice:
    board, it, odds = outlook.board, Appraisal(outlook), _odds(outlook)
    worths = {option.id: aid_worth(it, board.hero(int(option.id)), odds) for option in decision.options}
    choice = best(decision, lambda id: sum(worths[id]))
    name = hero_name(board, board.hero(int(choice)))
    if worths[choice][1] > min(lines for _, lines in worths.values()):
        return advise(choice, say("{hero} gains the most from this card's effect.", hero=name))
    return advise(choice, say("Nobody can make better use of the tokens than {hero}.", hero=name))


def pick_targets(outlook: Outlook, question: PickTargets, decision: Decision) -> Advice:
    board, it = outlook.board, Appraisal(outlook)
    pool = pool_for(board, board.action.seat, "attack")
    tokens = board.hero(board.action.seat).actions["attack"].tokens * pool.may_spend
    odds = success_odds(board.pack.dice.white, pool.white, pool.successes + tokens)
    enemies = [enemy for option in decision.options if (enemy := board.enemy(int(option.id)))]
    chosen = [enemy for enemy, _ in ranked(it, enemies, odds, pool.pierce)][: decision.max]
    chance = chance_of_at_least(odds, to_defeat(it, chosen[0], pool.pierce)) if chosen[0].card else 0.0
    return Advice(Answer(tuple(str(enemy.id) for enemy in chosen)), why_target(outlook, chosen[0], chance, tokens))


def spend_tokens(outlook: Outlook, question: SpendTokens, decision: Decision) -> Advice:
    board = outlook.board
    pool = pool_for(board, board.action.seat, board.action.kind)
    plans = {option.id: plan_under_way(outlook, pool, int(option.id)) for option in decision.options}
    choice = best(decision, lambda id: plans[id].worth)
    if choice == "0":
        return advise(choice, say("The tokens are likely to be worth more another time."))
    before, after = percent(plans["0"].chance), percent(plans[choice].chance)
    if after < before + 10:
        return advise(choice, say("Sure successes are worth at least as much now as later."))
    if target := plans[choice].target:
        name = foe_name(board, target)
        reason = say(
            "The chance of defeating {enemy} rises from {before}% to {after}%.", enemy=name, before=before, after=after
        )
    else:
        reason = say(
            "The chance of finishing the location rises from {before}% to {after}%.", before=before, after=after
        )
    return advise(choice, reason)


def divide(outlook: Outlook, question: DivideWounds, decision: Decision) -> Advice:
    board, it = outlook.board, Appraisal(outlook)
    left, pierce = board.action.successes - sum(question.shares), board.action.pierce
    enemy, *others = board.targets[len(question.shares) :]
    own = payoffs(it, enemy, pierce, left)
    rest = best_division([[0.0] * (left + 1), *(payoffs(it, other, pierce, left) for other in others)])
    # Of equal divisions, the one that wastes the least on this target.
    choice = best(decision, lambda id: own[int(id)] + rest[left - int(id)] - int(id) * 1e-6)
    name = foe_name(board, enemy)
    if enemy.card and int(choice) >= to_defeat(it, enemy, pierce):
        return advise(choice, say("That is enough to defeat {enemy}.", enemy=name))
    if choice == "0":
        return advise(choice, say("The wounds would do no more good on {enemy} than elsewhere.", enemy=name))
    return advise(choice, why_target(outlook, enemy, 0.0))
