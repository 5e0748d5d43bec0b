"""The rooms that this gateway's sockets watch. It listens to no others."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.support.tasks import Tasks
from kittycorner.gateway.live.connection import Connection
from kittycorner.gateway.live.room_watch import RoomWatch
from kittycorner.runtime import metrics

MOST_SOCKETS_FOR_A_MEMBER = 20
# A browser that is refused a socket polls instead. The last places are kept for classes.
MOST_SOCKETS = 8_000
KEPT_FOR_CLASSES = 3_000


class Hub:
    def __init__(self, new_watch: Callable[[str], RoomWatch], tasks: Tasks) -> None:
        self._new_watch = new_watch
        self._tasks = tasks
        self._watches: dict[str, RoomWatch] = {}
        self._sockets = 0

    @contextmanager
    def connected(self, connection: Connection, *, in_class: bool) -> Iterator[None]:
        member = connection.member
        if self._sockets >= MOST_SOCKETS - (0 if in_class else KEPT_FOR_CLASSES):
            raise Refused("too_fast", "This server has no room for another socket. Poll instead.")
        watch = self._watches.get(member.room)
        if watch is None or watch.stopped:
            watch = self._watches[member.room] = self._new_watch(member.room)
            self._tasks.spawn(self._run(member.room, watch))
        if sum(other.member == member for other in watch.connections) >= MOST_SOCKETS_FOR_A_MEMBER:
            raise Refused("too_fast", "This seat is open in too many tabs. Close some of them.")
        watch.add(connection)
        self._sockets += 1
        try:
            with metrics.SOCKETS.track_inprogress():
                yield
        finally:
            self._sockets -= 1
            watch.remove(connection)

    async def _run(self, code: str, watch: RoomWatch) -> None:
        try:
            await watch.run()
        finally:
            if self._watches.get(code) is watch:
                del self._watches[code]
