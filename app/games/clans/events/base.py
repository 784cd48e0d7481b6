"""What this game's events share."""

from app.kernel.events import Event, Line, Tone
from app.kernel.words import Words, say

from ..content.cards import Pack
from ..state import Actor
from ..text.names import clan_subject


class ClansEvent(Event[Pack], frozen=True):
    pass


class Deed(ClansEvent, frozen=True):
    """Something that one clan does, or that befalls it."""

    by: Actor

    def clan(self, pack: Pack) -> Words:
        return pack.clans[self.by.clan].name

    def told(
        self, text: Words, rule: str | None, subject: str | None = None, tone: Tone = "plain", mark: str | None = None
    ) -> Line:
        return Line(text, rule, tone, subject=subject or clan_subject(self.by.clan), mark=mark, seat=self.by.seat)


def because(pack: Pack, card: str | None, text: Words) -> Words:
    return text if card is None else say("{cause}: {what}", cause=pack.name(card), what=text)
