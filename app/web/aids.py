"""Odds and coaching for the decision bar."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field

from app.kernel.events import PUBLIC
from app.kernel.game import Lesson
from app.kernel.words import Words
from app.tables.table import OpenDecision
from app.tables.visit import Visit

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Aids:
    odds: Mapping[str, Mapping[str, Words]] = field(default_factory=dict)
    """By decision, then by option."""
    lesson: Lesson | None = None

    def crowd_out_details(self, asked: OpenDecision) -> bool:
        """A phone shows a card's odds in place of its text, unless asked for both."""
        return bool(self.odds.get(asked.id)) and any(one.subject and one.detail for one in asked.decision.options)


def aids_for(visit: Visit) -> Aids:
    onlooker = visit.table.game.one_view and visit.player_id not in visit.table.awaited_players
    key = ("aids", PUBLIC if onlooker else visit.audience)
    if key not in visit.table.memo:
        visit.table.memo[key] = _work_out(visit)
    aids: Aids = visit.table.memo[key]
    return aids


def _work_out(visit: Visit) -> Aids:
    table, mine = visit.table, visit.decisions
    game, content, view = table.game, table.content, visit.view
    try:
        odds = {asked.id: game.foresee(content, view, asked.decision) for asked in mine if table.aids}
        return Aids(odds, game.coach(content, view, mine[0].decision if mine else None))
    except Exception:
        # The game can go on without its aids, but not without its page.
        logger.exception("The aids failed at table %s, version %d", table.id, table.version)
        return Aids()
