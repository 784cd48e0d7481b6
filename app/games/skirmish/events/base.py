"""What this game's events share."""

from app.kernel.events import Event, Line, Tone
from app.kernel.words import Words

from ..content.cards import Pack
from ..state import Who
from ..text.names import figure_name, figure_subject, gang_subject


class SkirmishEvent(Event[Pack], frozen=True):
    pass


class GangEvent(SkirmishEvent, frozen=True):
    seat: int

    def told(self, text: Words, rule: str, tone: Tone = "plain", mark: str | None = None) -> Line:
        return Line(text, rule, tone, subject=gang_subject(self.seat), mark=mark, seat=self.seat)


class Deed(SkirmishEvent, frozen=True):
    """Something that a figure does, or that befalls it."""

    who: Who

    def name(self, pack: Pack) -> Words:
        return figure_name(pack, self.who)

    def told(self, text: Words, rule: str, tone: Tone = "plain", mark: str | None = None) -> Line:
        return Line(text, rule, tone, subject=figure_subject(self.who.id), mark=mark, seat=self.who.seat)
