"""Whether a token's holder teaches a class. In the class and in its lessons, their device has their id as a teacher."""

from dataclasses import dataclass

from kittycorner.domain.room.state import Room
from kittycorner.domain.school_class.events import ClassEvent
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.ids import is_class_code
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.repository import Repository
from kittycorner.gateway.auth.staff.teachers import Teachers
from kittycorner.gateway.auth.tokens import Device


@dataclass(frozen=True, slots=True)
class Teaching:
    """A teacher, and their class as it was read to find them."""

    device: Device
    group: SchoolClass

    @property
    def code(self) -> str:
        return self.group.code

    @property
    def actor(self) -> Actor:
        return Actor(role="teacher", id=self.device.id)

    @property
    def owner(self) -> str | None:
        return self.group.teachers[self.device.id].owner


class ClassTeachers:
    def __init__(self, classes: Repository[SchoolClass, ClassEvent], staff: Teachers) -> None:
        self._classes = classes
        self._staff = staff

    async def identify(self, device: Device) -> Teaching:
        if not is_class_code(device.room):
            raise Refused("teacher_only")
        group = (await self._classes.read(device.room)).state
        reason = await self.why_shut_out(device, group)
        if reason or group is None:
            raise Refused(reason or "no_class_token")
        return Teaching(device, group)

    async def why_shut_out_of(self, room: Room, device: Device) -> str | None:
        """For a teacher's device in a room. In a lesson, each of the class's teachers answers for their own."""
        group = await self._class_of(room)
        if _has_left(group, room, device.id):
            return "signed_out"
        owners = group.owners if group else room.last_teachers or {}
        return await self._staff.why_shut_out(owners.get(room.teacher_at(device.id), room.owner), device.holder)

    async def key_holders_of(self, room: Room) -> list[str]:
        """The room's, but for the devices of teachers who have left its class."""
        group = await self._class_of(room)
        return [device for device in room.key_holders if not _has_left(group, room, device)]

    async def why_shut_out(self, device: Device, group: SchoolClass | None) -> str | None:
        if group is None:
            return "no_class_token"
        reason = group.why_shut_out(device.id)
        return reason or await self._staff.why_shut_out(group.teachers[device.id].owner, device.holder)

    async def _class_of(self, room: Room) -> SchoolClass | None:
        return (await self._classes.read(room.of_class.school_class)).state if room.of_class else None


def _has_left(group: SchoolClass | None, room: Room, device: str) -> bool:
    """A class that ends tells its lessons who had. If it has gone without doing so, anybody may have."""
    if group is None:
        return room.of_class is not None and room.last_teachers is None
    return room.teacher_at(device) in group.former_teachers
