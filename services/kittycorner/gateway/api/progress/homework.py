"""A teacher sets homework, and sees how it is going."""

import hashlib

from fastapi import APIRouter

from kittycorner.domain.progress.homework import HomeworkView, view_homework, view_row
from kittycorner.domain.progress.tries import Tries, view_tries
from kittycorner.domain.school_class import commands
from kittycorner.domain.school_class.homework import Homework
from kittycorner.domain.shared.actor import SYSTEM, new_device
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.addresses import address_for_children
from kittycorner.gateway.api import call as calls
from kittycorner.gateway.api.call import Call, ThisCall
from kittycorner.gateway.api.classes.callers import ItsTeacher, class_named, command_from
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.api.progress.bodies import HomeworkBody, HomeworkGrid, LinkedHomework
from kittycorner.gateway.api.progress.reading import efforts_at, homework_in, profile_in

router = APIRouter(prefix="/api", tags=["homework"])


@router.post("/classes/{code}/homework", status_code=201, openapi_extra=WITH_TOKEN)
async def set_homework(call: ThisCall, teacher: ItsTeacher, body: HomeworkBody) -> LinkedHomework:
    """Pupils can do it even where play outside class is switched off."""
    command = command_from(call, teacher, "homework", body)
    return await _set(
        call,
        commands.SetHomework(
            actor=teacher.actor,
            code=teacher.code,
            command=command,
            homework=new_device(command),
            assignment=body.assignment(),
        ),
    )


@router.post("/rooms/{code}/homework", status_code=201, openapi_extra=WITH_TOKEN)
async def set_homework_in_lesson(call: ThisCall, code: str, body: HomeworkBody) -> LinkedHomework:
    """For the teacher of a class's lesson. The same exercises again, from the same lesson, are the same homework."""
    calls.teacher(await call.member_of_room(code))
    if call.room.of_class is None:
        raise Refused("wrong_format", "This room isn't a class's lesson.")
    assignment = body.assignment()
    homework = hashlib.sha256(f"{call.room.code} {assignment.model_dump_json(exclude={'due'})}".encode()).hexdigest()
    of_class = call.room.of_class.school_class
    return await _set(
        call, commands.SetHomework(actor=SYSTEM, code=of_class, homework=homework[:16], assignment=assignment)
    )


@router.get("/classes/{code}/homework", openapi_extra=WITH_TOKEN)
async def list_homework(teacher: ItsTeacher) -> list[HomeworkView]:
    """The latest that was set comes first. It changes only when the class's `version` does."""
    return list(map(view_homework, reversed(list(teacher.group.homework.values()))))


@router.get("/classes/{code}/homework/{id}", openapi_extra=WITH_TOKEN)
async def read_homework_grid(call: ThisCall, teacher: ItsTeacher, id: str) -> HomeworkGrid:
    """What was solved before it was set is solved. Only a try since then makes the rest `tried`. Poll it."""
    homework = homework_in(teacher.group, id)
    efforts = await efforts_at(call.gateway.runtime, teacher.group, homework)
    rows = [view_row(homework, pupil, theirs) for pupil, theirs in efforts.items()]
    return HomeworkGrid(**dict(_linked(call, homework)), pupils=rows)


@router.put("/classes/{code}/homework/{id}", status_code=204, openapi_extra=WITH_TOKEN)
async def change_homework(call: ThisCall, teacher: ItsTeacher, id: str, body: HomeworkBody) -> None:
    """Its link stays, and so does all that pupils have done."""
    await call.gateway.runtime.ask(
        commands.ChangeHomework(actor=teacher.actor, code=teacher.code, homework=id, assignment=body.assignment())
    )


@router.delete("/classes/{code}/homework/{id}", status_code=204, openapi_extra=WITH_TOKEN)
async def remove_homework(call: ThisCall, teacher: ItsTeacher, id: str) -> None:
    await call.gateway.runtime.ask(commands.RemoveHomework(actor=teacher.actor, code=teacher.code, homework=id))


@router.get("/classes/{code}/pupils/{id}/tries/{exercise}", openapi_extra=WITH_TOKEN)
async def read_tries(call: ThisCall, teacher: ItsTeacher, id: str, exercise: str) -> Tries:
    """A pupil's latest tries at an exercise of the class's homework."""
    profile = await profile_in(call.gateway.runtime, teacher.group, id)
    if (found := teacher.group.exercise_set(exercise)) is None:
        raise Refused("unknown_homework")
    tables = {game.table: (await call.gateway.tables.read(game.table)).state for game in profile.effort(exercise).games}
    return view_tries(profile, found, tables)


async def _set(call: Call, command: commands.SetHomework) -> LinkedHomework:
    await call.gateway.runtime.ask(command)
    return _linked(call, homework_in(await class_named(call, command.code), command.homework))


def _linked(call: Call, homework: Homework) -> LinkedHomework:
    gateway = call.gateway
    address, _ = address_for_children(gateway.runtime.settings.public_url, gateway.listening, call.request.url)
    return LinkedHomework(**dict(view_homework(homework)), url=f"{address}/homework/{homework.id}")
