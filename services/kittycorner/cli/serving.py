"""`kittycorner serve` and `kittycorner service`."""

import socket
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Literal

from prometheus_client import start_http_server

from kittycorner.cli import hosting
from kittycorner.runtime import data_folder
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.health import health_app
from kittycorner.runtime.logs import configure_logging, log
from kittycorner.runtime.settings import Settings, unknown_settings
from kittycorner.wiring import SERVICES

SERVICES_WITH_SQL = ("lobby", "timer", "scoreboard")
SHORTEST_SECRET_KEY = 32


def serve(settings: Settings, host: str, port: int) -> None:
    _begin_logging(settings, "text")
    with ExitStack() as held:
        listener = held.enter_context(hosting.claim_port(host, port))
        if not (settings.nats_url and settings.database_url and settings.secret_key):
            held.enter_context(data_folder.claimed(settings.data))
        secret_key = _given_key(settings) if settings.secret_key else data_folder.kept_secret_key(settings.data)
        if not settings.nats_url:
            data_folder.note_given_key(settings.data, secret_key if settings.secret_key else None)
        welcome = _welcome(settings, host, listener.getsockname()[1])
        _host_gateway(settings, SERVICES, listener, secret_key, lambda: print(welcome, flush=True))


def service(settings: Settings, name: str, host: str, port: int) -> None:
    secret_key = _given_key(settings)
    if not settings.nats_url:
        raise Failure("Separate services talk through NATS. Set KITTYCORNER_NATS_URL, or use `kittycorner serve`.")
    _begin_logging(settings, "json")
    if name in SERVICES_WITH_SQL and not settings.database_url:
        log.warning("KITTYCORNER_DATABASE_URL isn't set, so this copy keeps its SQL in a file that others can't see")

    def when_ready() -> None:
        log.info("ready", service=name, host=host, port=port)

    with hosting.claim_port(host, port) as listener:
        if name == "gateway":
            _host_gateway(settings, [name], listener, secret_key, when_ready)
        else:
            hosting.host(settings, [name], listener, lambda runtime: health_app(runtime, name), when_ready)


def _begin_logging(settings: Settings, usual_format: Literal["json", "text"]) -> None:
    configure_logging(settings.log_format or usual_format, settings.log_level)
    for misspelling in unknown_settings():
        log.warning(misspelling)


def _host_gateway(
    settings: Settings,
    services: Sequence[str],
    listener: socket.socket,
    secret_key: str,
    when_ready: Callable[[], None],
) -> None:
    # Imported here, so that the other services don't carry FastAPI and the routes in their memory.
    from kittycorner.gateway.app import create_app
    from kittycorner.gateway.gateway import Gateway, Listening
    from kittycorner.gateway.live.socket import LARGEST_MESSAGE

    listening = Listening(*listener.getsockname()[:2])
    if settings.metrics_port:
        try:
            start_http_server(settings.metrics_port, listening.host)
        except OSError as error:
            raise Failure(f"Can't serve metrics on port {settings.metrics_port}: {error.strerror}.") from None
    hosting.host(
        settings,
        services,
        listener,
        lambda runtime: create_app(Gateway(runtime, secret_key, listening)),
        when_ready,
        LARGEST_MESSAGE,
    )


def _given_key(settings: Settings) -> str:
    key = settings.secret_key.get_secret_value() if settings.secret_key else ""
    if not key:
        raise Failure("Set KITTYCORNER_SECRET_KEY to a long random string, the same for every service.")
    if len(key) < SHORTEST_SECRET_KEY:
        log.warning("KITTYCORNER_SECRET_KEY is short enough to guess. Use at least 32 random characters.")
    return key


def _welcome(settings: Settings, host: str, port: int) -> str:
    from kittycorner.gateway.addresses import is_loopback, network_address, origin
    from kittycorner.gateway.gateway import Listening

    for_children = settings.public_url or network_address(Listening(host, port))
    here = origin("localhost" if host in ("0.0.0.0", "::") else host, port)
    lines = [f"Kittycorner is ready at {here}"]
    if for_children:
        lines.append(f"Children join at {for_children}")
    elif is_loopback(host):
        lines.append("Only this computer can reach it. To open it to your classroom's network, stop it and run")
        lines.append("    make run HOST=0.0.0.0      or      kittycorner serve --host 0.0.0.0")
    else:
        lines.append("This computer isn't on a network yet, so children can't reach it.")
    return "\n".join([*lines, "Press Ctrl-C to stop. Games are kept."])
