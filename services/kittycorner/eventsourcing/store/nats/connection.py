"""A connection to NATS that never gives up, and makes sure that the streams and consumers exist."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from nats import errors
from nats.aio.client import Client
from nats.js.api import ConsumerConfig
from nats.js.errors import NotFoundError

from kittycorner.eventsourcing.errors import Misconfigured, Outage
from kittycorner.eventsourcing.store.nats.subjects import Layout, stream_name
from kittycorner.eventsourcing.support.tasks import Tasks, retry_with_backoff
from kittycorner.runtime.logs import log

JETSTREAM_SECONDS = 2
LISTING_SECONDS = 30
OLDEST_WITH_SAFE_REPLICAS = (2, 10)


class Connection:
    def __init__(self, url: str, layout: Layout) -> None:
        self.client = Client()
        self.jetstream = self.client.jetstream(timeout=JETSTREAM_SECONDS)
        self._url = url
        self._layout = layout
        self._consumers: list[tuple[int, ConsumerConfig]] = []
        self._tasks = Tasks()
        self._last_complaint = ""

    async def open(self) -> None:
        try:
            await self.client.connect(
                [url.strip() for url in self._url.split(",")],
                name="kittycorner",
                max_reconnect_attempts=-1,
                reconnect_time_wait=1,
                ping_interval=3,
                max_outstanding_pings=3,
                error_cb=self._complain,
                reconnected_cb=self._reconnected,
            )
        except errors.Error as error:
            raise Misconfigured(f"Can't connect to KITTYCORNER_NATS_URL: {error}") from None
        self._check_version()
        await retry_with_backoff(self._set_up)

    async def close(self) -> None:
        await self._tasks.stop()
        with suppress(Outage), self.in_use():
            await self.client.flush(timeout=1)
        with suppress(errors.Error, OSError):
            await self.client.close()

    async def add_consumer(self, stream: int, config: ConsumerConfig) -> None:
        with self.in_use():
            await self.jetstream.add_consumer(stream_name(stream), config)
        self._consumers.append((stream, config))

    async def subjects(self, stream: int, matching: str) -> list[str]:
        # nats-py has no way to ask for the pages after the first 100,000.
        found: list[str] = []
        while True:
            query = json.dumps({"subjects_filter": matching, "offset": len(found)}).encode()
            with self.in_use():
                reply = await self.client.request(f"$JS.API.STREAM.INFO.{stream_name(stream)}", query, LISTING_SECONDS)
            info = json.loads(reply.data)
            if "error" in info:
                raise Outage(info["error"].get("description", "JetStream can't list its subjects"))
            page = info["state"].get("subjects") or {}
            found.extend(page)
            if not page or len(found) >= info.get("total", 0):
                return found

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Turns NATS's failures into Outage."""
        # nats-py would buffer what we send in an outage, and a move that was answered 503 would land later.
        if not self.client.is_connected:
            raise Outage("NATS isn't connected")
        try:
            yield
        except (errors.Error, OSError) as error:
            raise Outage(str(error) or type(error).__name__) from error

    def _check_version(self) -> None:
        version = self.client.connected_server_version
        if self._layout.replicas > 1 and (version.major, version.minor) < OLDEST_WITH_SAFE_REPLICAS:
            raise Misconfigured(
                f"KITTYCORNER_STREAM_REPLICAS above 1 needs NATS 2.10 or later, and this is {version.major}."
                f"{version.minor}. Older ones can let two writers win the same append."
            )

    async def _set_up(self) -> None:
        with self.in_use():
            for number in range(self._layout.streams):
                await self._set_up_stream(number)
            for stream, config in list(self._consumers):
                await self.jetstream.add_consumer(stream_name(stream), config)

    async def _set_up_stream(self, number: int) -> None:
        try:
            found = await self.jetstream.stream_info(stream_name(number))
        except NotFoundError:
            found = await self.jetstream.add_stream(self._layout.stream_config(number))
        if found.config.description != self._layout.description:
            raise Misconfigured(
                f"KITTYCORNER_STREAMS is {self._layout.streams}, but NATS holds “{found.config.description}”. "
                "The number is fixed at installation, because it decides where each room's logs are."
            )

    async def _reconnected(self) -> None:
        log.info("reconnected to NATS")
        self._last_complaint = ""
        self._tasks.spawn(retry_with_backoff(self._set_up))

    async def _complain(self, error: Exception) -> None:
        complaint = str(error) or type(error).__name__
        if complaint != self._last_complaint:
            self._last_complaint = complaint
            log.warning("trouble with NATS", cause=complaint)
