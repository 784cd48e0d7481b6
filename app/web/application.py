"""The application: the service, with pages and API in front of it."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import Depends, FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from app.campaigns.service import Campaigns
from app.games.registry import GAMES
from app.kernel.match import AnyGame
from app.kernel.words import ENGLISH, Language
from app.packs.reading import builtin_content
from app.shelf.service import Packs
from app.shelf.trials import Trials
from app.tables.service import Service
from app.tables.tuning import Tuning
from app.web import password
from app.web.api.routes import install as install_api
from app.web.assets import serve_static
from app.web.errors import handle_errors
from app.web.languages import LOCALES, read_languages
from app.web.middleware import Doorway
from app.web.pages import (
    answering,
    campaigns,
    cards,
    company,
    entering,
    home,
    keeping,
    lists,
    lobby,
    packs,
    play,
    replay,
    rules,
    site,
    tables,
)
from app.web.proxies import Proxies
from app.web.rates import RateLimits
from app.web.readers import refuse_forged_forms
from app.web.rendering import Renderer
from app.web.settings import Settings
from app.web.urls import Urls

PAGES = (
    play,
    home,  # Or /tables/new would be taken for a table's address.
    tables,
    company,
    lobby,
    entering,
    keeping,
    replay,
    campaigns,
    lists,
    packs,
    cards,
    rules,
    site,
    password,
)


class Application(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        settings: Settings = self.state.settings
        stack: ASGIApp = GZipMiddleware(super().build_middleware_stack(), compresslevel=5)
        if settings.metrics_token:
            from app.web.metrics import Metering  # Most servers never need its library.

            stack = Metering(stack, self.state.service, settings.metrics_token.get_secret_value())
        return Proxies(Doorway(stack, self.state.urls), settings.trusted_proxies)


def create_app(
    settings: Settings | None = None,
    games: Mapping[str, AnyGame] | None = None,
    contents: Mapping[str, Any] | None = None,
    *,
    locales: Path = LOCALES,
) -> FastAPI:
    """What is not given comes from the environment and from the built-in games."""
    settings, games, contents = settings or Settings(), games or GAMES, contents or {}
    contents = {id: contents[id] if id in contents else builtin_content(game) for id, game in games.items()}
    urls, languages = Urls(settings.base_url), read_languages(locales)
    app = Application(
        title="Torchtable",
        lifespan=_lifespan,
        docs_url=None,
        redoc_url=None,
        openapi_url=None,
        redirect_slashes=False,  # Its redirects would forget the sub-path and the tunnel's name.
    )
    app.state.settings, app.state.urls, app.state.languages = settings, urls, languages
    app.state.renderer = Renderer(urls, languages)
    app.state.service = Service(settings.database, games, contents, _tuning(settings, languages))
    app.state.campaigns = Campaigns(app.state.service)
    app.state.packs = Packs(app.state.service, settings.packs_dir)
    app.state.trials = Trials(app.state.service.database, app.state.packs, [*languages.values()], settings.trial_games)
    _guard(app, settings)
    handle_errors(app)
    app.add_route(answering.PATH, answering.answer, ["POST"], include_in_schema=False)
    app.add_route("/static/{fingerprint}/{name:path}", serve_static, include_in_schema=False)
    for pages in PAGES:
        app.include_router(pages.router, include_in_schema=False, dependencies=[Depends(refuse_forged_forms)])
        if pages is tables:
            install_api(app)  # Routes are tried in order, so the busiest come first.
    return app


def _guard(app: FastAPI, settings: Settings) -> None:
    app.state.password = None
    if settings.opening_password:
        app.state.password = password.OpeningPassword(settings.opening_password.get_secret_value())
        app.add_middleware(password.PasswordGate, app.state.password)
    if settings.rate_limits == "on":
        app.add_middleware(RateLimits)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with app.state.service, app.state.trials:
        yield


def _tuning(settings: Settings, languages: Mapping[str, Language]) -> Tuning:
    return Tuning(
        bot_pace=settings.bot_pace,
        away_after=settings.away_after,
        webhook_hosts=frozenset(settings.webhook_hosts.lower().replace(",", " ").split()),
        backups=settings.backups,
        prune_after_days=settings.prune_after_days,
        language=lambda code: languages.get(code or "", ENGLISH),
        table_url=lambda id: settings.base_url and f"{settings.base_url}/tables/{id}",
    )
