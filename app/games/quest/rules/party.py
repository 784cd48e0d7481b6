"""Taking a campaign's party in, and handing it back (Q61, Q62)."""

from collections.abc import Iterator

from app.kernel.game import Result
from app.kernel.words import Words, say

from ..board import Dungeon
from ..content.cards import Pack
from .carrying import can_carry
from .handover import Member, Party, Played


def party_faults(pack: Pack, party: Party) -> Iterator[Words]:
    gear = [*party.reserved, *(card for member in party.members for card in member.gear)]
    unknown = [member.hero for member in party.members if member.hero not in pack.heroes]
    unknown += [card for card in gear if card not in pack.gear]
    unknown += [
        card for card in party.pool if not any(card in kind for kind in (pack.enemies, pack.exploration, pack.gear))
    ]
    played = [party.played, *(quest for member in party.members for quest in member.missed)]
    unknown += [one.quest for one in played if one and one.quest not in pack.quests]
    for id in unknown:
        yield say("The pack has no card “{id}” of that kind.", id=id)
    if unknown:
        return
    for card in {card for card in gear if gear.count(card) > 1}:
        yield say("There is only one “{gear}”, and two heroes carry it.", gear=pack.name(card))
    for member in party.members:
        if not can_carry(pack, member.gear, member.capacity):
            yield say("{hero} has more gear than the rules allow.", hero=pack.name(member.hero))


def party_after(board: Dungeon) -> Party:
    """The party, refreshed. Legendary gear that nobody keeps goes to the pool, and a defeated nemesis leaves it."""
    table = board.table
    members = tuple(
        Member(
            hero.card,
            tuple(hero.gear),
            hero.capacity,
            tuple(kind for kind, slot in hero.actions.items() if slot.advanced),
        )
        for hero in table.heroes
    )
    legends = [id for id, card in board.pack.gear.items() if card.legendary and id in board.secrets.dealt]
    gone = {*table.slain_nemeses, *table.reserved, *(card for member in members for card in member.gear)}
    pool = tuple(card for card in dict.fromkeys(table.pool + legends) if card not in gone)
    played = Played(table.quest or "", table.ending == "victory", tuple(table.slain_nemeses))
    return Party(members, pool, tuple(table.reserved), None if table.phase == "supply" else played)


def result_of(board: Dungeon) -> Result | None:
    ending = board.table.ending
    if ending is None:
        return None
    winners = tuple(range(len(board.table.picks))) if ending in ("victory", "supplied") else ()
    return Result(winners, ending, party_after(board).as_handover())
