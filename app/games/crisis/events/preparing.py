"""All that comes before round 1."""

from app.kernel.events import Line
from app.kernel.words import join, say

from ..content.pack import Pack
from ..content.vocabulary import Face
from ..state import Edge, Piece
from ..text.names import EDGES, card_subject, piece_name, piece_subject
from .base import CrisisEvent, FigureEvent, SideEvent, dice_of


class RosterShown(SideEvent, frozen=True):
    characters: tuple[str, ...]

    def line(self, pack: Pack) -> Line:
        names = join(map(pack.name, self.characters))
        return self.told(say("{side} can call on {characters}.", side=self.side, characters=names), "X9")


class TerrainMoved(SideEvent, frozen=True):
    piece: Piece

    def line(self, pack: Pack) -> Line:
        text = say("{side} moves {piece}.", side=self.side, piece=piece_name(pack, self.piece.terrain, self.piece.id))
        return Line(text, "X10", subject=piece_subject(self.piece.id), seat=self.seat)


class TerrainCleared(CrisisEvent, frozen=True):
    piece: Piece

    def line(self, pack: Pack) -> Line:
        name = piece_name(pack, self.piece.terrain, self.piece.id)
        return Line(say("{piece} makes way for an objective.", piece=name), "X41")


class PriorityRolled(SideEvent, frozen=True):
    faces: tuple[Face, ...]

    def line(self, pack: Pack) -> Line:
        return self.told(say("{side} rolls for priority.", side=self.side), "X11", dice=dice_of(self.faces, True))


class PriorityWon(SideEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        return self.told(say("{side} has priority.", side=self.side), "X11")


class OneShotLaid(CrisisEvent, frozen=True):
    card: str

    def line(self, pack: Pack) -> Line:
        text = say("The one-shot card {card} is laid out.", card=pack.name(self.card))
        return Line(text, "X13", "story", subject=card_subject(self.card))


class CrisesShown(SideEvent, frozen=True):
    cards: tuple[str, ...]

    def line(self, pack: Pack) -> Line:
        return self.told(say("{side} turns up {cards}.", side=self.side, cards=join(map(pack.name, self.cards))), "X12")


class MissionSet(CrisisEvent, frozen=True):
    crises: tuple[str, ...]
    threat_limit: int

    def line(self, pack: Pack) -> Line:
        crises = join(map(pack.name, self.crises))
        text = say("The mission: {crises}, with a threat limit of {limit}.", crises=crises, limit=self.threat_limit)
        return Line(text, "X12", "story")


class EdgeTaken(SideEvent, frozen=True):
    edge: Edge

    def line(self, pack: Pack) -> Line:
        return self.told(say("{side} deploys at this edge: {edge}.", side=self.side, edge=EDGES[self.edge]), "X12")


class SquadShown(SideEvent, frozen=True):
    characters: tuple[str, ...]
    affiliation: str | None

    def line(self, pack: Pack) -> Line:
        names = join(map(pack.name, self.characters))
        if self.affiliation is None:
            return self.told(say("{side} fields {characters}.", side=self.side, characters=names), "X14")
        text = say(
            "{side} fields {characters}, as {affiliation}.",
            side=self.side,
            characters=names,
            affiliation=pack.affiliations[self.affiliation].name,
        )
        return self.told(text, "X14")


class TacticsShown(SideEvent, frozen=True):
    cards: tuple[str, ...]

    def line(self, pack: Pack) -> Line:
        cards = join(map(pack.name, self.cards))
        return self.told(say("{side} has the tactic cards {cards}.", side=self.side, cards=cards), "X15")


class Deployed(FigureEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        return self.told(say("{who} is deployed.", who=self.who(pack)), "X16")


class LeadTaken(FigureEvent, frozen=True):
    def line(self, pack: Pack) -> Line:
        leadership = pack.granted[self.figure.body][0].name
        return self.told(say("{who} leads the squad: {leadership}.", who=self.who(pack), leadership=leadership), "X7")
