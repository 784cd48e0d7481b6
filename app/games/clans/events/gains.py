"""Changes to a clan's glory, rage and stats."""

from app.kernel.events import Line
from app.kernel.words import Words, say

from ..content.cards import Pack
from ..content.vocabulary import Stat
from ..state import GlorySource
from ..text.names import STAT_NAMES, stat_subject
from .base import Deed, because

_RULES: dict[GlorySource, str] = {"battle": "C29", "pillage": "C7", "quest": "C32", "doom": "C34", "stats": "C36"}


class GloryChanged(Deed, frozen=True):
    amount: int
    source: GlorySource
    cause: str | None = None

    def line(self, pack: Pack) -> Line:
        text = because(pack, self.cause, self._text(self.clan(pack), abs(self.amount)))
        return self.told(text, _RULES.get(self.source), None, "good" if self.amount > 0 else "bad", _sign(self.amount))

    def _text(self, clan: Words, amount: int) -> Words:
        if self.amount < 0:
            return say("{clan} loses {amount} glory.", clan=clan, amount=amount)
        match self.source:
            case "battle":
                return say("{clan} gains {amount} glory for the victory.", clan=clan, amount=amount)
            case "doom":
                return say("{clan} gains {amount} glory for its drowned.", clan=clan, amount=amount)
            case "stats":
                return say("{clan} gains {amount} glory for legendary stats.", clan=clan, amount=amount)
        return say("{clan} gains {amount} glory.", clan=clan, amount=amount)


class RageChanged(Deed, frozen=True):
    amount: int
    cause: str

    def line(self, pack: Pack) -> Line:
        if self.amount > 0:
            text = say("{clan} gains {amount} rage.", clan=self.clan(pack), amount=self.amount)
        else:
            text = say("{clan} loses {amount} rage.", clan=self.clan(pack), amount=-self.amount)
        subject = stat_subject(self.by.clan, "rage")
        return self.told(because(pack, self.cause, text), "C12", subject, mark=_sign(self.amount))


class StatRaised(Deed, frozen=True):
    stat: Stat
    step: int
    """From 0, as in `Clan.steps`."""
    value: int
    cause: str | None = None

    def line(self, pack: Pack) -> Line:
        text = say(
            "{clan} raises {stat} to step {step}, worth {value}.",
            clan=self.clan(pack),
            step=self.step + 1,
            stat=STAT_NAMES[self.stat],
            value=self.value,
        )
        return self.told(because(pack, self.cause, text), "C2", stat_subject(self.by.clan, self.stat), "good", "↑")


def _sign(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
