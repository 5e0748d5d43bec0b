"""Changing a class's names, notes and cards. Each is written to SQL, and then noted in the log."""

from collections.abc import Awaitable, Collection

from kittycorner.domain.room.decide import pupils as in_rooms
from kittycorner.domain.school_class import commands
from kittycorner.domain.school_class.decide import pupils
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.school_class.view import PupilCards
from kittycorner.domain.shared.actor import new_device
from kittycorner.domain.shared.names import as_read, clean_class_name, clean_name
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.request import Done
from kittycorner.lobby.classes.classes import Classes
from kittycorner.lobby.classes.departures import Departures
from kittycorner.lobby.classes.lists import cards_of
from kittycorner.lobby.classes.pupils_rooms import PupilsRooms

MOST_PAIRS = 60


class Details:
    def __init__(self, classes: Classes, rooms: PupilsRooms, departures: Departures) -> None:
        self._classes = classes
        self._store = classes.store
        self._rooms = rooms
        self._departures = departures

    async def rename_class(self, command: commands.RenameClass) -> Done:
        await self._classes.open_to(command)
        await self._change(command, (), self._store.name_class(command.code, clean_class_name(command.name)))
        return Done()

    async def change_pupil(self, command: commands.ChangePupil) -> Done:
        group, pupil = await self._with_pupils(command, [command.pupil]), command.pupil
        name = None if command.name is None else clean_name(command.name)
        others = (await self._store.of_class(group.code)).names(group.pupils.keys() - {pupil})
        if name and as_read(name) in (as_read(other.shown) for other in others.values()):
            raise Refused("name_taken")
        await self._change(command, [pupil], self._store.change(group.code, pupil, name, command.allowance))
        await self._rooms.in_each_open_one(
            group, pupil, lambda room, _: in_rooms.follow_class(room, pupil, command.allowance)
        )
        return Done()

    async def keep_apart(self, command: commands.KeepPupilsApart) -> Done:
        group, (one, other) = await self._with_pupils(command, command.pupils), command.pupils
        if one == other:
            raise Refused("bad_request", "Choose two different children.")
        if command.apart and len((await self._store.of_class(group.code)).apart) >= MOST_PAIRS:
            raise Refused("bad_request", f"A class can keep at most {MOST_PAIRS} pairs apart.")
        await self._change(command, command.pupils, self._store.keep_apart(group.code, command.pupils, command.apart))
        await self._rooms.in_each_open_one(group, one, lambda room, _: in_rooms.follow_class(room, one, None))
        return Done()

    async def replace_card(self, command: commands.ReplaceCard) -> PupilCards:
        before, pupil = await self._with_pupils(command, [command.pupil]), command.pupil
        await self._change(command, [pupil], self._store.add_card(before.code, pupil, new_device(command.command)))
        group = await self._with_pupils(command, [pupil])
        old, card = before.pupils[pupil].card, group.pupils[pupil].card
        if old != card:
            await self._store.drop_card(group.code, old)
        # A closed room still shows its players the others' names.
        await self._rooms.in_each(group, pupil, lambda room, _: in_rooms.move_seat(room, pupil, card))
        return await cards_of(self._classes, group, [pupil])

    async def _with_pupils(self, command: commands.AnyClassCommand, wanted: Collection[str]) -> SchoolClass:
        group = await self._classes.open_to(command)
        if not group.pupils.keys() >= set(wanted):
            raise Refused(pupils.UNKNOWN)
        return group

    async def _change(self, command: commands.AnyClassCommand, about: Collection[str], write: Awaitable[None]) -> None:
        """Leaving is final. So if that is logged first, this change is refused, and taken out of SQL again."""
        await write
        try:
            await self._classes.execute(command)
        except Refused:
            await self._departures.reconcile(command.code)
            group = await self._classes.read(command.code)
            await self._store.drop(command.code, [one for one in about if group is None or one not in group.pupils])
            raise
