"""Building a gang to the points limit (S1, S8)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from app.kernel.lists import Counts, Flaw, Listable, ReadyList, Tally, Verdict
from app.kernel.words import Words, say, say_as

from .cards import Pack, Profile
from .vocabulary import MakeUp


def admitted(make_up: MakeUp, kind: str, profile: Profile) -> bool:
    return kind not in make_up.barred and profile.leader <= make_up.highest_leader


def ready_rosters(pack: Pack, scenario: str, limit: int) -> dict[str, list[str]]:
    """The ready gangs whose leaders can come, each with as many figures as fit."""
    make_up, rosters = pack.scenarios[scenario].make_up, {}
    for id, gang in pack.gangs.items():
        roster: list[str] = []
        left = limit
        for kind in gang.figures:
            profile = pack.figures[kind]
            if profile.cost <= left and admitted(make_up, kind, profile) and len(roster) < make_up.most_figures:
                roster.append(kind)
                left -= profile.cost
        if gang.figures[0] in roster:
            rosters[id] = roster
    return rosters


def share_of(points: int, seats_on_the_side: int) -> int:
    """Allies split their side's limit evenly (S36)."""
    return points // seats_on_the_side


def make_up_flaws(pack: Pack, cards: Counts, make_up: MakeUp) -> Iterator[Flaw]:
    leaders = [kind for kind in cards if pack.figures[kind].leader]
    if sum(cards[kind] for kind in leaders) != 1:
        yield Flaw(say("A gang has exactly one leader."), "S1", leaders)
    if sum(cards.values()) > make_up.most_figures:
        yield Flaw(say("A gang has at most {most} figures here.", most=make_up.most_figures), "S8")
    for kind, count in cards.items():
        profile = pack.figures[kind]
        if not admitted(make_up, kind, profile):
            yield Flaw(say("{name} cannot come to this scenario.", name=profile.name), "S8", [kind])
        elif count > profile.most and not profile.leader:
            yield Flaw(say("A gang has at most {most} of {name}.", most=profile.most, name=profile.name), "S1", [kind])


@dataclass(frozen=True)
class GangRules:
    pack: Pack

    @property
    def name(self) -> Words:
        return say_as("skirmish", "Gang")

    @property
    def plural(self) -> Words:
        return say_as("skirmish", "Gangs")

    @cached_property
    def listables(self) -> Mapping[str, Listable]:
        figures = sorted(self.pack.figures.items(), key=lambda pair: (not pair[1].leader, pair[1].cost))
        return {id: self._listable(id, profile) for id, profile in figures}

    def _listable(self, id: str, profile: Profile) -> Listable:
        shoots = self.pack.weapons[profile.weapon].range > 0
        traits = [say_as("skirmish", "Shoots") if shoots else say_as("skirmish", "Melee only")]
        if profile.leader:
            return Listable(id, profile.name, say_as("skirmish", "Leaders"), 1, profile.cost, traits, sole=True)
        return Listable(id, profile.name, say_as("skirmish", "Followers"), profile.most, profile.cost, traits)

    def ready(self, scenario: str, options: Mapping[str, str]) -> Sequence[ReadyList]:
        gangs = self.pack.gangs
        return [
            ReadyList(id, gangs[id].name, gangs[id].flavour, gangs[id].icon, dict(Counter(roster)))
            for id, roster in ready_rosters(self.pack, scenario, self._limit(scenario, options)).items()
        ]

    def judge(self, cards: Counts, scenario: str, options: Mapping[str, str]) -> Verdict:
        figures, make_up = self.pack.figures, self.pack.scenarios[scenario].make_up
        cost, limit = sum(figures[kind].cost * count for kind, count in cards.items()), self._limit(scenario, options)
        flaws = list(make_up_flaws(self.pack, cards, make_up))
        if cost > limit:
            flaws.append(
                Flaw(say("The gang costs {cost} points, and the limit is {limit}.", cost=cost, limit=limit), "S1")
            )
        tallies = [
            Tally(say_as("skirmish", "Points"), cost, most=limit),
            Tally(say_as("skirmish", "Figures"), sum(cards.values()), most=make_up.most_figures),
        ]
        return Verdict(flaws, tallies, frozenset(id for id in figures if not admitted(make_up, id, figures[id])))

    def _limit(self, scenario: str, options: Mapping[str, str]) -> int:
        points = int(options.get("points", self.pack.scenarios[scenario].points[0]))
        return share_of(points, int(options.get("side_seats", 1)))
