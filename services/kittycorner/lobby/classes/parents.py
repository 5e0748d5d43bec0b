"""Finding a pupil by name, and reading what their class holds about them, for a parent's request."""

from kittycorner.domain.room.commands import FoundChild
from kittycorner.domain.school_class.commands import PupilNotes, ReadPupilNotes
from kittycorner.domain.shared.ids import ChildId
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.lobby.classes.classes import Classes
from kittycorner.lobby.classes.pupils_rooms import PupilsRooms


class PupilRecords:
    def __init__(self, classes: Classes, rooms: PupilsRooms) -> None:
        self._classes = classes
        self._rooms = rooms

    async def schools(self) -> list[str | None]:
        return list(await self._classes.store.schools())

    async def find(self, school: str | None, name: str) -> list[FoundChild]:
        found = []
        for row in await self._classes.store.called(name, school):
            group = await self._classes.read(row.school_class)
            if group and group.school == school and row.pupil in group.pupils:
                found.append(
                    FoundChild(
                        id=str(ChildId(group.code, row.pupil)),
                        code=group.code,
                        name=row.name,
                        class_name=(await self._classes.store.of_class(group.code)).name,
                        opened_at=group.opened_at,
                        joined=True,
                        rounds=await self._rooms.games_of(row.pupil),
                    )
                )
        return found

    async def read_notes(self, request: ReadPupilNotes) -> PupilNotes:
        group, pupil = await self._classes.read(request.code), request.pupil
        if group is None or pupil not in group.pupils:
            raise Refused("unknown_pupil")
        rows = await self._classes.store.of_class(group.code)
        listed = rows.names([pupil]).get(pupil)
        return PupilNotes(
            class_name=rows.name,
            school=group.school,
            name=rows.name_of(pupil),
            listed_as=f"{listed.first_name} {listed.initial}".strip() if listed else "",
            cat=group.pupils[pupil].cat,
            allowance=rows.allowance_of(pupil),
            kept_apart_from=sum(pupil in pair for pair in rows.apart),
            rooms=tuple(await self._rooms.codes(group, [pupil])),
        )
