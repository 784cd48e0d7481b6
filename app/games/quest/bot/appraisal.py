"""What effects are worth here and now."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from ..board import MOST_ENGAGED
from ..content import effects as fx
from ..content.vocabulary import Amount, AtLeast, AtMost, Checks, Measure, Moment, Per
from ..rules.action_cards import changeable
from ..rules.measures import amount_of, holds
from ..rules.modifiers import banned_by, scenery
from ..rules.resolving import touched_by
from ..rules.targets import enemies_meant, heroes_meant, means_all
from ..rules.wounds import AILMENTS
from ..state import Enemy, Hero
from ..steps import Source
from .aims import counter_swing
from .kit import USUAL_GEAR, gain_from_unseen, gear_worth
from .outlook import Outlook
from .rolls import Odds, chance_of_at_least, per_die, success_odds
from .weights import ROUNDS, WEIGHTS


class Appraisal:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.board = outlook, outlook.board
        self.roll: dict[Measure, Odds] = {}
        """What an action that is not yet rolled may come to."""
        self.survival: dict[int, float] = {}
        """The chance that each of its targets outlives it."""
        self._finishing = False

    def worth(self, effects: Iterable[fx.Effect], source: Source) -> float:
        return sum(self._one(effect, source) for effect in effects)

    def triggered(self, cards: Iterable[str], moment: Moment, seat: int, enemy: int | None = None) -> float:
        action, worth = self.board.table.action, 0.0
        for card in cards:
            for trigger in self.board.pack.cards[card].triggers:
                if trigger.at == moment and trigger.action in (None, action and action.kind):
                    source = Source(card, seat, enemy)
                    if chance := self.chance(trigger.when, source):
                        worth += chance * self.worth(trigger.effects, source)
        return worth

    def chance(self, checks: Checks, source: Source) -> float:
        chance = 1.0
        for check in checks:
            if isinstance(check, AtLeast | AtMost) and check.of in self.roll:
                odds, n = self.roll[check.of], self.board.sized(check.n)
                chance *= (
                    chance_of_at_least(odds, n) if isinstance(check, AtLeast) else 1 - chance_of_at_least(odds, n + 1)
                )
            elif not holds(self.board, (check,), source):
                return 0.0
        return chance

    def amount(self, amount: Amount, source: Source) -> float:
        if isinstance(amount, Per) and amount.per in self.roll:
            most = 99 if amount.most is None else amount.most
            return sum(min(amount.times * n, most) * chance for n, chance in self.roll[amount.per])
        return amount_of(self.board, amount, source)

    def on_hero(self, effect: fx.Effect, source: Source, hero: Hero) -> float:
        value = _ON_HEROES.get(type(effect))
        return value(self, effect, source, hero) if value else self._usually(effect, source)

    def on_enemy(self, effect: fx.Effect, source: Source, enemy: Enemy) -> float:
        value = _ON_ENEMIES.get(type(effect))
        worth = value(self, effect, source, enemy) if value else self._usually(effect, source)
        return worth * self.survival.get(enemy.id, 1.0)

    def progress(self, amount: float, seat: int) -> float:
        board, location = self.board, self.board.location
        if location is None:
            return 0.0
        before, needed = board.table.progress, location.explore
        after = max(0.0, before + amount)
        gained = min(after, needed) - min(before, needed)
        if not gained:
            return 0.0
        price, prize = self.outlook.aims.progress, self._prize(seat)
        finished = (after >= needed) - (before >= needed)
        finish = price * (WEIGHTS.finish + WEIGHTS.last_call * (not board.table.turns))
        return gained * (price + 0.7 * prize / needed) + finished * (finish + 0.3 * prize)

    def discovery(self) -> float:
        """An unseen exploration card. What is left in the deck can be told from the discards."""
        board, toll = self.board, self.outlook.aims.toll
        own = board.quest.add_exploration if board.table.quest else ()
        if not own and not toll:
            return WEIGHTS.discovery
        seen, deck, worth = Counter(board.table.exploration_discards), 0, 0.0
        for id, card in board.pack.exploration.items():
            if id in own or not card.quest_only:
                left = max(0, card.copies - seen[id])
                deck += left
                if id in own:
                    worth += left * self.outlook.usual.worth(card.effects)
                elif toll and any(isinstance(effect, fx.Spawn) for effect in card.effects):
                    worth -= left * toll * (1 + WEIGHTS.lifetime)
        return WEIGHTS.discovery + worth / max(deck, 1)

    def _prize(self, seat: int) -> float:
        """What finishing the location sets off."""
        if self.board.table.was_explored or self._finishing:
            return 0.0
        # The prize may itself be progress.
        self._finishing = True
        prize = self.triggered(scenery(self.board), "explored", seat)
        self._finishing = False
        return prize

    def _usually(self, effect: fx.Effect, source: Source) -> float:
        return self.outlook.usual.worth((effect,)) if touched_by(self.board, effect, source) else 0.0

    def _one(self, effect: fx.Effect, source: Source) -> float:
        if isinstance(effect, fx.HeroEffect):
            worths = [self.on_hero(effect, source, hero) for hero in heroes_meant(self.board, effect.hero, source)]
            return sum(worths) if means_all(effect.hero) else max(worths, default=0.0)
        if isinstance(effect, fx.EnemyEffect):
            worths = [self.on_enemy(effect, source, foe) for foe in enemies_meant(self.board, effect.enemy, source)]
            return sum(worths) if means_all(effect.enemy) else max(worths, default=0.0)
        value = _ON_THE_TABLE.get(type(effect))
        return value(self, effect, source) if value else self._usually(effect, source)


def _heal(it: Appraisal, effect: fx.Heal, source: Source, hero: Hero) -> float:
    if not hero.wounds or banned_by(it.board, hero.seat, "heal"):
        return 0.0
    return it.outlook.health.relief(hero, it.amount(effect.amount, source))


def _become(it: Appraisal, effect: fx.Become, source: Source, hero: Hero) -> float:
    return 0.0 if effect.condition in hero.conditions else it.outlook.usual.worth((fx.Become("you", effect.condition),))


def cure_worth(outlook: Outlook, hero: Hero) -> float:
    bleeding = "bleeding" in hero.conditions
    ailments = sum(condition in hero.conditions for condition in AILMENTS)
    return WEIGHTS.ailment * ailments + bleeding * max(0.0, outlook.health.price(hero.seat) - 1)


def _boost(it: Appraisal, effect: fx.Boost, source: Source, hero: Hero) -> float:
    successes = per_die(it.board.pack.dice.white) * it.amount(effect.dice, source) + it.amount(effect.successes, source)
    shields = min(it.amount(effect.defence, source), it.outlook.health.incoming[hero.seat] / 2)
    return WEIGHTS.trick * successes + shields * it.outlook.health.price(hero.seat) / 2


def _exhaust(it: Appraisal, effect: fx.ExhaustAction, source: Source, hero: Hero) -> float:
    cards = changeable(it.board, hero, "exhausted")
    return -min((0.3 + max(0.0, it.outlook.prospect(hero, kind) - 3) for kind in cards), default=0.0)


def _ready(it: Appraisal, effect: fx.ReadyAction, source: Source, hero: Hero) -> float:
    cards = changeable(it.board, hero, "readied")
    return max((0.3 + max(0.0, it.outlook.prospect(hero, kind) - 3) for kind in cards), default=0.0)


def _find(it: Appraisal, effect: fx.Treasure | fx.Grant, source: Source, hero: Hero) -> float:
    if not touched_by(it.board, effect, source):
        return 0.0
    worth = USUAL_GEAR * (1.5 if isinstance(effect, fx.Grant) else 1.0)
    return gain_from_unseen(it.board, hero, worth) * _gear_counts(it)


def _lose_gear(it: Appraisal, effect: fx.LoseGear, source: Source, hero: Hero) -> float:
    worths = [gear_worth(it.board, hero, card) for card in hero.gear if card not in hero.depleted]
    return -min(worths, default=0.0) * _gear_counts(it)


def _gear_counts(it: Appraisal) -> float:
    return WEIGHTS.gear * (0.5 + it.outlook.aims.rounds_left / ROUNDS)


_ON_HEROES: dict[type, Callable[[Appraisal, Any, Source, Hero], float]] = {
    fx.Wound: lambda it, effect, source, hero: -it.outlook.health.pain(hero, it.amount(effect.amount, source)),
    fx.Heal: _heal,
    fx.GainTokens: lambda it, effect, source, hero: it.outlook.tokens_worth(hero, it.amount(effect.amount, source)),
    fx.LoseTokens: lambda it, effect, source, hero: -WEIGHTS.token * min(hero.tokens, it.amount(effect.amount, source)),
    fx.Become: _become,
    fx.Cure: lambda it, _effect, _source, hero: cure_worth(it.outlook, hero),
    fx.Boost: _boost,
    fx.ExhaustAction: _exhaust,
    fx.ReadyAction: _ready,
    fx.Treasure: _find,
    fx.Grant: _find,
    fx.LoseGear: _lose_gear,
    fx.RestoreGear: lambda _it, _effect, _source, hero: 3.0 * bool(hero.depleted),
    fx.Train: lambda it, _effect, _source, hero: 6.0 * bool(changeable(it.board, hero, "trained")),
    fx.GainCapacity: lambda _it, _effect, _source, hero: 3.0 / max(1, 1 + hero.capacity - len(hero.gear)),
}


def _shift(it: Appraisal, enemy: Enemy, seat: int | None, exhausted: bool) -> float:
    foes = it.outlook.foes
    return 0.0 if enemy.in_lair else foes.burden(enemy) - foes.burden_if(enemy, seat, exhausted)


def _engage(it: Appraisal, effect: fx.Engage, source: Source, enemy: Enemy) -> float:
    board, foes = it.board, it.outlook.foes
    if enemy.seat == source.seat:
        return 0.0
    engaged = len(board.engaged(source.seat))
    if engaged >= MOST_ENGAGED:
        return -it.outlook.health.pain(board.hero(source.seat), foes.attack(enemy))
    reach = 0.0
    if source.seat in board.table.turns or foes.comes_close(enemy):
        # It can be attacked, which matters most for one that would otherwise keep its distance.
        reach = 0.5 * (not engaged) + 2 * it.outlook.aims.quarry * foes.is_quarry(enemy) * enemy.in_shadows
        reach += foes.burden(enemy) / 4 * (enemy.in_shadows and not foes.comes_close(enemy))
    return reach + _shift(it, enemy, source.seat, enemy.exhausted)


def _repel(it: Appraisal, effect: fx.ToShadows, source: Source, enemy: Enemy) -> float:
    if enemy.in_shadows:
        return 0.0
    return _shift(it, enemy, None, enemy.exhausted) - 0.3 * (not it.outlook.foes.is_quarry(enemy))


def _strike(it: Appraisal, effect: fx.EnemyInflicts, source: Source, enemy: Enemy) -> float:
    victim = it.board.hero(source.seat if enemy.seat is None else enemy.seat)
    return -it.outlook.health.pain(victim, it.outlook.foes.attack(enemy))


def _mend(it: Appraisal, effect: fx.Mend, source: Source, enemy: Enemy) -> float:
    foes = it.outlook.foes
    return -min(enemy.wounds, it.amount(effect.amount, source)) * (1 + it.outlook.aims.quarry * foes.is_quarry(enemy))


_ON_ENEMIES: dict[type, Callable[[Appraisal, Any, Source, Enemy], float]] = {
    fx.Damage: lambda it, effect, source, enemy: it.outlook.foes.wounding(enemy, it.amount(effect.amount, source)),
    fx.Mend: _mend,
    fx.ExhaustEnemy: lambda it, _effect, _source, enemy: _shift(it, enemy, enemy.seat, exhausted=True),
    fx.ReadyEnemy: lambda it, _effect, _source, enemy: _shift(it, enemy, enemy.seat, exhausted=False),
    fx.Engage: _engage,
    fx.ToShadows: _repel,
    fx.TurnUp: lambda _it, _effect, _source, enemy: 0.1 * (enemy.card is None),
    fx.EnemyInflicts: _strike,
    fx.Banish: lambda it, _effect, _source, enemy: it.outlook.foes.burden(enemy) * (not it.board.is_nemesis(enemy)),
}


def _either(it: Appraisal, chance: float, effect: fx.If | fx.Trial, source: Source) -> float:
    then = chance * it.worth(effect.then, source) if chance > 0 else 0.0
    return then + ((1 - chance) * it.worth(effect.otherwise, source) if chance < 1 else 0.0)


def _trial(it: Appraisal, effect: fx.Trial, source: Source) -> float:
    odds = success_odds(it.board.pack.dice.white, effect.dice)
    return _either(it, chance_of_at_least(odds, effect.need), effect, source)


def _may(it: Appraisal, effect: fx.May, source: Source) -> float:
    payable = all(touched_by(it.board, price, source) for price in effect.effects if fx.is_harm(price))
    return max(0.0, it.worth(effect.effects, source)) if payable else 0.0


def _spawn(it: Appraisal, effect: fx.Spawn, source: Source) -> float:
    seat = source.seat if effect.where == "engaged" else None
    return -it.amount(effect.amount, source) * it.outlook.foes.newcomer(effect.card, seat)


def _count(it: Appraisal, effect: fx.CountUp | fx.CountDown, source: Source) -> float:
    change = it.amount(effect.amount, source) * (1 if isinstance(effect, fx.CountUp) else -1)
    return counter_swing(it.board, it.outlook.aims, change)


def _hasten(it: Appraisal, effect: fx.RaisePeril, source: Source) -> float:
    aims = it.outlook.aims
    return -aims.time * (1 if aims.rounds_left else 5) if touched_by(it.board, effect, source) else 0.0


_ON_THE_TABLE: dict[type, Callable[[Appraisal, Any, Source], float]] = {
    fx.If: lambda it, effect, source: _either(it, it.chance(effect.when, source), effect, source),
    fx.Trial: _trial,
    fx.May: _may,
    fx.Choose: lambda it, effect, source: max((it.worth(one.effects, source) for one in effect.branches), default=0.0),
    fx.EachHero: lambda it, effect, source: sum(
        it.worth(effect.effects, replace(source, seat=hero.seat)) for hero in it.board.standing()
    ),
    fx.Spawn: _spawn,
    fx.GainProgress: lambda it, effect, source: it.progress(it.amount(effect.amount, source), source.seat),
    fx.LoseProgress: lambda it, effect, source: it.progress(-it.amount(effect.amount, source), source.seat),
    fx.DrawExploration: lambda it, _effect, _source: it.discovery(),
    fx.CountUp: _count,
    fx.CountDown: _count,
    fx.RaisePeril: _hasten,
    fx.LowerPeril: lambda it, _effect, _source: it.outlook.aims.time * (it.board.table.peril > 0),
}
