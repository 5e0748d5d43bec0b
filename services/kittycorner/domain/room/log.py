"""How a room's log is named and read."""

from kittycorner.domain.room.events import RoomEvent
from kittycorner.domain.room.evolve import evolve
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.ids import CODE
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogKind

ROOM_LOG: LogKind[Room, RoomEvent] = LogKind(
    name="room", id_pattern=CODE, example_id="BCDFGH", commit=Commit[RoomEvent], evolve=evolve, snapshot_as=Room
)
