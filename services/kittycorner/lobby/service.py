"""The lobby's handlers."""

from functools import partial

from kittycorner.domain.audit.commands import RecordAction
from kittycorner.domain.room import commands
from kittycorner.domain.room.decide import decide
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.eventsourcing.core.request import Done
from kittycorner.lobby import questions, teachers
from kittycorner.lobby.admission import Admission
from kittycorner.lobby.audit import record_action
from kittycorner.lobby.children import Children
from kittycorner.lobby.classes import handlers as classes
from kittycorner.lobby.classes.lesson_desk import ANSWERED_AT_THE_DESK
from kittycorner.lobby.retention import RoomSweeper
from kittycorner.lobby.roster import Rosters
from kittycorner.lobby.schema import SCHEMA
from kittycorner.lobby.store import ListingStore, RosterStore
from kittycorner.runtime.declared import start_declared
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.runtime import Runtime

SEATING_COMMANDS = (
    commands.StartRound,
    commands.SeatLatecomers,
    commands.MovePlayer,
    commands.Reseat,
    commands.GetReady,
)


async def start(runtime: Runtime) -> None:
    database = await runtime.database(SCHEMA)
    rooms = runtime.repository(ROOM_LOG)
    erasures = await ErasureStore.open(runtime)
    roster_store, listings = RosterStore(database, erasures), ListingStore(database)
    rosters = Rosters(rooms, roster_store)
    admission = Admission(rooms, rosters, runtime.now)
    obey_in_room = partial(obey, runtime, roster_store)
    class_sweeper, pupils = await classes.start(runtime, erasures, rosters, admission, obey_in_room)
    children = Children(rooms, roster_store, listings, pupils)

    async def list_rooms(request: commands.ListRooms) -> commands.ListedRooms:
        return commands.ListedRooms(rooms=await listings.find(request))

    async def list_schools(_: commands.ListSchools) -> commands.ListedSchools:
        with_rooms = await listings.schools()
        others = set(await pupils.schools()) - {school.name for school in with_rooms}
        with_classes = (commands.ListedSchool(name=name, rooms=0, open_rooms=0) for name in sorted(others, key=str))
        return commands.ListedSchools(schools=[*with_rooms, *with_classes])

    for command in commands.RoomCommand.__subclasses__():
        if command not in ANSWERED_AT_THE_DESK:
            await runtime.answer(command, obey_in_room)
    await runtime.answer(commands.OpenRoom, admission.open_room)
    await runtime.answer(commands.OpenSolo, admission.open_solo)
    await runtime.answer(commands.EnterRoom, admission.enter)
    await runtime.answer(commands.ReplaceTeacherDevices, admission.replace_teacher_devices)
    await runtime.answer(commands.ReadRoster, rosters.read)
    await runtime.answer(commands.EraseNames, rosters.erase)
    await runtime.answer(commands.EraseChild, rosters.erase_child)
    await runtime.answer(commands.FindChildren, children.find)
    await runtime.answer(commands.ReadChildNotes, children.read_notes)
    await runtime.answer(RecordAction, partial(record_action, runtime))
    await runtime.answer(commands.ListRooms, list_rooms)
    await runtime.answer(commands.ListSchools, list_schools)
    await teachers.start(runtime)
    await questions.start(runtime, rosters, roster_store)
    await start_declared(runtime, SCHEMA, [RoomSweeper(runtime, erasures, roster_store), class_sweeper])


async def obey(runtime: Runtime, roster_store: RosterStore, command: commands.RoomCommand) -> Done:
    rooms = runtime.repository(ROOM_LOG)
    to_seat = (await rooms.read(command.code)).state if isinstance(command, SEATING_COMMANDS) else None
    apart = (await roster_store.with_pupils(to_seat))[1] if to_seat else ()
    await rooms.execute(command.code, lambda room, now: decide(room, command, now, apart), command.command)
    return Done()
