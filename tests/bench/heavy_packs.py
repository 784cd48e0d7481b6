"""What the heaviest packs that pass the check cost a server's event loop, which all its tables share.

python -m tests.bench.heavy_packs [NAME ...]
"""

import sys
import tempfile
import time
from contextlib import contextmanager, suppress

from app.kernel.errors import Refusal
from app.packs.writing import as_yaml
from tests.support.pages import Party, Visitor
from tests.support.server import serve_in_thread

MOVES = 8
STAGES = ("upload", "pack's page", "lobby", "start", "move", "page with odds")
CARD = {"name": "Card", "icon": "eel"}


def enemy(**more):
    return CARD | {"tier": 1, "health": 99, "attack": 1, "bar": ["inflict"]} | more


def quest(foes, **foe):
    """The party has 30 dice and cannot be hurt, and meets so many enemies at once."""
    stage = {"enemies": {"foe": foes}, "locations": ["hall"]}
    aura = [{"dice": 30, "defence": 99, "ranged": True}]
    return {
        "enemies": {"foe": enemy(**foe)},
        "locations": {"hall": CARD | {"tier": 1, "explore": 99, "face_up": foes, "face_down": 0, "quest_only": True}},
        "quests": {"heavy": CARD | {"stages": [stage], "passives": aura, "victory": {"when": ["nemesis_defeated"]}}},
    }


def many(n, card):
    stem = "_".join(card)[-50:].strip("_").ljust(50, "x")  # Long ids, which no other kind of card has.
    return {f"{stem}{number}": card | {"name": f"Card {number}"} for number in range(n)}


def white_faces(criticals):
    return ["critical"] * criticals + (["defence", "double"] * 10)[criticals:]


def by_hand(characters):
    return {"at": "defeated", "effects": [{"do": "by_hand", "text": "word " * (characters // 5)}]}


CHECK = {"is": "at_least", "n": 0, "of": "engaged"}
COUNT, EXHAUST, READY = (
    {"do": "count_up"},
    {"do": "exhaust_enemy", "enemy": "each"},
    {"do": "ready_enemy", "enemy": "each"},
)
PACKS = {
    "ordinary": lambda n: {"gear": {"mine": CARD | {"kind": "weapon"}}},
    "30 enemies, 30 dice": lambda n: quest(30),
    "criticals": lambda n: quest(30) | {"dice": {"white": white_faces(min(n, 18)), "black": ["attack"] * 2}},
    "passives": lambda n: quest(30, passives=[{"everybody": True, "pierce": 1}] * n),
    "conditions": lambda n: quest(30, passives=[{"everybody": True, "when": [CHECK] * n}] * min(n, 10)),
    "triggers": lambda n: quest(30, triggers=[{"at": "after_action", "effects": [COUNT] * min(n, 10)}] * n),
    "effects on all": lambda n: quest(30, triggers=[{"at": "rolled", "effects": [EXHAUST, READY] * n}]),
    "long texts": lambda n: quest(30, triggers=[by_hand(4000)] * min(n, 400)),
    "copies": lambda n: {"exploration": many(min(n, 1000), CARD | {"effects": [], "copies": 99})},
    "enemy copies": lambda n: {"enemies": many(min(n, 1000), enemy(copies=99, health=2))},
    "many cards": lambda n: {
        "gear": many(min(n, 1000), CARD | {"kind": "weapon", "by_hand": "word " * 100}),
        "enemies": many(min(n, 1000), enemy(copies=1, health=2)),
        "quests": many(min(n, 1000), CARD | {"stages": [{"locations": ["hall"]}], "victory": {"when": ["explored"]}}),
        "locations": quest(2)["locations"],
    },
}


def heaviest(server, build):
    """The largest size that is sound, by halving the gap."""
    sound, refused = 1, 10_001
    while refused - sound > 1 and build(sound) != build(refused):
        size = (sound + refused) // 2 if refused < 4 * sound else min(4 * sound, refused - 1)
        try:
            faults = server.call(server.app.state.packs.judge(build(size))).faults
        except Refusal:
            faults = True
        sound, refused = (sound, size) if faults else (size, refused)
    return sound


async def loop_seconds():
    return time.thread_time()


def measure(server, data):
    """The most milliseconds of the loop's own CPU that each stage took."""
    worst = dict.fromkeys(STAGES, 0.0)

    @contextmanager
    def stage(name):
        before = server.call(loop_seconds())
        yield
        worst[name] = max(worst[name], 1000 * (server.call(loop_seconds()) - before))

    party, packs = Party(server, "Ada", start=False), server.app.state.packs
    service, browser = server.service, party.browser("Ada")
    with Visitor(server.url, party.secrets["Ada"]) as ada:
        with stage("upload"):
            pack = server.call(packs.upload(browser, "heavy.yaml", as_yaml(data).encode()))
        with stage("pack's page"):
            ada.get(f"/packs/{pack.id}").raise_for_status()
        scenario = pack.first_scenario or "first_bell"
        with stage("lobby"):
            visit = server.call(service.lobby.open(browser, "Ada", "quest", scenario, seed=1, edition=pack.edition))
            party.id = visit.table.id
            ada.get(f"/tables/{party.id}").raise_for_status()
        for role in pack.edition.offer.roles[:4]:
            server.call(service.lobby.take_seat(visit, role.id))
        with stage("start"):
            server.call(service.lobby.start(visit))
        for _ in range(MOVES):
            with stage("page with odds"):
                ada.get(f"/tables/{party.id}").raise_for_status()
            with stage("move"), suppress(Refusal):  # A move that runs away is refused, and has cost its time.
                party.answer("Ada")
    return worst


def main(names):
    with tempfile.TemporaryDirectory() as folder, serve_in_thread(f"sqlite:///{folder}/db", trial_games=0) as server:
        measure(server, PACKS["ordinary"](1))  # Compiles the templates.
        print("| Pack | Size |", " | ".join(STAGES), "|\n|", "--- | " * (len(STAGES) + 2))
        for name in names or PACKS:
            size = heaviest(server, PACKS[name])
            worst = measure(server, PACKS[name](size))
            print(f"| {name} | {size} |", " | ".join(f"{ms:.0f}" for ms in worst.values()), "|", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
