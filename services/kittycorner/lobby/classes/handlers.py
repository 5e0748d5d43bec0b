"""Opening and reading classes, and the one place where all their handlers are put together."""

from functools import partial
from typing import cast

from kittycorner.domain.room import commands as room_commands
from kittycorner.domain.room.codes import codes_from
from kittycorner.domain.room.commands import Admitted
from kittycorner.domain.school_class import commands, view
from kittycorner.domain.school_class.decide import next_settings, open_class
from kittycorner.domain.school_class.log import CLASS_LOG
from kittycorner.domain.school_class.retention import ClassRetention
from kittycorner.domain.shared.actor import new_device
from kittycorner.domain.shared.ids import CLASS_CODE_LENGTH
from kittycorner.domain.shared.names import clean_class_name
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.request import Done
from kittycorner.lobby.admission import Admission
from kittycorner.lobby.classes import lists
from kittycorner.lobby.classes.cards import Cards
from kittycorner.lobby.classes.classes import Classes
from kittycorner.lobby.classes.departures import Departures, starts_a_departure
from kittycorner.lobby.classes.details import Details
from kittycorner.lobby.classes.lesson_desk import LessonDesk, Obey
from kittycorner.lobby.classes.lessons import Lessons
from kittycorner.lobby.classes.parents import PupilRecords
from kittycorner.lobby.classes.pupils_rooms import PupilsRooms
from kittycorner.lobby.classes.retention import ClassSweeper
from kittycorner.lobby.classes.store import ClassStore
from kittycorner.lobby.roster import Rosters
from kittycorner.lobby.schema import SCHEMA
from kittycorner.lobby.store import ListingStore
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.runtime import Runtime


async def start(
    runtime: Runtime, erasures: ErasureStore, rosters: Rosters, admission: Admission, obey_in_room: Obey
) -> tuple[ClassSweeper, PupilRecords]:
    database, answer = await runtime.database(SCHEMA), runtime.answer
    classes = Classes(runtime, ClassStore(database, erasures, runtime.now))
    listings = ListingStore(database)
    rooms, lessons = PupilsRooms(runtime, rosters, listings), Lessons(classes, admission, listings)
    departures = Departures(classes, rooms, erase_profile=runtime.ask)
    records = PupilRecords(classes, rooms)
    details, cards = Details(classes, rooms, departures), Cards(classes, lessons)
    desk = LessonDesk(classes, details, rosters, obey_in_room)
    for plain in commands.PlainClassCommand.__subclasses__():
        await answer(plain, partial(_obey, classes))
    for departure in commands.DepartureCommand.__subclasses__():
        await answer(departure, departures.obey)
    await answer(commands.OpenClass, partial(_open, classes))
    await answer(commands.ReadClass, partial(_read, classes, lessons))
    await answer(commands.ReadCards, partial(_read_cards, classes))
    await answer(commands.ListClasses, partial(_list, classes))
    await answer(commands.PreviewList, partial(lists.preview, classes))
    await answer(commands.AddPupils, partial(lists.add_pupils, classes))
    await answer(commands.RenameClass, details.rename_class)
    await answer(commands.ChangePupil, details.change_pupil)
    await answer(commands.KeepPupilsApart, details.keep_apart)
    await answer(commands.ReplaceCard, details.replace_card)
    await answer(commands.ReadPupilNotes, records.read_notes)
    await answer(commands.ShowCard, cards.show)
    await answer(commands.CheckCard, cards.check)
    await answer(commands.ReadOwn, cards.read_own)
    await answer(commands.EnterByCard, cards.enter)
    await answer(commands.OpenLesson, lessons.open)
    await answer(commands.EnterLesson, lessons.enter)
    await answer(commands.ReadRegister, desk.read_register)
    await answer(room_commands.Rename, desk.rename)
    await answer(room_commands.KeepApart, desk.keep_apart)
    await answer(room_commands.SetAllowance, desk.set_allowance)
    await answer(room_commands.AnswerKnocks, desk.answer_knocks)
    await runtime.subscribe("departures", classes.logs, departures.reconcile, wakes=starts_a_departure)
    return ClassSweeper(runtime, erasures, departures), records


async def _obey(classes: Classes, command: commands.PlainClassCommand) -> Done:
    await classes.execute(command)
    return Done()


async def _open(classes: Classes, command: commands.OpenClass) -> Admitted:
    """The name is written once the code is ours. A crash in between leaves a class that nobody was told of."""
    name, teacher = clean_class_name(command.name), new_device(command.command)
    codes = codes_from(command.command.key, CLASS_CODE_LENGTH)
    while True:
        code = next(codes)
        try:
            await classes.logs.execute(code, partial(open_class, command, code, teacher), command.command)
        except Refused as refused:
            if refused.refusal.code != "code_taken":
                raise
        else:
            if not (await classes.store.of_class(code)).name:
                await classes.store.name_class(code, name)
            return Admitted(code=code, device=teacher)


async def _read(classes: Classes, lessons: Lessons, request: commands.ReadClass) -> view.ClassView:
    group, now = await classes.open_to(request), classes.runtime.now()
    version = classes.logs.cached(group.code).version
    rows, room = await classes.store.of_class(group.code), await lessons.latest(group)
    retention = cast(ClassRetention, classes.runtime.catalogue.retentions[CLASS_LOG.name])
    return view.ClassView(
        code=group.code,
        name=rows.name,
        version=version,
        pupils=[
            view.PupilView(
                id=pupil.id, name=rows.name_of(pupil.id), cat=pupil.cat, allowance=rows.allowance_of(pupil.id)
            )
            for pupil in group.pupils.values()
        ],
        apart=[pair for pair in rows.apart if group.pupils.keys() >= set(pair)],
        lessons=[view.LessonView(code=lesson.room, opened_at=lesson.opened_at) for lesson in group.lessons],
        under_way=await lessons.under_way(group, room),
        settings=next_settings(group, room.settings if room else None),
        teachers=[
            view.ClassTeacherView(id=one, since=teacher.since, leads=one == group.lead, you=one == request.actor.id)
            for one, teacher in group.teachers.items()
        ],
        invitations=[
            view.InvitationView(id=one, hands_over=invitation.hands_over, ends_at=invitation.ends_at)
            for one, invitation in group.open_invitations(now).items()
        ],
        ends_at=retention.ends_at(group),
        ends_soon=retention.ends_soon(group, now),
    )


async def _read_cards(classes: Classes, request: commands.ReadCards) -> view.PupilCards:
    group = await classes.open_to(request)
    return await lists.cards_of(classes, group, group.pupils)


async def _list(classes: Classes, request: commands.ListClasses) -> commands.ClassCodes:
    return commands.ClassCodes(codes=list(await classes.store.taught_by(request.owner)))
