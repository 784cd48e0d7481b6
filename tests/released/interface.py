"""What programs, links and packs may rely on besides the OpenAPI document."""

import inspect
import re

import typer.main
from fastapi.routing import iter_route_contexts

from app import public
from app.cli.main import cli
from app.games.registry import GAMES
from app.packs.icons import icon_names
from app.packs.layering import Base
from app.packs.reading import builtin_content
from app.web.settings import Settings
from tests.released.schemas import schema_of


def names(app):
    """One line for each, so that a later release has to have all the lines of an earlier one."""
    settings = (f"setting TORCHTABLE_{name.upper()}" for name in Settings.model_fields)
    icons = (f"icon {name}" for name in icon_names())  # People's packs name them.
    commands = _commands(typer.main.get_command(cli), "torchtable")
    return sorted({*_routes(app), *commands, *settings, *_python(), *_games(), *icons})


def views():
    """The OpenAPI document leaves a table's `view` open, since each game has its own."""
    return schema_of({id: inspect.get_annotations(game.view)["return"] for id, game in GAMES.items()})


def _routes(app):
    """Pages too, whatever their parameters are called."""
    for route in iter_route_contexts(app.routes):
        path = re.sub(r"\{.*?\}", "{}", route.path)
        yield from (f"route {method} {path}" for method in route.methods or ())


def _commands(command, words):
    yield f"command {words}"
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    yield from (f"command {words}: argument {place} is {one.name}" for place, one in enumerate(arguments, 1))
    flags = (flag for one in command.params if one not in arguments for flag in (*one.opts, *one.secondary_opts))
    yield from (f"command {words} {flag}" for flag in flags)
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{words} {name}")


def _python():
    for name in public.__all__:
        value = getattr(public, name)
        members = vars(value).items() if inspect.isclass(value) else ()
        for path, member in [(name, value), *((f"{name}.{key}", one) for key, one in members if key[0] != "_")]:
            yield f"python {path}"
            if callable(member) and member.__module__ == public.__name__:
                yield from (f"python {path}({one})" for one in _parameters(member))


def _parameters(function):
    for place, one in enumerate(inspect.signature(function).parameters.values(), 1):
        default = "" if one.default is one.empty else f"={one.default!r}"
        yield f"{'keyword' if one.kind is one.KEYWORD_ONLY else place}: {one.name}{default}"


def _games():
    """People's packs, lists and campaigns name built-in cards by their ids."""
    for id, game in GAMES.items():
        base = Base(game, builtin_content(game))
        offer = game.offer(base.content)
        yield from (f"{id} card {card}" for deck in base.decks for card in base.data.get(deck, ()))
        yield from (f"{id} preference {one.id}={choice}" for one in offer.preferences for choice in one.choices)
        yield f"{id} starts with scenario {offer.scenarios[0].id}"
        for scenario in offer.scenarios:
            seats = range(scenario.min_seats, scenario.max_seats + 1)
            yield from (f"{id} scenario {scenario.id} for {count} seats" for count in seats)
            yield from (f"{id} scenario {scenario.id} side {side.id}" for side in scenario.sides)
            for one in offer.settings_for(scenario.id):
                yield from (f"{id} option {one.id}={choice}" for choice in getattr(one, "choices", ["a number"]))
