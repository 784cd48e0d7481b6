"""What an audience knows: the table, its own hands, the sizes of the others', and the target if it attacks."""

from app.games.common.copying import copy_of
from app.kernel.chance import Chance
from app.kernel.events import Audience
from app.kernel.records import Value
from app.kernel.words import Words, join, say

from .board import Arena
from .content.lists import ready_rosters
from .content.playing_cards import Card, card_name
from .state import Table
from .text.names import THINGS, gang_name


class Own(Value, frozen=True):
    hand: tuple[Card, ...]
    chosen: Card | None
    roster: tuple[str, ...]


class View(Value, frozen=True):
    table: Table
    """With the AP left in `activation`, who carries what in `things`, and each score's reasons in `earned`."""
    hand_sizes: tuple[int, ...]
    """By seat."""
    deck_sizes: tuple[int, ...]
    scores: tuple[int, ...]
    """Allies show their sum."""
    claimants: dict[str, tuple[int, ...]]
    """For each marker, one seat of each team that is near it. Exactly one controls it; more contest it."""
    own: dict[int, Own]
    """Of the audience's seats only."""
    target: str | None
    """The raid's, for those who know it."""


def view_of(board: Arena, audience: Audience) -> View:
    secrets = board.secrets
    own = {
        seat: Own(
            tuple(sorted(secrets.hands[seat], reverse=True)),
            secrets.chosen.get(seat),
            tuple(secrets.rosters.get(seat, ())),
        )
        for seat in sorted(audience)
    }
    return View(
        copy_of(board.table),
        tuple(map(len, secrets.hands)),
        tuple(map(len, secrets.decks)),
        tuple(board.score(gang.team) for gang in board.gangs),
        {marker.id: board.claimants(marker) for marker in board.places("marker")},
        own,
        secrets.target if _knows_the_target(board, audience) else None,
    )


def _knows_the_target(board: Arena, audience: Audience) -> bool:
    shown = board.table.target is not None or board.table.outcome is not None
    return shown or any(board.gangs[seat].side == "attackers" for seat in audience)


def secrets_told(board: Arena) -> list[Words]:
    """What no seat's view shows."""
    finds = [
        say("{place} hides {find}.", place=board.place_name(board.place(site)), find=THINGS[find].name)
        for site, find in board.secrets.finds.items()
        if find != "nothing"
    ]
    decks = [
        say("The deck of {gang}, from the top: {cards}.", gang=gang_name(seat), cards=join(names, " "))
        for seat, deck in enumerate(board.secrets.decks)
        if (names := [card_name(card) for card in reversed(deck)])
    ]
    return [*finds, *decks]


def redeal(board: Arena, audience: Audience, chance: Chance) -> None:
    secrets = board.secrets
    for seat, (deck, hand) in enumerate(zip(secrets.decks, secrets.hands, strict=True)):
        if seat in audience:
            deck[:] = _cut(deck, chance)
            continue
        unknown = _cut(deck + hand, chance)
        hand[:], deck[:] = unknown[: len(hand)], unknown[len(hand) :]
        may_flip = board.table.phase == "activations"
        if secrets.chosen.pop(seat, None) is not None and not (may_flip and chance.below(2)):
            secrets.chosen[seat] = chance.pick(hand)
        if seat in secrets.rosters:
            offered = ready_rosters(board.pack, board.table.scenario, board.gangs[seat].limit)
            secrets.rosters[seat] = chance.pick(list(offered.values()))
    secrets.finds = dict(zip(secrets.finds, chance.shuffled(secrets.finds.values()), strict=True))
    if secrets.target is not None and not _knows_the_target(board, audience):
        secrets.target = chance.pick(board.places("target")).id


def _cut(cards: list[Card], chance: Chance) -> list[Card]:
    """One draw of chance moves every card, where a shuffle would take fifty."""
    at = 1 + chance.below(max(len(cards) - 1, 1))
    return cards[at:] + cards[:at]


def departed(view: View) -> frozenset[int]:
    return frozenset(seat for seat, gang in enumerate(view.table.gangs) if gang.conceded or gang.dropped_out)
