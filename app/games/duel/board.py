"""The table with its cards, and what can be read off it."""

from collections.abc import Iterator

from app.kernel.words import Words

from .content.cards import Card, Equipment, Pack
from .content.vocabulary import Amount, Group, Measure
from .state import SEATS, Piece, Resource, Secrets, Table
from .text.names import name_of


class Board:
    """What everybody can see. Bots and aids make one from a view."""

    def __init__(self, pack: Pack, table: Table) -> None:
        self.pack = pack
        self.table = table

    def card(self, piece: Piece) -> Card:
        return self.pack.cards[piece.card]

    def hero(self, seat: int) -> Piece:
        return self.table.pieces[seat]

    def name(self, id: int) -> Words:
        """Of a piece. Players go by the names of their heroes."""
        return name_of(self.pack, self.table.pieces[id].named)

    def pieces(self, seat: int) -> list[Piece]:
        return [piece for piece in self.table.pieces.values() if piece.seat == seat]

    def allies(self, seat: int) -> list[Piece]:
        allies = self.pack.allies
        return [piece for piece in self.table.pieces.values() if piece.seat == seat and piece.card in allies]

    def characters(self, seat: int) -> list[Piece]:
        return [self.hero(seat), *self.allies(seat)]

    def weapons(self, seat: int) -> list[Piece]:
        return [piece for piece in self.pieces(seat) if piece.card in self.pack.weapons]

    def ready_armour(self, seat: int) -> list[Piece]:
        return [piece for piece in self.pieces(seat) if piece.card in self.pack.armour and not piece.exhausted]

    def defence(self, piece: Piece) -> int:
        """How much damage its ready armour could prevent. Only heroes wear any."""
        armour = self.ready_armour(piece.seat) if piece.id in SEATS else []
        return sum(self.pack.armour[one.card].defence for one in armour)

    def resource(self, seat: int, id: int) -> Resource:
        return next(resource for resource in self.table.sides[seat].resources if resource.id == id)

    def ready_resources(self, seat: int) -> list[Resource]:
        return [resource for resource in self.table.sides[seat].resources if not resource.exhausted]

    def group(self, group: Group, seat: int, source: int, host: int | None) -> list[Piece]:
        """Whom these words mean, on a card of this seat. "same" is a target, and so means nobody here."""
        match group:
            case "your_allies":
                return self.allies(seat)
            case "your_other_allies":
                return [ally for ally in self.allies(seat) if ally.id != source]
            case "opposing_allies":
                return self.allies(1 - seat)
            case "all_allies":
                return self.allies(seat) + self.allies(1 - seat)
            case "your_weapons":
                return self.weapons(seat)
        id = {"self": source, "host": host, "your_hero": seat, "opposing_hero": 1 - seat}.get(group)
        return [self.table.pieces[id]] if id is not None and id in self.table.pieces else []

    def count(self, measure: Measure, seat: int) -> int:
        match measure:
            case "allies":
                return len(self.allies(seat))
            case "opposing_allies":
                return len(self.allies(1 - seat))
            case "equipment":
                return sum(isinstance(self.card(piece), Equipment) for piece in self.pieces(seat))
            case "discarded_allies":
                return sum(card in self.pack.allies for card in self.table.sides[seat].discard)

    def amount(self, amount: Amount, seat: int) -> int:
        return amount if isinstance(amount, int) else self.count(amount.per, seat)

    def shown_cards(self, seat: int) -> Iterator[str]:
        """The cards of this seat's list that lie face up somewhere."""
        side = self.table.sides[seat]
        yield from (piece.card for piece in self.pieces(seat) if not self.pack.is_token(piece.card))
        yield from (resource.quest for resource in side.resources if resource.quest)
        yield from (link.source.card for link in self.table.chain if link.seat == seat and link.kind == "card")
        yield from side.discard

    @property
    def calm(self) -> bool:
        """The action phase, outside combat, on an empty chain: when the turn player may do anything (D7)."""
        table = self.table
        return table.phase == "action" and table.combat is None and not table.chain


class Arena(Board):
    """The board with its secrets, as the rules have it."""

    def __init__(self, pack: Pack, table: Table, secrets: list[Secrets]) -> None:
        super().__init__(pack, table)
        self.secrets = secrets

    def choices_in_hand(self, seat: int) -> list[str]:
        """One of each name, since copies are all alike."""
        return self.pack.by_cost(set(self.secrets[seat].hand))

    def alert(self, seat: int) -> None:
        """The opponent of this seat has done something, which ends its passing until something happens."""
        self.secrets[seat].opponent_acted, self.secrets[seat].keeps_passing = True, False

    def next_id(self) -> int:
        self.table.last_id += 1
        return self.table.last_id
