"""The parts that the routes work with."""

from dataclasses import dataclass

from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.room.view import RoomViews
from kittycorner.domain.school_class.log import CLASS_LOG
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.auth.class_teachers import ClassTeachers
from kittycorner.gateway.auth.members import Members
from kittycorner.gateway.auth.staff.sign_in import sign_in_for
from kittycorner.gateway.auth.staff.teachers import Teachers
from kittycorner.gateway.auth.tokens import Signer
from kittycorner.gateway.console.access import ConsoleAccess
from kittycorner.gateway.live.beats import Beats
from kittycorner.gateway.live.hub import Hub
from kittycorner.gateway.live.presence import Presence
from kittycorner.gateway.live.room_watch import RoomWatch
from kittycorner.gateway.middleware.rate_limits import Limiter
from kittycorner.gateway.middleware.slow_lane import SlowLanes
from kittycorner.gateway.middleware.uploads import Uploads
from kittycorner.gateway.redis import Redis
from kittycorner.gateway.room_queries import RoomQueries
from kittycorner.runtime.runtime import Runtime


@dataclass(frozen=True)
class Listening:
    host: str
    port: int


class Gateway:
    def __init__(self, runtime: Runtime, secret_key: str, listening: Listening) -> None:
        self.runtime = runtime
        self.listening = listening
        self.rooms = runtime.repository(ROOM_LOG)
        self.tables = runtime.repository(TABLE_LOG)
        self.classes = runtime.repository(CLASS_LOG)
        self.signer = Signer(secret_key)
        self.sign_in = sign_in_for(runtime, secret_key)
        self.console = ConsoleAccess(runtime, secret_key, self.sign_in)
        self.redis = redis = Redis(runtime.settings.redis_url)
        runtime.on_close.push_async_callback(redis.close)
        self.limiter = Limiter(runtime.settings, redis)
        self.uploads = Uploads(study_is_on=runtime.settings.solo)
        self.presence = Presence(redis, runtime)
        self.beats = runtime.singleton(Beats)
        self.teachers = Teachers(runtime, self.sign_in)
        self.class_teachers = ClassTeachers(self.classes, self.teachers)
        self.members = Members(self.signer, self.rooms, self.class_teachers)
        self.lanes = SlowLanes(runtime.settings, self.members)
        self.room_queries = RoomQueries(runtime)
        self.hub = Hub(
            lambda code: RoomWatch(code, runtime, self.room_queries, self.presence, self.members), runtime.tasks
        )

    async def room(self, code: str) -> tuple[Room, int]:
        aggregate = await self.rooms.read(code)
        if aggregate.state is None:
            raise Refused("wrong_code")
        return aggregate.state, aggregate.version

    async def table(self, table_id: str) -> Table:
        table = (await self.tables.read(table_id)).state
        if table is None:
            raise Refused("unknown_table")
        return table

    async def facts(self, code: str) -> RoomViews:
        return await self.room_queries.facts(*await self.room(code))
