"""What using a power, a reaction or a tactic card gains right now."""

from math import comb

from msgspec.structs import replace

from app.games.field.reach import Placement

from ..content import vocabulary as fx
from ..rules.cues import Cue, choosable, current_clash, price, recipients, rolls_of, throwable
from ..rules.dice import DODGED_DAMAGE, misses, softened, successes
from ..rules.hurling import AimPiece
from ..rules.shoving import AimShove
from ..state import ACTIONS, MOST_POWER, Clash, Figure, Roll
from .fighting import best_hurl, best_shove
from .going import activation_worth, best_trip
from .outlook import Outlook
from .worth import ATTACK_DIE, CONDITION_HARM, DEFENCE_DIE, POWER, might

CARD = 0.15
"""For each scoring still to come, what keeping a tactic card for a better moment is worth."""


def actions_left(outlook: Outlook, figure: Figure) -> int:
    activation = outlook.table.activation
    if activation and activation.figure == figure.id:
        return activation.actions
    return 0 if figure.activated else 1


def cue_worth(outlook: Outlook, cue: Cue) -> float:
    """With its best target, and less its price."""
    board, ability = outlook.board, outlook.pack.abilities[cue.ability]
    bearer, targets = board.figures[cue.bearer], choosable(board, cue)
    aimed = [Cue(cue.ability, cue.bearer, target.id) for target in targets] or [cue]
    paid = price(board, bearer, ability)
    cost = outlook.power_price(bearer, paid)
    cost += CARD * (outlook.horizon - 1) if ability.card in outlook.pack.tactics else 0
    gain = max(effects_worth(outlook, one) for one in aimed) - cost
    return gain - _forgone(outlook, bearer, paid) if gain > 0 and paid else gain


def _forgone(outlook: Outlook, figure: Figure, paid: int) -> float:
    """What its activation, or the rest of it, loses for want of that power: a token, or a stronger attack."""
    if figure.activated or (outlook.table.attack and outlook.table.attack.stage != "done"):
        return 0
    actions, poorer = actions_left(outlook, figure), replace(figure, power=figure.power - paid)
    if figure is not outlook.board.active:
        here = outlook.board.base(figure).at
        return outlook.reachable(figure, here, ACTIONS) - outlook.reachable(poorer, here, ACTIONS)
    return max(
        activation_worth(outlook, figure, actions) - activation_worth(outlook.supposing(poorer), poorer, actions), 0
    )


def effects_worth(outlook: Outlook, cue: Cue) -> float:
    return sum(_effect_worth(outlook, cue, effect) for effect in outlook.pack.abilities[cue.ability].rule.effects)


def _effect_worth(outlook: Outlook, cue: Cue, effect: fx.Effect) -> float:
    board, bearer = outlook.board, outlook.board.figures[cue.bearer]
    match effect:
        case fx.Push() | fx.Throw():
            source, shoved = board.base(bearer).at, recipients(board, cue, effect)
            return sum(
                best_shove(outlook, AimShove(bearer.seat, one.id, effect, source, bearer.id))[0] for one in shoved
            )
        case fx.Advance() | fx.Place():
            return sum(_move_worth(outlook, cue, effect, one) for one in recipients(board, cue, effect))
        case fx.Aimed():
            return sum(outlook.sign(one) * _benefit(outlook, effect, one) for one in recipients(board, cue, effect))
        case fx.Hurl():
            pieces = throwable(board, bearer, effect)
            return best_hurl(outlook, AimPiece(bearer.seat, bearer.id, pieces[0], effect.distance))[0] if pieces else 0
        case fx.ExtraAction():
            return _extra_action_worth(outlook, bearer)
        case fx.Transform():
            return _change_worth(outlook, bearer)
    clash = current_clash(board)
    return _dice_worth(outlook, clash, outlook.pack.abilities[cue.ability].rule, effect) if clash else 0


def _benefit(outlook: Outlook, effect: fx.Aimed, figure: Figure) -> float:
    """To the figure's own side."""
    match effect:
        case fx.Gain():
            return POWER * min(2 if effect.power == "damage" else effect.power, MOST_POWER - figure.power)
        case fx.Drain():
            return -POWER * min(effect.power, figure.power)
        case fx.Hurt():
            return -outlook.harm(figure, effect.damage)
        case fx.Heal():
            return min(effect.damage, figure.damage) * min(outlook.harm(figure, 1), 0.3)
        case fx.Inflict() if effect.condition not in (*figure.conditions, *outlook.board.profile(figure).body.immune):
            return -CONDITION_HARM[effect.condition]
        case fx.Cure():
            return sum(CONDITION_HARM[condition] for condition in figure.conditions)
    return 0


def _move_worth(outlook: Outlook, cue: Cue, effect: fx.Advance | fx.Place, figure: Figure) -> float:
    board, rule = outlook.board, outlook.pack.abilities[cue.ability].rule
    if figure.seat != outlook.seat:
        return 0.5 * outlook.ground(figure, board.base(figure).at)
    reach = (
        board.advance(figure, effect.distance)
        if isinstance(effect, fx.Advance)
        else Placement(board.room(figure), board.base(figure), outlook.pack.reach(effect.within))
    )
    actions = max(actions_left(outlook, figure) - (isinstance(rule, fx.Power) and rule.use == "action"), 0)
    trip = best_trip(outlook, figure, reach, actions)
    return trip.worth - activation_worth(outlook, figure, actions) if trip else 0


def _extra_action_worth(outlook: Outlook, figure: Figure) -> float:
    """It is bought only once the others are spent, when its use is known."""
    if actions_left(outlook, figure):
        return 0
    return activation_worth(outlook, figure, 1) - activation_worth(outlook, figure, 0)


def _change_worth(outlook: Outlook, figure: Figure) -> float:
    if (form := outlook.board.other_form(figure)) is None:
        return 0
    other = outlook.pack.profiles[form, figure.injured]
    if other.stamina <= figure.damage:
        return -outlook.harm(figure, outlook.board.stamina_left(figure))
    changed, actions = outlook.board.transformed(figure), actions_left(outlook, figure)
    now = activation_worth(outlook.supposing(changed), changed, actions) - activation_worth(outlook, figure, actions)
    return now + 0.1 * (might(other) - might(outlook.board.profile(figure)))


def _dice_worth(outlook: Outlook, clash: Clash, rule: fx.Rule, effect: fx.Effect) -> float:
    (own, theirs), attacking = rolls_of(clash, rule), rule.when in fx.AS_ATTACKER
    if own is None:
        return 0
    target = outlook.board.figures[clash.defender.figure]
    match effect:
        case fx.Sharpen():
            return outlook.harm(target, clash.damage + effect.damage) - outlook.harm(target, clash.damage)
        case fx.Soften():
            return outlook.harm(target, clash.damage) - outlook.harm(target, softened(clash.damage, effect))
        case fx.Reroll() | fx.ChangeDie() if rule.when not in fx.OWN_ROLL:
            dice = len(successes(theirs, not attacking)) if theirs else 0
            return _swing(outlook, clash, attacking, effect, dice, 5 / 8 if attacking else 1 / 2)
        case fx.Reroll() | fx.ChangeDie():
            return _swing(outlook, clash, attacking, effect, len(misses(own, attacking)), 1 / 2 if attacking else 3 / 8)
        case fx.CountBlanks() if own.faces:
            return _swing(outlook, clash, attacking, effect, own.faces.count("blank"), 1)
    left = outlook.board.stamina_left(target)
    return 0.7 * _successes_added(effect, own, attacking) * outlook.harm(target, left) / max(left, 2)


def _successes_added(effect: fx.Effect, own: Roll, attacking: bool) -> float:
    """By what is decided before the dice are rolled."""
    if isinstance(effect, fx.AddDice | fx.RemoveDice):
        return effect.dice * (ATTACK_DIE if attacking == isinstance(effect, fx.AddDice) else DEFENCE_DIE)
    return own.pool / 4 if isinstance(effect, fx.CountBlanks) else 0.9


def _swing(outlook: Outlook, clash: Clash, attacking: bool, effect: fx.Effect, dice: int, chance: float) -> float:
    """The expected gain if each of the dice that an effect takes turns the bot's way with a chance."""
    if isinstance(effect, fx.Reroll):
        dice = min(dice, effect.dice)
    elif isinstance(effect, fx.ChangeDie):
        dice, chance = min(dice, 1), 1
    target, way = outlook.board.figures[clash.defender.figure], 1 if attacking else -1
    hits = len(successes(clash.attacker, True)) if clash.attacker else DODGED_DAMAGE
    margin = hits - len(successes(clash.defender, False))
    expected = sum(
        comb(dice, won) * chance**won * (1 - chance) ** (dice - won) * outlook.harm(target, margin + way * won)
        for won in range(dice + 1)
    )
    return way * (expected - outlook.harm(target, margin))
