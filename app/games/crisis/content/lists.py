"""What makes a roster legal (X9, X51), for the lobby, the builder and the pack's own rosters."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from app.kernel.lists import Counts, Flaw, Listable, ReadyList, Tally, Verdict
from app.kernel.words import Words, join, render, say, say_as

from .cards import CrisisType
from .pack import Pack

CHARACTERS, TACTICS, CRISES_OF_A_TYPE = 10, 10, 5
THREAT = say_as("crisis", "Threat")

SECTIONS: dict[str, Words] = {
    "characters": say_as("crisis", "Characters"),
    "shards": say_as("crisis", "Shards"),
    "tactics": say_as("crisis", "Tactic cards"),
    "secure": say_as("crisis", "Secure crises"),
    "extraction": say_as("crisis", "Extraction crises"),
}


def crises_of(pack: Pack, cards: Sequence[str], type: CrisisType) -> list[str]:
    return [id for id in cards if id in pack.crises and pack.crises[id].type == type]


def shards_of(pack: Pack, cards: Sequence[str]) -> dict[str, str]:
    """By bearer."""
    return {pack.borne[id][1]: pack.borne[id][0] for id in cards if id in pack.borne}


@dataclass(frozen=True)
class RosterRules:
    pack: Pack

    @property
    def name(self) -> Words:
        return say_as("crisis", "Roster")

    @property
    def plural(self) -> Words:
        return say_as("crisis", "Rosters")

    @cached_property
    def listables(self) -> Mapping[str, Listable]:
        return {one.id: one for one in self._listables()}

    def ready(self, scenario: str, options: Mapping[str, str]) -> Sequence[ReadyList]:
        return [ReadyList(id, one.name, one.flavour, one.icon, one.listed()) for id, one in self.pack.rosters.items()]

    def judge(self, cards: Counts, scenario: str, options: Mapping[str, str]) -> Verdict:
        pack, ids = self.pack, list(cards)
        counted = (
            ("characters", [id for id in ids if id in pack.characters], CHARACTERS),
            ("tactics", [id for id in ids if id in pack.tactics], TACTICS),
            ("secure", crises_of(pack, ids, "secure"), CRISES_OF_A_TYPE),
            ("extraction", crises_of(pack, ids, "extraction"), CRISES_OF_A_TYPE),
        )
        tallies = [Tally(SECTIONS[section], len(some), due, due) for section, some, due in counted]
        flaws = [
            Flaw(say("{section}: a roster has {due}, not {count}.", section=one.name, due=due, count=one.value), "X9")
            for one, (_, _, due) in zip(tallies, counted, strict=True)
            if one.value != due
        ]
        flaws += (
            Flaw(say("A roster holds {card} only once.", card=self.listables[id].name), "X9", [id])
            for id, copies in cards.items()
            if copies > 1
        )
        unfit = frozenset(id for id, (_, bearer) in pack.borne.items() if bearer not in cards)
        return Verdict([*flaws, *self._twins(counted[0][1]), *self._shard_flaws(ids)], tallies, unfit)

    def _listables(self) -> Iterator[Listable]:
        pack = self.pack
        for id, one in sorted(pack.characters.items(), key=lambda item: item[1].threat):
            traits: list[Words] = [pack.affiliations[group].name for group in one.affiliations]
            if one.leadership:
                traits.append(say_as("crisis", "Leader"))
            yield Listable(id, pack.name(id), SECTIONS["characters"], 1, one.threat, traits, cost_name=THREAT)
        for id, (shard, bearer) in pack.borne.items():
            name = say("{shard}, borne by {bearer}", shard=pack.name(shard), bearer=pack.name(bearer))
            yield Listable(id, name, SECTIONS["shards"], 1, pack.shards[shard].threat, cost_name=THREAT)
        for id, tactic in pack.tactics.items():
            traits = [pack.affiliations[tactic.affiliation].name] if tactic.affiliation else []
            yield Listable(id, tactic.name, SECTIONS["tactics"], 1, None, traits)
        for id, crisis in sorted(pack.crises.items(), key=lambda item: item[1].type != "secure"):
            yield Listable(id, crisis.name, SECTIONS[crisis.type], 1)

    def _twins(self, characters: Sequence[str]) -> Iterator[Flaw]:
        versions: dict[tuple[str, str], list[str]] = {}
        for id in characters:
            one = self.pack.characters[id]
            versions.setdefault((render(one.name), one.alter_ego), []).append(id)
        for ids in versions.values():
            if len(ids) > 1:
                yield Flaw(say("A roster holds {card} only once.", card=self.pack.name(ids[0])), "X9", ids)

    def _shard_flaws(self, cards: Sequence[str]) -> Iterator[Flaw]:
        pack = self.pack
        borne = {id: pack.borne[id] for id in cards if id in pack.borne}
        for id, (shard, bearer) in borne.items():
            if bearer not in cards:
                reason = say("{shard} needs {bearer} on the roster.", shard=pack.name(shard), bearer=pack.name(bearer))
                yield Flaw(reason, "X51", [id])
        for card, count in Counter(card for pair in borne.values() for card in pair).items():
            if count > 1:
                ids = [id for id, pair in borne.items() if card in pair]
                names = join(self.listables[id].name for id in ids)
                yield Flaw(say("A shard has one bearer, and a bearer one shard: {cards}.", cards=names), "X51", ids)
