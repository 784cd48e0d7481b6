"""What there is to choose before a game starts, and what was chosen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from app.kernel.errors import Refusal
from app.kernel.lists import Counts, Flaw, ListRules, ReadyList, Verdict, checked_counts
from app.kernel.records import Value
from app.kernel.words import Words, join, say


@dataclass(frozen=True)
class Scenario:
    id: str
    name: Words
    summary: Words
    min_seats: int
    max_seats: int
    icon: str
    listed: bool = True
    """False for one that only a campaign starts."""


@dataclass(frozen=True)
class Role:
    """Whom a seat plays. No two seats have the same."""

    id: str
    name: Words
    summary: Words
    icon: str


@dataclass(frozen=True)
class Setting:
    id: str
    name: Words
    choices: Mapping[str, Words]
    default: str
    help: Words | None = None


def switch(id: str, name: Words, *, on: bool, help: Words | None = None) -> Setting:
    return Setting(id, name, {"off": say("Off"), "on": say("On")}, "on" if on else "off", help)


@dataclass(frozen=True)
class Offer:
    """All that a game's content lets a lobby choose from. The first scenario is the default."""

    scenarios: Sequence[Scenario]
    roles: Sequence[Role] = ()
    settings: Sequence[Setting] = field(default_factory=tuple)
    lists: ListRules | None = None
    """Where each seat brings cards of its own. A role then follows from the list, and no lobby offers any."""
    preferences: Sequence[Setting] = ()
    """What each seat sets for itself, in secret and at any time. The rules ask `Move.preference`."""

    @property
    def roles_to_pick(self) -> Sequence[Role]:
        return () if self.lists else self.roles

    def scenario(self, id: str | None) -> Scenario:
        for scenario in self.scenarios:
            if id in (None, scenario.id):
                return scenario
        known = join(scenario.id for scenario in self.scenarios if scenario.listed)
        raise Refusal(say("There is no scenario “{id}”. There are: {known}.", id=id or "", known=known))

    def options(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """Every setting's value: the chosen one if it is allowed, else the default."""
        return _settled(self.settings, chosen)

    def preferred(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """The same for a seat's preferences."""
        return _settled(self.preferences, chosen)

    def list_rules(self) -> ListRules:
        if self.lists is None:
            raise Refusal(say("Nobody brings cards of their own to this game."))
        return self.lists

    def ready_list(self, id: str, scenario: str, options: Mapping[str, str]) -> ReadyList:
        ready = {one.id: one for one in self.list_rules().ready(scenario, options)}
        if id not in ready:
            raise Refusal(say("There is no ready list “{id}”. There are: {known}.", id=id, known=join(ready)))
        return ready[id]

    def judge(self, cards: Counts, scenario: str, options: Mapping[str, str]) -> Verdict:
        """The game's verdict on any list, also one with cards that this content lacks."""
        listables = self.list_rules().listables
        known = {id: n for id, n in checked_counts(cards).items() if id in listables}
        verdict = self.list_rules().judge(known, scenario, options)
        unknown = [Flaw(say("There is no card “{id}” here.", id=id), cards=[id]) for id in cards if id not in listables]
        return Verdict([*unknown, *verdict.flaws], verdict.tallies, verdict.unfit)

    def complete(self, setup: "Setup") -> "Setup":
        """The set-up with its defaults filled in, or a refusal that says what is wrong with it."""
        scenario = self.scenario(setup.scenario)
        least, most = scenario.min_seats, scenario.max_seats
        if not least <= len(setup.roles) <= most:
            raise Refusal(say("{name} is for {least} to {most} seats.", name=scenario.name, least=least, most=most))
        named = [role for role in setup.roles if role is not None]
        if unknown := sorted(set(named) - {role.id for role in self.roles}):
            raise Refusal(say("Nobody can play “{role}” here.", role=unknown[0]))
        if len(set(named)) < len(named):
            raise Refusal(say("Two seats cannot play the same role."))
        options = self.options(setup.options)
        if len(setup.lists) not in (0, len(setup.roles)):
            raise Refusal(say("There must be as many lists as seats."))
        for number, cards in enumerate(setup.lists, 1):
            if cards is not None and (flaws := self.judge(cards, scenario.id, options).flaws):
                raise Refusal(say("Seat {number}: {reason}", number=number, reason=flaws[0].reason))
        return Setup(scenario.id, setup.roles, options, setup.handover, setup.lists)


def _settled(offered: Sequence[Setting], chosen: Mapping[str, str]) -> dict[str, str]:
    settings = {setting.id: setting for setting in offered}
    for id, value in chosen.items():
        if id not in settings:
            raise Refusal(say("There is no option “{id}”. There are: {known}.", id=id, known=join(settings)))
        if value not in settings[id].choices:
            allowed = join(settings[id].choices, "or")
            raise Refusal(say("The option “{id}” must be {allowed}.", id=id, allowed=allowed))
    return {id: chosen.get(id, setting.default) for id, setting in settings.items()}


class Setup(Value, frozen=True):
    scenario: str
    roles: tuple[str | None, ...]
    """One per seat. A seat with None chooses in the game."""
    options: dict[str, str] = {}
    handover: dict[str, Any] | None = None
    """What earlier games pass on to this one, in the game's own format."""
    lists: tuple[Counts | None, ...] = ()
    """None at all, or one per seat: each is that seat's secret. A seat without one chooses a ready list in the game."""

    def list_of(self, seat: int) -> Counts | None:
        return self.lists[seat] if self.lists else None
