"""Odds for the decision bar."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field

from app.kernel.events import Audience
from app.kernel.words import Words
from app.tables.table import OpenDecision, Table

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Aids:
    odds: Mapping[str, Mapping[str, Words]] = field(default_factory=dict)
    """By decision, then by option."""

    def crowd_out_details(self, asked: OpenDecision) -> bool:
        """A phone shows a card's odds in place of its text, unless asked for both."""
        return bool(self.odds.get(asked.id)) and any(one.subject and one.detail for one in asked.decision.options)


def aids_for(table: Table, audience: Audience) -> Aids:
    if not table.aids or audience.isdisjoint(table.waiting_for):
        return Aids()
    if ("aids", audience) not in table.memo:
        table.memo["aids", audience] = _work_out(table, audience)
    aids: Aids = table.memo["aids", audience]
    return aids


def _work_out(table: Table, audience: Audience) -> Aids:
    mine = [asked for asked in table.open_decisions if asked.decision.seat in audience]
    game, content, view = table.game, table.content, table.view(audience)
    try:
        return Aids({asked.id: game.foresee(content, view, asked.decision) for asked in mine})
    except Exception:
        # The game can go on without its aids, but not without its page.
        logger.exception("The aids failed at table %s, version %d", table.id, table.version)
        return Aids()
