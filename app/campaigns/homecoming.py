"""A finished table as a journal entry.

It holds how the party differs from the one that set out, so that what was corrected meanwhile, or left at home, stays.
"""

import datetime
from collections.abc import Iterator

from msgspec.structs import asdict

from app.campaigns import entries as e
from app.campaigns.campaign import Outing
from app.campaigns.matching import Matcher
from app.games.quest.rules.handover import Party
from app.games.quest.view import View
from app.kernel.events import PUBLIC
from app.tables.records import BOT
from app.tables.table import Table


def entry_for(table: Table, result: Party, outing: Outing, matcher: Matcher, date: datetime.date) -> e.Entry:
    before = outing.party
    changes = (
        *_growth(before, result, outing),
        *_gear(before, result, outing, matcher),
        *_pool(before, result, outing, matcher),
        *_new_hands(table, outing),
    )
    view: View = table.view(PUBLIC)
    figures = tuple(e.Figures(outing.heroes[hero.card], **asdict(hero.tally)) for hero in view.table.heroes)
    online = e.Online(table.id, figures, view.table.round)
    if result.played is None:
        return e.Supply(date=date, changes=changes, online=online)
    course = matcher.catalogue.course
    return e.Quest(
        name=matcher.name("quest", result.played.quest),
        outcome="won" if result.played.won else "lost",
        final=course is not None and result.played.quest == course.quests[-1],
        date=date,
        changes=changes,
        online=online,
    )


def _growth(before: Party, after: Party, outing: Outing) -> Iterator[e.Change]:
    for old, new in zip(before.members, after.members, strict=True):
        hero = outing.heroes[old.hero]
        yield from (e.Learns(hero, action) for action in new.advanced if action not in old.advanced)
        yield from (e.Forgets(hero, action) for action in old.advanced if action not in new.advanced)
        if new.capacity != old.capacity:
            yield e.Capacity(hero, new.capacity - old.capacity)


def _gear(before: Party, after: Party, outing: Outing, matcher: Matcher) -> Iterator[e.Change]:
    old, new = (
        {card: outing.heroes[member.hero] for member in party.members for card in member.gear}
        for party in (before, after)
    )
    for card, hero in old.items():
        if card not in new:
            yield e.Loses(hero, outing.gear[card])
        elif new[card] != hero:
            yield e.Gives(hero, outing.gear[card], new[card])
    for card, hero in new.items():
        if card not in old:
            yield e.Gains(hero, e.Gear(matcher.name("gear", card), matcher.catalogue.pack.gear[card].kind))


def _pool(before: Party, after: Party, outing: Outing, matcher: Matcher) -> Iterator[e.Change]:
    slain = after.played.slain_nemeses if after.played else ()
    yield from (e.Slain(outing.pool.get(card) or matcher.name("pool", card)) for card in slain)
    yield from (e.FromPool(outing.pool[card]) for card in before.pool if card not in (*after.pool, *slain))
    yield from (e.ToPool(matcher.name("pool", card)) for card in after.pool if card not in before.pool)


def _new_hands(table: Table, outing: Outing) -> Iterator[e.Change]:
    """A hero that was only lent goes back to its owner."""
    for seat in table.seats:
        if seat.role is not None and seat.owner != outing.owners[seat.role]:
            player = table.group.player(seat.owner)
            yield e.ChangesHands(outing.heroes[seat.role], player.name if player else "", player.id if player else BOT)
