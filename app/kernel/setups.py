"""What there is to choose before a game starts, and what was chosen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from app.kernel.errors import Refusal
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


@dataclass(frozen=True)
class Offer:
    """All that a game's content lets a lobby choose from. The first scenario is the default."""

    scenarios: Sequence[Scenario]
    roles: Sequence[Role] = ()
    settings: Sequence[Setting] = field(default_factory=tuple)

    def scenario(self, id: str | None) -> Scenario:
        for scenario in self.scenarios:
            if id in (None, scenario.id):
                return scenario
        known = join(scenario.id for scenario in self.scenarios if scenario.listed)
        raise Refusal(say("There is no scenario “{id}”. There are: {known}.", id=id or "", known=known))

    def options(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """Every setting's value: the chosen one if it is allowed, else the default."""
        settings = {setting.id: setting for setting in self.settings}
        for id, value in chosen.items():
            if id not in settings:
                raise Refusal(say("There is no option “{id}”. There are: {known}.", id=id, known=join(settings)))
            if value not in settings[id].choices:
                allowed = join(settings[id].choices, "or")
                raise Refusal(say("The option “{id}” must be {allowed}.", id=id, allowed=allowed))
        return {id: chosen.get(id, setting.default) for id, setting in settings.items()}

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
        return Setup(scenario.id, setup.roles, self.options(setup.options), setup.handover)


class Setup(Value, frozen=True):
    scenario: str
    roles: tuple[str | None, ...]
    """One per seat. A seat with None chooses in the game."""
    options: dict[str, str] = {}
    handover: dict[str, Any] | None = None
    """What earlier games pass on to this one, in the game's own format."""
