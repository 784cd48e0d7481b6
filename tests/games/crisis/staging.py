"""Positions for tests, and playing on from them by the labels that a player reads. Lengths are in inches."""

import pytest

from app.games.crisis.content.cards import thousandths
from app.games.crisis.game import CRISIS
from app.games.crisis.rules.dice import DIE
from app.games.crisis.rules.rounds import StartTurn
from app.games.crisis.state import Earned, Figure, Piece, Secrets, Side, State, Table, Token
from app.kernel import saving
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer
from app.kernel.errors import Refusal
from app.kernel.words import render
from tests.games.staging import Driver, staged

from .small_cards import BLANK, character, small_pack

_OF_THE_FIGURE = ("damage", "power", "conditions", "dazed", "activated", "shard")


class LoadedDice(Chance, dict=True):
    """Dice come up as they were loaded, and blank after that."""

    def roll(self, faces):
        assert faces == DIE
        return self.loaded.pop(0) if self.loaded else BLANK


def at(x, y):
    return thousandths(x), thousandths(y)


def fighter(x, y, *, is_injured=False, **more):
    """A figure, and the card that it needs."""
    state = {key: more.pop(key) for key in _OF_THE_FIGURE if key in more}
    return {"at": at(x, y), "injured": is_injured, **state}, character(**more)


def block(x, y, size, width=2, depth=2, **more):
    return at(x, y), {"size": size, "width": width, "depth": depth, **more}


def position(
    ours, theirs, *, terrain=None, crises=None, tactics=({}, {}), leaders=(), scores=(0, 0), alone=False, **more
):
    """Seat 0 has priority and the turn, in round 2.

    Unless they are `alone`, each side also has somebody in a corner who has yet to activate, so that the round goes on.
    """
    terrain, crises, squads = terrain or {}, crises or {}, [dict(ours), dict(theirs)]
    if not alone:
        squads[0]["our_sentry"], squads[1]["their_sentry"] = fighter(35, 35), fighter(35, 1)
    sections = {name: more.pop(name, {}) for name in ("forms", "grunts", "shards", "one_shots")}
    cast = [(seat, id, *entry) for seat, squad in enumerate(squads) for id, entry in squad.items()]
    pack = small_pack(
        affiliations={"club": {}},
        characters={id: card for _, id, _, card in cast if id not in sections["grunts"]},
        terrain={id: kind for id, (_, kind) in terrain.items()},
        crises=crises,
        tactics=tactics[0] | tactics[1],
        **sections,
    )
    sides = [
        Side(edge=edge, tactics=list(cards), score=score, earned=[Earned(1, "earlier", score)])
        for edge, cards, score in zip(("south", "north"), tactics, scores, strict=True)
    ]
    pieces = [Piece(number, id, where) for number, (id, (where, _)) in enumerate(terrain.items())]
    table = Table("", pieces, sides, crises=list(crises), **{"round": 2, "turn": 0, **more})
    table.one_shot = next(iter(pack.one_shots), None)
    table.figures = [Figure(number, seat, id, **state) for number, (seat, id, state, _) in enumerate(cast)]
    for figure in table.figures:
        if figure.card in leaders:
            sides[figure.seat].affiliation, sides[figure.seat].leader = "club", figure.id
    for id, crisis in pack.crises.items():
        for number, spot in enumerate(crisis.spots, 1):
            table.tokens.append(Token(len(table.tokens), id, number, at(*spot)))
    return Game.starting(pack, State(table, Secrets()), StartTurn(table.turn))


def pair(ann=None, xan=None, **more):
    return position({"ann": fighter(10, 10, **ann or {})}, {"xan": fighter(13, 10, **xan or {})}, **more)


def squads(ours, theirs, **more):
    """So many characters a side, far apart."""
    return position(
        {f"a{n}": fighter(2 + 2 * n, 34) for n in range(ours)},
        {f"x{n}": fighter(2 + 2 * n, 2) for n in range(theirs)},
        alone=True,
        **more,
    )


class Game(Driver):
    @classmethod
    def starting(cls, pack, state, step, dice=(), seed="staged"):
        chance = LoadedDice(seed_from(seed))
        chance.loaded = list(dice)
        return cls(*staged(CRISIS, pack, state, [step], chance))

    def __getitem__(self, card):
        return next(figure for figure in self.table.figures if figure.card == card)

    @property
    def decision(self):
        return self.match.decisions[0]

    @property
    def options(self):
        return [render(option.label) for option in self.decision.options]

    @property
    def prompt(self):
        return render(self.decision.prompt)

    log = property(Driver.lines)

    @property
    def scores(self):
        return [side.score for side in self.table.sides]

    @property
    def terrain(self):
        return [piece.terrain for piece in self.table.pieces]

    def where(self, card):
        return pytest.approx([length / 1000 for length in self[card].at], abs=0.004)

    def logged(self, *lines):
        """Whether the log has these, in this order."""
        log = iter(self.log)
        return all(line in log for line in lines)

    def dice(self, *rolls):
        self.match.snapshot.chance.loaded += [face for roll in rolls for face in roll]
        return self

    def choose(self, *labels):
        for label in labels:
            self.answer(self.decision, [label])
        return self

    def answer(self, decision, labels, points=()):
        ids = {render(option.label): option.id for option in decision.options}
        assert set(labels) <= set(ids), f"{render(decision.prompt)} {list(ids)}"
        self.record(self.match.answer(decision.key, Answer(tuple(ids[label] for label in labels), points)))
        return self

    def point(self, x, y):
        return self.answer(self.decision, self.options[:1], (at(x, y),))

    def refuses(self, x, y):
        """Why that point is not allowed. Nothing may have changed."""
        before = saving.dump(self.match)
        with pytest.raises(Refusal) as refusal:
            self.point(x, y)
        assert saving.dump(self.match) == before
        return str(refusal.value)

    def activate(self, card):
        """The last that is left activates unasked."""
        if self.board.active is not self[card]:
            self.choose(card)
        return self

    def attack(self, target, *rolls, using="Jab"):
        return self.dice(*rolls).choose(f"{using} at {target}")

    def move(self, x, y):
        return self.choose("Move").point(x, y)

    def end(self):
        return self.choose("End the activation")

    def finish_round(self):
        """Everybody does nothing, up to the first decision that is not about that."""
        round = self.table.round
        while self.table.round == round and self.table.phase == "activation" and not self.match.result:
            self.choose("End the activation" if self.board.active else self.options[0])
        return self
