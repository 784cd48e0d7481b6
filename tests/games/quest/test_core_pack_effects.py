"""No effect in the core pack is inert: in bots' games, each is seen to change the table or a roll.

Each card gets seeded games that are staged to bring it up often, until all its parts have been seen at work.
"""

from dataclasses import dataclass
from itertools import islice

import msgspec
import pytest
from msgspec.structs import replace

from app.games.quest.content import effects as fx
from app.games.quest.content.cards import Level
from app.games.quest.content.vocabulary import ACTION_KINDS, Per
from app.games.quest.events.flow import Barred
from app.games.quest.game import QUEST
from app.games.quest.rules import resolving
from app.games.quest.rules.activation import Roll
from app.games.quest.rules.carrying import can_carry
from app.games.quest.rules.enemy_phase import BarEntry
from app.games.quest.rules.handover import Member, Party, Played
from app.games.quest.rules.modifiers import attack_of, passives, pool_for, resilience_of
from app.games.quest.rules.supply import SUPPLY
from app.kernel.bots import play_out, random_bot
from app.kernel.chance import Chance, seed_from
from app.kernel.match import Match
from app.kernel.setups import Setup

from .test_core_pack import PACK, effects_of, within

MOST_GAMES = 200
"""For one card. The rarest need a few dozen, and only an inert one gets them all."""
MOST_MOVES = 250
CAPACITY = 3
PASSIVE_FIELDS = ("dice", "successes", "defence", "targets", "pierce", "ranged")
BRANCHING = fx.If | fx.May | fx.Choose | fx.Trial | fx.EachHero


def parts_of(card_id, card):
    """All that the card claims to do, each under the key by which a `Witness` notes it."""
    own = replace(card, actions={}) if hasattr(card, "actions") else card
    parts = {id(effect): effect for effect in effects_of(own, fx.BaseEffect) if not isinstance(effect, BRANCHING)}
    for passive in card.passives:
        claims = [field for field in PASSIVE_FIELDS if getattr(passive, field)] + [f"no {b}" for b in passive.cannot]
        parts |= {(id(passive), claim): claim for claim in claims}
    parts |= {(card_id, place): word for place, word in enumerate(getattr(card, "bar", ())) if isinstance(word, str)}
    return parts | {(card_id, f): f for f in ("attack_bonus", "resilience") if isinstance(getattr(card, f, None), Per)}


@dataclass
class Probe:
    """A step that waits until an effect is through, with all its questions, and sees whether it changed the table."""

    seen: set
    key: object
    before: bytes

    def run(self, move):
        if msgspec.json.encode(move.board.table) != self.before:
            self.seen.add(self.key)


class Witness:
    """Looks over the rules' shoulder without changing what they do."""

    def __init__(self, patch):
        self.seen = set()
        patch.setattr(resolving, "apply", self._watching_effect(resolving.apply))
        run_bar, run_roll = BarEntry.run, Roll.run
        patch.setattr(BarEntry, "run", lambda step, move: self._bar(step, move, run_bar))
        patch.setattr(Roll, "run", lambda step, move: (self._roll(move.board), run_roll(step, move)))

    def _watch(self, move, key, do):
        if key in self.seen:
            do()
            return
        probe = Probe(self.seen, key, msgspec.json.encode(move.board.table))
        do()
        probe.run(move)
        move.then(probe)

    def _watching_effect(self, apply):
        return lambda move, effect, *rest: self._watch(move, id(effect), lambda: apply(move, effect, *rest))

    def _bar(self, step, move, run):
        enemy = move.board.enemy(step.enemy)
        if enemy and enemy.card and attack_of(move.board, enemy) > move.board.enemy_card(enemy).attack:
            self.seen.add((enemy.card, "attack_bonus"))
        self._watch(move, (enemy and enemy.card, step.index), lambda: run(step, move))

    def _roll(self, board):
        action, hero = board.action, board.hero(board.action.seat)
        in_force = [passive for _, passive in passives(board, action.seat, action.kind)]
        armoured = [enemy for enemy in board.targets if enemy.card and resilience_of(board, enemy)]
        self.seen |= {(enemy.card, "resilience") for enemy in armoured}
        white = pool_for(board, action.seat, action.kind).white
        matters = {
            "dice": white > 1 or board.action_card(hero, action.kind).dice > 1,
            "successes": True,
            "defence": any(not enemy.exhausted for enemy in board.engaged(action.seat)),
            "targets": len(action.targets) > 1,
            "pierce": armoured,
            "ranged": any(enemy.seat != action.seat for enemy in board.targets),
            "no ranged": action.kind == "attack" and any(passive.ranged for passive in in_force),
            "no spend_tokens": hero.actions[action.kind].tokens,
        }
        self.seen |= {(id(passive), claim) for passive in in_force for claim, does in matters.items() if does}

    def play(self, pack, setup, chance):
        match, _ = Match.start(QUEST, pack, setup, seed_from(chance.below(2**32)))
        for *_, outcome in islice(play_out(match, [random_bot] * 4, chance), MOST_MOVES):
            for event in outcome.events:
                if isinstance(event, Barred):
                    self.seen |= {(id(passive), f"no {event.ban}") for passive in pack.cards[event.cause].passives}


def host_of(card_id, chance):
    """The card itself if it is a quest, else a quest that names it, else any."""
    quests = [id for id, quest in PACK.quests.items() if not quest.tutorial]
    naming = [id for id in quests if card_id in within(PACK.quests[id])]
    return card_id if card_id in PACK.quests else chance.pick(naming or quests)


def staged_quest(pack, card_id, quest, chance):
    """The card comes first or fills the enemy deck. In some games peril comes sooner, or the counter starts high."""
    stage, enemy = quest.stages[0], pack.enemies.get(card_id)
    if card_id in pack.locations:
        stage = replace(stage, locations=(card_id, *(id for id in stage.locations if id != card_id)))
    elif enemy and enemy.rank == "nemesis":
        quest, stage = replace(quest, nemeses=(card_id,)), replace(stage, begins=(fx.Summon("engaged"),))
    elif enemy:
        stage = replace(stage, enemies={card_id: 8})
    if not chance.below(3):
        quest = replace(quest, peril=replace(quest.peril, track=tuple(dict.fromkeys(quest.peril.track))))
    if quest.counter and not chance.below(4):
        quest = replace(quest, counter=replace(quest.counter, start=99))
    return replace(quest, stages=(stage, *quest.stages[1:]))


def staged_pack(pack, card_id, host, chance):
    """Mostly sturdy heroes, often short locations, and an exploration card many times in its deck."""
    changes = {
        "quests": {**pack.quests, host: staged_quest(pack, card_id, pack.quests[host], chance)},
        "difficulties": {"normal": Level(health_percent=chance.pick([100, 400, 400]))},
    }
    if card_id in pack.exploration:
        changes["exploration"] = {**pack.exploration, card_id: replace(pack.exploration[card_id], copies=60)}
    if chance.below(2):
        changes["locations"] = {id: replace(card, explore=2) for id, card in pack.locations.items()}
    return replace(pack, **changes)


def staged_party(card_id, chance):
    """Random heroes, trained and equipped at random. The first has the card, if a hero can have it."""
    owner = card_id.partition(".")[0]
    heroes = sorted(chance.shuffled(PACK.heroes), key=lambda hero: hero != owner)[: 2 + chance.below(3)]
    spare = sorted(chance.shuffled(PACK.gear), key=lambda card: card == card_id)
    members = []
    for hero in heroes:
        gear = [spare.pop() for _ in range(CAPACITY)]
        while not can_carry(PACK, gear, CAPACITY):
            gear.pop()
        members.append(Member(hero, tuple(gear), CAPACITY, tuple(kind for kind in ACTION_KINDS if chance.below(2))))
    return Party(tuple(members), pool=(card_id,) if card_id in PACK.exploration else ())


def play_staged(witness, pack, card_id, seed):
    chance = Chance(seed_from(f"{card_id} {seed}"))
    host, party = host_of(card_id, chance), staged_party(card_id, chance)
    heroes, pack = tuple(member.hero for member in party.members), staged_pack(pack, card_id, host, chance)
    witness.play(pack, Setup(host, heroes, handover=party.as_handover()), chance)
    if card_id == host:
        after = replace(party, played=Played(host, won=bool(seed % 2)))
        witness.play(pack, Setup(SUPPLY, heroes, handover=after.as_handover()), chance)


def inert_parts(witness, pack, card_id, games):
    parts = parts_of(card_id, pack.cards[card_id])
    for seed in range(games):
        if parts.keys() <= witness.seen:
            break
        play_staged(witness, pack, card_id, seed)
    return [part for key, part in parts.items() if key not in witness.seen]


@pytest.fixture
def witness(monkeypatch):
    return Witness(monkeypatch)


def test_every_part_of_every_card_changes_something_in_play(witness):
    inert = [f"{id}: {part}" for id in PACK.cards for part in inert_parts(witness, PACK, id, MOST_GAMES)]
    assert not inert, "\n".join(inert)


def test_an_inert_effect_would_be_found(witness):
    # No Explore action has a target.
    pointless = fx.ExhaustEnemy("target")
    card = replace(PACK.exploration["chalk_arrows"], effects=(fx.GainProgress(), pointless))
    pack = replace(PACK, exploration={**PACK.exploration, "chalk_arrows": card})
    assert inert_parts(witness, pack, "chalk_arrows", games=4) == [pointless]
