"""What this game's events share."""

from app.kernel.events import Event, Line, Tone
from app.kernel.words import Words, say

from ..content.cards import Pack
from ..state import Named
from ..text.names import name_of, subject_of


class DuelEvent(Event[Pack], frozen=True):
    pass


class Deed(DuelEvent, frozen=True):
    """Something that a player does, who goes by the name of their hero."""

    hero: Named

    def who(self, pack: Pack) -> Words:
        return name_of(pack, self.hero)

    def told(self, text: Words, rule: str | None, subject: str | None = None, tone: Tone = "plain") -> Line:
        return Line(text, rule, tone, subject=subject, seat=self.hero.id)


class PieceEvent(DuelEvent, frozen=True):
    piece: Named
    cause: str | None
    """The card that made it happen."""

    def name(self, pack: Pack) -> Words:
        return name_of(pack, self.piece)

    def told(self, pack: Pack, text: Words, rule: str | None, tone: Tone = "plain", mark: str | None = None) -> Line:
        if self.cause is not None:
            text = say("{cause}: {what}", cause=pack.name(self.cause), what=text)
        return Line(text, rule, tone, subject=subject_of(self.piece.id), mark=mark)
