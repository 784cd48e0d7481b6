"""A duel in which everything is free and quick, so that tests of tables and pages need no particular draw."""

import msgspec

from app.games.duel.content.cards import Pack

GUARDS = {f"guard_{letter}": f"{letter.title()} Guard" for letter in ("ash", "bay", "cove", "dune")}
SPARKS = {f"spark_{letter}": f"{letter.title()} Spark" for letter in ("red", "blue", "green", "white")}
SMITH = {"class": "smith"}
EVERYTHING = dict.fromkeys([*GUARDS, *SPARKS], 4)


def card(name, german=None, **more):
    return {"name": {"en": name, "de": german} if german else name, "icon": "torch", **more}


SMALL_PACK = msgspec.convert(
    {
        "classes": {"smith": card("Smith")},
        "slots": {"hand": {"name": "Hand"}},
        "heroes": {"anna": card("Anna", health=25) | SMITH, "bert": card("Bert", health=25)},
        "allies": {
            id: card(name, cost=0, attack=13, health=30, keywords=["protector", "eager"]) for id, name in GUARDS.items()
        },
        "abilities": {
            id: card(name, cost=0, instant=True, effects=[{"do": "damage", "to": {"target": "character"}, "amount": 1}])
            for id, name in SPARKS.items()
        }
        | {"chains": card("Chains", cost=9, attach={"target": "ally"}, ongoing=[{"to": "host", "attack": -2}])},
        "weapons": {"hammer": card("Tide Hammer", "Fluthammer", cost=9, slot="hand", attack=2, strike_cost=1) | SMITH},
        "quests": {"errand": card("Errand", powers=[{"cost": 9, "effects": [{"do": "draw"}]}])},
        "decks": {
            id: {"name": name, "summary": "Free.", "hero": hero, "full": EVERYTHING, "short": EVERYTHING}
            for id, name, hero in (("forge", "The Forge", "anna"), ("yard", "The Yard", "bert"))
        },
    },
    Pack,
)
"""Its decks are legal only in the short format."""
