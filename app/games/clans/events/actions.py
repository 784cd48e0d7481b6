"""What a clan does on its turn. Each action heads its own lines in the log."""

from app.kernel.events import Line
from app.kernel.words import say

from ..content.cards import Pack
from ..text.names import figure_name, figure_names, place_subject
from .base import Deed, because


class Passed(Deed, frozen=True):
    def line(self, pack: Pack) -> Line:
        return self.told(say("{clan} passes, and has no rage left.", clan=self.clan(pack)), "C12", tone="turn")


class Invaded(Deed, frozen=True):
    figure: str
    place: str
    cost: int
    after_upgrade: bool = False

    def line(self, pack: Pack) -> Line:
        clan, place, figure = self.clan(pack), pack.map.names[self.place], figure_name(pack, self.figure)
        if self.cost:
            text = say(
                "{clan} invades {place} for {cost} rage: {figure}.",
                clan=clan,
                place=place,
                cost=self.cost,
                figure=figure,
            )
        else:
            text = say("{clan} invades {place} for free: {figure}.", clan=clan, place=place, figure=figure)
        if self.after_upgrade:
            return self.told(text, "C19", place_subject(self.place))
        return self.told(text, "C15", place_subject(self.place), "turn")


class Mustered(Deed, frozen=True):
    figures: tuple[str, ...]
    province: str
    cause: str

    def line(self, pack: Pack) -> Line:
        place, figures = pack.map.names[self.province], figure_names(pack, self.figures)
        text = say("{clan} musters {figures} in {place}.", clan=self.clan(pack), figures=figures, place=place)
        return self.told(because(pack, self.cause, text), "C16", place_subject(self.province))


class Marched(Deed, frozen=True):
    figures: tuple[str, ...]
    origin: str
    target: str

    def line(self, pack: Pack) -> Line:
        text = say(
            "{clan} marches from {origin} to {target}: {figures}.",
            clan=self.clan(pack),
            origin=pack.map.names[self.origin],
            target=pack.map.names[self.target],
            figures=figure_names(pack, self.figures),
        )
        return self.told(text, "C17", place_subject(self.target), "turn")


class Upgraded(Deed, frozen=True):
    card: str
    cost: int

    def line(self, pack: Pack) -> Line:
        card = pack.name(self.card)
        text = say("{clan} upgrades for {cost} rage: {card}.", clan=self.clan(pack), cost=self.cost, card=card)
        return self.told(text, "C19", tone="turn")


class UpgradeReplaced(Deed, frozen=True):
    card: str

    def line(self, pack: Pack) -> Line:
        return self.told(say("{card} makes room and leaves the game.", card=pack.name(self.card)), "C20")


class QuestCommitted(Deed, frozen=True):
    def line(self, pack: Pack) -> Line:
        return self.told(say("{clan} commits to a quest, face down.", clan=self.clan(pack)), "C21", tone="turn")
