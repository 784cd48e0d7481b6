"""Positions made of small cards, loaded dice, and a driver that reads like play.

    game = position(warden=hero(engaged=[enemy("rat", attack=2)]))
    game.act("warden", "attack", white=[SUCCESS], black=[ATTACK])
    assert (game.enemy("rat").wounds, game.hero("warden").wounds) == (1, 2)

After every move the driver checks the invariants, stores and reloads the match, and renders all its words.
"""

from collections import Counter

from app.games.quest.board import Dungeon
from app.games.quest.events.heroes import Rolled
from app.games.quest.game import QUEST
from app.games.quest.rules.dealing import seat_party
from app.games.quest.rules.ending import CheckGoals
from app.games.quest.rules.handover import Member, Party
from app.games.quest.rules.movement import free_copy
from app.games.quest.rules.rounds import BeginRound, EndRound, EnemyPhase, LocationPhase, PerilPhase
from app.games.quest.state import Enemy, Options, Secrets, State, Table
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer
from app.kernel.game import Control
from app.kernel.setups import Setup
from tests.games.staging import Driver, rule_ids, staged

from . import small_cards
from .small_cards import BLANK, DICE, Piece, hero, location, pack_of

RULE_IDS = rule_ids(QUEST)
_LATER_PHASES = {"enemy": EnemyPhase(), "location": LocationPhase(), "peril": PerilPhase()}


class LoadedDice(Chance, dict=True):
    """Dice come up as they were loaded, and blank after that. Decks are shuffled as ever."""

    def load(self, white=(), black=()):
        self.white, self.black = list(white), list(black)
        return self

    def roll(self, faces):
        loaded = self.black if "attack" in faces else self.white
        return loaded.pop(0) if loaded else BLANK


def assert_a_real_choice(match):
    """In this game no question is asked only to keep a secret."""
    assert all(len(decision.options) > decision.min for decision in match.decisions)


class Play(Driver):
    """Heroes, enemies and gear are named by their cards' ids. `events` holds all since the start."""

    def __init__(self, pack, state, steps, seed=0, white=()):
        self.dice = LoadedDice(seed_from(seed)).load(white)
        self.secrets = state.secrets
        super().__init__(*staged(QUEST, pack, state, steps, self.dice))

    def record(self, outcome):
        assert_a_real_choice(self.match)
        return super().record(outcome)

    def act(self, name, kind, *choices, white=None, black=None):
        """Pick an action and answer the next questions. Dice that are given must be exactly those rolled."""
        assert (self.asked, self.question) == (name, "PickAction")
        self.dice.load(white or (), black or ())
        rolls = len(self.told(Rolled))
        for choice in (kind, *choices):
            self.choose(choice)
        for roll in self.told(Rolled)[rolls:]:
            assert white is None or list(roll.white) == list(white)[: len(roll.white)]
            assert black is None or list(roll.black) == list(black)
            assert self.table.action or not self.dice.white, "more white dice were loaded than rolled"
        return self

    def use(self, card, *choices):
        for choice in (f"use:{card}", *choices):
            self.choose(choice)
        return self

    def choose(self, *choices, by=None):
        """Answer one decision. `by` says whose, where several are open."""
        decision = self.decision_of(by) if by else self.decision
        ids = dict(zip(self.names(decision), (option.id for option in decision.options), strict=True))
        return self.record(self.match.answer(decision.key, Answer(tuple(ids.get(str(c), str(c)) for c in choices))))

    def idle(self, activations=1):
        """Spend activations on the card with the ready symbol, rolling blanks."""
        for _ in range(activations):
            self.act(self.asked, self.board.ready_symbol(self.hero(self.asked)))
        return self

    def finish_round(self):
        """Idle, and take the first option of every other question."""
        this = self.table.round
        while self.table.round == this and not self.ending:
            self.idle() if self.question == "PickAction" else self.choose(self.decision.options[0].id)
        return self

    def give_up(self):
        return self.record(self.match.control(Control("end")))

    @property
    def decision(self):
        (only,) = self.match.decisions
        return only

    def decision_of(self, name):
        return next(one for one in self.match.decisions if self.table.picks[one.seat] == name)

    @property
    def asked(self):
        return self.table.picks[self.decision.seat]

    @property
    def question(self):
        return type(self.decision.question).__name__

    @property
    def options(self):
        return self.names(self.decision)

    def names(self, decision):
        """The options' ids, but heroes and enemies by their cards' ids. A second rat is "rat 2"."""
        seen, names = Counter(), []
        for option in decision.options:
            kind, _, key = (option.subject or "").partition(":")
            name = option.id
            if option.id.isdigit() and kind in ("hero", "enemy"):
                name = key if kind == "hero" else self._card_of(self.board.enemy(int(key))) or option.id
            seen[name] += 1
            names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
        return names

    def hero(self, name):
        return self.table.heroes[self.table.picks.index(name)]

    def enemy(self, name):
        """The first of that card in play, even face down. None if there is none."""
        return next((one for one in self.table.enemies if self._card_of(one) == name), None)

    def engaged(self, name):
        return [one.card for one in self.board.engaged(self.hero(name).seat)]

    @property
    def shadows(self):
        """None for each that is face down."""
        return [one.card for one in self.board.shadows]

    @property
    def wounds(self):
        return [one.wounds for one in self.table.heroes]

    def exhausted(self, name):
        return [kind for kind, slot in self.hero(name).actions.items() if slot.exhausted]

    def tokens(self, name):
        return {kind: slot.tokens for kind, slot in self.hero(name).actions.items() if slot.tokens}

    @property
    def ending(self):
        return self.table.ending

    @property
    def party(self):
        """What the finished game hands over."""
        return Party.from_handover(self.match.result.handover)

    @property
    def view(self):
        return self.match.view(frozenset())

    log = property(Driver.lines)

    def _card_of(self, enemy):
        return enemy and (enemy.card or self.secrets.face_down[enemy.id])


def start(pack, heroes=("warden", "scout"), scenario="errand", *, party=None, seed=0, **options):
    """A game from its real set-up. `party` is a campaign's handover, and then says who the heroes are."""
    roles = tuple(member.hero for member in party.members) if party else tuple(heroes)
    setup = QUEST.offer(pack).complete(Setup(scenario, roles, options, party and party.as_handover()))
    state, first = QUEST.set_up(pack, setup)
    return Play(pack, state, [first], seed)


def position(
    *,
    shadows=(),
    face_down=(),
    lair=(),
    locations=(),
    enemy_deck=(),
    exploration=(),
    gear_deck=(),
    gear_discards=(),
    spare=(),
    quest=None,
    phase="hero",
    rules=None,
    white=(),
    dice=DICE,
    **more,
):
    """Round 1, at the start of `phase`, played up to the first question.

    Heroes are given by name, in seat order; a lone one is joined by `scout`. Other names are fields of `Table`.
    Decks are listed from the top, `locations` from the active one. `spare` cards are only in the pack. `rules` are the
    table's options, and `white` loads the dice for what happens before the first question.
    """
    heroes = {name: more.pop(name) for name in list(more) if isinstance(more[name], Piece)}
    for name in ("warden", "scout"):
        if len(heroes) < 2:
            heroes.setdefault(name, hero())
    places, sheet = list(locations) or [location("hall")], quest or small_cards.quest()
    held = [card for one in heroes.values() for card in one.state.get("gear", ())]
    fighting = [(card, seat) for seat, one in enumerate(heroes.values()) for card in one.state.get("engaged", ())]
    enemies = [*(card for card, _ in fighting), *shadows, *face_down, *lair]
    cards = [*enemies, *enemy_deck, *exploration, *held, *gear_deck, *gear_discards]
    pack_of(*cards, *places, *spare, **heroes)  # Gives out the ids that the sheet needs.
    bosses = [card.id for card in enemies if card.printed.get("rank") == "nemesis"][:1]
    sheet.printed = {"nemeses": bosses, **sheet.printed, "stages": [{"locations": _ids(places)}]}
    pack = pack_of(*cards, *places, *spare, sheet, dice=dice, **heroes)

    table = Table(sheet.id, Options(**rules or {}), list(heroes), nemesis=next(iter(bosses), None))
    table.location, table.visited, table.gear_discards = places[0].id, [places[0].id], _ids(gear_discards)
    decks = (_ids(deck)[::-1] for deck in (enemy_deck, exploration, gear_deck, places[1:]))
    board = Dungeon(pack, table, Secrets(*decks, dealt=dict(Counter(_ids(cards)))))
    _seat(board, heroes)
    for card, seat in fighting:
        _put(board, card, seat=seat)
    for pile, where in ((shadows, {}), (face_down, {"hidden": True}), (lair, {"in_lair": True})):
        for card in pile:
            _put(board, card, **where)
    steps = [BeginRound()]
    if phase != "hero":
        table.round = 1
        steps = [
            *list(_LATER_PHASES.values())[list(_LATER_PHASES).index(phase) :],
            CheckGoals(round_end=True),
            EndRound(),
        ]
    _set(table, more)
    table.was_explored = board.explored
    return Play(pack, State(table, board.secrets), steps, white=white)


def _ids(cards):
    return [card.id for card in cards]


def _set(record, values):
    for name, value in values.items():
        setattr(record, name, list(value) if isinstance(value, list) else value)


def _seat(board, heroes):
    seat_party(board, tuple(Member(name) for name in heroes))
    for seated, piece in zip(board.table.heroes, heroes.values(), strict=True):
        state = {name: value for name, value in piece.state.items() if name != "engaged"}
        exhausted, advanced, tokens = state.pop("exhausted", ()), state.pop("advanced", ()), state.pop("tokens", {})
        for kind, slot in seated.actions.items():
            slot.exhausted, slot.advanced, slot.tokens = kind in exhausted, kind in advanced, tokens.get(kind, 0)
        carried = _ids(state.pop("gear", ()))
        _set(seated, {"gear": carried, "capacity": max(1, len(carried)), **state})
        seated.defeated = seated.wounds >= seated.health


def _put(board, card, hidden=False, **where):
    table, shown = board.table, None if hidden else card.id
    table.spawned += 1
    table.enemies.append(Enemy(table.spawned, shown, free_copy(board, shown), **where, **card.state))
    if hidden:
        board.secrets.face_down[table.spawned] = card.id
