"""What holds in every state, whether it came from play or from a file."""

from collections import Counter
from collections.abc import Iterator

from .board import MOST_ENGAGED, MOST_TOKENS, Dungeon
from .content.vocabulary import ACTION_KINDS
from .rules.carrying import can_carry
from .rules.modifiers import health_of
from .state import Hero


def broken_invariants(board: Dungeon) -> Iterator[str]:
    # The others look cards and seats up, so they can only run when these are sound.
    if dangling := [*_unknown_cards(board), *_unknown_seats(board)]:
        yield from dangling
        return
    for hero in board.table.heroes:
        yield from (f"{hero.card} {fault}" for fault in _of_hero(board, hero))
    yield from _of_enemies(board)
    yield from _lost_cards(board)


def _unknown_cards(board: Dungeon) -> Iterator[str]:
    pack, table, secrets = board.pack, board.table, board.secrets
    enemies = [*_enemy_cards(board), *(enemy.card for enemy in table.enemies), table.nemesis, *table.slain_nemeses]
    for kind, ids in (
        (pack.quests, [table.quest, table.played and table.played.quest]),
        (pack.heroes, [*table.picks, *(hero.card for hero in table.heroes)]),
        (pack.enemies, enemies),
        (pack.locations, [table.location, *table.visited, *secrets.location_deck]),
        (pack.exploration, [*secrets.exploration_deck, *table.exploration_discards]),
        (pack.gear, [*_gear_cards(board), *table.reserved]),
        (pack.cards, [*table.pool, table.action and table.action.card, *(one.card for one in table.within_reach)]),
    ):
        yield from (f"the pack has no card {id!r} of that kind" for id in ids if id is not None and id not in kind)
    if table.quest is None and table.phase != "supply":
        yield "there is no quest"


def _unknown_seats(board: Dungeon) -> Iterator[str]:
    table = board.table
    if table.heroes and [(hero.seat, hero.card) for hero in table.heroes] != list(enumerate(table.picks)):
        yield "the heroes are not those of the seats"
    acting = [table.action.seat, table.action.aided] if table.action else []
    seats = [table.active, *table.turns, *acting, *(enemy.seat for enemy in table.enemies)]
    if any(seat not in (None, *range(len(table.heroes))) for seat in seats) or table.leader not in range(
        len(table.picks)
    ):
        yield "a seat is named that does not exist"
    if table.quest in board.pack.quests:
        if table.peril not in range(max(1, len(board.quest.peril.track))):
            yield "the peril marker is off its track"
        if table.stage not in range(len(board.quest.stages)):
            yield "the quest has no such stage"


def _of_hero(board: Dungeon, hero: Hero) -> Iterator[str]:
    engaged = len(board.engaged(hero.seat))
    if tuple(hero.actions) != ACTION_KINDS:
        yield "does not have the four action cards"
    if hero.wounds < 0 or hero.defeated != (hero.wounds >= hero.health):
        yield "has wounds that do not fit their state"
    if engaged > MOST_ENGAGED or (hero.defeated and (engaged or hero.tokens or hero.conditions)):
        yield "has more enemies, tokens or conditions than allowed"
    if any(slot.tokens not in range(MOST_TOKENS + 1) for slot in hero.actions.values()):
        yield "has an impossible number of tokens on a card"
    if len(set(hero.conditions)) < len(hero.conditions):
        yield "has a condition twice"
    if not can_carry(board.pack, hero.gear, hero.capacity) or not set(hero.depleted) <= set(hero.gear):
        yield "carries gear that they cannot"


def _of_enemies(board: Dungeon) -> Iterator[str]:
    enemies = board.table.enemies
    if len({enemy.id for enemy in enemies}) < len(enemies):
        yield "two enemies have the same id"
    if {enemy.id for enemy in enemies if enemy.card is None} != set(board.secrets.face_down):
        yield "the face-down enemies are not those that were dealt"
    for enemy in enemies:
        if enemy.card is None and (enemy.wounds or not enemy.in_shadows):
            yield f"enemy {enemy.id} should have been turned up"
        if enemy.card is not None and enemy.wounds not in range(health_of(board, enemy)):
            yield f"enemy {enemy.id} has wounds that it cannot have"
        if enemy.in_lair and (enemy.seat is not None or not board.is_nemesis(enemy)):
            yield f"enemy {enemy.id} cannot be in the lair"


def _enemy_cards(board: Dungeon) -> list[str]:
    table, secrets = board.table, board.secrets
    in_play = [enemy.card for enemy in table.enemies if enemy.card and not enemy.conjured]
    return [*in_play, *secrets.face_down.values(), *secrets.enemy_deck, *secrets.unseen_discards, *table.enemy_discards]


def _gear_cards(board: Dungeon) -> list[str]:
    held = [card for hero in board.table.heroes for card in (*hero.gear, *hero.offered)]
    return [*held, *board.secrets.gear_deck, *board.table.gear_discards]


def _lost_cards(board: Dungeon) -> Iterator[str]:
    table, secrets = board.table, board.secrets
    found = Counter([*_enemy_cards(board), *_gear_cards(board), *secrets.exploration_deck, *table.exploration_discards])
    for card in sorted({*found, *secrets.dealt}):
        dealt = secrets.dealt.get(card, 0)
        # A defeated nemesis is set aside.
        if found[card] != dealt and not (found[card] < dealt and card in table.slain_nemeses):
            yield f"{card} was dealt {dealt} times and is there {found[card]} times"
