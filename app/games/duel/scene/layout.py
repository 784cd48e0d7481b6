"""The whole table. A part is worked out only when a template asks for it."""

from collections import Counter
from functools import cached_property

from app.games.common.printing import Same

from ..content.cards import Pack
from ..rules.stops import PREFERENCES
from ..state import SEATS, Link, Named, Piece
from ..text.cards import link_text
from ..text.names import deck_subject, discard_subject, hand_subject, name_of, resources_subject, subject_of
from ..view import View
from .faces import Face, faces_of
from .glossary import GLOSSARY
from .pieces import ChainLink, CombatRole, Half, LinkTarget, PastLink, Pile, Resources, ShownCard
from .track import STATIONS, station_of


class Scene:
    glossary, stations = GLOSSARY, STATIONS
    switches = PREFERENCES

    def __init__(self, pack: Pack, view: View) -> None:
        self.pack, self.view, self.table = pack, view, view.table
        self.faces = faces_of(pack)

    @property
    def station(self) -> str | None:
        return station_of(self.table)

    @cached_property
    def halves(self) -> list[Half]:
        return [self._half(seat) for seat in SEATS]

    @cached_property
    def chain(self) -> list[ChainLink]:
        """The newest first, as it will resolve."""
        return [self._chain_link(number, link) for number, link in enumerate(self.table.chain, 1)][::-1]

    @property
    def recent_links(self) -> list[PastLink]:
        """The newest first."""
        return [PastLink(Same(self.pack), link) for link in reversed(self.table.recent_links)]

    @property
    def fighters(self) -> list[tuple[int, ShownCard]]:
        """The attacker and the defender with their seats, as far as they are still in play."""
        combat, pieces = self.table.combat, self.table.pieces
        ids = (combat.attacker, combat.defender) if combat else ()
        return [(pieces[id].seat, self._shown(pieces[id])) for id in ids if id in pieces]

    def hand(self, seat: int) -> list[tuple[ShownCard, int]]:
        """Each card with its place among its copies."""
        held = Counter(self.view.own[seat].hand)
        return [(ShownCard(self.faces[id], hand_subject(id)), place) for id, n in held.items() for place in range(n)]

    def face_down(self, seat: int) -> list[Face]:
        return [self.faces[id] for id in self.view.own[seat].face_down]

    def resources(self, seat: int) -> Resources:
        placed = self.table.sides[seat].resources
        hidden = [resource for resource in placed if resource.quest is None]
        quests = tuple(
            ShownCard(self.faces[one.quest], subject_of(one.id), states=("exhausted",) if one.exhausted else ())
            for one in placed
            if one.quest
        )
        return Resources(resources_subject(seat), len(hidden), sum(not one.exhausted for one in hidden), quests)

    def _half(self, seat: int) -> Half:
        side, pieces = self.table.sides[seat], self.table.pieces
        loose = [self._shown(piece) for piece in pieces.values() if piece.seat == seat and piece.host not in pieces]
        return Half(
            seat=seat,
            hero=next((card for card in loose if card.face.kind == "hero"), None),
            allies=[card for card in loose if card.face.kind == "ally"],
            support=[card for card in loose if card.face.kind not in ("hero", "ally")],
            resources=self.resources(seat),
            hand=self.view.hand_sizes[seat],
            deck=self.view.deck_sizes[seat],
            deck_subject=deck_subject(seat),
            discard=Pile(discard_subject(seat), tuple(self.faces[id] for id in reversed(side.discard))),
        )

    def _shown(self, piece: Piece) -> ShownCard:
        stats = self.view.stats[piece.id]
        fresh = piece.fresh and "eager" not in stats.keywords
        states = {"exhausted": piece.exhausted, "fresh": fresh, "turned": piece.turned_over}
        return ShownCard(
            self.faces[piece.card],
            subject_of(piece.id),
            piece.copy,
            stats,
            piece.damage,
            tuple(state for state, holds in states.items() if holds),
            self._roles.get(piece.id),
            tuple(self._aims.get(piece.id, ())),
            tuple(map(self._shown, self._attached.get(piece.id, ()))),
        )

    @cached_property
    def _attached(self) -> dict[int, list[Piece]]:
        by_host: dict[int, list[Piece]] = {}
        for piece in self.table.pieces.values():
            if piece.host is not None:
                by_host.setdefault(piece.host, []).append(piece)
        return by_host

    @cached_property
    def _roles(self) -> dict[int, CombatRole]:
        if combat := self.table.combat:
            if combat.protected is None:
                return {combat.attacker: "attacks", combat.defender: "defends"}
            return {combat.attacker: "attacks", combat.defender: "protects", combat.protected: "shielded"}
        return {link.source.id: "attacks" for link in self.table.chain if link.kind == "proposal"}

    @cached_property
    def _aims(self) -> dict[int, list[int]]:
        by_target: dict[int, list[int]] = {}
        for number, link in enumerate(self.table.chain, 1):
            for id in {target.id for target in link.targets if target}:
                by_target.setdefault(id, []).append(number)
        return by_target

    def _chain_link(self, number: int, link: Link) -> ChainLink:
        aims = [self._aim(target) for target in link.targets if target]
        name, text = name_of(self.pack, link.source), link_text(self.pack, link)
        return ChainLink(
            number, link.seat, link.kind, subject_of(link.id), self.faces[link.source.card], name, text, aims
        )

    def _aim(self, target: Named) -> LinkTarget:
        found = self.table.pieces.get(target.id) or next((on for on in self.table.chain if on.id == target.id), None)
        return LinkTarget(name_of(self.pack, target), found.seat if found else None)
