"""The rooms that pupils have been in, which follow what their class does about them."""

from collections.abc import Collection

from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.room.commands import EraseNames
from kittycorner.domain.room.decide import pupils as in_rooms
from kittycorner.domain.room.events import RoomEvent
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.shared.names import as_spoken
from kittycorner.domain.shared.pupil import profile_of
from kittycorner.eventsourcing.core.decider import Decide
from kittycorner.lobby.roster import Rosters
from kittycorner.lobby.store import ListingStore
from kittycorner.runtime.runtime import Runtime


class PupilsRooms:
    def __init__(self, runtime: Runtime, rosters: Rosters, listings: ListingStore) -> None:
        self._rooms = runtime.repository(ROOM_LOG)
        self._profiles = runtime.repository(PROFILE_LOG)
        self._rosters = rosters
        self._listings = listings

    async def codes(self, group: SchoolClass, pupils: Collection[str]) -> list[str]:
        """The class's lessons, and any other room that their profiles say they were in."""
        profiles = [(await self._profiles.read(profile_of(pupil))).state for pupil in pupils]
        attended = (code for profile in profiles if profile for code in profile.record.attendance)
        return list(dict.fromkeys((*(lesson.room for lesson in group.lessons), *attended)))

    async def games_of(self, pupil: str) -> int:
        profile = (await self._profiles.read(profile_of(pupil))).state
        return profile.record.game_count if profile else 0

    async def in_each(self, group: SchoolClass, pupil: str, decide: Decide[Room, RoomEvent]) -> None:
        for code in await self.codes(group, [pupil]):
            await self._rooms.execute(code, decide)

    async def in_each_open_one(self, group: SchoolClass, pupil: str, decide: Decide[Room, RoomEvent]) -> None:
        # The list of rooms may have yet to hear of the latest lesson.
        latest = {lesson.room for lesson in group.lessons[-1:]}
        for code in latest.union(await self._listings.still_open(await self.codes(group, [pupil]))):
            await self._rooms.execute(code, decide)

    async def erase(self, group: SchoolClass, pupils: Collection[str], own_names: Collection[str]) -> None:
        """`own_names` are theirs and no classmate's, as spoken. So whoever typed one at a lesson's door meant them."""
        for code in await self.codes(group, pupils):
            if (room := (await self._rooms.read(code)).state) is None:
                continue
            devices = in_rooms.devices_of(room, pupils)
            if room.is_lesson_of(group.code):
                outside = (await self._rosters.typed_outside(room)).items()
                devices += tuple(device for device, typed in outside if _is_one_of(own_names, typed))
                # A question's prompt may name a pupil who wasn't there, and goes once anybody is erased.
                devices = devices or (tuple(pupils) if room.questions else ())
            if not room.erased_devices.keys() >= set(devices):
                await self._rosters.erase_devices(room, devices, in_rooms.erase)

    async def end_class(self, group: SchoolClass) -> None:
        """Its lessons outlast it, without their guests' names, and shut to the teachers who had left."""
        for code in (lesson.room for lesson in group.lessons):
            room = (await self._rooms.read(code)).state
            if room and room.is_lesson_of(group.code) and room.last_teachers is None:
                await self._rosters.erase(EraseNames(actor=SYSTEM, code=code))
                await self._rooms.execute(
                    code, lambda latest, _: in_rooms.outlive_class(latest, group.owners, group.former_teachers)
                )


def _is_one_of(spoken_names: Collection[str], typed: str) -> bool:
    """A child may have typed their surname too."""
    return any(as_spoken(name) in spoken_names for name in (typed, typed.split()[0]))
