"""The web application: every route, behind the guard."""

from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from kittycorner.gateway.console import entry
from kittycorner.gateway.console import routes as console
from kittycorner.gateway.gateway import Gateway
from kittycorner.gateway.guard import Guard
from kittycorner.gateway.openapi import DESCRIPTION, complete_openapi
from kittycorner.gateway.problems import answer_errors_with_problems
from kittycorner.gateway.routes import (
    advice,
    challenges,
    desk,
    door,
    downloads,
    games,
    health,
    live,
    practice,
    profile,
    remembered,
    rooms,
    rounds,
    solo,
    study,
    tables,
    variants,
)
from kittycorner.gateway.routes.pages import pages
from kittycorner.gateway.shortcut import MoveShortcut
from kittycorner.gateway.slow_lane import SlowLanes
from kittycorner.gateway.staff import flow
from kittycorner.gateway.staff import routes as staff


def create_app(gateway: Gateway | None) -> FastAPI:
    """Without a gateway, the app is good only for its OpenAPI document."""
    app = FastAPI(
        title="Kittycorner",
        version=version("kittycorner"),
        description=DESCRIPTION,
        # FastAPI's own docs pages load from a CDN. Ours is part of the web app.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.gateway = gateway
    for routes in (tables, rooms, door, rounds, desk, downloads, live, practice, variants, games, health):
        app.include_router(routes.router)
    for routes in (advice, solo, profile, challenges, study, remembered):
        app.include_router(routes.router)
    for routes in (staff, flow, entry, console):
        app.include_router(routes.router)
    app.router.default = pages
    answer_errors_with_problems(app)
    complete_openapi(app)
    app.add_middleware(GZipMiddleware, minimum_size=1_400, compresslevel=4)
    app.add_middleware(MoveShortcut)
    app.add_middleware(SlowLanes)
    app.add_middleware(Guard)
    return app
