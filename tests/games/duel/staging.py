"""Setting up a position in Ada's action phase, and playing on by naming cards."""

from collections import Counter
from dataclasses import dataclass, replace

from app.games.duel.board import Arena
from app.games.duel.content.cards import Card, Pack, Slot
from app.games.duel.game import DUEL
from app.games.duel.rules.stops import AUTO_PASS, PREFERENCES
from app.games.duel.rules.turns import StartPhase
from app.games.duel.rules.zones import put_into_play
from app.games.duel.state import Resource, Secrets, Side, State, Table
from app.games.duel.text.names import name_of
from app.kernel.bots import consult
from app.kernel.chance import Chance, seed_from
from app.kernel.decisions import Answer
from app.kernel.game import Control
from app.kernel.match import Match
from app.kernel.setups import Setup
from app.kernel.words import render
from tests.games.duel.small_cards import ADA, BO, PEBBLE, instant
from tests.games.staging import audit

SECTIONS = {
    "hero": "heroes",
    "ally": "allies",
    "ability": "abilities",
    "weapon": "weapons",
    "armour": "armour",
    "item": "items",
    "quest": "quests",
}
SLOTS = {id: Slot(id) for id in ("hand", "back", "body", "head")} | {"belt": Slot("belt", 2)}


def id_of(card):
    return card.name.lower()


def pack_of(*cards, **more):
    sections = {name: {id_of(card): card for card in cards if card.kind == kind} for kind, name in SECTIONS.items()}
    return Pack(slots=SLOTS, **sections, **more)


@dataclass
class side:  # noqa: N801 (reads as a function in a test)
    hand: tuple = ()
    play: tuple = ()
    resources: int = 5
    """Face down, besides the quests."""
    quests: tuple = ()
    deck: tuple = (PEBBLE,) * 5
    hero: Card | None = None


def position(ada=None, bo=None, *, every_window=False, tokens=()):
    """With `every_window` both players are asked whenever they have priority, and pass by hand."""
    sides = [ada or side(), bo or side()]
    for one, hero in zip(sides, (ADA, BO), strict=True):
        one.hero = one.hero or hero
        one.hand = [*one.hand, PEBBLE] if every_window else one.hand
    cards = [card for one in sides for card in (one.hero, *one.hand, *one.play, *one.quests, *one.deck)]
    # With a free instant in the pack, any hand might hold a response.
    pack = pack_of(PEBBLE, *cards, *tokens, *[instant("Free", cost=0)] * every_window)
    staged = replace(DUEL, set_up=lambda content, setup: (_state(pack, sides), StartPhase(0)))
    game = Game(Match.start(staged, pack, Setup("full", (None, None)), seed_from(1))[0])
    if every_window:
        for player in (game.ada, game.bo):
            player.prefers(**{one.id: one is not AUTO_PASS for one in PREFERENCES})
    return game


def _state(pack, sides):
    board = Arena(pack, Table("full", [Side(), Side()]), [Secrets(), Secrets()])
    for seat, one in enumerate(sides):
        put_into_play(board, seat, id_of(one.hero), seat)
    for seat, (one, secrets) in enumerate(zip(sides, board.secrets, strict=True)):
        for card in one.play:
            put_into_play(board, board.next_id(), id_of(card), seat).fresh = False
        for quest in [None] * one.resources + [id_of(card) for card in one.quests]:
            board.table.sides[seat].resources.append(Resource(board.next_id(), quest))
        secrets.hand, secrets.deck = list(map(id_of, one.hand)), list(map(id_of, reversed(one.deck)))
        secrets.face_down = [id_of(PEBBLE)] * one.resources
        secrets.deck_list = dict(Counter([*secrets.hand, *secrets.deck, *secrets.face_down, *board.shown_cards(seat)]))
    return State(board.table, board.secrets)


class Game:
    """After every answer the match is stored, loaded again and checked."""

    def __init__(self, match):
        self.match, self.events, self.revealing = match, [], False
        self.ada, self.bo = Player(self, 0), Player(self, 1)

    def answer(self, decision, option):
        outcome = self.match.answer(decision.key, Answer((option,)))
        self.events += outcome.events
        self.revealing = outcome.revealing
        self.match = audit(self.match, outcome.events)

    def both_pass(self, times=1):
        for _ in range(2 * times):
            self.asked.passes()

    def __getitem__(self, card):
        return next(piece for piece in self.table.pieces.values() if piece.card == id_of(card))

    def __contains__(self, card):
        return any(piece.card == id_of(card) for piece in self.table.pieces.values())

    def stats(self, card):
        return self.match.view(frozenset()).stats[self[card].id]

    def log(self, *seats):
        seen = (event for event in self.events if event.visible_to(frozenset(seats)))
        return [render(event.line(self.match.content).text) for event in seen]

    @property
    def table(self):
        return self.match.board.table

    @property
    def asked(self):
        (decision,) = self.match.decisions
        return (self.ada, self.bo)[decision.seat]

    @property
    def chain(self):
        return [link.source.card for link in self.table.chain]

    @property
    def moment(self):
        return self.table.combat.step if self.table.combat else self.table.phase


@dataclass
class Player:
    game: Game
    seat: int

    def __eq__(self, other):
        return self.seat == other.seat

    __hash__ = None

    @property
    def decision(self):
        decisions = [one for one in self.game.match.decisions if one.seat == self.seat]
        assert decisions, f"Seat {self.seat} is not asked at {self.game.moment}."
        return decisions[0]

    @property
    def options(self):
        return [render(option.label).partition(" → ")[0] for option in self.decision.options]

    @property
    def hand(self):
        return sorted(self.game.match.board.secrets[self.seat].hand)

    @property
    def discard(self):
        return self.game.table.sides[self.seat].discard

    @property
    def resources(self):
        return self.game.table.sides[self.seat].resources

    @property
    def funds(self):
        return sum(not resource.exhausted for resource in self.resources)

    @property
    def damage(self):
        return self.game.table.pieces[self.seat].damage

    def chooses(self, label):
        label = label if isinstance(label, str) else label.name
        matching = [index for index, one in enumerate(self.options) if one == label or one.startswith(f"{label},")]
        assert matching, f"{label} is not among {self.options}"
        self.game.answer(self.decision, self.decision.options[matching[0]].id)

    def plays(self, card, *targets):
        self._aims(f"Play {card.name}", targets)

    def uses(self, card, *targets):
        special = {"quest": f"Complete {card.name}", "hero": "Use the hero power"}
        self._aims(special.get(card.kind, f"Use {card.name}"), targets)

    def attacks(self, attacker, defender):
        self._aims(f"Attack with {attacker.name}", [defender])

    def strikes(self, weapon):
        self.chooses(f"Strike with {weapon.name}")

    def protects(self, protector):
        self.chooses(f"Protect with {protector.name}")

    def passes(self):
        self.game.answer(self.decision, "pass")

    ends_turn = passes

    def prefers(self, **switches):
        chosen = {id: "on" if on else "off" for id, on in switches.items()}
        self.game.match.control(Control("prefer", self.seat, chosen))

    def foresees(self):
        match = self.game.match
        foreseen = DUEL.foresee(match.content, match.view(frozenset({self.seat})), self.decision)
        labels = {option.id: render(option.label) for option in self.decision.options}
        return {labels[id]: render(words) for id, words in foreseen.items()}

    def follows_the_bot(self):
        """Gives the label of what it chose."""
        decision = self.decision
        advice = consult(DUEL.bots["smart"], self.game.match, decision, Chance(seed_from(1)))
        label = self.options[[option.id for option in decision.options].index(advice.answer.choice)]
        self.game.answer(decision, advice.answer.choice)
        return label

    def _aims(self, label, targets):
        """The only possible target is not asked for, but it must be the one named."""
        seen = len(self.game.events)
        self.chooses(label)
        for target in targets:
            if len(self.game.events) == seen:
                self.chooses(target)
        aimed = [render(name_of(self.game.match.content, one)) for one in self.game.events[seen].link.targets]
        assert aimed == [target.name for target in targets]
