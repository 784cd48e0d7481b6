"""Positions for tests, in centimetres, and playing them by naming options. Invariants are checked after each answer."""

from dataclasses import dataclass

import pytest
from msgspec.structs import replace

from app.games.skirmish.content.playing_cards import card_of
from app.games.skirmish.game import SKIRMISH
from app.games.skirmish.rules.deploying import enlist
from app.games.skirmish.rules.layout.zoning import zoned
from app.games.skirmish.rules.rounds import EndRound, NextTurn
from app.games.skirmish.state import Place, Placed
from app.games.skirmish.text.names import LETTERS
from app.kernel.chance import seed_from
from app.kernel.decisions import Answer
from app.kernel.errors import Refusal
from app.kernel.game import Control
from app.kernel.match import Match
from app.kernel.setups import Setup
from tests.games.staging import Driver, staged

from .small_cards import SMALL, pack_with

A, B, C, D = range(4)
_SUITS = {"♣": "clubs", "♠": "spades", "♥": "hearts", "♦": "diamonds"}
_COURT = {"J": 11, "Q": 12, "K": 13, "A": 14}


def card(name):
    return card_of(_COURT.get(name[:-1]) or int(name[:-1]), _SUITS[name[-1]])


def cm(x, y):
    return round(x * 1000), round(y * 1000)


class Game(Driver):
    def __init__(self, match, outcome):
        super().__init__(match, outcome)
        self.secrets, self.gangs = match.board.secrets, match.board.gangs

    def __getitem__(self, id):
        return self.board.figure(id)

    @property
    def scores(self):
        return [gang.score for gang in self.gangs]

    @property
    def ap(self):
        return self.table.activation.ap

    @property
    def verdict(self):
        outcome = self.table.outcome
        return outcome and (list(outcome.winners), outcome.ending, outcome.decided_by)

    def decision(self, seat=None):
        (decision,) = (one for one in self.match.decisions if seat in (None, one.seat))
        return decision

    def options(self, verb="", seat=None):
        """The ids that start with this."""
        return [option.id for option in self.decision(seat).options if option.id.startswith(verb)]

    def view(self, *seats):
        return self.match.view(frozenset(seats))

    def notes(self, seat=None):
        return self.foresight(self.decision(seat))

    def advice(self, seat=None):
        return self.bots_advice(self.decision(seat))

    def do(self, *choices, seat=None):
        for choice in choices:
            self.answer(Answer((str(choice),)), seat)

    def point(self, x, y):
        self.answer(Answer(("free",), (cm(x, y),)))

    def answer(self, answer, seat=None):
        self.record(self.match.answer(self.decision(seat).key, answer))

    def refusal(self, x, y):
        with pytest.raises(Refusal) as refused:
            self.point(x, y)
        return str(refused.value)

    def control(self, name, seat=None, **preferences):
        self.record(self.match.control(Control(name, seat, preferences)))

    def act(self, id, *choices):
        """Everybody idles until it is this figure's activation."""
        while (active := self.board.active) is None or active.id != id:
            decision = self.match.decisions[0]
            picks = [option.id for option in decision.options if option.id == f"activate:{id}"]
            self.do(picks[0] if picks else decision.options[-1].id, seat=decision.seat)
        self.do(*choices)

    def move(self, id, x, y):
        self.act(id, "move")
        self.point(x, y)

    def price(self, id, x, y):
        """Moves there, and gives the AP that it cost."""
        self.act(id, "move")
        activation = self.table.activation
        before = activation.ap
        self.point(x, y)
        return before - activation.ap

    def attack(self, id, option, attack, defence):
        """Both flip, and these are the cards."""
        self.act(id)
        self.stack(self[id].seat, attack)
        self.stack(self[option.partition(":")[2]].seat, defence)
        self.do(option)
        while self.table.clash and self.table.clash.harm is None:
            self.do("flip", seat=self.awaited[0])

    def shoot_out(self, id, target):
        self.attack(id, f"shoot:{target}", "A♣", "2♦")

    def shoot_down(self, id, target):
        self.attack(id, f"shoot:{target}", "9♣", "6♦")

    def stack(self, seat, *names):
        """On top of the deck, the first one topmost."""
        self.secrets.decks[seat] += self._fetched(seat, reversed(names))

    def deal(self, seat, *names):
        self.secrets.hands[seat] += self._fetched(seat, names)

    def _fetched(self, seat, names):
        cards = [card(name) for name in names]
        for pile in (self.secrets.decks[seat], self.secrets.hands[seat], self.gangs[seat].discards):
            pile[:] = [one for one in pile if one not in cards]
        return cards

    def idle(self, until):
        """Everybody takes the last option, which is to do nothing wherever that is possible."""
        while not until() and not self.match.result:
            decision = self.match.decisions[0]
            self.do(decision.options[-1].id, seat=decision.seat)

    def finish_round(self, count=1):
        goal = self.table.round + count
        self.idle(lambda: self.table.round >= goal)

    def finish(self):
        self.idle(lambda: False)

    log = Driver.lines


def _scenario(scenario, pack):
    """An id, or the parts of a scenario of the test's own."""
    return (pack_with(**scenario), "own") if isinstance(scenario, dict) else (pack, scenario)


def new_game(scenario, seats=2, seed=0, pack=SMALL, gangs=None, **options):
    """From the very start. Each gang is a ready one's id, a list, or None to be asked."""
    pack, id = _scenario(scenario, pack)
    gangs = gangs or [next(iter(pack.gangs))] * seats
    lists = tuple(gang if isinstance(gang, dict) else None for gang in gangs)
    setup = Setup(id, (None,) * seats, {key: str(value) for key, value in options.items()}, lists=lists)
    game = Game(*Match.start(SKIRMISH, pack, setup, seed_from(seed)))
    for seat, gang in enumerate(gangs):
        if isinstance(gang, str):
            game.do(gang, seat=seat)
    return game


@dataclass
class At:
    x: float
    y: float
    kind: str = "grunt"
    status: str = "able"
    has: str | None = None
    """The kind of thing that it carries."""


def position(scenario, *gangs, pack=SMALL, round=1, terrain=(), finds=(), target=1, truce=None, **more):
    """Gang A is about to act, and no hand has cards. With sides, A and C attack.

    Places are given by kind, as in `marker=[(45, 45)]`, and other keywords are settings. `finds` are those of the
    first sites, and the rest of the loot is at sites out of the way.
    """
    pack, id = _scenario(scenario, pack)
    places = {kind: list(more.pop(kind, ())) for kind in ("marker", "site", "exit", "captive", "civilian")}
    places["target"] = [(30, 30), (60, 30), (60, 60), (30, 60)] if pack.scenarios[id].targets else []
    options = {key: str(value) for key, value in (more | {"civilians": len(places["civilian"])}).items()}
    state, _ = SKIRMISH.set_up(pack, SKIRMISH.offer(pack).complete(Setup(id, (None,) * len(gangs), options)))
    board, table = SKIRMISH.board(pack, state), state.table
    table.round, table.phase, table.order = round, "activations", list(range(len(gangs)))
    table.last_progress, table.truce = round - 1, table.truce if truce is None else truce
    _muster(board, gangs)
    _hide(board, places, list(finds), target)
    pieces = (Placed(n, kind, cm(x, y), *turn) for n, (kind, x, y, *turn) in enumerate(terrain, 1))
    spots = (Place(kind, n, cm(*at)) for kind, points in places.items() for n, at in enumerate(points, 1))
    board.lay(replace(zoned(board.scenario, table.terms, len(gangs)), pieces=tuple(pieces), places=tuple(spots)))
    return Game(*staged(SKIRMISH, pack, state, [NextTurn(), EndRound()]))


def _muster(board, gangs):
    for seat, gang in enumerate(gangs):
        board.gangs[seat].zone = seat
        enlist(board, seat, [one.kind for one in gang])
        for number, one in enumerate(gang, 1):
            figure = board.figure(f"{LETTERS[seat]}{number}")
            figure.status, figure.at = one.status, cm(one.x, one.y) if one.status in ("able", "down") else None
            if one.has:
                thing = board.add_thing(one.has, figure.at)
                thing.at, thing.carrier = None, figure.id


def _hide(board, places, finds, target):
    carried = [thing.kind for thing in board.table.things]
    for kind in ("captive", "civilian"):
        for at in places[kind]:
            board.add_thing(kind, cm(*at))
    if sites := board.scenario.sites:
        finds += ["nothing"] * (len(places["site"]) - len(finds))
        for kind, count in (("main_loot", sites.main_loot), ("small_loot", sites.small_loot)):
            finds += [kind] * (count - (finds + carried).count(kind))
        places["site"] += [(2, 40 + 4 * n) for n in range(len(finds) - len(places["site"]))]
        board.secrets.finds = {f"site{n}": find for n, find in enumerate(finds, 1)}
    if places["target"]:
        board.secrets.target = f"target{target}"
        if "main_loot" in carried:
            board.table.target, board.table.robbers, board.table.truce = board.secrets.target, ["a1", "a1"], False
