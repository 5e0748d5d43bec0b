"""Keeps the sockets of one room up to date."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from random import random
from time import monotonic

from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_fixed

from kittycorner.domain.question.log import QUESTION_LOG
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.eventsourcing.core.refusal import Refusal
from kittycorner.eventsourcing.errors import Broken, Outage
from kittycorner.eventsourcing.store.interface import Entry
from kittycorner.gateway.auth.members import Members
from kittycorner.gateway.live.beats import Beats
from kittycorner.gateway.live.connection import Connection, followed_tables
from kittycorner.gateway.live.messages import Heartbeat
from kittycorner.gateway.live.presence import Presence
from kittycorner.gateway.live.question_feed import QuestionFeed
from kittycorner.gateway.live.room_feed import RoomFeed
from kittycorner.gateway.live.table_feed import TableFeed
from kittycorner.gateway.room_queries import RoomQueries
from kittycorner.runtime.logs import log
from kittycorner.runtime.runtime import Runtime

HEARTBEAT_SECONDS = 5.0
# Every socket hears of each join, so changes that come close together are sent as one. Moves don't wait.
REST_SECONDS_A_SOCKET = 0.002


class RoomWatch:
    def __init__(
        self, code: str, runtime: Runtime, room_queries: RoomQueries, presence: Presence, members: Members
    ) -> None:
        self.connections: set[Connection] = set()
        self._code = code
        self._runtime = runtime
        self._rooms = runtime.repository(ROOM_LOG)
        self._tables = runtime.repository(TABLE_LOG)
        self._questions = runtime.repository(QUESTION_LOG)
        self._question_feed = QuestionFeed()
        self._room_feed = RoomFeed()
        self._room_queries = room_queries
        self._presence = presence
        self._members = members
        self._beats = runtime.singleton(Beats)
        self._feeds: dict[str, TableFeed] = {}
        self._to_read: set[str] = set()
        """The tables that have a new follower, or whose live updates left a gap."""
        self._changed = asyncio.Event()
        self.stopped = False

    def add(self, connection: Connection) -> None:
        self.connections.add(connection)
        self._changed.set()

    def remove(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self._follow(connection, [])
        if not self.connections:
            self._changed.set()

    async def run(self) -> None:
        """Until the last socket has gone, or the logs can't be reached."""
        try:
            unwatch = await self._runtime.store.watch(self._code, self._hear)
            try:
                await self._keep_up()
            finally:
                self.stopped = True
                await unwatch()
        except (Outage, Broken) as outage:
            log.warning("can't keep a room's sockets up to date", room=self._code, cause=str(outage))
        finally:
            # Browsers say that they are offline and try again, which is better than showing a frozen game.
            self.stopped = True
            for connection in self.connections:
                connection.say_goodbye(Refusal(code="unavailable"))

    def _hear(self, entry: Entry) -> None:
        if entry.log.kind == ROOM_LOG.name:
            self._changed.set()
        elif entry.log.kind == QUESTION_LOG.name:
            self._hear_of_question(entry)
        elif feed := self._feeds.get(entry.log.id):
            aggregate = self._tables.cached(entry.log.id)
            aggregate.apply(entry)
            if aggregate.state and aggregate.version >= entry.cursor.version:
                feed.send(aggregate.state, aggregate.version)
            else:
                self._to_read.add(entry.log.id)
                self._changed.set()

    def _hear_of_question(self, entry: Entry) -> None:
        aggregate = self._questions.cached(entry.log.id)
        aggregate.apply(entry)
        if aggregate.version >= entry.cursor.version:
            self._question_feed.send(aggregate, self.connections)
        else:
            self._changed.set()

    async def _keep_up(self) -> None:
        # Rooms that reconnect together would otherwise all beat at one moment, for ever, and hold up moves.
        next_beat = monotonic() + HEARTBEAT_SECONDS * random()
        while self.connections:
            self._changed.clear()
            beat_is_due = monotonic() >= next_beat
            await self._refresh(beat_is_due)
            if beat_is_due:
                next_beat = monotonic() + HEARTBEAT_SECONDS
            await asyncio.sleep(REST_SECONDS_A_SOCKET * len(self.connections))
            with suppress(TimeoutError):
                async with asyncio.timeout(next_beat - monotonic()):
                    await self._changed.wait()

    # One slow read mustn't make a whole class reconnect, which would only add to the load.
    @retry(retry=retry_if_exception_type(Outage), stop=stop_after_attempt(3), wait=wait_fixed(1), reraise=True)
    async def _refresh(self, beat_is_due: bool) -> None:
        """Reads the logs themselves, since a live message can be lost and leave no gap."""
        newcomers = {connection for connection in self.connections if connection.room_version == 0}
        connections = list(self.connections)
        aggregate = await self._rooms.read(self._code)
        room, version = aggregate.state, aggregate.version
        for connection in connections:
            if reason := await self._members.why_shut_out(connection.member.device, room):
                connection.say_goodbye(Refusal(code=reason))
        if room is None:
            return
        await self._send_room(room, version, connections)
        if beat_is_due:
            self._to_read.update(self._feeds)
        self._to_read.update(table for connection in newcomers for table in connection.tables)
        await self._send_tables()
        if room.question:
            self._question_feed.send(await self._questions.read(room.question), connections)
        greeted = connections if beat_is_due else newcomers
        self._presence.seen(self._code, (connection.member.player for connection in greeted))
        for connection in (one for one in greeted if one.room_version and one.member.player):
            self._beats.seen(self._code, connection.member.actor.id, has_just_connected=connection in newcomers)
        self._send_heartbeats(greeted, version)

    async def _send_room(self, room: Room, version: int, connections: list[Connection]) -> None:
        behind = [connection for connection in connections if connection.room_version < version]
        if not behind:
            return
        for connection in behind:
            if connection in self.connections:
                self._follow(connection, followed_tables(room, connection.member, connection.hello.all_tables))
        try:
            facts = await self._room_queries.facts(room, version)
        except (Outage, Broken):
            # Games go on without the lobby and the scoreboard, and the next heartbeat tries again.
            for connection in (connection for connection in behind if connection.room_version == 0):
                connection.say_goodbye(Refusal(code="unavailable"))
            return
        self._room_feed.send(facts, behind)

    def _follow(self, connection: Connection, tables: list[str]) -> None:
        if tables == connection.tables:
            return
        for table in set(connection.tables).difference(tables):
            self._feeds[table].remove(connection)
            if not self._feeds[table].followers:
                del self._feeds[table]
        for table in set(tables).difference(connection.tables):
            self._feeds.setdefault(table, TableFeed()).add(connection)
            self._to_read.add(table)
        connection.tables = tables

    async def _send_tables(self) -> None:
        for table in list(self._to_read):
            self._to_read.discard(table)
            try:
                aggregate = await self._tables.read(table)
            except Outage:
                self._to_read.add(table)
                raise
            if aggregate.state and (feed := self._feeds.get(table)):
                feed.send(aggregate.state, aggregate.version)

    def _send_heartbeats(self, connections: Iterable[Connection], room_version: int) -> None:
        encoded: dict[tuple[tuple[str, int], ...], str] = {}
        for connection in connections:
            held = tuple((table, self._feeds[table].followers[connection].held.version) for table in connection.tables)
            if held not in encoded:
                tables = {table: version for table, version in held if version}
                encoded[held] = Heartbeat(now=self._runtime.now(), room=room_version, tables=tables).model_dump_json()
            connection.send(encoded[held])
