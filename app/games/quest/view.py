"""What the players know. In this game that is the same for every seat (Q6)."""

from app.games.common.copying import copy_of
from app.kernel.chance import Chance
from app.kernel.events import Audience
from app.kernel.records import Value
from app.kernel.words import Words, join, say

from .board import Dungeon
from .state import Table


class DeckSizes(Value, frozen=True):
    enemies: int
    exploration: int
    gear: int


class View(Value, frozen=True):
    table: Table
    decks: DeckSizes


def view_of(board: Dungeon, audience: Audience) -> View:
    secrets = board.secrets
    decks = DeckSizes(len(secrets.enemy_deck), len(secrets.exploration_deck), len(secrets.gear_deck))
    return View(copy_of(board.table), decks)


def secrets_told(board: Dungeon) -> list[Words]:
    secrets = board.secrets
    face_down = sorted((enemy for enemy in board.table.enemies if enemy.card is None), key=lambda enemy: enemy.copy)
    piles = (
        (say("Face down in the shadows"), [secrets.face_down[enemy.id] for enemy in face_down]),
        (say("Locations to come"), secrets.location_deck[::-1]),
        (say("Enemy deck, from the top"), secrets.enemy_deck[::-1]),
        (say("Exploration deck, from the top"), secrets.exploration_deck[::-1]),
        (say("Gear deck, from the top"), secrets.gear_deck[::-1]),
    )
    named = [(pile, join(map(board.pack.name, cards), ", ")) for pile, cards in piles if cards]
    return [say("{pile}: {cards}.", pile=pile, cards=cards) for pile, cards in named]


def redeal(board: Dungeon, audience: Audience, chance: Chance) -> None:
    secrets = board.secrets
    unknown = chance.shuffled([*secrets.enemy_deck, *secrets.face_down.values(), *secrets.unseen_discards])
    # A nemesis is never face down, so it can only be in the deck.
    unknown.sort(key=lambda card: board.pack.enemies[card].rank != "nemesis")
    secrets.face_down = {id: unknown.pop() for id in secrets.face_down}
    secrets.unseen_discards = [unknown.pop() for _ in secrets.unseen_discards]
    secrets.enemy_deck = chance.shuffled(unknown)
    secrets.exploration_deck = chance.shuffled(secrets.exploration_deck)
    secrets.gear_deck = chance.shuffled(secrets.gear_deck)
    secrets.location_deck = chance.shuffled(secrets.location_deck)
