"""An installation in the test's own process, with a clock that the test moves, and the commands pointed at it."""

import asyncio
import json
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from copy import copy
from datetime import datetime, timedelta
from functools import cache

import httpx
import uvicorn
from sqlalchemy import text
from starlette.datastructures import State
from typer.testing import CliRunner

from kittycorner.cli.main import app
from kittycorner.domain.shared.uptime import GRACE, SILENCE
from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.eventsourcing.store.interface import START
from kittycorner.gateway.app import create_app
from kittycorner.gateway.gateway import Gateway, Listening
from kittycorner.gateway.live.beats import Beats
from kittycorner.runtime import data_folder
from kittycorner.runtime.clock import SteadyClock, elapsed_seconds, wall_time
from kittycorner.runtime.connections import LimitedSocket
from kittycorner.runtime.database import Database
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.settings import Settings
from kittycorner.wiring import runtime_for, start_services
from tests.integration.classroom import Classroom, eventually

SERVICES = ("lobby", "table", "timer", "scoreboard", "gateway")
SECRET_KEY = "a key that every installation in these tests shares"


# The routes are slow to build and hold no state, so all installations share them.
_routes = cache(lambda: create_app(None))


class Installation:
    kind = "in_process"

    def __init__(self, data, **settings):
        self.given = {"data": data, "streams": 2, **settings}
        self.ahead = timedelta()
        self.clock_is_wrong_by = timedelta()
        self._running = AsyncExitStack()

    @property
    def settings(self):
        return Settings(**self.given)

    @property
    def data(self):
        return self.given["data"]

    def now(self):
        return wall_time() + self.ahead

    def wait(self, **time):
        """Time passes at once. A long wait looks like an outage to the tables, since no gateway beat during it."""
        self.ahead += timedelta(**time)

    async def run_until(self, time):
        """The clock runs on with the gateway beating, so there is no outage."""
        beats = self.runtime.singleton(Beats)
        await beats.prove()
        while (left := time - self.now()) > timedelta():
            self.ahead += min(left, SILENCE / 4)
            await beats.prove()
            await beats.tell()

    async def time_out(self, room, table_id):
        """Lets the present turn's time run out, and gives the table as it is afterwards."""
        before = await room.table(table_id)
        await self.run_until(datetime.fromisoformat(before["deadline"]) + GRACE)
        return await eventually(lambda: room.table(table_id), lambda table: table["version"] > before["version"])

    async def start(self, services=SERVICES):
        self._running.enter_context(data_folder.claimed(self.settings.data))
        self.runtime, self.http = await self.start_copy(services)
        return self

    async def start_copy(self, services):
        """Another process's worth of services, on the same stores and clock: its runtime, and a client of it."""
        runtime, app = await self._launch(services, port=8000)
        return runtime, httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")

    async def listen(self):
        """Starts every service behind a real port, `url`, which takes sockets too."""
        self._running.enter_context(data_folder.claimed(self.settings.data))
        listener = self._running.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.runtime, app = await self._launch((*SERVICES, "computer"), listener.getsockname()[1])
        config = uvicorn.Config(
            app, lifespan="off", log_config=None, access_log=False, timeout_keep_alive=600, ws=LimitedSocket
        )
        config.load()
        server = uvicorn.Server(config)
        server.lifespan = config.lifespan_class(config)
        await server.startup([listener])
        self._running.push_async_callback(server.shutdown)
        return self

    async def _launch(self, services, port):
        runtime = runtime_for(
            self.settings,
            SteadyClock(
                lambda: self.now() + self.clock_is_wrong_by, lambda: elapsed_seconds() + self.ahead.total_seconds()
            ),
        )
        self._running.push_async_callback(runtime.close)
        app = copy(_routes())
        app.state = State({"gateway": Gateway(runtime, SECRET_KEY, Listening("127.0.0.1", port))})
        await start_services(runtime, services)
        return runtime, app

    async def stop(self):
        await self._running.aclose()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def class_in_play(self, *names, **settings):
        """A room whose first table has had two moves."""
        room = await Classroom.open(self.http, **settings)
        for name in names or ("Ada", "Sam"):
            await room.join(name)
        table, *_ = await room.start()
        for _ in range(2):
            await room.child((await room.table(table))["to_move"]).move(table)
        return room, table

    def adopt(self, room):
        """The same people, with the same tokens, come to this installation."""
        for person in (room.teacher, *room.children):
            person.http = self.http

    async def run(self, *arguments):
        result = await self._invoke(arguments)
        assert result.exit_code == 0, result.exception or result.output
        return result.stdout

    async def json(self, *arguments):
        return json.loads(await self.run(*arguments, "--json"))

    async def failure(self, *arguments):
        """The message of a command that fails in the way that `main` turns into one line."""
        result = await self._invoke(arguments)
        assert isinstance(result.exception, Failure | Misconfigured), result.exception or result.output
        return str(result.exception)

    async def sql(self, statement):
        database = Database(self.settings.database_url or f"sqlite:///{self.settings.data / data_folder.SQL_FILE}")

        def execute(session):
            result = session.connection().execute(text(statement))
            return sorted(map(tuple, result)) if result.returns_rows else None

        try:
            return await database.run(execute)
        finally:
            await database.close()

    @asynccontextmanager
    async def bus(self):
        data_folder.create(self.settings.data)
        bus = runtime_for(self.settings).store
        await bus.open()
        try:
            yield bus
        finally:
            await bus.close()

    async def logs(self, but=("audit", "usage")):
        """Those two kinds grow by themselves, and outlast the rest."""
        logs = {}
        async with self.bus() as bus:
            async for page in bus.scan():
                for entry in (entry for entry in page if entry.log.kind not in but):
                    logs.setdefault(entry.log, []).append(entry.data)
        return logs

    async def store(self, logs):
        async with self.bus() as bus:
            for log, entries in logs.items():
                end = START
                for data in entries:
                    end = (await bus.append(log, data, end)).cursor

    async def _invoke(self, arguments):
        env = {f"KITTYCORNER_{name.upper()}": str(value) for name, value in self.given.items()}
        return await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)), env=env)
