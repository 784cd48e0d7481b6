"""The menus of adjustments: first what on the table is meant, then what happens to it."""

from collections.abc import Callable

from app.kernel.words import Words, say

from ...board import Board
from ...events.by_hand import DECKS
from ...text.names import LOCATION, PERIL, enemy_name, enemy_subject, hero_subject
from . import decks, dice, enemies, heroes, quest
from .entries import Entries, Entry, Hand, Menu, MenuName, opens

_OF_A_HERO: tuple[MenuName, ...] = ("hero", "next_roll", "gear", "named_gear")


def _table_entries(hand: Hand, menu: Menu) -> Entries:
    board, table = hand.board, hand.board.table
    in_town = table.phase == "supply"
    for hero in table.heroes:
        name, subject = board.pack.name(hero.card), hero_subject(hero.card)
        yield opens(Menu("gear" if in_town else "hero", hero.seat), name, subject=subject)
    if in_town:
        if any(quest.pool_entries(hand, Menu("pool"))):
            yield opens(Menu("pool"), say("Campaign pool…"))
    else:
        for enemy in table.enemies:
            label = enemy_name(board.pack, board.named(enemy))
            yield opens(Menu("enemy", enemy.id), label, subject=enemy_subject(enemy.id))
        if board.location:
            yield opens(Menu("location"), say("Progress and travel…"), subject=LOCATION)
        yield opens(Menu("quest"), say("Peril and the quest…"), subject=PERIL)
        yield opens(Menu("spawn"), say("A new enemy…"))
        yield opens(Menu("decks"), say("Decks…"))
    yield opens(Menu("dice"), say("Dice…"))


_ENTRIES: dict[MenuName, Callable[[Hand, Menu], Entries]] = {
    "table": _table_entries,
    "hero": heroes.hero_entries,
    "next_roll": heroes.next_roll_entries,
    "gear": heroes.gear_entries,
    "named_gear": heroes.named_gear_entries,
    "enemy": enemies.enemy_entries,
    "spawn": enemies.spawn_entries,
    "named_enemy": enemies.named_enemy_entries,
    "location": quest.location_entries,
    "quest": quest.quest_entries,
    "pool": quest.pool_entries,
    "decks": decks.decks_entries,
    **dict.fromkeys(decks.DECK_MENUS, decks.deck_entries),
    "dice": dice.dice_entries,
}


def open_menu(hand: Hand, menu: Menu) -> tuple[Menu, list[Entry]]:
    """This one, or the whole table's once what it was about has gone."""
    entries = list(_ENTRIES[menu.name](hand, menu))
    return (menu, entries) if entries else (Menu(), list(_table_entries(hand, Menu())))


def heading(board: Board, menu: Menu) -> tuple[Words, str | None]:
    """What a menu is about, and where that lies on the table."""
    if menu.name in _OF_A_HERO:
        card = board.hero(menu.of).card
        name = board.pack.name(card)
        return say("The next roll of {hero}", hero=name) if menu.name == "next_roll" else name, hero_subject(card)
    if menu.name == "enemy" and (enemy := board.enemy(menu.of)):
        return enemy_name(board.pack, board.named(enemy)), enemy_subject(enemy.id)
    if menu.name in decks.DECK_MENUS:
        return DECKS[decks.DECK_MENUS[menu.name]], None
    headings: dict[MenuName, tuple[Words, str | None]] = {
        "spawn": (say("A new enemy"), None),
        "named_enemy": (say("A new enemy"), None),
        "location": (say("Location"), LOCATION),
        "quest": (say("The quest"), PERIL),
        "pool": (say("Campaign pool"), None),
        "decks": (say("Decks"), None),
        "dice": (say("Dice"), None),
    }
    return headings[menu.name]
