"""What this game's events share."""

from collections.abc import Iterable

from app.kernel.events import Die, Event, Line, Tone
from app.kernel.words import Words, say

from ..content.pack import Pack
from ..content.vocabulary import Face
from ..state import Actor
from ..text.names import FACE_ICONS, FACES, figure_subject, side_name, side_subject


class CrisisEvent(Event[Pack], frozen=True):
    pass


class FigureEvent(CrisisEvent, frozen=True):
    """Something that a figure does, or that befalls it."""

    figure: Actor

    def who(self, pack: Pack) -> Words:
        return pack.name(self.figure.body)

    def told(
        self, text: Words, rule: str, tone: Tone = "plain", mark: str | None = None, dice: tuple[Die, ...] = ()
    ) -> Line:
        return Line(text, rule, tone, dice, figure_subject(self.figure.id), mark, self.figure.seat)


class SideEvent(CrisisEvent, frozen=True):
    """Something that a player does."""

    seat: int

    @property
    def side(self) -> Words:
        return side_name(self.seat)

    def told(
        self, text: Words, rule: str, tone: Tone = "plain", mark: str | None = None, dice: tuple[Die, ...] = ()
    ) -> Line:
        return Line(text, rule, tone, dice, side_subject(self.seat), mark, self.seat)


def dice_of(faces: Iterable[Face], attacking: bool) -> tuple[Die, ...]:
    return tuple(Die("attack" if attacking else "defence", face, FACES[face], FACE_ICONS[face]) for face in faces)


def because(pack: Pack, ability: str | None, text: Words) -> Words:
    return text if ability is None else say("{cause}: {what}", cause=pack.abilities[ability].name, what=text)
