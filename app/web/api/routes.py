"""All of the API's routes."""

from fastapi import APIRouter, FastAPI
from fastapi.routing import APIRoute
from starlette.responses import Response

from app.web.api import (
    campaigns,
    company,
    description,
    going_back,
    keeping,
    lists,
    odds,
    packs,
    playing,
    previews,
    shapes,
)
from app.web.api.callers import Anybody, reply

VERSION_1 = (
    playing.router,
    previews.router,
    going_back.router,
    company.router,
    keeping.router,
    lists.router,
    odds.router,
    campaigns.router,
    packs.router,
)

health = APIRouter(tags=["Health"])


@health.head("/healthz", include_in_schema=False)  # Many monitors ask this way.
@health.get("/healthz", response_model=shapes.Health)
async def check_health(caller: Anybody) -> Response:
    """200 when the database answers, else 503."""
    await caller.service.database.ping()
    return reply(shapes.Health(status="ok"))


def install(app: FastAPI) -> None:
    for router in VERSION_1:
        app.include_router(router, prefix="/api/v1", generate_unique_id_function=_operation_id)
    app.include_router(health, generate_unique_id_function=_operation_id)
    app.include_router(description.router)


def _operation_id(route: APIRoute) -> str:
    """Generated clients name their methods after it, so a route's function keeps its name for good."""
    return route.name
