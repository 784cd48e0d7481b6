"""What can be read off the table. Bots and scenes get a `Board`; the rules get an `Arena`, with the secrets."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from app.games.common.printing import Same
from app.games.field import measuring, sight, things
from app.games.field.arranging import laid, rectangle
from app.games.field.reach import Placement
from app.games.field.room import Room
from app.games.field.things import Base, Field
from app.games.field.tool import Advance
from app.kernel.words import Words

from .content.cards import Battlefield, thousandths
from .content.pack import Pack
from .content.profiles import Ability, Profile, Weapon
from .content.vocabulary import Keyword, Speed
from .state import SEATS, TABLE, Figure, Piece, State, Table, Token
from .text.names import figure_subject, piece_name, piece_subject, token_name

CLIMBING_SIZE = 5
SPEEDS: tuple[Speed, ...] = ("short", "medium", "long")


def pieces_of(battlefield: Battlefield) -> list[Piece]:
    return [
        Piece(id, one.terrain, (thousandths(one.at[0]), thousandths(one.at[1])), one.angle)
        for id, one in enumerate(battlefield.pieces)
    ]


def shape_of(pack: Pack, piece: Piece) -> things.Piece:
    """A piece as the geometry has it, with its subject for an id."""
    kind = pack.terrain[piece.terrain]
    outline = laid(rectangle(thousandths(kind.width), thousandths(kind.depth)), piece.at, piece.angle)
    return things.Piece(piece_subject(piece.id), outline, kind.size, "open" if kind.overhang else "top")


@lru_cache(maxsize=256)
def _field(pack: Same[Pack], pieces: tuple[Piece, ...]) -> Field:
    return Field(TABLE, TABLE, tuple(shape_of(pack.value, piece) for piece in pieces))


class Board:
    def __init__(self, pack: Pack, table: Table) -> None:
        self.pack = pack
        self.table = table
        self.figures = table.figures

    # Figures

    def name(self, figure: Figure) -> Words:
        return self.pack.name(figure.body)

    def profile(self, figure: Figure) -> Profile:
        return self.pack.profiles[figure.form or figure.card, figure.injured]

    def has(self, figure: Figure, keyword: Keyword) -> bool:
        return not figure.dazed and keyword in self.profile(figure).body.keywords

    def stamina_left(self, figure: Figure) -> int:
        return self.profile(figure).stamina - figure.damage

    def is_grunt(self, figure: Figure) -> bool:
        return figure.card in self.pack.grunts

    def parents(self, grunt: Figure) -> list[Figure]:
        characters = self.pack.characters
        own = (one for one in self.figures if one.seat == grunt.seat and one.card in characters)
        return [one for one in own if characters[one.card].grunt == grunt.card]

    def grunt(self, seat: int) -> Figure | None:
        return next((one for one in self.figures if one.seat == seat and self.is_grunt(one)), None)

    def standing(self, seat: int) -> list[Figure]:
        return [one for one in self.figures if one.seat == seat and one.standing]

    def ready(self, seat: int) -> list[Figure]:
        """The characters that a player could still choose to activate."""
        return [one for one in self.standing(seat) if not one.activated and not self.is_grunt(one)]

    @property
    def active(self) -> Figure | None:
        return None if self.table.activation is None else self.figures[self.table.activation.figure]

    @property
    def first_to_act(self) -> int:
        """Outside the turns, priority stands in for the turn (X53)."""
        return self.table.priority if self.table.turn is None else self.table.turn

    def powers(self, figure: Figure) -> Iterator[Ability]:
        """Its own, its shard's, and the squad's leadership (X7)."""
        yield from self.profile(figure).powers
        if figure.shard:
            yield from self.pack.granted[figure.shard]
        leader = self.table.sides[figure.seat].leader
        if leader is not None and self.figures[leader].at is not None:
            yield from self.pack.granted[self.figures[leader].card]

    # The field

    @property
    def field(self) -> Field:
        return _field(Same(self.pack), tuple(self.table.pieces))

    def piece(self, id: int) -> Piece:
        return next(piece for piece in self.table.pieces if piece.id == id)

    def shapes(self) -> Iterator[tuple[Piece, things.Piece]]:
        return zip(self.table.pieces, self.field.pieces, strict=True)

    def piece_name(self, piece: Piece) -> Words:
        return piece_name(self.pack, piece.terrain, piece.id)

    def base(self, figure: Figure) -> Base:
        """With its subject for an id. A figure that is not on the table has its base at the corner."""
        return Base(figure.at or (0, 0), self.profile(figure).radius, figure_subject(figure.id))

    def bases(self) -> list[Base]:
        return [self.base(one) for one in self.figures if one.at is not None]

    def room(self, figure: Figure) -> Room:
        return Room(self.field, self.base(figure), self.bases())

    def within(self, one: Figure, other: Figure, range: int) -> bool:
        return measuring.within(self.base(one), self.base(other), self.pack.reach(range))

    def around(self, figure: Figure, seat: int, range: int) -> list[Figure]:
        return [one for one in self.standing(seat) if self.within(figure, one, range)]

    def sees(self, viewer: Base, target: Figure) -> bool:
        """X33. It takes a base, so that it can be asked of a spot to which a figure might move."""
        field, base = self.field, self.base(target)
        floor, own = measuring.standing_on(field, base), measuring.standing_on(field, viewer)
        size = self.profile(target).size + (floor.size if floor else 0)
        walls = (one for one in field.pieces if one.size > size and one.footing == "top" and one is not own)
        return sight.sees(viewer, base, walls)

    def in_cover(self, attacker: Base, defender: Base, size: int) -> bool:
        """From terrain (X39), for a defender of that size."""
        if measuring.within(attacker, defender, self.pack.reach(2)):
            return False
        field, close = self.field, self.pack.reach(1)
        floors = (measuring.standing_on(field, attacker), measuring.standing_on(field, defender))
        near = [one for one in field.pieces if one.size >= size and measuring.within(defender, one, close)]
        return bool(sight.crossed(attacker, defender, (one for one in near if one not in floors)))

    def attackable(self, attacker: Base, target: Figure) -> bool:
        """Whatever the attack's range."""
        if self.has(target, "shrouded") and not measuring.within(attacker, self.base(target), self.pack.reach(3)):
            return False
        return self.sees(attacker, target)

    def targets(self, attacker: Figure, weapon: Weapon) -> list[Figure]:
        """The enemies in range and sight (X34)."""
        near = self.around(attacker, 1 - attacker.seat, weapon.attack.range)
        return [one for one in near if self.attackable(self.base(attacker), one)]

    def advance(self, figure: Figure, speed: Speed | None = None, climbing: bool = False) -> Advance:
        """Where it can end an advance (X27) or a climb (X29)."""
        profile, room = self.profile(figure), self.room(figure)
        speed = "short" if climbing or "mired" in figure.conditions else speed or profile.speed
        agile = climbing or self.has(figure, "flying") or self.has(figure, "clinging")
        size, floor = CLIMBING_SIZE if agile else profile.size, measuring.standing_on(room.field, room.base)
        tools = [self.pack.stride(one) for one in SPEEDS[: SPEEDS.index(speed) + 1]]
        return Advance(room, tools, (one for one in room.pieces if one.size > size and one is not floor))

    def other_form(self, figure: Figure) -> str | None:
        character = self.pack.characters.get(figure.card)
        return figure.card if figure.form else character.form if character else None

    def transformed(self, figure: Figure) -> Figure:
        """A copy in its other form."""
        return replace(figure, form=None if figure.form else self.other_form(figure))

    def room_to_transform(self, figure: Figure) -> Placement | None:
        """Where its other form could be placed (X52), if anywhere."""
        if (form := self.other_form(figure)) is None:
            return None
        old = self.base(figure)
        new = Base(old.at, self.pack.profiles[form, figure.injured].radius, old.id)
        reach = Placement(Room(self.field, new, self.bases()), old, self.pack.reach(1))
        return reach if reach.nearest(old.at) else None

    def interactive(self, piece: Piece) -> bool:
        """X41."""
        kind, shape = self.pack.terrain[piece.terrain], shape_of(self.pack, piece)
        fixing = (token.at for token in self.table.tokens if token.at and self.pack.crises[token.crisis].fixes_terrain)
        held_fast = any(measuring.within(Base(at), shape, self.pack.reach(1)) for at in fixing)
        return not (kind.fixed or kind.overhang or held_fast)

    # Objectives

    def token_name(self, token: Token) -> Words:
        return token_name(self.pack, token.crisis, token.number)

    def held(self, figure: Figure) -> list[Token]:
        return [token for token in self.table.tokens if token.holder == figure.id]

    def contests(self, figure: Figure, token: Token) -> bool:
        return (
            token.at is not None
            and figure.standing
            and measuring.within(self.base(figure), Base(token.at), self.pack.reach(1))
        )

    def tokens_at(self, figure: Figure, crisis: str) -> list[Token]:
        """Those of a crisis that it holds or contests."""
        tokens = (token for token in self.table.tokens if token.crisis == crisis)
        return [token for token in tokens if token.holder == figure.id or self.contests(figure, token)]

    def mission_rules(self, figure: Figure) -> Iterator[Ability]:
        """The one-shot card's, and those of the crises whose tokens it holds or contests."""
        table, granted = self.table, self.pack.granted
        yield from granted[table.one_shot] if table.one_shot else ()
        for card in table.crises:
            if granted[card] and self.tokens_at(figure, card):
                yield from granted[card]

    def secured_by(self, token: Token) -> int | None:
        """X18."""
        there = [one for one in self.figures if self.contests(one, token)]
        counted = [one for one in there if not one.injured] or there
        first, second = (sum(one.seat == seat for one in counted) for seat in SEATS)
        return None if first == second else int(second > first)

    def scorer(self, token: Token) -> int | None:
        """The seat that would score a token now."""
        match self.pack.crises[token.crisis].scoring:
            case "secured":
                return self.secured_by(token)
            case "controlled":
                return token.controller
            case "held":
                return None if token.holder is None else self.figures[token.holder].seat


class Arena(Board):
    def __init__(self, pack: Pack, state: State) -> None:
        super().__init__(pack, state.table)
        self.secrets = state.secrets
