"""What an action is likely to come to, part by part."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..board import MOST_TOKENS
from ..content import effects as fx
from ..content.vocabulary import ActionKind
from ..rules.activation import start_action
from ..rules.attacking import attackable
from ..rules.modifiers import Pool, attack_of, banned_by, own_cards, pool_for, scenery
from ..rules.odds import attack_symbols, nemesis_symbol
from ..state import Enemy, Hero
from ..steps import Source
from .appraisal import Appraisal, cure_worth
from .outlook import Outlook
from .rolls import Odds, blow_odds, chance_of_at_least, critical_odds, defence_odds, mean, merged, success_odds
from .strikes import best_division, ranked, to_defeat
from .weights import WEIGHTS


@dataclass(slots=True)
class Plan:
    kind: ActionKind
    odds: Odds
    """Of its successes."""
    spent: int
    main: float = 0.0
    """The worth of the successes."""
    lines: float = 0.0
    """The worth of the card's other lines."""
    others: float = 0.0
    """The worth of what it sets off on other cards."""
    cost: float = 0.0
    """Of the black dice and the tokens."""
    needed: int = 0
    """The successes that finish the location, or defeat the target; 0 where nobody knows or it does not apply."""
    target: Enemy | None = None
    aided: Hero | None = None

    @property
    def worth(self) -> float:
        return self.main + self.lines + self.others - self.cost

    @property
    def chance(self) -> float:
        """Of the successes needed."""
        return chance_of_at_least(self.odds, self.needed) if self.needed else 0.0


def plan_for(outlook: Outlook, hero: Hero, kind: ActionKind) -> Plan:
    """Try an action out, and put everything back."""
    board, slot = outlook.board, hero.actions[kind]
    exhausted, conditions = slot.exhausted, list(hero.conditions)
    start_action(board, hero, kind)
    pool = pool_for(board, hero.seat, kind)
    tokens = slot.tokens * pool.may_spend * (kind != "aid")
    plan = plan_under_way(outlook, pool, tokens, before=True)
    if tokens and (not plan.main or plan.chance > 0.95 or (kind == "rest" and hero.wounds < mean(plan.odds))):
        # The tokens may be wasted.
        plan = max(plan_under_way(outlook, pool, 0, before=True), plan, key=lambda one: one.worth)
    slot.exhausted, hero.conditions, board.table.action = exhausted, conditions, None
    return plan


def plan_under_way(outlook: Outlook, pool: Pool, spent: int, before: bool = False) -> Plan:
    """For the action on the table. `before` says that its first lines are still to come."""
    board, it = outlook.board, Appraisal(outlook)
    action, white = board.action, board.pack.dice.white
    hero, source = board.hero(action.seat), Source(action.card, action.seat)
    card, picked = board.action_card(hero, action.kind), (action.targets, action.aided)
    pool, opening = _opened(it, pool, card.before if before else (), source)
    plan = Plan(action.kind, success_odds(white, pool.white, pool.successes + spent), spent)
    plan.cost = spent * keeping_price(outlook, hero, action.kind) + _black_dice(it, hero, pool)
    it.roll |= {"successes": plan.odds, "criticals": critical_odds(white, pool.white)}
    _SUCCESSES[action.kind](it, hero, pool, plan)
    plan.lines = opening + it.worth(card.after, source)
    plan.others += it.triggered(own_cards(board, hero, action.kind) + scenery(board), "after_action", hero.seat)
    action.targets, action.aided = picked
    return plan


def keeping_price(outlook: Outlook, hero: Hero, kind: ActionKind) -> float:
    """What a token is worth if it stays on its card."""
    chances_left = min(1.0, outlook.aims.rounds_left / 2, hero.health_left / 4)
    return WEIGHTS.keep * outlook.success_price(hero, kind) * chances_left + 0.01


def aid_worth(it: Appraisal, friend: Hero, odds: Odds) -> tuple[float, float]:
    """The tokens for this hero, and the lines of the card that speak of them."""
    action = it.board.action
    card, source = it.board.action_card(it.board.hero(action.seat), "aid"), Source(action.card, action.seat)
    lines = [line for line in card.before + card.after if isinstance(line, fx.HeroEffect) and line.hero == "aided"]
    # Tokens are best with somebody who acts soon, above all in a fight.
    fights = friend.actions["attack"].tokens < MOST_TOKENS and bool(it.board.engaged(friend.seat))
    soon = 0.9 + 0.1 * (friend.seat in it.board.table.turns) + 0.15 * fights
    tokens = it.outlook.tokens_worth(friend, mean(odds))
    return tokens * soon, sum(it.on_hero(line, source, friend) for line in lines)


def _opened(it: Appraisal, pool: Pool, lines: fx.Effects, source: Source) -> tuple[Pool, float]:
    """The roll as the lines before it leave it, and what else they are worth."""
    worth = 0.0
    for line in lines:
        if isinstance(line, fx.Boost) and line.hero == "you":
            dice, successes, defence = (int(it.amount(n, source)) for n in (line.dice, line.successes, line.defence))
            pool = replace(
                pool, white=pool.white + dice, successes=pool.successes + successes, defence=pool.defence + defence
            )
            continue
        worth += it.worth((line,), source)
        if isinstance(line, fx.ToShadows | fx.ExhaustEnemy | fx.Banish) and line.enemy in ("each_engaged", "each"):
            pool = replace(pool, black=0)
    return pool, worth


def _black_dice(it: Appraisal, hero: Hero, pool: Pool) -> float:
    board, dice = it.board, it.board.pack.dice
    ready = [enemy for enemy in board.engaged(hero.seat) if not enemy.exhausted] if pool.black else []
    attacks = tuple(sorted((attack_of(board, enemy) for enemy in ready), reverse=True))
    defence = defence_odds(dice.white, pool.white, pool.defence)
    if not ready:
        it.roll |= {"defence": defence, "suffered": ((0, 1.0),)}
        return 0.0
    blows = blow_odds(attacks, attack_symbols(dice.black, len(ready)), defence)
    it.roll["suffered"] = merged((max(0, wounds), chance) for wounds, chance in blows)
    it.roll["defence"] = merged((max(0, -wounds), chance) for wounds, chance in blows)
    cost = sum(it.outlook.health.pain(hero, wounds) * chance for wounds, chance in it.roll["suffered"])
    return cost - nemesis_symbol(dice.black, len(ready)) * _stirring(it, hero)


def _stirring(it: Appraisal, hero: Hero) -> float:
    """What a nemesis symbol would set off."""
    if it.board.tutorial:
        return 0.0
    usual, cards = it.outlook.usual, it.board.pack.cards
    return sum(
        usual.triggered(cards[one.card].triggers, "nemesis_symbol") for one in it.board.table.enemies if one.card
    )


def _attack(it: Appraisal, hero: Hero, pool: Pool, plan: Plan) -> None:
    board = it.board
    entries = ranked(it, board.targets or attackable(board, hero.seat), plan.odds, pool.pierce)[: pool.targets]
    if not entries:
        return
    table = best_division([payoffs for _, payoffs in entries])
    plan.main = sum(table[successes] * chance for successes, chance in plan.odds)
    plan.target, needed = entries[0][0], 0
    plan.needed = to_defeat(it, plan.target, pool.pierce) if plan.target.card else 0
    for enemy, _ in entries:
        needed += to_defeat(it, enemy, pool.pierce)
        it.survival[enemy.id] = 1 - chance_of_at_least(plan.odds, needed)
    spared = it.survival[plan.target.id]
    it.roll["kills"] = ((0, spared), (1, 1 - spared))
    board.action.targets = [enemy.id for enemy, _ in entries]


def _explore(it: Appraisal, hero: Hero, pool: Pool, plan: Plan) -> None:
    board = it.board
    plan.others = it.discovery()
    if board.location and not board.explored and not banned_by(board, hero.seat, "progress"):
        plan.needed = board.location.explore - board.table.progress
        # Short of finishing, every point is worth the same.
        each = it.progress(1, hero.seat) if plan.needed > 1 else 0.0
        short = sum(successes * chance for successes, chance in plan.odds if successes < plan.needed)
        plan.main = each * short + (plan.chance * it.progress(plan.needed, hero.seat) if plan.chance else 0.0)


def _rest(it: Appraisal, hero: Hero, pool: Pool, plan: Plan) -> None:
    plan.others = cure_worth(it.outlook, hero)
    if hero.wounds and not banned_by(it.board, hero.seat, "heal"):
        plan.main = sum(it.outlook.health.relief(hero, successes) * chance for successes, chance in plan.odds)


def _aid(it: Appraisal, hero: Hero, pool: Pool, plan: Plan) -> None:
    action = it.board.action
    friends = [one for one in it.board.standing() if one is not hero and action.aided in (None, one.seat)]
    if friends:
        worths = {friend.seat: aid_worth(it, friend, plan.odds) for friend in friends}
        action.aided = max(worths, key=lambda seat: sum(worths[seat]))
        plan.aided, plan.main = it.board.hero(action.aided), worths[action.aided][0]


_SUCCESSES: dict[ActionKind, Callable[[Appraisal, Hero, Pool, Plan], None]] = {
    "attack": _attack,
    "explore": _explore,
    "rest": _rest,
    "aid": _aid,
}
