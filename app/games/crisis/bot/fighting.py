"""What attacks, throws and pushes are worth."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.field import measuring
from app.games.field.sweeps import Flight, aims, beams
from app.games.field.things import Base
from app.kernel.decisions import Point

from ..content import vocabulary as fx
from ..content.profiles import Weapon
from ..rules.collisions import obstacles
from ..rules.dice import DODGED_DAMAGE
from ..rules.hurling import AimPiece
from ..rules.odds import attack_odds
from ..rules.shoving import AimShove
from ..state import Figure
from .outlook import Outlook
from .worth import DEFENCE_DIE, effect_worth, likelihood


@dataclass(frozen=True, slots=True)
class Blow:
    worth: float
    weapon: Weapon
    target: Figure
    """The most rewarding one, if there are several."""


def strike_worth(outlook: Outlook, attacker: Figure, weapon: Weapon, target: Figure, at: Point | None = None) -> float:
    """Of one attack on one target, before its cost."""
    odds, left = attack_odds(outlook.board, attacker, weapon, target, at), outlook.board.stamina_left(target)
    falls = odds.at_least(left)
    wounds = sum(odds.at_least(damage) - falls for damage in range(1, left))
    worth = falls * outlook.harm(target, left) + (outlook.harm(target, 1) * wounds if left > 1 else 0)
    for rule in weapon.attack.rules:
        worth += likelihood(rule) * sum(_rider_worth(outlook, effect, target, falls) for effect in rule.effects)
    return worth


def _rider_worth(outlook: Outlook, effect: fx.Effect, target: Figure, falls: float) -> float:
    """The odds already count what alters dice."""
    if not isinstance(effect, fx.Aimed):
        return 0
    if effect.to != "target":
        return effect_worth(effect)
    if isinstance(effect, fx.Inflict) and effect.condition in target.conditions:
        return 0
    if isinstance(effect, fx.Shove):
        if outlook.board.profile(target).size > effect.size or target.at is None:
            return 0
        dislodged = outlook.ground(target, target.at) * (0.7 if target.activated else 0.2)
        return (1 - falls) * (0.5 * effect_worth(effect) + dislodged)
    return (1 - falls) * effect_worth(effect)


def blows(outlook: Outlook, attacker: Figure, at: Point) -> Iterator[Blow]:
    """Every attack that a figure could pay for and make from a spot."""
    board, base = outlook.board, outlook.board.base(attacker).moved(at)
    weapons = [weapon for weapon in board.profile(attacker).weapons if weapon.attack.cost <= attacker.power]
    furthest = max((outlook.pack.reach(weapon.attack.range) for weapon in weapons), default=0)
    seen = [
        (enemy, other)
        for enemy in board.standing(1 - attacker.seat)
        if measuring.within(base, other := board.base(enemy), furthest) and board.attackable(base, enemy)
    ]
    for weapon in weapons if seen else ():
        far, price = outlook.pack.reach(weapon.attack.range), outlook.power_price(attacker, weapon.attack.cost)
        strikes = {
            other: Blow(strike_worth(outlook, attacker, weapon, enemy, at), weapon, enemy)
            for enemy, other in seen
            if measuring.within(base, other, far)
        }
        for group in _groups(outlook, base, weapon, list(strikes)):
            best = max((strikes[other] for other in group), key=lambda blow: blow.worth)
            yield Blow(sum(strikes[other].worth for other in group) - price, weapon, best.target)


def _groups(outlook: Outlook, base: Base, weapon: Weapon, targets: list[Base]) -> list[list[Base]]:
    """The sets of targets that one attack can hit."""
    if weapon.attack.shape == "single" or len(targets) < 2:
        return [[target] for target in targets]
    if weapon.attack.shape == "area":
        return [targets]
    lines = beams(base, targets, outlook.pack.reach(weapon.attack.range), outlook.pack.reach(1))
    return [[target for target in targets if target.id in ids] for ids in lines]


def best_blow(outlook: Outlook, attacker: Figure, at: Point) -> Blow | None:
    return max(blows(outlook, attacker, at), key=lambda blow: blow.worth, default=None)


def dodge_worth(outlook: Outlook, figure: Figure) -> float:
    """To the bot, of something being thrown at a figure."""
    if not figure.standing:
        return 0
    damage = max(DODGED_DAMAGE - DEFENCE_DIE * outlook.board.profile(figure).defence.physical, 0.5)
    return -outlook.sign(figure) * (outlook.harm(figure, damage - 0.8) + outlook.harm(figure, damage + 0.8)) / 2


def crash_worth(outlook: Outlook, flight: Flight) -> float:
    """For what is hit. The thrower picks if there are several."""
    figures, pieces = obstacles(outlook.board, flight)
    return max([*(dodge_worth(outlook, figure) for figure in figures), *(0 for _ in pieces)], default=0)


def best_shove(outlook: Outlook, shove: AimShove) -> tuple[float, Point]:
    """Its worth, and where to aim."""
    board, figure = outlook.board, outlook.board.figures[shove.figure]
    base, far = board.base(figure), outlook.pack.stride(shove.effect.distance)
    before = outlook.footing(figure, base.at)

    def worth(aim: Point) -> float:
        flight = shove.flight(board, aim)
        gain = outlook.sign(figure) * (outlook.footing(figure, flight.end) - before)
        if shove.thrown and (flight.bases or flight.pieces):
            gain += crash_worth(outlook, flight) - outlook.sign(figure) * outlook.harm(figure, 1)
        return gain

    others = (board.base(one) for one in board.standing(1 - outlook.seat) if shove.thrown and one is not figure)
    wanted = [other.at for other in others if measuring.within(base, other, far)]
    if figure.seat == outlook.seat:
        wanted += [goal.at for goal in outlook.goals(figure)]
    return max((worth(aim), aim) for aim in aims(base.at, far, wanted, shove.fan(board)))


def best_hurl(outlook: Outlook, hurl: AimPiece) -> tuple[float, Point]:
    """The same for thrown terrain, which has to go somewhere."""
    board = outlook.board
    base, far = board.base(board.figures[hurl.thrower]), outlook.pack.stride(hurl.distance)
    near = [other.at for one in board.standing(1 - hurl.seat) if measuring.within(base, other := board.base(one), far)]
    best = max(((crash_worth(outlook, hurl.flight(board, aim)), aim) for aim in near), default=None)
    if best and best[0] > 0:
        return best
    return max((crash_worth(outlook, hurl.flight(board, aim)), aim) for aim in aims(base.at, far))
