"""The supported Python interface. Every other module may change between releases: see docs/python.md."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from app.games.registry import GAMES, game_named
from app.kernel import decisions
from app.kernel.bots import bot_named, consult
from app.kernel.chance import Chance, seed_from
from app.kernel.errors import Refusal
from app.kernel.match import Match, Outcome
from app.kernel.setups import Setup
from app.kernel.words import render, say
from app.packs.faults import FaultyPack
from app.packs.reading import builtin_content
from app.shelf.folder import bases_for, sound_pack
from app.web.points import checked_point, in_units

__all__ = ["Answer", "Decision", "FaultyPack", "LocalGame", "Option", "Refusal", "check_pack", "games"]


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    default_points: Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Decision:
    id: str
    seat: int
    prompt: str
    min: int
    max: int
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Answer:
    options: Sequence[str]
    points: Sequence[tuple[float, float]] = ()


def games() -> list[str]:
    return list(GAMES)


def check_pack(path: str | PathLike[str]) -> None:
    """Raises `FaultyPack`, whose text has a line for each fault."""
    sound_pack(bases_for(None), Path(path))


class LocalGame:
    """A game in memory, without a server or a database."""

    def __init__(
        self,
        game: str,
        seats: int,
        *,
        scenario: str | None = None,
        seed: int | str | None = None,
        options: Mapping[str, str | int] | None = None,
        pack: str | PathLike[str] | None = None,
    ) -> None:
        rules = game_named(game)
        if pack is None:
            content = builtin_content(rules)
        else:
            own = sound_pack(bases_for(game), Path(pack))
            content, scenario = own.content, scenario or own.first_scenario
        setup = Setup(
            rules.offer(content).scenario(scenario).id,
            (None,) * seats,
            {id: str(value) for id, value in (options or {}).items()},
        )
        seed = secrets.token_hex() if seed is None else seed
        self._match, outcome = Match.start(rules, content, setup, seed_from(seed))
        self._outcomes: list[Outcome] = [outcome]
        self._bots_chance = Chance(seed_from(f"bots {seed}"))

    @property
    def decisions(self) -> list[Decision]:
        """Of all seats. There are none once the game is over."""
        return [_shown(decision) for decision in self._match.decisions]

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None while the game runs."""
        return None if (result := self._match.result) is None else result.winners

    def answer(self, decision: Decision, answer: Answer) -> None:
        """Raises `Refusal`, and changes nothing, if that is not allowed."""
        given = decisions.Answer(tuple(answer.options), tuple(checked_point(*point) for point in answer.points))
        self._outcomes.append(self._match.answer(decision.id, given))

    def suggest(self, decision: Decision, bot: str = "smart") -> Answer:
        asked = next((one for one in self._match.decisions if one.key == decision.id), None)
        if asked is None:
            raise Refusal(say("That decision is no longer open."))
        answer = consult(bot_named(self._match.game, bot), self._match, asked, self._bots_chance).answer
        return Answer(answer.options, in_units(answer.points))

    def view(self, *seats: int) -> dict[str, Any]:
        """What these seats know together, as the JSON API gives it. With none, what is public."""
        view: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self._match.view(self._audience(seats))))
        return view

    def log(self, *seats: int) -> list[str]:
        audience, events = self._audience(seats), (event for one in self._outcomes for event in one.events)
        return [render(event.line(self._match.content).text) for event in events if event.visible_to(audience)]

    def _audience(self, seats: Sequence[int]) -> frozenset[int]:
        if not set(seats) <= set(range(len(self._match.game.seat_roles(self._match.board)))):
            raise Refusal(say("There is no such seat."))
        return frozenset(seats)


def _shown(decision: decisions.Decision) -> Decision:
    options = tuple(Option(one.id, render(one.label), in_units(one.points)) for one in decision.options)
    return Decision(decision.key, decision.seat, render(decision.prompt), decision.min, decision.max, options)
