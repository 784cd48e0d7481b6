"""OpenAPI, and docs that load without the internet."""

from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from fastapi.openapi.utils import get_openapi
from markupsafe import Markup
from pydantic import TypeAdapter
from starlette.responses import HTMLResponse, Response

from app.web.api import campaign_shapes, keeping, problem_shapes
from app.web.api.callers import reply
from app.web.assets import static_url

router = APIRouter(include_in_schema=False)

_PROBLEM = {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
_PROBLEMS = {
    "4XX": {"description": "Refused, and nothing has changed", "content": _PROBLEM},
    "5XX": {"description": "The rules failed, or the database is not answering", "content": _PROBLEM},
}
_PASSWORD_IF_ANY: list[dict[str, list[str]]] = [{}, {"token": []}]
_PAGE = Markup("""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Torchtable API</title>
<link rel="icon" href="{icon}">
<link rel="stylesheet" href="{style}">
</head>
<body>
<main id="docs" data-description="{description}"></main>
<script src="{library}"></script>
<script src="{script}"></script>
</body>
</html>
""")


@router.get("/openapi.json")
@router.get("/api/v1/openapi.json")
async def openapi(request: Request) -> Response:
    app = request.app
    app.openapi_schema = app.openapi_schema or _describe(app)
    return reply(app.openapi_schema)


@router.get("/docs")
@router.get("/api/docs")
async def docs(request: Request) -> Response:
    urls = request.app.state.urls
    page = _PAGE.format(
        icon=static_url(urls, "favicon.svg"),
        style=static_url(urls, "vendor/swagger-ui/swagger-ui.css"),
        library=static_url(urls, "vendor/swagger-ui/swagger-ui-bundle.js"),
        script=static_url(urls, "scripts/api-docs.js"),
        description=urls.path("/api/v1/openapi.json"),
    )
    return HTMLResponse(page)


def _describe(app: FastAPI) -> dict[str, Any]:
    description = get_openapi(
        title="Torchtable",
        version=version("torchtable"),
        summary="Open tables, play them and follow them, with the server enforcing every rule.",
        routes=app.routes,
        servers=[{"url": app.state.urls.prefix or "/"}],
    )
    # FastAPI describes its own kind of error, which this API never sends.
    schemas = description["components"]["schemas"]
    for name in ("HTTPValidationError", "ValidationError"):
        schemas.pop(name, None)
    problem = TypeAdapter(problem_shapes.Problem).json_schema(ref_template="#/components/schemas/{model}")
    schemas |= {**campaign_shapes.SCHEMAS, **keeping.SCHEMAS, **problem.pop("$defs"), "Problem": problem}
    _tuples_as_lists(schemas)
    for path in description["paths"].values():
        for operation in path.values():
            operation["responses"].pop("422", None)
            operation["responses"] |= _PROBLEMS
            if "201" in operation["responses"]:
                operation.setdefault("security", _PASSWORD_IF_ANY)
    return description


def _tuples_as_lists(node: object) -> None:
    """Some tools cannot read `prefixItems`, and a pair of numbers does not need it."""
    if isinstance(node, dict) and (places := node.get("prefixItems")) and all(one == places[0] for one in places):
        node["items"] = node.pop("prefixItems")[0]
    for inner in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        _tuples_as_lists(inner)
