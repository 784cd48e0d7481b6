"""The course of an age, and the end of the game."""

from app.kernel.events import Audience, Line
from app.kernel.words import join, say, say_as

from ..content.cards import Pack
from ..state import Actor, Phase
from ..text.names import PHASE_NAMES, card_subject, place_subject
from .base import ClansEvent, Deed

_PHASE_RULES: dict[Phase, str] = {
    "draft": "C9",
    "actions": "C12",
    "discard": "C31",
    "quests": "C32",
    "doom": "C34",
    "return": "C35",
}


class IsleLaidOut(ClansEvent, frozen=True):
    destroyed: tuple[str, ...]
    dooms: tuple[str, ...]

    def line(self, pack: Pack) -> Line:
        lost, next_ = (join(pack.map.names[id] for id in ids) for ids in (self.destroyed, self.dooms))
        return Line(say("The sea has taken {lost}. It will take {next}, in that order.", lost=lost, next=next_), "C5")


class AgeBegan(ClansEvent, frozen=True):
    age: int
    first_player: Actor

    def line(self, pack: Pack) -> Line:
        clan = pack.clans[self.first_player.clan].name
        return Line(say("Age {age}: {clan} goes first", age=self.age, clan=clan), "C8", "round")


class PhaseBegan(ClansEvent, frozen=True):
    phase: Phase

    def line(self, pack: Pack) -> Line:
        return Line(PHASE_NAMES[self.phase], _PHASE_RULES[self.phase], "phase")


class CardDrafted(Deed, frozen=True):
    card: str

    def line(self, pack: Pack) -> Line:
        text = say("{clan} takes {card}, unseen by the others.", clan=self.clan(pack), card=pack.name(self.card))
        return self.told(text, "C9", card_subject(self.card))

    def seen_by(self) -> Audience:
        return frozenset({self.by.seat})


class HandDiscarded(Deed, frozen=True):
    kept_a_card: bool

    def line(self, pack: Pack) -> Line:
        if self.kept_a_card:
            return self.told(say("{clan} keeps one card for the next age.", clan=self.clan(pack)), "C31")
        return self.told(say("{clan} keeps no card.", clan=self.clan(pack)), "C31")


class QuestShown(Deed, frozen=True):
    card: str
    fulfilled: bool

    def line(self, pack: Pack) -> Line:
        clan, card = self.clan(pack), pack.name(self.card)
        if self.fulfilled:
            return self.told(say("{clan} has fulfilled the quest “{card}”.", clan=clan, card=card), "C32", tone="good")
        return self.told(say("{clan} has failed the quest “{card}”.", clan=clan, card=card), "C32")


class ProvinceFell(ClansEvent, frozen=True):
    province: str

    def line(self, pack: Pack) -> Line:
        text = say("The sea takes {province}.", province=pack.map.names[self.province])
        return Line(text, "C34", "story", subject=place_subject(self.province))


class Conceded(Deed, frozen=True):
    def line(self, pack: Pack) -> Line:
        return self.told(say("{clan} gives up and leaves the isle.", clan=self.clan(pack)), "C1", tone="bad")


class ScoringBegan(ClansEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        return Line(say_as("clans", "Final score"), "C36", "phase")


class GameOver(ClansEvent, frozen=True):
    winners: tuple[Actor, ...]
    glory: int

    def line(self, pack: Pack) -> Line:
        clans = join(pack.clans[winner.clan].name for winner in self.winners)
        if len(self.winners) == 1:
            return Line(say("{clan} wins with {glory} glory.", clan=clans, glory=self.glory), "C1", "story")
        return Line(say("{clans} share the win with {glory} glory.", clans=clans, glory=self.glory), "C1", "story")
