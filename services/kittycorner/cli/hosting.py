"""Runs some services and one HTTP server in this process, until a signal stops them."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable, Sequence
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from kittycorner.runtime.connections import KEEP_ALIVE_SECONDS, LimitedHttp, LimitedSocket
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.garbage import collect_in_steps
from kittycorner.runtime.open_files import raise_open_file_limit
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings
from kittycorner.wiring import runtime_for, start_services

SHUTDOWN_SECONDS = 5
BACKLOG = 4_096


class Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn would raise the signal again as it returns, before our services have drained.
        self.force_exit = self.should_exit
        self.should_exit = True


def claim_port(host: str, port: int) -> socket.socket:
    """Bound, but not listening until the server runs: a caller who is refused tries another copy, and doesn't hang."""
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0] if ":" in host else socket.AF_INET
        claimed = socket.socket(family)
        claimed.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        if family == socket.AF_INET6:
            claimed.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, host != "::")
        claimed.bind((host, port))
        return claimed
    except (TypeError, ValueError) as error:
        raise Failure(f"Can't listen on {host}: {error}.") from None
    except OSError as error:
        raise _cannot_listen(host, port, error) from None


def _listen(claimed: socket.socket) -> None:
    """Two processes can both bind a port that neither listens on yet, so the loser finds out only here."""
    try:
        claimed.listen(BACKLOG)
    except OSError as error:
        host, port = claimed.getsockname()[:2]
        raise _cannot_listen(host, port, error) from None


def _cannot_listen(host: str, port: int, error: OSError) -> Failure:
    if error.errno == errno.EADDRINUSE:
        return Failure(f"Port {port} is in use. Stop what is using it, or choose another port.")
    return Failure(f"Can't listen on {host}, port {port}: {error.strerror}.")


def host(
    settings: Settings,
    services: Sequence[str],
    listener: socket.socket,
    create_app: Callable[[Runtime], ASGIApp],
    when_ready: Callable[[], None],
    largest_socket_message: int = 0,
) -> None:
    # The first is enough for a gateway's thousands of sockets, and the second is the most that macOS takes.
    if not raise_open_file_limit(65_536):
        raise_open_file_limit(10_240)
    runtime = runtime_for(settings)
    config = uvicorn.Config(
        create_app(runtime),
        http=LimitedHttp,
        ws=LimitedSocket,
        lifespan="off",
        backlog=BACKLOG,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        ws_max_size=largest_socket_message,
        # Updates are small, and a compressor for each socket would cost more memory than all the rest.
        ws_per_message_deflate=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(_run(runtime, services, Server(config), listener, when_ready))


async def _run(
    runtime: Runtime, services: Sequence[str], server: Server, listener: socket.socket, when_ready: Callable[[], None]
) -> None:
    async def start() -> None:
        try:
            await start_services(runtime, services)
            _listen(listener)
        except Exception:
            server.should_exit = True
            raise
        runtime.tasks.spawn(collect_in_steps())
        when_ready()

    starting = asyncio.create_task(start())
    try:
        # Health is served even while NATS is away, but a start that takes a moment is worth waiting for.
        await asyncio.wait([starting], timeout=1)
        if not server.should_exit:
            _listen(listener)
            await server.serve([listener])
        if starting.done():
            starting.result()
    finally:
        starting.cancel()
        await runtime.close()
