"""The whole table, place by place."""

from collections.abc import Iterator
from functools import cached_property

from app.kernel.words import Words

from ..board import Board
from ..cards import Pack
from ..names import LOCATION, PERIL, PHASES, card_subject, hero_subject
from ..view import View
from .chart import Chart, chart_of
from .faces import Face, faces_of
from .glossary import Glossary
from .goals import gauges_of, peril_of
from .pieces import Piece, area_of, foe_of, loose


class Scene:
    peril_subject = PERIL

    def __init__(self, pack: Pack, view: View) -> None:
        table = self.table = view.table
        board = self._board = Board(pack, table)
        faces = self._faces = faces_of(pack, len(table.picks), table.quest)
        questing = table.quest is not None and table.phase != "supply"
        self.layout = "supply" if table.phase == "supply" else "dungeon" if table.heroes else "gathering"
        self.phase = PHASES[table.phase]
        self.decks, self.tutorial = view.decks, board.tutorial
        self.quest = Piece(faces[table.quest], card_subject(table.quest)) if table.quest else None
        self.gauges = gauges_of(board) if questing else []
        self.peril = peril_of(board, faces.reader) if questing else None
        self.location = Piece(faces[table.location], LOCATION) if table.location else None
        self.explore = board.location.explore if board.location else 0
        self.shadows = [foe_of(board, faces, enemy) for enemy in board.shadows]
        self.lair = [foe_of(board, faces, enemy) for enemy in table.enemies if enemy.in_lair]
        self.discovery = loose(faces, table.exploration_discards[-1]) if table.exploration_discards else None
        self.gear_discards = [loose(faces, card) for card in table.gear_discards]
        self.areas = [area_of(board, faces, hero) for hero in table.heroes]
        self.candidates = [] if table.heroes else [Piece(faces[id], hero_subject(id)) for id in pack.heroes]

    @property
    def turns(self) -> list[Face]:
        """The heroes who still act in this hero phase, beginning with the one who is at it."""
        board, table = self._board, self.table
        if table.phase != "hero":
            return []
        seats = [] if table.active is None else [table.active]
        seats += [board.leader if turn is None else turn for turn in table.turns]
        return [self._faces[hero.card] for hero in map(board.hero, seats) if not hero.defeated]

    @property
    def won(self) -> bool:
        """The quest that has ended, or that this supply phase follows."""
        return self.table.after.won if self.table.after else self.table.ending == "victory"

    @property
    def aftermath(self) -> Words:
        if self.table.quest is None:
            return ""
        quest = self._board.quest
        return (quest.reward if self.won else quest.penalty).story

    @cached_property
    def chart(self) -> Chart | None:
        played = self.layout == "dungeon" and self.table.round > 0 and self.table.history
        return chart_of(self.table.history) if played else None

    @property
    def glossary(self) -> Glossary:
        return Glossary(frozenset(term for piece in self._pieces() for term in piece.face.terms + piece.terms))

    def _pieces(self) -> Iterator[Piece]:
        yield from filter(None, (self.quest, self.location, self.discovery))
        yield from (*self.shadows, *self.lair, *self.gear_discards, *self.candidates)
        for area in self.areas:
            yield from (area.card, *area.foes, *area.actions, *area.gear, *area.offered)
