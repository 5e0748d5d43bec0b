"""A process manager: it carries out what a class's log says of the pupils who have left.

The log decides first, so no crash can leave a pupil half erased, or in two classes, or in none.
"""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection
from datetime import timedelta
from functools import partial

from kittycorner.domain.profile.commands import EraseProfile
from kittycorner.domain.school_class import events
from kittycorner.domain.school_class.commands import DepartureCommand, MovePupil
from kittycorner.domain.school_class.decide import pupils
from kittycorner.domain.school_class.events import Pupil
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.names import as_spoken
from kittycorner.domain.shared.pupil import profile_of
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.request import Done
from kittycorner.lobby.classes.classes import Classes
from kittycorner.lobby.classes.pupils_rooms import PupilsRooms
from kittycorner.runtime.milliseconds import to_milliseconds

LONGER_THAN_ANY_COMMAND = timedelta(minutes=1)


def starts_a_departure(event: events.ClassEvent) -> bool:
    return isinstance(event, events.PupilsRemoved | events.PupilSent | events.ClassEnded)


class Departures:
    def __init__(
        self, classes: Classes, rooms: PupilsRooms, erase_profile: Callable[[EraseProfile], Awaitable[object]]
    ) -> None:
        self._classes = classes
        self._store = classes.store
        self._rooms = rooms
        self._erase_profile = erase_profile

    async def obey(self, command: DepartureCommand) -> Done:
        if isinstance(command, MovePupil) and command.to != command.code:
            await self._classes.open_to(command)
            other = await self._classes.read(command.to)
            if other and (refusal := pupils.no_room_for(other, 1)):
                raise Refused(refusal)
        await self._classes.execute(command)
        # The subscription would do this in a moment, but the caller is to be told that it is done.
        await self.reconcile(command.code)
        return Done()

    async def reconcile(self, code: str, *_delivered: object) -> None:
        """It runs on even if its caller gives up."""
        while (group := await self._classes.read(code)) and group.departures:
            await self._classes.runtime.tasks.single_flight(("departures", code), lambda: self._finish(code))
        if group and group.ended:
            await self._classes.runtime.tasks.single_flight(("ending", code), partial(self._end, group))

    async def drop_strays(self, code: str, called: Collection[str] = ()) -> None:
        """Rows that a crash left with no pupil. A new one may be about to get its pupil, unless it is `called` so."""
        rows, group = await self._store.of_class(code), await self._classes.read(code)
        known = group.pupils.keys() | group.departures.keys() if group else ()
        long_ago = to_milliseconds(self._classes.runtime.now() - LONGER_THAN_ANY_COMMAND)
        strays = (row for row in rows.pupils.values() if row.pupil not in known)
        await self._store.drop(
            code, [row.pupil for row in strays if row.written_at < long_ago or as_spoken(row.first_name) in called]
        )

    async def _end(self, group: SchoolClass) -> None:
        await self._store.erase_class(group.code)
        await self._rooms.end_class(group)

    async def _finish(self, code: str) -> None:
        if (group := await self._classes.read(code)) is None:
            return
        for departure in group.departures.values():
            if departure.to:
                await self._move(departure.pupil, code, departure.to)
        if erased := [departure.pupil for departure in group.departures.values() if departure.to is None]:
            await self._erase(group, erased)

    async def _move(self, pupil: Pupil, code: str, to: str) -> None:
        logs = self._classes.logs
        arrival = CommandId(key=f"{pupil.id}/{len(pupil.earlier_classes)}", body="")
        if not (await logs.read(to)).has_done(arrival):
            await self._store.copy(pupil.id, code, to)
        try:
            await logs.execute(to, lambda other, _: pupils.arrive(other, pupil, code), arrival)
        except Refused:
            await self._store.drop(to, [pupil.id])
            await logs.execute(code, lambda group, _: pupils.turn_back(group, pupil, to))
        else:
            await self._store.drop(code, [pupil.id])
            await logs.execute(code, lambda group, _: pupils.finish(group, [pupil.id]))

    async def _erase(self, group: SchoolClass, leaving: list[Pupil]) -> None:
        """Their rows and profiles go last, because those say where else to look."""
        ids, rows = [pupil.id for pupil in leaving], await self._store.of_class(group.code)
        theirs, classmates = (
            {as_spoken(each) for name in rows.names(some).values() for each in (name.shown, name.first_name)}
            for some in (ids, group.pupils)
        )
        await self._rooms.erase(group, ids, theirs - classmates)
        await self.drop_strays(group.code, called=theirs)
        by_class = defaultdict(list)
        for pupil in leaving:
            for code in (group.code, *pupil.earlier_classes):
                by_class[code].append(pupil.id)
        for code, erased in by_class.items():
            await self._store.erase_pupils(code, erased)
        for pupil_id in ids:
            await self._erase_profile(EraseProfile(actor=Actor(role="system", id=profile_of(pupil_id))))
        await self._classes.logs.execute(group.code, lambda latest, _: pupils.finish(latest, ids))
