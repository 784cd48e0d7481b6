"""Positions for tests, and playing them by naming options. The invariants are checked after every answer."""

from dataclasses import dataclass, field

from app.games.clans.content.cards import CENTRE
from app.games.clans.game import CLANS
from app.games.clans.rules.ages import PHASES, BeginPhase, EndAge
from app.games.clans.rules.turns import NextTurn
from app.games.clans.state import FIGURES, Clan, Hand, Secrets, State, Table
from app.kernel.chance import seed_from
from app.kernel.decisions import Answer
from app.kernel.game import Control
from app.kernel.match import Match
from app.kernel.setups import Setup
from tests.games.staging import Driver, staged

from .small_cards import RING, small_pack

RED, BLUE, GREEN, WHITE = range(4)


class Game(Driver):
    def __init__(self, match, outcome):
        super().__init__(match, outcome)
        self.clans, self.hands = match.board.clans, match.board.hands

    def decision(self, seat):
        (decision,) = (one for one in self.match.decisions if one.seat == seat)
        return decision

    def options(self, seat, verb=""):
        """The ids that start with this, without it."""
        return [option.id.removeprefix(verb) for option in self.decision(seat).options if option.id.startswith(verb)]

    def notes(self, seat):
        return self.foresight(self.decision(seat))

    def advice(self, seat):
        return self.bots_advice(self.decision(seat))

    def do(self, seat, *choices):
        for choice in choices:
            self.record(self.match.answer(self.decision(seat).key, Answer((choice,))))

    def control(self, name, seat=None):
        self.record(self.match.control(Control(name, seat)))

    def play_idly(self, until):
        """Everybody takes the last option, which is to pass or to decline wherever that is possible."""
        while not until():
            decision = self.match.decisions[0]
            self.do(decision.seat, decision.options[-1].id)

    def finish_age(self):
        age = self.table.age
        self.play_idly(until=lambda: self.table.age > age or self.match.result)

    log = Driver.lines


def new_game(seats, seed=0, pack=None, roles=None, **options):
    setup = Setup("saga", roles or (None,) * seats, options)
    return Game(*Match.start(CLANS, pack or small_pack(), setup, seed_from(seed)))


@dataclass
class Staged:
    forces: dict
    rage: int = 6
    cards: list = field(default_factory=list)
    quests: list = field(default_factory=list)
    upgrades: list = field(default_factory=list)
    dead: list = field(default_factory=list)
    steps: dict = field(default_factory=dict)
    glory: int = 0


def clan(**more):
    """Places as keywords, with the figures there: `clan(one="leader warrior", rage=2)`."""
    forces = {key: more.pop(key).split() for key in list(more) if key in (*RING, CENTRE) or key.startswith("fjord")}
    return Staged(forces, **more)


def position(*sides, age=1, destroyed=(), pillaged=(), dooms=("six", "seven", "eight"), **cards):
    """The action phase, with red to act. The rewards lie in the order of the small map's."""
    pack = small_pack(**cards)
    secrets = Secrets([Hand(list(one.cards), quests=list(one.quests)) for one in sides])
    secrets.unseen = [card for past in range(1, age + 1) for card in pack.deck(past, len(sides))]
    for card in (card for one in sides for card in (*one.cards, *one.quests, *one.upgrades)):
        secrets.unseen.remove(card)
    table = Table(
        [_clan(pack, id, one) for id, one in zip(pack.clans, sides, strict=False)],
        age=age,
        phase="actions",
        rewards=dict(zip(RING, pack.map.rewards, strict=True)) | {CENTRE: "all"},
        pillaged=list(pillaged),
        destroyed=list(destroyed),
        dooms=list(dooms),
    )
    steps = [NextTurn(RED), *map(BeginPhase, list(PHASES)[2:]), EndAge()]
    return Game(*staged(CLANS, pack, State(table, secrets), steps))


def _clan(pack, id, side):
    reserve = [*FIGURES, *(card for card in side.upgrades if pack.upgrades[card].slot == "monster")]
    for figure in (*side.dead, *(figure for figures in side.forces.values() for figure in figures)):
        reserve.remove(figure)
    return Clan(
        id,
        reserve,
        {"rage": 0, "axes": 0, "horns": 0} | side.steps,
        rage=side.rage,
        forces=side.forces,
        dead=list(side.dead),
        upgrades=list(side.upgrades),
        glory={"pillage": side.glory} if side.glory else {},
        quests_committed=len(side.quests),
    )
