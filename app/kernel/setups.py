"""What there is to choose before a game starts, and what was chosen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from app.kernel.errors import Refusal
from app.kernel.lists import Counts, Flaw, ListRules, ReadyList, Verdict, checked_counts
from app.kernel.records import Value
from app.kernel.words import Words, join, say


@dataclass(frozen=True)
class Role:
    """Whom a seat plays. No two seats have the same."""

    id: str
    name: Words
    summary: Words
    icon: str
    faces: Callable[[], Sequence[object]] = field(default=tuple, compare=False)
    """The cards that the game's `role.html` shows of it."""


@dataclass(frozen=True)
class Setting:
    id: str
    name: Words
    choices: Mapping[str, Words]
    default: str
    help: Words | None = None

    def allows(self, value: str) -> bool:
        return value in self.choices

    def shown(self, value: str) -> Words:
        return self.choices[value]

    @property
    def allowed(self) -> Words:
        return join(self.choices, "or")


@dataclass(frozen=True)
class Amount:
    """A setting that is a whole number. Its value is stored as digits, and its name says the unit."""

    id: str
    name: Words
    least: int
    most: int
    default: int
    help: Words | None = None
    step: int = 1
    limits_lists: bool = False
    """A list is built to it, as to a points limit, so a builder offers it away from any table."""

    def allows(self, value: str) -> bool:
        digits = value.isascii() and value.isdigit() and len(value) <= len(str(self.most))
        return digits and value == str(int(value)) and int(value) in range(self.least, self.most + 1, self.step)

    def shown(self, value: str) -> Words:
        return value

    @property
    def allowed(self) -> Words:
        if self.step == 1:
            return say("a whole number from {least} to {most}", least=self.least, most=self.most)
        return say("from {least} to {most}, in steps of {step}", least=self.least, most=self.most, step=self.step)


AnySetting: TypeAlias = Setting | Amount


def switch(id: str, name: Words, *, on: bool, help: Words | None = None) -> Setting:
    return Setting(id, name, {"off": say("Off"), "on": say("On")}, "on" if on else "off", help)


@dataclass(frozen=True)
class Side:
    """Seats that win together. They have a chat of their own."""

    id: str
    name: Words
    summary: Words
    icon: str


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
    settings: Callable[[int], Sequence[AnySetting]] | None = None
    """Its own, for a number of seats."""
    sides: Sequence[Side] = ()
    tutorial: bool = False
    """Whether everybody sees the coach's lessons without asking."""

    def side(self, id: str | None) -> Side | None:
        return next((side for side in self.sides if side.id == id), None)

    def seated(self, wishes: Sequence[str | None]) -> tuple[str, ...]:
        """Each seat's side. One that wishes for none of them joins the smallest."""
        if not self.sides:
            return ()
        ids, sides = [side.id for side in self.sides], list(wishes)
        for seat, wish in enumerate(wishes):
            if wish not in ids:
                sides[seat] = min(ids, key=sides.count)
        return tuple(map(str, sides))


@dataclass(frozen=True)
class Offer:
    """All that a game's content lets a lobby choose from. The first scenario is the default."""

    scenarios: Sequence[Scenario]
    roles: Sequence[Role] = ()
    settings: Sequence[AnySetting] = field(default_factory=tuple)
    """Those of every scenario."""
    lists: ListRules | None = None
    """Where each seat brings cards of its own. A role then follows from the list, and no lobby offers any."""
    preferences: Sequence[Setting] = ()
    """What each seat sets for itself, in secret and at any time. The rules ask `Move.preference`."""
    objection: "Callable[[Setup], Words | None] | None" = None
    """Why choices that are each allowed do not go together. A lobby asks at every change, so it must be quick."""

    @property
    def roles_to_pick(self) -> Sequence[Role]:
        return () if self.lists else self.roles

    def scenario(self, id: str | None) -> Scenario:
        for scenario in self.scenarios:
            if id in (None, scenario.id):
                return scenario
        known = join(scenario.id for scenario in self.scenarios if scenario.listed)
        raise Refusal(say("There is no scenario “{id}”. There are: {known}.", id=id or "", known=known))

    def settings_for(self, scenario_id: str | None, seats: int = 0) -> Sequence[AnySetting]:
        """Too few or too many seats count as the nearest number that can play."""
        scenario = self.scenario(scenario_id)
        seats = min(max(seats, scenario.min_seats), scenario.max_seats)
        return (*self.settings, *(scenario.settings(seats) if scenario.settings else ()))

    def options(self, chosen: Mapping[str, str], scenario: str | None = None, seats: int = 0) -> dict[str, str]:
        """Every setting's value: the chosen one or the default. What is not allowed is refused."""
        return _settled(self.settings_for(scenario, seats), chosen)

    def fitting(self, chosen: Mapping[str, str], scenario: str, seats: int) -> dict[str, str]:
        """Those of the chosen values that are allowed there."""
        settings = self.settings_for(scenario, seats)
        return {one.id: chosen[one.id] for one in settings if one.id in chosen and one.allows(chosen[one.id])}

    def departures(self, chosen: Mapping[str, str], scenario: str, seats: int) -> dict[str, str]:
        """The values that are not the default. A lobby keeps only these, so that the others follow its seats."""
        defaults = self.options({}, scenario, seats)
        return {id: value for id, value in chosen.items() if value != defaults.get(id)}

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
        rules, unknown = self.list_rules(), self._unknown_in(cards)
        verdict = rules.judge({id: n for id, n in cards.items() if id in rules.listables}, scenario, options)
        return Verdict([*unknown, *verdict.flaws], verdict.tallies, verdict.unfit)

    def complete(self, setup: "Setup") -> "Setup":
        """The set-up with its defaults filled in, or a refusal that says why no game can start with it."""
        whole = self.recognised(setup)
        for seat, cards in enumerate(whole.lists):
            if cards is not None and (flaws := self.judge(cards, whole.scenario, whole.terms_of(seat)).flaws):
                raise _refusal_of(seat, flaws[0])
        if self.objection and (objection := self.objection(whole)):
            raise Refusal(objection)
        return whole

    def recognised(self, setup: "Setup") -> "Setup":
        """The same for a game that has started: all in it must exist, but today's rules need not allow it."""
        scenario = self.scenario(setup.scenario)
        least, most = scenario.min_seats, scenario.max_seats
        if least == most != len(setup.roles):
            raise Refusal(say("{name} is for exactly {most} seats.", name=scenario.name, most=most))
        if not least <= len(setup.roles) <= most:
            raise Refusal(say("{name} is for {least} to {most} seats.", name=scenario.name, least=least, most=most))
        named = [role for role in setup.roles if role is not None]
        if unknown := sorted(set(named) - {role.id for role in self.roles}):
            raise Refusal(say("Nobody can play “{role}” here.", role=unknown[0]))
        if len(set(named)) < len(named):
            raise Refusal(say("Two seats cannot play the same role."))
        options = self.options(setup.options, scenario.id, len(setup.roles))
        whole = Setup(scenario.id, setup.roles, options, setup.handover, setup.lists, _sides(scenario, setup))
        if len(setup.lists) not in (0, len(setup.roles)):
            raise Refusal(say("There must be as many lists as seats."))
        for seat, cards in enumerate(setup.lists):
            if cards is not None and (flaws := self._unknown_in(cards)):
                raise _refusal_of(seat, flaws[0])
        return whole

    def _unknown_in(self, cards: Counts) -> list[Flaw]:
        listables = self.list_rules().listables
        unknown = (id for id in checked_counts(cards) if id not in listables)
        return [Flaw(say("There is no card “{id}” here.", id=id), cards=[id]) for id in unknown]


def _refusal_of(seat: int, flaw: Flaw) -> Refusal:
    return Refusal(say("Seat {number}: {reason}", number=seat + 1, reason=flaw.reason))


def _sides(scenario: Scenario, setup: "Setup") -> tuple[str, ...]:
    if setup.sides and not scenario.sides:
        raise Refusal(say("{name} is not played in sides.", name=scenario.name))
    if len(setup.sides) not in (0, len(setup.roles)):
        raise Refusal(say("Name a side for every seat, or for none."))
    for id in setup.sides:
        if scenario.side(id) is None:
            known = join(side.id for side in scenario.sides)
            raise Refusal(say("There is no side “{id}”. There are: {known}.", id=id, known=known))
    sides = scenario.seated(setup.sides or [None] * len(setup.roles))
    for side in scenario.sides:
        if side.id not in sides:
            raise Refusal(say("Nobody is on this side yet: {side}.", side=side.name))
    return sides


def _settled(offered: Sequence[AnySetting], chosen: Mapping[str, str]) -> dict[str, str]:
    settings = {setting.id: setting for setting in offered}
    for id, value in chosen.items():
        if id not in settings:
            raise Refusal(say("There is no option “{id}”. There are: {known}.", id=id, known=join(settings)))
        if not settings[id].allows(value):
            raise Refusal(say("The option “{id}” must be {allowed}.", id=id, allowed=settings[id].allowed))
    return {id: chosen.get(id, str(setting.default)) for id, setting in settings.items()}


class Setup(Value, frozen=True):
    scenario: str
    roles: tuple[str | None, ...]
    """One per seat. A seat with None chooses in the game."""
    options: dict[str, str] = {}
    handover: dict[str, Any] | None = None
    """What earlier games pass on to this one, in the game's own format."""
    lists: tuple[Counts | None, ...] = ()
    """None at all, or one per seat: each is that seat's secret. A seat without one chooses a ready list in the game."""
    sides: tuple[str, ...] = ()
    """One per seat, where the scenario has sides."""

    def terms_of(self, seat: int) -> dict[str, str]:
        """What a seat's list is judged by: the options, and its side with the number of seats that share it."""
        if seat >= len(self.sides):
            return self.options
        return self.options | {"side": self.sides[seat], "side_seats": str(self.sides.count(self.sides[seat]))}

    def list_of(self, seat: int) -> Counts | None:
        return self.lists[seat] if self.lists else None
