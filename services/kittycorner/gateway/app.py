"""The web application: every route, behind the guard."""

from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from kittycorner.gateway import health
from kittycorner.gateway.api.advice import reviews
from kittycorner.gateway.api.advice import routes as advice
from kittycorner.gateway.api.challenges import routes as challenges
from kittycorner.gateway.api.classes import cards, pupils, teachers
from kittycorner.gateway.api.classes import routes as classes
from kittycorner.gateway.api.classes.lists import routes as lists
from kittycorner.gateway.api.games import routes as games
from kittycorner.gateway.api.games import variants
from kittycorner.gateway.api.learning import routes as learning
from kittycorner.gateway.api.openapi import DESCRIPTION, complete_openapi
from kittycorner.gateway.api.profile import routes as profile
from kittycorner.gateway.api.progress import homework, own, reports
from kittycorner.gateway.api.questions import routes as questions
from kittycorner.gateway.api.rooms import desk, downloads, formats, joining, rounds
from kittycorner.gateway.api.rooms import routes as rooms
from kittycorner.gateway.api.solo import practice
from kittycorner.gateway.api.solo import routes as solo
from kittycorner.gateway.api.study import routes as study
from kittycorner.gateway.api.tables import routes as tables
from kittycorner.gateway.auth import remembered
from kittycorner.gateway.auth.staff import flow
from kittycorner.gateway.auth.staff import routes as staff
from kittycorner.gateway.console import entry
from kittycorner.gateway.console import routes as console
from kittycorner.gateway.gateway import Gateway
from kittycorner.gateway.live import routes as live
from kittycorner.gateway.middleware.guard import Guard
from kittycorner.gateway.middleware.problems import answer_errors_with_problems
from kittycorner.gateway.middleware.throttle import Throttle
from kittycorner.gateway.pages import Pages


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
    for routes in (tables, rooms, joining, rounds, desk, formats, downloads, live, practice, variants, games, health):
        app.include_router(routes.router)
    for routes in (advice, solo, profile, challenges, learning, study, remembered):
        app.include_router(routes.router)
    for routes in (questions, reviews):
        app.include_router(routes.router)
    for routes in (classes, lists, pupils, cards, teachers, homework, reports, own):
        app.include_router(routes.router)
    for routes in (staff, flow, entry, console):
        app.include_router(routes.router)
    app.router.default = Pages()
    answer_errors_with_problems(app)
    complete_openapi(app)
    app.add_middleware(GZipMiddleware, minimum_size=1_400, compresslevel=4)
    app.add_middleware(Throttle)
    app.add_middleware(Guard)
    return app
