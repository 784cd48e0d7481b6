"""Which abilities a figure could use now, at what price, and whether they would do anything (X6, X8)."""

from collections import Counter
from collections.abc import Iterator

from app.games.field import measuring
from app.kernel.records import Value

from ..board import Board
from ..content import vocabulary as fx
from ..content.profiles import Ability
from ..content.vocabulary import AS_ATTACKER, OWN_ROLL, Face, Power, Rule
from ..state import MOST_POWER, Clash, Figure, Piece, Roll, Use
from .dice import by_need, misses, shows, successes


class Cue(Value, frozen=True):
    """An ability, the figure that it works for, and its target if it has one yet."""

    ability: str
    bearer: int
    target: int | None = None


def price(board: Board, figure: Figure, ability: Ability) -> int:
    rule = ability.rule
    if not isinstance(rule, Power) or not rule.optional:
        return 0
    return rule.cost + ("muddled" in figure.conditions and ability.card not in board.pack.tactics)


def use_of(board: Board, figure: Figure, ability: Ability) -> Use:
    leadership = ability.card in board.pack.characters and ability in board.pack.granted.get(ability.card, ())
    return Use(figure.seat, None if leadership else figure.id, ability.title)


def is_used_up(board: Board, figure: Figure, ability: Ability) -> bool:
    if not isinstance(ability.rule, Power) or ability.rule.once_a is None:
        return False
    used = board.table.used_this_turn if ability.rule.once_a == "turn" else board.table.used_this_round
    return use_of(board, figure, ability) in used


def tactics_for(board: Board, figure: Figure) -> Iterator[Ability]:
    if not board.is_grunt(figure):
        yield from (board.pack.granted[card][0] for card in board.table.sides[figure.seat].tactics)


def current_clash(board: Board) -> Clash | None:
    """A dodge may happen in the course of an attack, and is then the one that counts."""
    dodge = board.table.dodge
    return dodge if dodge and dodge.stage != "done" else board.table.attack


def rolls_of(clash: Clash, rule: Rule) -> tuple[Roll | None, Roll | None]:
    """The bearer's, and the other party's."""
    return (clash.attacker, clash.defender) if rule.when in AS_ATTACKER else (clash.defender, clash.attacker)


def needed_symbols(board: Board, clash: Clash) -> Counter[Face]:
    """As many of each as it takes to set off all the rules of the attack."""
    needed = Counter[Face]()
    if clash.weapon and clash.attacker:
        abilities = (*board.pack.weapons[clash.weapon].rules, *board.powers(board.figures[clash.attacker.figure]))
        for ability in abilities:
            if ability.rule.needs and ability.rule.when in AS_ATTACKER:
                needed |= Counter(ability.rule.needs)
    return needed


def gambles(board: Board, clash: Clash, roll: Roll) -> list[int]:
    """The successes that an attacker might reroll in the hope of a symbol that is missing."""
    needed = needed_symbols(board, clash)
    if roll is not clash.attacker or shows(roll.faces, needed.elements()):
        return []
    return by_need(roll, True, needed)[1]


def usable(board: Board, cue: Cue) -> bool:
    figure, ability = board.figures[cue.bearer], board.pack.abilities[cue.ability]
    rule = ability.rule
    if not figure.standing or not _suits_the_attack(board, rule):
        return False
    if isinstance(rule, Power):
        if price(board, figure, ability) > _spendable(board, figure) or is_used_up(board, figure, ability):
            return False
        if rule.target:
            return bool(choosable(board, cue))
    return _does_something(board, cue)


def choosable(board: Board, cue: Cue) -> list[Figure]:
    """The targets on whom a power would have some effect."""
    user, rule = board.figures[cue.bearer], board.pack.abilities[cue.ability].rule
    if not isinstance(rule, Power) or rule.target is None:
        return []
    friendly = rule.target.side == "ally"
    return [
        one
        for one in board.around(user, user.seat if friendly else 1 - user.seat, rule.target.range)
        if one is not user
        and _does_something(board, Cue(cue.ability, cue.bearer, one.id))
        and (friendly or board.sees(board.base(user), one))
    ]


def recipients(board: Board, cue: Cue, effect: fx.Aimed) -> list[Figure]:
    bearer = board.figures[cue.bearer]
    if effect.to in ("allies", "enemies"):
        seat = bearer.seat if effect.to == "allies" else 1 - bearer.seat
        found = board.around(bearer, seat, effect.range) if bearer.standing else []
    else:
        id = cue.bearer if effect.to == "self" else cue.target
        found = [board.figures[id]] if id is not None and board.figures[id].standing else []
    return [one for one in found if not isinstance(effect, fx.Shove) or board.profile(one).size <= effect.size]


def reached_by(board: Board, cue: Cue) -> list[int]:
    """The figures that any of its effects would reach."""
    aimed = (effect for effect in board.pack.abilities[cue.ability].rule.effects if isinstance(effect, fx.Aimed))
    return [one.id for effect in aimed for one in recipients(board, cue, effect)]


def throwable(board: Board, thrower: Figure, hurl: fx.Hurl) -> list[Piece]:
    base, far = board.base(thrower), board.pack.reach(hurl.range)
    return [
        piece
        for piece, shape in board.shapes()
        if shape.size <= hurl.size and measuring.within(base, shape, far) and board.interactive(piece)
    ]


def _spendable(board: Board, figure: Figure) -> int:
    """An attacker keeps back what the attack will cost."""
    clash = board.table.attack
    return figure.power - (clash.unpaid if clash and clash.attacker and clash.attacker.figure == figure.id else 0)


def _suits_the_attack(board: Board, rule: Rule) -> bool:
    if not (rule.needs or rule.if_damage or rule.element) or (clash := current_clash(board)) is None:
        return True
    element = board.pack.weapons[clash.weapon].attack.element if clash.weapon else "physical"
    return (
        rule.element in (None, element)
        and (not rule.if_damage or clash.damage > 0)
        and shows(clash.attacker.faces if clash.attacker else (), rule.needs)
    )


def _does_something(board: Board, cue: Cue) -> bool:
    rule = board.pack.abilities[cue.ability].rule
    return any(_works(board, cue, rule, effect) for effect in rule.effects)


def _works(board: Board, cue: Cue, rule: Rule, effect: fx.Effect) -> bool:
    bearer = board.figures[cue.bearer]
    match effect:
        case fx.Aimed():
            return any(_affects(board, effect, one) for one in recipients(board, cue, effect))
        case fx.Hurl():
            return bool(throwable(board, bearer, effect))
        case fx.ExtraAction():
            return board.active is bearer
        case fx.Transform():
            return board.room_to_transform(bearer) is not None
    clash = current_clash(board)
    return clash is not None and _alters(board, clash, rule, effect)


def _affects(board: Board, effect: fx.Aimed, figure: Figure) -> bool:
    match effect:
        case fx.Gain():
            return figure.power < MOST_POWER and not board.is_grunt(figure)
        case fx.Drain():
            return figure.power > 0
        case fx.Heal():
            return figure.damage > 0
        case fx.Inflict():
            return effect.condition not in figure.conditions
        case fx.Cure():
            return bool(figure.conditions)
    return True


def _alters(board: Board, clash: Clash, rule: Rule, effect: fx.Effect) -> bool:
    own, theirs = rolls_of(clash, rule)
    attacking = rule.when in AS_ATTACKER
    if own is None:
        return False
    match effect:
        case fx.Reroll() | fx.ChangeDie() if rule.when not in OWN_ROLL:
            if theirs is None or board.has(board.figures[theirs.figure], "unshakable"):
                return False
            return bool(successes(theirs, not attacking))
        case fx.Reroll() | fx.ChangeDie() if not attacking and _already_safe(board, clash):
            return False
        case fx.Reroll():
            return bool(misses(own, attacking) or gambles(board, clash, own))
        case fx.ChangeDie():
            return bool(misses(own, attacking))
        case fx.CountBlanks():
            return not own.blanks_count
        case fx.TakeCover():
            return not own.cover
        case fx.Soften():
            return clash.damage > (effect.damage == "half")
    return True


def _already_safe(board: Board, clash: Clash) -> bool:
    """Whether the defence holds, and neither the attacker nor the mission has anything with which to tip it."""
    if clash.attacker is None or clash.weapon is None:
        return False
    attacker = board.figures[clash.attacker.figure]
    abilities = (*board.pack.weapons[clash.weapon].rules, *board.powers(attacker), *tactics_for(board, attacker))
    holds = len(successes(clash.defender, False)) >= len(successes(clash.attacker, True))
    return (
        holds
        and not any(ability.rule.when == "their_defence_roll" for ability in abilities)
        and not any(one.rule.when in ("attack_roll", "their_defence_roll") for one in board.mission_rules(attacker))
    )
