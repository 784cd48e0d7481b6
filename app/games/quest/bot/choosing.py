"""Advice on the choices that cards offer, and on whom an effect falls."""

from app.kernel.decisions import Decision
from app.kernel.game import Advice
from app.kernel.words import Words, say

from ..content import effects as fx
from ..rules.branching import OfferEffects, PickBranch
from ..rules.resolving import PickAffected, reader_for
from ..steps import Source
from ..text.effects import sentences
from .appraisal import Appraisal
from .outlook import Outlook
from .picking import advise, best
from .reasons import foe_name, hero_name


def _weightiest(it: Appraisal, effects: fx.Effects, source: Source, sign: int) -> Words:
    """The text of the best of these effects, or with a negative sign of the worst."""
    return sentences(reader_for(it.board), (max(effects, key=lambda effect: sign * it.worth((effect,), source)),))


def consider(outlook: Outlook, question: OfferEffects, decision: Decision) -> Advice:
    it, effects, source = Appraisal(outlook), question.effects, question.source
    worth = it.worth(effects, source)
    if worth > 0:
        return advise("yes", say("This makes it worth doing: {effect}", effect=_weightiest(it, effects, source, 1)))
    if worth < 0 and len(effects) > 1:
        return advise("no", say("The price is too high now: {effect}", effect=_weightiest(it, effects, source, -1)))
    return advise("no", say("It would not leave the party any better off."))


def pick_branch(outlook: Outlook, question: PickBranch, decision: Decision) -> Advice:
    it, source = Appraisal(outlook), question.source
    worths = {option.id: it.worth(question.branches[int(option.id)].effects, source) for option in decision.options}
    choice = best(decision, worths.__getitem__)
    if worths[choice] > 0:
        effect = _weightiest(it, question.branches[int(choice)].effects, source, 1)
        return advise(choice, say("This is worth the most now: {effect}", effect=effect))
    if worths[choice] < 0:
        return advise(choice, say("Every choice costs something, and this one costs the least."))
    return advise(choice, say("No other choice is worth its price now."))


def pick_affected(outlook: Outlook, question: PickAffected, decision: Decision) -> Advice:
    board, it, effect, source = outlook.board, Appraisal(outlook), question.effect, question.source
    if isinstance(effect, fx.HeroEffect):
        heroes = {option.id: board.hero(int(option.id)) for option in decision.options}
        worths = {id: it.on_hero(effect, source, hero) for id, hero in heroes.items()}
        choice = best(decision, worths.__getitem__)
        name = hero_name(board, heroes[choice])
        if worths[choice] > 0:
            return advise(choice, say("Nobody gains more from it than {hero}.", hero=name))
        return advise(choice, say("{hero} can best afford it.", hero=name))
    enemies = {str(enemy.id): enemy for enemy in board.table.enemies}
    worths = {option.id: it.on_enemy(effect, source, enemies[option.id]) for option in decision.options}
    choice = best(decision, worths.__getitem__)
    enemy, name = enemies[choice], foe_name(board, enemies[choice])
    if isinstance(effect, fx.Damage) and enemy.card and it.amount(effect.amount, source) >= outlook.foes.left(enemy):
        return advise(choice, say("That is enough to defeat {enemy}.", enemy=name))
    if worths[choice] > 0:
        return advise(choice, say("It helps the party most when used on {enemy}.", enemy=name))
    return advise(choice, say("It does the least harm when used on {enemy}.", enemy=name))
