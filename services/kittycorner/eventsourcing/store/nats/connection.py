"""A connection to NATS that never gives up, and makes sure that the streams and consumers exist."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any
from urllib.parse import unquote, urlsplit

from nats import errors
from nats.js.api import ConsumerConfig, StreamConfig
from nats.js.errors import NotFoundError
from pydantic_core import from_json, to_json

from kittycorner.eventsourcing.errors import Misconfigured, Outage
from kittycorner.eventsourcing.store.nats.client import NatsClient
from kittycorner.eventsourcing.store.nats.subjects import StreamLayout, stream_name
from kittycorner.eventsourcing.support.tasks import Tasks, log, retry_with_backoff

JETSTREAM_SECONDS = 2
LISTING_SECONDS = 30
NO_MESSAGE_FOUND = 10037
OLDEST_WITH_SAFE_REPLICAS = (2, 10)


class NatsConnection:
    def __init__(self, url: str, layout: StreamLayout) -> None:
        self.client = NatsClient()
        self.jetstream = self.client.jetstream(timeout=JETSTREAM_SECONDS)
        self._url = url
        self.layout = layout
        self._consumers: list[tuple[int, ConsumerConfig]] = []
        self._tasks = Tasks()
        self._last_warning = ""

    async def open(self) -> None:
        urls = [url.strip() for url in self._url.split(",")]
        try:
            await self.client.connect(
                urls,
                **_credentials(urls[0]),
                name="kittycorner",
                max_reconnect_attempts=-1,
                reconnect_time_wait=1,
                ping_interval=3,
                max_outstanding_pings=3,
                error_cb=self._warn,
                reconnected_cb=self._reconnected,
            )
        except errors.Error as error:
            raise Misconfigured(f"Can't connect to KITTYCORNER_NATS_URL: {error}") from None
        self._check_version()
        await self.client.listen_for_replies()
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

    async def ensure_stream(self, config: StreamConfig) -> StreamConfig:
        """One that exists is left as it is, since NATS would refuse any other configuration."""
        try:
            return (await self.jetstream.stream_info(str(config.name))).config
        except NotFoundError:
            return (await self.jetstream.add_stream(config)).config

    async def find(self, stream: str, *harmless_errors: int, **query: str | int) -> dict[str, Any] | None:
        """One stored message, if there is one."""
        # This asks the stream's leader: a direct get could be answered by a replica that is behind. nats-py's own
        # `get_msg` puts every answer's headers through the email parser, though most answers are only "nothing new".
        with self.in_use():
            subject = f"$JS.API.STREAM.MSG.GET.{stream}"
            answer = from_json(await self.client.ask(subject, to_json(query), JETSTREAM_SECONDS))
        if (error := answer.get("error")) and error.get("err_code") not in (NO_MESSAGE_FOUND, *harmless_errors):
            raise Outage(error.get("description", "JetStream can't read a message"))
        message: dict[str, Any] | None = answer.get("message")
        return message

    async def last_position(self, stream: str) -> int:
        """A purge doesn't lower it."""
        with self.in_use():
            return (await self.jetstream.stream_info(stream)).state.last_seq

    async def subjects(self, stream: int, matching: str) -> list[str]:
        # nats-py has no way to ask for the pages after the first 100,000.
        found: list[str] = []
        while True:
            query = to_json({"subjects_filter": matching, "offset": len(found)})
            with self.in_use():
                reply = await self.client.ask(f"$JS.API.STREAM.INFO.{stream_name(stream)}", query, LISTING_SECONDS)
            info = from_json(reply)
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
        if self.layout.replicas > 1 and (version.major, version.minor) < OLDEST_WITH_SAFE_REPLICAS:
            raise Misconfigured(
                f"KITTYCORNER_STREAM_REPLICAS above 1 needs NATS 2.10 or later, and this is {version.major}."
                f"{version.minor}. Older ones can let two writers win the same append."
            )

    async def _set_up(self) -> None:
        with self.in_use():
            for number in range(self.layout.streams):
                await self._set_up_stream(number)
            await self.ensure_stream(self.layout.probe_config())
            for stream, config in list(self._consumers):
                await self.jetstream.add_consumer(stream_name(stream), config)

    async def _set_up_stream(self, number: int) -> None:
        found = await self.ensure_stream(self.layout.stream_config(number))
        # Streams that are made later must outlive the loss of a node as the logs do, whatever this process was told.
        self.layout = replace(self.layout, replicas=found.num_replicas or 1)
        if found.description != self.layout.description:
            raise Misconfigured(
                f"KITTYCORNER_STREAMS is {self.layout.streams}, but NATS holds “{found.description}”. "
                "The number is fixed at installation, because it decides where each log is."
            )

    async def _reconnected(self) -> None:
        log.info("reconnected to NATS")
        self._last_warning = ""
        self._tasks.spawn(retry_with_backoff(self._set_up))

    async def _warn(self, error: Exception) -> None:
        warning = str(error) or type(error).__name__
        if warning != self._last_warning:
            self._last_warning = warning
            log.warning("trouble with NATS", cause=warning)


def _credentials(url: str) -> dict[str, Any]:
    """nats-py would send a URL's password still percent-encoded."""
    parts = urlsplit(url)
    return (
        {"user": unquote(parts.username), "password": unquote(parts.password)}
        if parts.username and parts.password
        else {}
    )
