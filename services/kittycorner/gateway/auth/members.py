"""Who is asking, and whether they belong to their room."""

from dataclasses import dataclass
from math import ceil
from time import monotonic
from typing import Literal, NamedTuple

from kittycorner.domain.room.events import RoomEvent
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.ids import is_table_id, room_of
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.repository import Repository
from kittycorner.gateway.auth.class_teachers import ClassTeachers
from kittycorner.gateway.auth.tokens import Device, Signer

# A room that has sockets here is read at every heartbeat, which is more often than this.
TRUSTED_SECONDS = 8

Standing = Literal["teacher", "child", "outsider"]


@dataclass(frozen=True, slots=True)
class Member:
    device: Device
    actor: Actor

    @property
    def room(self) -> str:
        return self.device.room

    @property
    def player(self) -> str | None:
        """Whose view they get. The teacher gets the one that is safe to project."""
        return self.actor.player

    def check_table(self, table: str) -> None:
        """Refuses an id that isn't of a table in their room."""
        if not is_table_id(table):
            raise Refused("unknown_table")
        if room_of(table) != self.room:
            raise Refused("other_room")


class Identified(NamedTuple):
    """A member, and their room as it was read to find them."""

    member: Member
    room: Room
    version: int


class Members:
    def __init__(self, signer: Signer, rooms: Repository[Room, RoomEvent], teachers: ClassTeachers) -> None:
        self._signer = signer
        self._rooms = rooms
        self._teachers = teachers

    def standing_of(self, device: Device) -> Standing:
        """As this gateway last saw it. That is enough for deciding who waits, but not for letting anybody in."""
        room = self._rooms.cached(device.room).state
        if room is None or why_not_member(device, room):
            return "outsider"
        return "child" if room.devices[device.id].player else "teacher"

    def classful_of(self, child: Device) -> int:
        """From 0. A room that is larger than a lesson's counts as several, each of about a full lesson's size."""
        room = self._rooms.cached(child.room).state
        players = len(room.joined) - len(room.removed) if room else 0
        return int(child.id, 16) % max(1, ceil(players / Format.LESSON.most_players))

    async def identify(self, token: str | None) -> Identified:
        return await self.identify_device(self._signer.device_of(token))

    async def identify_device(self, device: Device, *, trust_cache: bool = False) -> Identified:
        """Trust the cache only where the table's own log has the last word on who was removed."""
        aggregate = self._rooms.cached(device.room)
        # No table's log knows that a teacher's device was signed out.
        if not trust_cache or monotonic() - aggregate.read_at > TRUSTED_SECONDS or self.standing_of(device) != "child":
            aggregate = await self._rooms.read(device.room)
        room, version = aggregate.state, aggregate.version
        reason = await self.why_shut_out(device, room)
        if reason or room is None:
            raise Refused(reason or "bad_token")
        member = Member(device, room.devices[device.id])
        return Identified(member, room, version)

    async def why_shut_out(self, device: Device, room: Room | None) -> str | None:
        """By the room's log and, for a teacher's device, by those of its class and of whoever signed in."""
        if (reason := why_not_member(device, room)) or room is None or room.devices[device.id].player:
            return reason
        return await self._teachers.why_shut_out_of(room, device)


def why_not_member(device: Device, room: Room | None) -> str | None:
    return room.why_shut_out(device.id) if room else "bad_token"
