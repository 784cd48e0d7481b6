"""Effects in words. Heroes and enemies are always a sentence's subject, which keeps translation simple."""

from functools import reduce

from app.kernel.words import Sentence, Text, Words, join, say, say_n

from ..content import effects as fx
from ..content.vocabulary import Amount, Foe, Who
from .amounts import Reader
from .names import CONDITIONS
from .passives import roll_changes


def sentences(reader: Reader, effects: fx.Effects, before_roll: bool = False) -> Words:
    """`before_roll` is for an action's first lines, where a boost for "you" is for this very roll."""
    if not effects:
        return Sentence(_together(reader, effects))
    return join((_sentence(reader, effect, before_roll) for effect in effects), " ")


def by_hand(text: Text) -> Words:
    return say("By hand: {text}", text=text)


def _sentence(reader: Reader, effect: fx.Effect, before_roll: bool) -> Words:
    return by_hand(effect.text) if isinstance(effect, fx.ByHand) else Sentence(_clause(reader, effect, before_roll))


def is_own_boost(effect: fx.Effect) -> bool:
    return isinstance(effect, fx.Boost) and effect.hero == "you"


def _together(reader: Reader, effects: fx.Effects, before_roll: bool = False) -> Words:
    """One clause, so that it is plain what belongs to an "if" or a choice."""
    clauses = [_clause(reader, effect, before_roll) for effect in effects] or [say("nothing happens")]
    return reduce(lambda first, second: say("{first}, then {second}", first=first, second=second), clauses)


def _clause(reader: Reader, effect: fx.Effect, before_roll: bool) -> Words:
    if isinstance(effect, fx.If | fx.May | fx.Choose | fx.Trial | fx.EachHero):
        return _compound(reader, effect, before_roll)
    if isinstance(effect, fx.Boost) and before_roll and is_own_boost(effect):
        return join(_boosts(reader, effect))
    amount: Amount = getattr(effect, "amount", 1)
    n, x = reader.number(amount)
    if isinstance(effect, fx.HeroEffect):
        yours, theirs = _for_hero(reader, effect, n, x, _who(effect.hero))
        clause = yours if effect.hero == "you" else theirs
    elif isinstance(effect, fx.EnemyEffect):
        clause = _for_enemy(effect, n, x, _foe(reader, effect.enemy))
    else:
        clause = _for_table(reader, effect, n, x)
    return reader.scaled(clause, amount)


def _compound(reader: Reader, effect: fx.If | fx.May | fx.Choose | fx.Trial | fx.EachHero, before_roll: bool) -> Words:
    def together(effects: fx.Effects) -> Words:
        return _together(reader, effects, before_roll)

    match effect:
        case fx.May():
            return say("if you wish, {effects}", effects=together(effect.effects))
        case fx.Choose():
            branches = [together(branch.effects) for branch in effect.branches]
            return reduce(lambda first, second: say("{first} – or {second}", first=first, second=second), branches)
        case fx.EachHero():
            return say("each hero: {effects}", effects=together(effect.effects))
        case fx.If():
            first = say(
                "if {condition}: {effects}", condition=reader.checks(effect.when), effects=together(effect.then)
            )
        case fx.Trial():
            roll, need = say_n("roll {n} die", "roll {n} dice", effect.dice), effect.need
            if not effect.then:
                failing = together(effect.otherwise)
                return say("{roll}; without {need}+ successes: {effects}", roll=roll, need=need, effects=failing)
            first = say(
                "{roll}; with {need}+ successes: {effects}", roll=roll, need=need, effects=together(effect.then)
            )
    return (
        say("{first}; otherwise: {effects}", first=first, effects=together(effect.otherwise))
        if effect.otherwise
        else first
    )


def _who(who: Who) -> Words:
    return {
        "you": say("you"),
        "leader": say("the leader"),
        "most_wounded": say("the most wounded hero"),
        "aided": say("the aided hero"),
        "any": say("a hero of your choice"),
        "other": say("another hero"),
        "each": say("each hero"),
        "each_other": say("each other hero"),
    }[who]


def _foe(reader: Reader, foe: Foe) -> Words:
    return {
        "self": say("it"),
        "target": say("the target"),
        "nemesis": reader.nemesis,
        "engaged": say("one enemy facing you"),
        "shadow": say("an enemy in the shadows"),
        "engaged_elsewhere": say("an enemy facing another hero"),
        "any": say("an enemy of your choice"),
        "each_engaged": say("each enemy facing you"),
        "each_shadow": say("each enemy in the shadows"),
        "each": say("each enemy"),
        "each_other": say("each other enemy"),
    }[foe]


def _for_hero(reader: Reader, effect: fx.HeroEffect, n: int, x: str, who: Words) -> tuple[Words, Words]:
    """The effect as said to "you", and as said of somebody else."""
    match effect:
        case fx.Become():
            state = CONDITIONS[effect.condition]
            return say("become {condition}", condition=state), say(
                "{who} becomes {condition}", who=who, condition=state
            )
        case fx.Boost():
            changes = join(_boosts(reader, effect))
            return say("next roll: {changes}", changes=changes), say(
                "{who} gains {changes} for their next roll", who=who, changes=changes
            )
        case fx.Grant():
            named = join(map(reader.pack.name, effect.cards), "or")
            gear = named if effect.cards else say("a legendary item")
            return say("receive {gear}", gear=gear), say("{who} receives {gear}", who=who, gear=gear)
    return {
        fx.Wound: (
            say_n("suffer {x} wound", "suffer {x} wounds", n, x=x),
            say_n("{who} suffers {x} wound", "{who} suffers {x} wounds", n, x=x, who=who),
        ),
        fx.Heal: (say("heal {x}", x=x), say("{who} heals {x}", x=x, who=who)),
        fx.GainTokens: (
            say_n("gain {x} token", "gain {x} tokens", n, x=x),
            say_n("{who} gains {x} token", "{who} gains {x} tokens", n, x=x, who=who),
        ),
        fx.LoseTokens: (
            say_n("lose {x} token", "lose {x} tokens", n, x=x),
            say_n("{who} loses {x} token", "{who} loses {x} tokens", n, x=x, who=who),
        ),
        fx.Cure: (say("discard Bleeding and Sickened"), say("{who} discards Bleeding and Sickened", who=who)),
        fx.ExhaustAction: (say("exhaust an action"), say("{who} exhausts an action", who=who)),
        fx.ReadyAction: (say("ready an action"), say("{who} readies an action", who=who)),
        fx.Treasure: (say("take a treasure"), say("{who} takes a treasure", who=who)),
        fx.LoseGear: (say("discard a piece of gear"), say("{who} discards a piece of gear", who=who)),
        fx.RestoreGear: (say("restore depleted gear"), say("{who} restores depleted gear", who=who)),
        fx.Train: (say("learn an advanced action"), say("{who} learns an advanced action", who=who)),
        fx.GainCapacity: (say("gain 1 capacity"), say("{who} gains 1 capacity", who=who)),
    }[type(effect)]


def _boosts(reader: Reader, boost: fx.Boost) -> list[Words]:
    changes: list[Words] = []
    for place, amount in enumerate((boost.dice, boost.successes, boost.defence)):
        n = reader.number(amount)[0]
        changes += [reader.scaled(change, amount) for change in roll_changes(*(n * (at == place) for at in range(3)))]
    return changes


def _for_enemy(effect: fx.EnemyEffect, n: int, x: str, foe: Words) -> Words:
    return {
        fx.Damage: say_n("{foe} suffers {x} wound", "{foe} suffers {x} wounds", n, x=x, foe=foe),
        fx.Mend: say("{foe} heals {x}", x=x, foe=foe),
        fx.ExhaustEnemy: say("{foe} gets exhausted", foe=foe),
        fx.ReadyEnemy: say("{foe} gets ready again", foe=foe),
        fx.Engage: say("{foe} engages you", foe=foe),
        fx.ToShadows: say("{foe} goes to the shadows", foe=foe),
        fx.TurnUp: say("{foe} is turned up", foe=foe),
        fx.EnemyInflicts: say("{foe} inflicts its attack", foe=foe),
        fx.Banish: say("{foe} leaves play", foe=foe)
        if effect.enemy == "self"
        else say("{foe} leaves play (no nemesis)", foe=foe),
        fx.ToLair: say("{foe} returns to the lair", foe=foe),
    }[type(effect)]


def _for_table(reader: Reader, effect: fx.Effect, n: int, x: str) -> Words:
    match effect:
        case fx.Spawn():
            return _spawning(reader, effect, n, x)
        case fx.Summon():
            nemesis = reader.nemesis
            return {
                "engaged": say("{nemesis} appears and engages you", nemesis=nemesis),
                "shadows": say("{nemesis} appears in the shadows", nemesis=nemesis),
                "lair": say("{nemesis} appears in the lair", nemesis=nemesis),
            }[effect.where]
        case fx.ByHand():
            return say("by hand: “{text}”", text=effect.text)
        case fx.ToPool():
            return say("add to the campaign pool: {cards}", cards=join(map(reader.pack.name, effect.cards)))
    return {
        fx.GainProgress: say("gain {x} progress", x=x),
        fx.LoseProgress: say("lose {x} progress", x=x),
        fx.DrawExploration: say("draw an exploration card"),
        fx.RaisePeril: say("peril rises"),
        fx.LowerPeril: say("peril moves back"),
        fx.CountUp: say("raise {counter} by {x}", counter=reader.counter, x=x),
        fx.CountDown: say("lower {counter} by {x}", counter=reader.counter, x=x),
        fx.Deplete: say("deplete this"),
        fx.LoseQuest: say("the quest is lost"),
    }[type(effect)]


def _spawning(reader: Reader, spawn: fx.Spawn, n: int, x: str) -> Words:
    if spawn.card is None:
        what = say_n("{x} enemy", "{x} enemies", n, x=x)
    else:
        name = reader.pack.name(spawn.card)
        what = say_n("{name}", "{x} × {name}", n, x=x, name=name)
    return {
        "engaged": say("spawn {what} engaged with you", what=what),
        "shadows": say("spawn {what} in the shadows", what=what),
        "face_down": say("spawn {what} face down", what=what),
    }["shadows" if spawn.card and spawn.where == "face_down" else spawn.where]
