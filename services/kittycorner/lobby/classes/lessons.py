"""A class's lessons. Each is an ordinary room, which is opened first and then noted in the class's log."""

from datetime import timedelta

from kittycorner.domain.room.commands import Admitted
from kittycorner.domain.room.decide import pupils as in_rooms
from kittycorner.domain.room.events import ClassLink
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.school_class.commands import EnterLesson, OpenLesson
from kittycorner.domain.school_class.decide import is_over, open_lesson, settings_for
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.school_class.view import LessonUnderWay
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.lobby.admission import Admission
from kittycorner.lobby.classes.classes import Classes
from kittycorner.lobby.store import ListingStore

LESSONS_LOOKED_BACK = 3
"""A lesson that was opened by mistake has no tables."""
ROUNDS_LOOKED_BACK = 4
SAVED_LESSONS_LOOKED_BACK = 30


class Lessons:
    def __init__(self, classes: Classes, admission: Admission, listings: ListingStore) -> None:
        self._classes = classes
        self._rooms = classes.runtime.repository(ROOM_LOG)
        self._admission = admission
        self._listings = listings

    async def open(self, command: OpenLesson) -> Admitted:
        group = await self._classes.open_to(command)
        last = await self.latest(group)
        settings = settings_for(group, last.settings if last else None, command)
        if isinstance(refusal := open_lesson(group, command, "", settings), Refusal):
            raise Refused(refusal)
        link = ClassLink(school_class=group.code, tablemates=await self._tablemates(group))
        opening = command.opening.model_copy(update={"of_class": link, "settings": settings})
        opened = await self._admission.open_room(opening, teacher=command.actor.id)
        await self._classes.logs.execute(
            group.code, lambda latest, _: open_lesson(latest, command, opened.code, settings), opening.command
        )
        return opened

    async def enter(self, command: EnterLesson) -> Admitted:
        group, teacher = await self._classes.open_to(command), command.actor.id
        await self._rooms.execute(command.room, lambda room, _: in_rooms.admit_teacher(room, group.code, teacher))
        return Admitted(code=command.room, device=teacher)

    async def _tablemates(self, group: SchoolClass) -> tuple[tuple[str, ...], ...]:
        for lesson in reversed(group.lessons[-LESSONS_LOOKED_BACK:]):
            room = (await self._rooms.read(lesson.room)).state
            if room and room.rounds:
                plans = (plan for played in room.rounds[-ROUNDS_LOOKED_BACK:] for plan in played.tables)
                tables = (sorted(room.pupils[one] for one in plan.players if one in room.pupils) for plan in plans)
                return tuple(dict.fromkeys(map(tuple, tables)))
        return ()

    async def latest(self, group: SchoolClass) -> Room | None:
        return await self._room_of(group, group.lessons[-1].room) if group.lessons else None

    async def under_way(self, group: SchoolClass, latest: Room | None) -> LessonUnderWay | None:
        """The latest lesson. Once that is over, an earlier one that was saved and has been resumed."""
        now, idle = self._classes.runtime.now(), timedelta(seconds=self._classes.runtime.settings.room_idle_seconds)
        if latest and not is_over(latest, now, idle):
            return LessonUnderWay(code=latest.code, saved=latest.adjourned)
        earlier = [lesson.room for lesson in group.lessons[-SAVED_LESSONS_LOOKED_BACK:-1]]
        still_open = await self._listings.still_open(earlier) if earlier else ()
        for code in sorted(still_open, key=earlier.index, reverse=True):
            room = await self._room_of(group, code)
            if room and room.save and not room.adjourned and not is_over(room, now, idle):
                return LessonUnderWay(code=room.code, saved=False)
        return None

    async def _room_of(self, group: SchoolClass, code: str) -> Room | None:
        """None once it is deleted, even if its code has gone to another room."""
        room = (await self._rooms.read(code)).state
        return room if room and room.is_lesson_of(group.code) else None
