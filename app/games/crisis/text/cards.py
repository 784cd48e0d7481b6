"""A card's text, made from its data."""

from collections import Counter

from app.kernel.words import Sentence, Words, join, say, say_as, say_n

from ..content import vocabulary as fx
from ..content.cards import Attack, Body, Crisis
from ..content.pack import Pack
from ..content.vocabulary import Moment, Power, Rule
from .names import CONDITIONS, ELEMENTS, FACES, KEYWORDS, SPEEDS, Term

USES: dict[str, Words] = {
    "active": say_as("crisis", "Active"),
    "action": say_as("crisis", "Action"),
    "reactive": say_as("crisis", "Reactive"),
    "innate": say_as("crisis", "Innate"),
}
MOMENTS: dict[Moment, Words] = {
    "power_phase": say("in the power phase"),
    "cleanup": say("in the cleanup"),
    "activation_end": say("as this character's activation ends"),
    "interaction": say("after this character interacts"),
    "fall": say("when another character within range 3 is dazed or knocked out"),
    "targeting": say("when this character attacks"),
    "targeted": say("when this character is attacked"),
    "attack_roll": say("after this character's attack roll"),
    "defence_roll": say("after this character's defence or dodge roll"),
    "their_defence_roll": say("after the defence roll against this character"),
    "their_attack_roll": say("after an attack roll against this character"),
    "hitting": say("before this character's attack deals damage"),
    "being_hit": say("before an attack damages this character"),
    "after_attacking": say("after this character's attack"),
    "after_attacked": say("after an attack on this character"),
}


def cost_text(power: int) -> Words:
    return say("{amount} power", amount=power)


def power_heading(power: Power) -> Words:
    parts = [USES[power.use], *([cost_text(power.cost)] if power.cost else ())]
    return join(parts, " · ")


def rule_text(rule: Rule) -> Words:
    """Without its name and cost. The rules of an attack leave out what goes without saying."""
    conditions = _conditions(rule)
    if rule.when and (isinstance(rule, Power) or rule.when != "after_attacking"):
        conditions.insert(0, MOMENTS[rule.when])
    heading = [Sentence(join(conditions, ", "), ":")] if conditions else []
    return join([*heading, *_body(rule), *_limit(rule)], " ")


def priced_text(power: Power) -> Words:
    return join((power_heading(power), rule_text(power)), " · ")


def offered_text(rule: Rule, cost: int) -> Words:
    """For an option, whose moment has come."""
    price = [cost_text(cost)] if cost else []
    if isinstance(rule, Power) and rule.use == "action":
        price.append(say("an action"))
    return join([*price, join(_body(rule), " ")], " · ")


def attack_summary(attack: Attack) -> Words:
    parts = [ELEMENTS[attack.element], say_n("{n} die", "{n} dice", attack.strength)]
    if attack.shape != "single":
        parts.append(say_as("crisis", "beam") if attack.shape == "beam" else say_as("crisis", "area"))
    return join([*parts, *([cost_text(attack.cost)] if attack.cost else ())], " · ")


def traits(body: Body) -> list[Term]:
    terms = [KEYWORDS[keyword] for keyword in body.keywords]
    for condition in map(CONDITIONS.__getitem__, body.immune):
        name = say("Immune: {condition}", condition=condition.name)
        terms.append(Term(name, say("Only a crisis can give it this condition."), condition.icon))
    if body.heals:
        help = say("Heals {damage} damage as its activation ends.", damage=body.heals)
        terms.append(Term(say("Heals {damage}", damage=body.heals), help, icon="heart-plus"))
    return terms


def character_notes(pack: Pack, id: str) -> list[Words]:
    """What a character brings along, and may carry."""
    one, notes = pack.characters.get(id), list[Words]()
    if id in pack.grunts:
        notes.append(say("A grunt: it activates just before its parent, has no power, and is never dazed."))
    if one and one.grunt:
        notes.append(say("Brings a grunt: {grunt}.", grunt=pack.name(one.grunt)))
    if one and one.form:
        notes.append(say("Other form: {form}.", form=pack.name(one.form)))
    if one and one.shards:
        notes.append(say("May bear {shards}.", shards=join(map(pack.name, one.shards), "or")))
    return notes


def shard_text(pack: Pack, id: str) -> list[Words]:
    """Without its powers."""
    return [say("Adds {threat} threat. Its bearer gains 1 more power each round.", threat=pack.shards[id].threat)]


def one_shot_text(pack: Pack, id: str) -> list[Words]:
    card = pack.one_shots[id]
    change = f"{card.threat:+}".replace("-", "−")
    return [say("Threat limit {change}. For every character:", change=change), *_mission_rules(card.rules)]


def crisis_summary(crisis: Crisis) -> Words:
    tokens = say_n("{n} token", "{n} tokens", len(crisis.spots))
    return join((say("threat {n}", n=crisis.threat), tokens, _scoring(crisis)), " · ")


def crisis_text(pack: Pack, id: str) -> list[Words]:
    crisis = pack.crises[id]
    lines = [_scoring(crisis)]
    if crisis.scoring == "held":
        lines.append(say("Interact to pick one up."))
    elif crisis.scoring == "controlled":
        lines.append(say("Interact to take control of one."))
    if most := crisis.most_held:
        lines.append(say_n("A character holds at most {n} token.", "A character holds at most {n} tokens.", most))
    if crisis.fixes_terrain:
        lines.append(say("Terrain within range 1 of a token cannot be thrown or destroyed."))
    if crisis.rules:
        lines += [say("For every character who holds or contests one:"), *_mission_rules(crisis.rules)]
    return lines


def _mission_rules(rules: tuple[Rule, ...]) -> list[Words]:
    return [
        join([Sentence(join([MOMENTS[rule.when], *_conditions(rule)], ", "), ":"), *_body(rule, mission=True)], " ")
        for rule in rules
        if rule.when
    ]


def _scoring(crisis: Crisis) -> Words:
    n = crisis.points
    if crisis.scoring == "secured":
        return say_n("Each token that you secure scores {n} point.", "Each token that you secure scores {n} points.", n)
    if crisis.scoring == "held":
        return say_n("Each token that you hold scores {n} point.", "Each token that you hold scores {n} points.", n)
    return say_n("Each token that you control scores {n} point.", "Each token that you control scores {n} points.", n)


def _conditions(rule: Rule) -> list[Words]:
    conditions: list[Words] = []
    if rule.element:
        conditions.append(say("if the attack is {element}", element=ELEMENTS[rule.element]))
    if rule.needs:
        counted = Counter(rule.needs).items()
        faces = (FACES[face] if count == 1 else join((f"{count} ×", FACES[face]), " ") for face, count in counted)
        conditions.append(say("if the attack roll shows {faces}", faces=join(faces)))
    if rule.if_damage:
        conditions.append(say("if there is damage"))
    return conditions


def _limit(rule: Rule) -> list[Words]:
    if not isinstance(rule, Power) or rule.once_a is None:
        return []
    return [say("Once a turn.") if rule.once_a == "turn" else say("Once a round.")]


def _body(rule: Rule, mission: bool = False) -> list[Words]:
    sentences: list[Words] = []
    if isinstance(rule, Power) and (target := rule.target):
        ally = say("Choose another ally within range {range}.", range=target.range)
        enemy = say("Choose an enemy in sight within range {range}.", range=target.range)
        sentences.append(ally if target.side == "ally" else enemy)
    return [*sentences, *(Sentence(_clause(rule, effect, mission)) for effect in rule.effects)]


def _whom(rule: Rule, effect: fx.Aimed) -> Words:
    """Always as the subject of its sentence, so that no language has to decline it."""
    if effect.to == "self":
        return say("this character")
    if effect.to == "allies":
        return say("each ally within range {range}", range=effect.range)
    if effect.to == "enemies":
        return say("each enemy within range {range}", range=effect.range)
    chosen = isinstance(rule, Power) and rule.target is not None
    return say("the attacker") if rule.when in fx.AS_DEFENDER and not chosen else say("the target")


def _clause(rule: Rule, effect: fx.Effect, mission: bool) -> Words:
    match effect:
        case fx.Shove():
            return _shove(_whom(rule, effect), effect, mission)
        case fx.Aimed():
            return _aimed(_whom(rule, effect), effect)
        case fx.Hurl():
            return say(
                "throw terrain of size {size} or less within range {range} ({distance})",
                size=effect.size,
                range=effect.range,
                distance=SPEEDS[effect.distance],
            )
        case fx.ExtraAction():
            return say("this character gets an extra action in its activation")
        case fx.Transform():
            return say("this character transforms")
    return _of_dice(rule, effect)


def _aimed(who: Words, effect: fx.Aimed) -> Words:
    match effect:
        case fx.Gain(power="damage"):
            return say("{who} gains as much power as the attack dealt damage", who=who)
        case fx.Gain():
            return say("{who} gains {amount} power", who=who, amount=effect.power)
        case fx.Drain():
            return say("{who} loses {amount} power", who=who, amount=effect.power)
        case fx.Hurt():
            return say("{who} suffers {damage} damage", who=who, damage=effect.damage)
        case fx.Heal():
            return say("{who} heals {damage} damage", who=who, damage=effect.damage)
        case fx.Inflict():
            return say("{who} gets the condition “{condition}”", who=who, condition=CONDITIONS[effect.condition].name)
        case fx.Advance():
            return say("{who} may advance ({distance})", who=who, distance=SPEEDS[effect.distance])
        case fx.Place():
            return say("{who} may be placed within range {range} of where it is", who=who, range=effect.within)
    return say("{who} is rid of all conditions", who=who)


def _shove(who: Words, effect: fx.Shove, mission: bool) -> Words:
    terms = [SPEEDS[effect.distance]]
    if effect.direction == "away":
        terms.append(say("away from the token") if mission else say("away from this character"))
    elif effect.direction == "toward":
        terms.append(say("toward the token") if mission else say("toward this character"))
    if effect.size < fx.LARGEST:
        terms.append(say("size {size} or less", size=effect.size))
    if isinstance(effect, fx.Throw):
        return say("{who} is thrown ({terms})", who=who, terms=join(terms, ", "))
    return say("{who} is pushed ({terms})", who=who, terms=join(terms, ", "))


def _of_dice(rule: Rule, effect: fx.Effect) -> Words:
    own = rule.when in fx.OWN_ROLL
    match effect:
        case fx.AddDice():
            return say_n("it rolls {n} die more", "it rolls {n} dice more", effect.dice)
        case fx.RemoveDice():
            return say_n("the enemy rolls {n} die fewer", "the enemy rolls {n} dice fewer", effect.dice)
        case fx.TakeCover():
            return say("it has cover")
        case fx.CountBlanks():
            return say("its blanks count as successes")
        case fx.Reroll():
            return say_n("reroll {n} of those dice", "reroll up to {n} of those dice", effect.dice)
        case fx.ChangeDie():
            return say("change one of those dice to a success") if own else say("change one success to a miss")
        case fx.Sharpen():
            return say("the damage goes up by {damage}", damage=effect.damage)
        case fx.Soften(damage=int(damage)):
            return say("the damage goes down by {damage}", damage=damage)
    return say("the damage is halved, rounding up")
