"""The quest's templates drawn without a server, and positions of the core pack that strain them."""

from itertools import cycle

from app.games.quest.game import QUEST
from app.games.quest.rules.handover import Member, Party, Played
from app.games.quest.state import Bonus, Enemy
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import ENGLISH
from app.packs.reading import builtin_content
from app.tables.records import Player
from app.tables.table import SeatInfo
from app.web.languages import read_languages
from app.web.rendering import Renderer
from app.web.urls import Urls

CORE = builtin_content(QUEST)
GERMAN = read_languages()["de"]
RENDERER = Renderer(Urls(None), {"en": ENGLISH, "de": GERMAN})
NAMES = ("Ada", "Maximiliane-Friederike", None, "Dag", "Eve", "Finn")
"""None is the bot, and Dag is away."""


def seats_of(view, names=NAMES):
    def seat(number, name):
        player = name and Player(name, name, False, name != "Dag", False, None, 0, None)
        return SeatInfo(number, "Seat", None, player, player, False, number == view.table.active)

    return [seat(number, name) for number, name in enumerate(names[: len(view.table.picks)])]


def draw(view, part="board", pack=CORE, language=ENGLISH, aids=True, result=None, names=NAMES, renderer=RENDERER):
    context = {"scene": QUEST.scene(pack, view), "seats": seats_of(view, names), "content": pack}
    return str(renderer.render(language, f"quest/{part}.html", aids=aids, result=result, **context))


def begun(scenario, size, seed=1):
    """With its heroes chosen."""
    return Match.start(QUEST, CORE, Setup(scenario, tuple(CORE.heroes)[:size]), seed_from(seed))[0]


def gathering(scenario, size, seed=1):
    return Match.start(QUEST, CORE, Setup(scenario, (None,) * size), seed_from(seed))[0]


def in_town(size, quest="first_bell", won=True, seed=1):
    gear = [id for id, card in CORE.gear.items() if card.kind == "accessory" and not card.legendary]
    members = tuple(Member(hero, (gear[seat],)) for seat, hero in enumerate(tuple(CORE.heroes)[:size]))
    party = Party(members, played=quest and Played(quest, won))
    setup = Setup("supply", tuple(member.hero for member in members), handover=party.as_handover())
    return Match.start(QUEST, CORE, setup, seed_from(seed))[0]


def moves(match, seed=1):
    return play_out(match, [random_bot] * 6, Chance(seed_from(seed)))


def finished(match):
    for _ in moves(match):
        pass
    return match


def crowded(size=4):
    """Three enemies and three pieces of gear each, five in the shadows, a lair: all with the longest German names."""

    def longest_first(cards):
        return sorted(cards, key=lambda id: -max(map(len, cards[id].name["de"].split())))

    view = begun("runaway_bell", size).view(frozenset())
    table = view.table
    foes = cycle(longest_first({id: card for id, card in CORE.enemies.items() if card.rank != "nemesis"}))
    gear = iter(longest_first(CORE.gear))
    table.enemies = [Enemy(1, table.nemesis, in_lair=True), Enemy(2, None), Enemy(3, None, copy=2)]
    for id, seat in enumerate([None] * 3 + [*range(size)] * 3, 4):
        table.enemies.append(Enemy(id, next(foes), seat=seat, exhausted=id % 5 == 0, wounds=int(id % 3 == 0)))
    for hero in table.heroes:
        hero.gear, hero.offered, hero.capacity = [next(gear) for _ in range(3)], [], 3
        hero.depleted, hero.wounds = hero.gear[hero.seat :][:1], hero.health * hero.seat // 4
        hero.actions["attack"].exhausted, hero.actions["explore"].tokens = hero.seat % 2 == 1, hero.seat % 3
    table.heroes[1].conditions = ["empowered", "bleeding", "sickened"]
    table.heroes[-1].next_roll = Bonus(dice=1)
    table.location, table.progress, table.peril, table.round = longest_first(CORE.locations)[0], 3, 3, 4
    table.phase, table.active, table.turns, table.action = "hero", 0, list(range(1, size)), None
    table.exploration_discards, table.gear_discards = longest_first(CORE.exploration)[:1], [next(gear), next(gear)]
    return view
