"""Effects in words. Heroes and enemies are always a sentence's subject, which keeps translation simple."""

from app.kernel.words import Sentence, Words, join, say, say_n

from .. import effects as fx
from ..cards import Pack
from ..names import CONDITIONS
from ..vocabulary import Amount, Foe, Who
from .amounts import Reader
from .passives import roll_changes


def describe(pack: Pack, effects: fx.Effects) -> Words:
    return sentences(Reader(pack), effects)


def sentences(reader: Reader, effects: fx.Effects) -> Words:
    return join((_sentence(reader, effect) for effect in effects), " ") if effects else say("Nothing happens.")


def _sentence(reader: Reader, effect: fx.Effect) -> Words:
    if isinstance(effect, fx.If | fx.May | fx.Choose | fx.Trial | fx.EachHero):
        return _compound(reader, effect)
    amount: Amount = getattr(effect, "amount", 1)
    n, x = reader.number(amount)
    if isinstance(effect, fx.HeroEffect):
        yours, theirs = _for_hero(reader, effect, n, x, _who(effect.hero))
        clause = yours if effect.hero == "you" else theirs
    elif isinstance(effect, fx.EnemyEffect):
        clause = _for_enemy(effect, n, x, _foe(reader, effect.enemy))
    else:
        clause = _for_table(reader, effect, n, x)
    return Sentence(reader.scaled(clause, amount))


def _compound(reader: Reader, effect: fx.If | fx.May | fx.Choose | fx.Trial | fx.EachHero) -> Words:
    match effect:
        case fx.If():
            condition, then = reader.checks(effect.when), sentences(reader, effect.then)
            return _or_else(reader, say("If {condition}: {then}", condition=condition, then=then), effect.otherwise)
        case fx.May():
            return say("If you wish: {effects}", effects=sentences(reader, effect.effects))
        case fx.Choose():
            branches = [sentences(reader, branch.effects) for branch in effect.branches]
            rest = [say("Or: {effects}", effects=branch) for branch in branches[1:]]
            return join([say("Either: {effects}", effects=branches[0]), *rest], " ")
        case fx.Trial():
            roll = say_n("Roll {n} die.", "Roll {n} dice.", effect.dice)
            if not effect.then:
                otherwise = sentences(reader, effect.otherwise)
                return say("{roll} Below {need}: {effects}", roll=roll, need=effect.need, effects=otherwise)
            then = say(
                "{roll} On {need}+: {effects}", roll=roll, need=effect.need, effects=sentences(reader, effect.then)
            )
            return _or_else(reader, then, effect.otherwise)
        case fx.EachHero():
            return say("Each hero: {effects}", effects=sentences(reader, effect.effects))


def _or_else(reader: Reader, first: Words, otherwise: fx.Effects) -> Words:
    return (
        say("{first} Otherwise: {effects}", first=first, effects=sentences(reader, otherwise)) if otherwise else first
    )


def _who(who: Who) -> Words:
    return {
        "you": say("You"),
        "leader": say("The leader"),
        "most_wounded": say("The most wounded hero"),
        "aided": say("The aided hero"),
        "any": say("Any hero"),
        "other": say("Another hero"),
        "each": say("Each hero"),
        "each_other": say("Each other hero"),
    }[who]


def _foe(reader: Reader, foe: Foe) -> Words:
    named = reader.quest is not None and len(reader.quest.nemeses) == 1
    return {
        "self": say("It"),
        "target": say("The target"),
        "nemesis": reader.nemesis if named else say("The nemesis"),
        "engaged": say("One of your enemies"),
        "shadow": say("An enemy in the shadows"),
        "rival": say("Another hero's enemy"),
        "any": say("Any enemy"),
        "each_engaged": say("Each of your enemies"),
        "each_shadow": say("Each enemy in the shadows"),
        "each": say("Each enemy"),
        "each_other": say("Each other enemy"),
    }[foe]


def _for_hero(reader: Reader, effect: fx.HeroEffect, n: int, x: str, who: Words) -> tuple[Words, Words]:
    """The effect as said to "you", and as said of somebody else."""
    match effect:
        case fx.Become():
            state = CONDITIONS[effect.condition]
            return say("Become {condition}", condition=state), say(
                "{who} becomes {condition}", who=who, condition=state
            )
        case fx.Boost():
            changes = join(_boosts(reader, effect))
            return say("Next roll: {changes}", changes=changes), say(
                "{who} gains {changes} for their next roll", who=who, changes=changes
            )
        case fx.Grant():
            named = join(map(reader.pack.name, effect.cards), "or")
            gear = named if effect.cards else say("a legendary item")
            return say("Receive {gear}", gear=gear), say("{who} receives {gear}", who=who, gear=gear)
    return {
        fx.Wound: (
            say_n("Suffer {x} wound", "Suffer {x} wounds", n, x=x),
            say_n("{who} suffers {x} wound", "{who} suffers {x} wounds", n, x=x, who=who),
        ),
        fx.Heal: (say("Heal {x}", x=x), say("{who} heals {x}", x=x, who=who)),
        fx.GainTokens: (
            say_n("Gain {x} token", "Gain {x} tokens", n, x=x),
            say_n("{who} gains {x} token", "{who} gains {x} tokens", n, x=x, who=who),
        ),
        fx.LoseTokens: (
            say_n("Lose {x} token", "Lose {x} tokens", n, x=x),
            say_n("{who} loses {x} token", "{who} loses {x} tokens", n, x=x, who=who),
        ),
        fx.Cure: (say("Discard Bleeding and Sickened"), say("{who} discards Bleeding and Sickened", who=who)),
        fx.ExhaustAction: (say("Exhaust an action"), say("{who} exhausts an action", who=who)),
        fx.ReadyAction: (say("Ready an action"), say("{who} readies an action", who=who)),
        fx.Treasure: (say("Take a treasure"), say("{who} takes a treasure", who=who)),
        fx.LoseGear: (say("Discard a piece of gear"), say("{who} discards a piece of gear", who=who)),
        fx.RestoreGear: (say("Restore depleted gear"), say("{who} restores depleted gear", who=who)),
        fx.Train: (say("Learn an advanced action"), say("{who} learns an advanced action", who=who)),
        fx.GainCapacity: (say("Gain 1 capacity"), say("{who} gains 1 capacity", who=who)),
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
        fx.Stun: say("{foe} is exhausted", foe=foe),
        fx.Rouse: say("{foe} is readied", foe=foe),
        fx.Engage: say("{foe} engages you", foe=foe),
        fx.Repel: say("{foe} retreats", foe=foe),
        fx.Expose: say("{foe} is turned up", foe=foe),
        fx.Strike: say("{foe} inflicts its attack", foe=foe),
        fx.Banish: say("{foe} leaves play (no nemesis)", foe=foe),
        fx.ToLair: say("{foe} returns to the lair", foe=foe),
    }[type(effect)]


def _for_table(reader: Reader, effect: fx.Effect, n: int, x: str) -> Words:
    match effect:
        case fx.Spawn():
            return _spawning(reader, effect, n, x)
        case fx.Summon():
            nemesis = _foe(reader, "nemesis")
            return {
                "engaged": say("{nemesis} appears and engages you", nemesis=nemesis),
                "shadows": say("{nemesis} appears in the shadows", nemesis=nemesis),
                "lair": say("{nemesis} appears in the lair", nemesis=nemesis),
            }[effect.where]
        case fx.ToPool():
            return say("Add to the campaign pool: {cards}", cards=join(map(reader.pack.name, effect.cards)))
    return {
        fx.Progress: say("Gain {x} progress", x=x),
        fx.LoseProgress: say("Lose {x} progress", x=x),
        fx.DrawExploration: say("Draw an exploration card"),
        fx.Hasten: say("Peril rises"),
        fx.Delay: say("Peril moves back"),
        fx.CountUp: say("Raise {counter} by {x}", counter=reader.counter, x=x),
        fx.CountDown: say("Lower {counter} by {x}", counter=reader.counter, x=x),
        fx.Deplete: say("Deplete this"),
        fx.Lose: say("The quest is lost"),
    }[type(effect)]


def _spawning(reader: Reader, spawn: fx.Spawn, n: int, x: str) -> Words:
    if spawn.card is None:
        what = say_n("{x} enemy", "{x} enemies", n, x=x)
    else:
        name = reader.pack.name(spawn.card)
        what = say_n("{name}", "{x} × {name}", n, x=x, name=name)
    return {
        "engaged": say("Spawn {what} engaged with you", what=what),
        "shadows": say("Spawn {what} in the shadows", what=what),
        "face_down": say("Spawn {what} face down", what=what),
    }[spawn.where]
