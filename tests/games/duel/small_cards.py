"""Cards for rules tests, so that rebalancing the pack breaks none of them."""

from app.games.duel.content import vocabulary as v
from app.games.duel.content.cards import Ability, Ally, Armour, Hero, Item, Quest, Weapon

CHARACTER, ALLY, LINK = v.Target("character"), v.Target("ally"), v.Target("card_on_chain")


def hero(name, health=25, **more):
    return Hero(name=name, icon="crown", health=health, **more)


def ally(name, attack=1, health=1, *keywords, cost=1, **more):
    return Ally(name=name, icon="crown", cost=cost, attack=attack, health=health, keywords=keywords, **more)


def ability(name, *effects, cost=1, **more):
    return Ability(name=name, icon="crown", cost=cost, effects=effects, **more)


def instant(name, *effects, **more):
    return ability(name, *effects, instant=True, **more)


def weapon(name, attack, strike=1, slot="hand"):
    return Weapon(name=name, icon="crown", cost=1, attack=attack, strike_cost=strike, slot=slot)


def armour(name, defence, slot="body", **more):
    return Armour(name=name, icon="crown", cost=1, defence=defence, slot=slot, **more)


def item(name, **more):
    return Item(name=name, icon="crown", cost=1, slot="belt", **more)


def quest(name, *effects, **cost):
    return Quest(name=name, icon="crown", powers=power(*effects, **cost))


def power(*effects, **cost):
    return (v.Power(effects, **cost),)


def when(moment, *effects):
    return (v.Trigger(moment, effects),)


def aura(to, **change):
    return (v.Aura(to=to, **change),)


ADA, BO = hero("Ada"), hero("Bo")
PEBBLE = ally("Pebble", cost=30)
"""Fills decks and hands, and is never affordable."""

SQUIRE, OGRE, GUARD = ally("Squire", 2, 2), ally("Ogre", 3, 4), ally("Guard", 1, 5, "protector")
ARCHER = ally("Archer", powers=power(v.Damage(CHARACTER, 1), exhaust=True))
BOLT = instant("Bolt", v.Damage(CHARACTER, 2))
SHIELD = instant("Shield", v.Boost(ALLY, v.Change(health=3)))
TRIP = instant("Trip", v.Exhaust(ALLY))
VETO = instant("Veto", v.Cancel(LINK))
WHISK = instant("Whisk", v.SendBack(ALLY))
STUDY = ability("Study", v.Draw())
WAND = item("Wand", powers=power(v.Damage("opposing_hero", 1), cost=1))
SWORD, MAIL, HELM = weapon("Sword", 3), armour("Mail", 2), armour("Helm", 1, "head")
ERRAND = quest("Errand", v.Draw(), cost=2)
