"""What is true of every state that the rules can reach."""

from collections import Counter
from collections.abc import Iterator

from .board import Isle
from .content.cards import AGES, SLOTS
from .content.vocabulary import STATS
from .state import FIGURES, LAST_STEP, SHIP


def broken_invariants(board: Isle) -> Iterator[str]:
    if not board.seats:
        yield "no clan is left in the game"
    try:
        yield from _of_cards(board)
        yield from _of_map(board)
        yield from _of_battles(board)
        for seat in range(len(board.clans)):
            yield from _of_figures(board, seat)
            yield from _of_sheet(board, seat)
    except (KeyError, IndexError) as missing:
        yield f"the state names something that does not exist: {missing}"


def _of_cards(board: Isle) -> Iterator[str]:
    table = board.table
    dealt = Counter(card for age in AGES[: table.age] for card in board.pack.deck(age, len(board.clans)))
    piles = [table.discards, board.secrets.unseen, *(clan.upgrades for clan in board.clans)]
    found = Counter(card for pile in (*piles, *(pile for hand in board.hands for pile in hand.piles)) for card in pile)
    if found != dealt:
        yield f"cards are not conserved: {dict(dealt - found)} are missing, {dict(found - dealt)} are extra"
    if table.battle is None and any(hand.played for hand in board.hands):
        yield "a card lies face down outside a battle"


def _of_map(board: Isle) -> Iterator[str]:
    table = board.table
    if table.rewards.keys() != board.map.neighbours.keys():
        yield "the rewards are not those of the provinces"
    if len(table.dooms) != len(AGES) or table.age not in AGES:
        yield "the ages and their dooms do not match"
    if not {*table.dooms, *table.destroyed} <= board.map.outer.keys():
        yield "something other than an outer province falls"
    if len(set(table.pillaged)) < len(table.pillaged):
        yield "a province was pillaged twice in one age"
    for province in board.map.outer:
        if board.room(province) < 0:
            yield f"{province} holds more figures than it has villages"


def _of_battles(board: Isle) -> Iterator[str]:
    for battle in filter(None, (board.table.battle, board.table.last_battle)):
        seats = {battle.pillager, battle.winner or 0, *(side.seat for side in battle.sides)}
        cards = {side.card for side in battle.sides if side.card is not None}
        if battle.province not in board.map.neighbours or not cards <= board.pack.cards.keys():
            yield "a battle names a province or a card that does not exist"
        if not seats <= set(range(len(board.clans))):
            yield "a battle names a seat that does not exist"


def _of_figures(board: Isle, seat: int) -> Iterator[str]:
    clan = board.clans[seat]
    placed = [(figure, place) for place, figures in clan.forces.items() for figure in figures]
    owned = [*FIGURES, *board.in_slot(seat, "monster")]
    if sorted([*clan.reserve, *clan.dead, *(figure for figure, _ in placed)]) != sorted(owned):
        yield f"the figures of {clan.id} are not conserved"
    if board.spare_horns(seat) < 0:
        yield f"{clan.id} has more figures on the board than horns"
    fjords, standing = board.open_fjords, board.standing
    for figure, place in placed:
        if place not in (fjords if figure == SHIP else standing):
            yield f"a {figure} of {clan.id} cannot be in {place}"


def _of_sheet(board: Isle, seat: int) -> Iterator[str]:
    clan, quests = board.clans[seat], board.hands[seat].quests
    if clan.id not in board.pack.clans:
        yield f"there is no clan {clan.id}"
    if clan.steps.keys() != set(STATS):
        yield f"{clan.id} does not have each of the three stats"
    if clan.rage < 0 or clan.score < 0 or not all(0 <= clan.steps[stat] <= LAST_STEP for stat in STATS):
        yield f"the rage, glory or a stat of {clan.id} is out of range"
    if any(len(board.in_slot(seat, slot)) > count for slot, count in SLOTS.items()):
        yield f"{clan.id} has more upgrades than slots"
    if clan.quests_committed != len(quests) or not set(quests) <= board.pack.quests.keys():
        yield f"the quests of {clan.id} are not those it has committed"
