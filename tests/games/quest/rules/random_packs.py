"""Small packs made at random from the whole vocabulary, by reading its types."""

from functools import cache

from msgspec import inspect

from app.games.quest.content import effects as fx
from app.games.quest.content.cards import ActionCard, EnemyCard, GearCard, Goal, LocationCard
from app.games.quest.content.vocabulary import ACTION_KINDS, OWN_MOMENTS, Passive

from ..small_cards import NEVER, discovery, enemy, gear, hero, location, nemesis, pack_of, quest

HEROES = ("warden", "scout", "sage", "bard")
ENEMIES, GEAR, DISCOVERIES = ("rat", "bat", "imp"), ("rope", "lamp", "axe", "orb", "crown"), ("moss", "pit", "clue")
IN_SUPPLY = (fx.ToPool, fx.Grant, fx.Treasure, fx.LoseGear, fx.Train, fx.GainCapacity, fx.May, fx.Choose, fx.EachHero)

shape_of = cache(inspect.type_info)


def _takes_effects(union):
    return any(getattr(one, "cls", None) is fx.ByHand for one in union.types)


class Inventor:
    """`bearer` is the kind of card that a value is for, since not every word fits on every card."""

    def __init__(self, chance, by_hand=False):
        self.chance, self.by_hand = chance, by_hand

    def pack(self):
        below = self.chance.below
        cards = [
            *(enemy(id, health=1 + below(4), attack=below(3), **self._enemy()) for id in ENEMIES),
            *(nemesis(id, health=2 + below(4), **self._enemy()) for id in ("boss", "wyrm", "stray")),
            *(gear(id, **self._fields(GearCard, "gear", "kind use legendary passives triggers")) for id in GEAR),
            *(discovery(id, *self.invent(fx.Effects)) for id in DISCOVERIES),
            *(location(explore=1 + below(3), **self._location()) for _ in range(3)),
        ]
        return pack_of(*cards, self._quest(), **{name: self._hero() for name in HEROES})

    def invent(self, kind, bearer="card"):
        return self._value(shape_of(kind), bearer, 0)

    def _enemy(self):
        return self._fields(EnemyCard, "enemy", "bar traits attack_bonus resilience passives triggers")

    def _location(self):
        return self._fields(LocationCard, "card", "face_up face_down passives triggers")

    def _hero(self):
        actions = {
            kind: self._fields(ActionCard, "action", "dice before after passives triggers") for kind in ACTION_KINDS
        }
        standing = {"passives": self.invent(tuple[Passive, ...]), "triggers": self.invent(tuple[fx.Trigger, ...])}
        return hero(4 + self.chance.below(16), self.chance.pick(ACTION_KINDS), **standing, **actions)

    def _quest(self):
        pick = self.chance.pick
        stages = [
            {"standard": 4, "enemies": {"stray": 1}, "locations": ["random"] * count, "begins": self.invent(fx.Effects)}
            for count in (1, 2)
        ]
        goals = [self.invent(Goal) for _ in range(2)]
        return quest(
            stages=stages,
            nemeses=pick([["boss"], ["boss", "wyrm"]]),
            open_lair=pick([False, True]),
            tutorial=not self.chance.below(8),
            counter=pick([None, {"name": "Gate", "icon": "shield", "start": 2}]),
            peril=pick([{}, {"track": ["plain", "red", "plain"], "effects": {"red": self.invent(fx.Effects)}}]),
            triggers=[*self.invent(tuple[fx.Trigger, ...]), {"at": "arrive", "effects": [self.invent(fx.Summon)]}],
            victory=goals[0] if len(goals[0].when) > 1 else NEVER,
            defeat=[goal for goal in goals[1:] if len(goal.when) > 1],
            reward={"effects": self.invent(fx.Effects, "supply")},
            penalty={"effects": self.invent(fx.Effects, "supply")},
            outfit={"advanced": 1, "capacity": 2, "gear": 1},
        )

    def _fields(self, card, bearer, names):
        fields = [field for field in shape_of(card).fields if field.name in names.split()]
        return {field.name: self._value(field.type, bearer, 0) for field in fields} | {"by_hand": self._odd_text()}

    def _odd_text(self):
        return "Something odd." if self.by_hand and not self.chance.below(6) else ""

    def _value(self, shape, bearer, depth):
        chance = self.chance
        match shape:
            case inspect.UnionType() if self.by_hand and _takes_effects(shape) and not chance.below(6):
                return fx.ByHand("Something odd.")
            case inspect.UnionType():
                return self._value(chance.pick([one for one in shape.types if self._fits(one, bearer)]), bearer, depth)
            case inspect.StructType():
                return self._struct(shape, bearer, depth + 1)
            case inspect.VarTupleType():
                count = shape.min_length or chance.below(3 if depth < 3 else 1)
                return tuple(self._value(shape.item_type, bearer, depth) for _ in range(count))
            case inspect.LiteralType():
                return chance.pick([word for word in shape.values if self._fits(word, bearer)])
            case inspect.IntType():
                return max(shape.ge, chance.pick([-1, 0, 1, 1, 2, 3]))
            case inspect.BoolType():
                return not chance.below(3)
        return None

    def _struct(self, shape, bearer, depth):
        values = {field.name: self._value(field.type, bearer, depth) for field in shape.fields}
        pick = self.chance.pick
        if shape.cls is fx.Choose:
            values["branches"] = tuple(
                fx.Branch(label, self._value(shape_of(fx.Effects), bearer, depth)) for label in "AB"
            )
        elif shape.cls is Goal:
            values["by_hand"] = self._odd_text()
        elif shape.cls is fx.Spawn:
            values["card"] = pick([None, None, *ENEMIES])
        elif shape.cls is fx.Grant:
            values["cards"] = tuple(pick(GEAR) for _ in range(self.chance.below(3)))
        elif shape.cls is fx.ToPool:
            values["cards"] = (pick([*ENEMIES, *GEAR, *DISCOVERIES, "boss", "stray"]),)
        return shape.cls(**values)

    def _fits(self, what, bearer):
        if isinstance(what, str):
            for_enemies = what == "self" or what in OWN_MOMENTS
            between_actions = what in ("round_start", "location_phase", "arrive")
            return not (for_enemies and bearer != "enemy") and not (between_actions and bearer == "action")
        kind = getattr(what, "cls", None)
        if kind is None or not issubclass(kind, fx.BaseEffect):
            return True
        if kind is fx.ByHand:
            return False
        if bearer == "supply":
            return kind in IN_SUPPLY
        # Were losing as likely as the rest, few games would get far.
        return (kind is not fx.Deplete or bearer == "gear") and (kind is not fx.LoseQuest or not self.chance.below(4))
