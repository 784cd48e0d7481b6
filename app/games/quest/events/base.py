"""What this game's events share."""

from typing import Any

from app.kernel.events import Event, Line, Tone
from app.kernel.words import Words, say

from ..content.cards import Pack
from ..state import NamedEnemy
from ..steps import Source
from ..text.names import enemy_name, enemy_subject, hero_subject


class QuestEvent(Event[Pack], frozen=True):
    pass


class Caused(QuestEvent, frozen=True, kw_only=True):
    cause: str | None = None
    """The card that made it happen."""
    rule: str | None = None
    by_hand: bool = False

    def told(self, pack: Pack, text: Words, rule: str, tone: Tone, subject: str | None, mark: str | None) -> Line:
        if self.cause is not None:
            cause = pack.name(self.cause)
            if self.by_hand:
                return Line(
                    say("{cause}, by hand: {what}", cause=cause, what=text), "Q67", tone, subject=subject, mark=mark
                )
            text = say("{cause}: {what}", cause=cause, what=text)
        return Line(text, self.rule or rule, tone, subject=subject, mark=mark)


class HeroEvent(Caused, frozen=True):
    hero: str

    def about(self, pack: Pack, text: Words, rule: str, tone: Tone = "plain", mark: str | None = None) -> Line:
        return self.told(pack, text, rule, tone, hero_subject(self.hero), mark)


class EnemyEvent(Caused, frozen=True):
    enemy: NamedEnemy

    def name(self, pack: Pack) -> Words:
        return enemy_name(pack, self.enemy)

    def about(self, pack: Pack, text: Words, rule: str, tone: Tone = "plain", mark: str | None = None) -> Line:
        return self.told(pack, text, rule, tone, enemy_subject(self.enemy.id), mark)


def by(source: Source | None) -> dict[str, Any]:
    """The fields of `Caused`, for an event that this source brings about."""
    return {"cause": source.card, "rule": source.rule, "by_hand": source.by_hand} if source else {}
