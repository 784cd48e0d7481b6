"""A campaign whose quests last one round and end as a test wishes, whatever is rolled."""

from msgspec.structs import replace

from app.games.quest.content.cards import CampaignCard
from app.games.quest.content.vocabulary import AtLeast
from tests.games.quest.small_cards import discovery, gear, hero, location, nemesis, on, pack_of, quest

AFTER_A_ROUND = {"when": [AtLeast(1, "round")]}
WORTH_HAVING = [{"dice": 1}]


def small_pack(*outcomes):
    """Its quests are q1, q2 and so on. A win puts the crown in the pool, a loss the boss; each brings treasure."""
    quests = [
        quest(
            f"q{number}",
            story=f"Before quest {number}.",
            triggers=[on("arrive", {"do": "treasure", "hero": "each"})],
            reward={"story": f"Quest {number} went well.", "effects": [{"do": "to_pool", "cards": ["crown"]}]},
            penalty={"story": f"Quest {number} went badly.", "effects": [{"do": "to_pool", "cards": ["boss"]}]},
            **({"victory": AFTER_A_ROUND} if outcome == "won" else {"defeat": [AFTER_A_ROUND]}),
        )
        for number, outcome in enumerate(outcomes, 1)
    ]
    pack = pack_of(
        *quests,
        location("hall"),
        nemesis("boss", bar=["advance"]),
        discovery("echo", {"do": "gain_progress", "amount": 1}),
        gear("sword", "weapon", name={"en": "Sword", "de": "Schwert"}),
        gear("crown", legendary=True),
        *(gear(id, "weapon", passives=WORTH_HAVING) for id in ("axe", "bow", "club")),
        *(gear(id, "armour") for id in ("mail", "hide")),
        *(gear(id, passives=WORTH_HAVING) for id in ("lamp", "rope", "ring", "horn", "map", "bell")),
        **{id: hero() for id in ("ash", "birch", "cedar", "dale", "elm")},
    )
    saga = CampaignCard({"en": "The Saga", "de": "Die Sage"}, "Once upon a time.", tuple(pack.quests))
    return replace(pack, campaigns={"saga": saga})
