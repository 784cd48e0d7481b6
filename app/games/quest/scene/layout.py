"""The whole table, place by place."""

from functools import cached_property

from app.kernel.words import Words

from ..board import Board
from ..content.cards import Pack
from ..text.names import LOCATION, PHASES, card_subject, hero_subject
from ..view import View
from .chart import Chart, chart_of
from .faces import Face, faces_of
from .glossary import GLOSSARY
from .goals import gauges_of, peril_of
from .pieces import Piece, area_of, foe_of, loose
from .places import Banner, Lurkers, Piles, Whereabouts


class Scene:
    glossary = GLOSSARY

    def __init__(self, pack: Pack, view: View) -> None:
        table = self.table = view.table
        board = self._board = Board(pack, table)
        faces = self._faces = faces_of(pack, len(table.picks), table.quest)
        questing = table.quest is not None and table.phase != "supply"
        self.layout = "supply" if table.phase == "supply" else "dungeon" if table.heroes else "gathering"
        self.phase = PHASES[table.phase]
        self.tutorial = board.tutorial
        self.quest = Piece(faces[table.quest], card_subject(table.quest)) if table.quest else None
        self.gauges = tuple(gauges_of(board)) if questing else ()
        self.peril = peril_of(board, faces[table.quest]) if questing else None
        self.lurkers = Lurkers(
            tuple(foe_of(board, faces, enemy) for enemy in board.shadows),
            tuple(foe_of(board, faces, enemy) for enemy in table.enemies if enemy.in_lair),
        )
        discovery = loose(faces, table.exploration_discards[-1]) if table.exploration_discards else None
        self.piles = Piles(view.decks, discovery, tuple(loose(faces, card) for card in table.gear_discards))
        self.areas = [area_of(board, faces, hero) for hero in table.heroes]
        self.candidates = [] if table.heroes else [Piece(faces[id], hero_subject(id)) for id in pack.heroes]

    @property
    def banner(self) -> Banner | None:
        table = self.table
        if self.quest is None:
            return None
        phase = None if table.ending else table.phase
        return Banner(self.quest, self.gauges, table.round, phase, tuple(self.turns), self.peril)

    @property
    def location(self) -> Whereabouts | None:
        table, card = self.table, self._board.location
        if card is None:
            return None
        progress = min(table.progress, card.explore)
        return Whereabouts(self._faces[table.location], LOCATION, progress=progress, explore=card.explore)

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
    def pool(self) -> list[Piece]:
        """The campaign pool, but for gear that lies elsewhere on the table."""
        table = self.table
        elsewhere = {*table.gear_discards, *(card for hero in table.heroes for card in (*hero.gear, *hero.offered))}
        return [loose(self._faces, card) for card in dict.fromkeys(table.pool) if card not in elsewhere]

    @property
    def won(self) -> bool:
        """The quest that has ended, or that this supply phase follows."""
        return self.table.played.won if self.table.played else self.table.ending == "victory"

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
