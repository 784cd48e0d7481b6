"""All that the templates draw. Each part is worked out only if one of them asks for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from app.games.common.legends import Sign
from app.games.common.printing import Printable, once_per_pack
from app.kernel.words import Words

from ..board import Board
from ..content.cards import Pack
from ..state import DOOM_GLORY, Hand, Phase
from ..text.names import PHASE_NAMES
from ..view import View
from . import battles, places, score, sheets
from .faces import Face, faces_of
from .geography import Site, geography_of
from .glossary import GLOSSARY


class Doom(NamedTuple):
    age: int
    site: Site
    glory: int
    past: bool


@dataclass(frozen=True, slots=True)
class Calendar(Printable):
    age: int
    phase: Phase | None
    """None once the game is over."""
    dooms: tuple[Doom, ...]
    glory: tuple[tuple[Sign, int], ...]
    """By seat, for a phone, where the sheets are far below."""

    @property
    def phases(self) -> Mapping[Phase, Words]:
        return PHASE_NAMES


class Held(NamedTuple):
    """One seat's own cards."""

    seat: int
    crest: Sign
    draft: list[Face]
    cards: list[Face]
    played: list[Face]
    quests: list[tuple[Face, bool]]
    """With whether each is fulfilled as things stand."""
    hopeless: set[str]
    """The quests among these cards that nobody can fulfil any more."""


class Scene:
    glossary = GLOSSARY

    def __init__(self, pack: Pack, view: View) -> None:
        self.table = view.table
        self.geography = geography_of(pack)
        self._view = view
        self._board = Board(pack, view.table)
        self._faces = faces_of(pack)
        crests = _crests(pack)
        self.crests = [crests[clan.id] for clan in view.table.clans]
        self._pieces = places.Pieces(self._board, self._faces, crests)

    @cached_property
    def quarters(self) -> list[list[places.Place]]:
        return [[self._place(id) for id in quarter] for quarter in self.geography.quarters]

    @cached_property
    def sheets(self) -> list[sheets.Sheet]:
        return [
            sheets.sheet(self._board, self._pieces, self._faces, self.crests[seat], seat, backs)
            for seat, backs in enumerate(self._view.backs)
        ]

    @cached_property
    def calendar(self) -> Calendar:
        table, sites = self.table, self.geography.provinces
        dooms = (Doom(age, sites[id], DOOM_GLORY[age], id in table.destroyed) for age, id in enumerate(table.dooms, 1))
        glory = tuple(zip(self.crests, (clan.score for clan in table.clans), strict=True))
        return Calendar(table.age, None if table.ending else table.phase, tuple(dooms), glory)

    @cached_property
    def clash(self) -> battles.Clash | None:
        if (battle := self.table.battle or self.table.last_battle) is None:
            return None
        site = self.geography.provinces[battle.province]
        return battles.clash(self._board, battle, site, self._faces, self.crests, self._view.backs)

    @cached_property
    def standings(self) -> list[score.Standing]:
        return score.standings(self.table.clans)

    @cached_property
    def hands(self) -> list[Held]:
        return [self._held(seat, hand) for seat, hand in self._view.hands.items()]

    @property
    def cards_matter_most(self) -> bool:
        """Whether what is being decided is a card, and not something on the map."""
        battle = self.table.battle
        return self.table.phase in ("draft", "discard") or (battle is not None and battle.stage == "cards")

    def _place(self, id: str) -> places.Place:
        if id in self.geography.fjords:
            return places.fjord(self._board, self._pieces, self.geography.fjords[id])
        return places.province(self._board, self._pieces, self.geography.provinces[id])

    def _held(self, seat: int, hand: Hand) -> Held:
        board = self._board
        quests = [(self._faces[card], board.fulfils(seat, board.pack.quests[card])) for card in hand.quests]
        draft, cards, played = (self._sorted(pile) for pile in (hand.draft, hand.cards + hand.aside, hand.played))
        held = (card for card in hand.draft + hand.cards if card in board.pack.quests)
        hopeless = {card for card in held if board.is_hopeless(board.pack.quests[card])}
        return Held(seat, self.crests[seat], draft, cards, played, quests, hopeless)

    def _sorted(self, cards: list[str]) -> list[Face]:
        return [self._faces[card] for card in self._board.pack.in_order(cards)]


@once_per_pack
def _crests(pack: Pack) -> Mapping[str, Sign]:
    return {id: Sign(clan.name, clan.icon) for id, clan in pack.clans.items()}
