"""Opening, reading and ending a class, and its lessons."""

from fastapi import APIRouter

from kittycorner.domain.profile.commands import ReadTallies
from kittycorner.domain.school_class import commands
from kittycorner.domain.school_class.view import ClassView, Register
from kittycorner.domain.shared.actor import VISITOR
from kittycorner.domain.shared.pupil import profile_of
from kittycorner.gateway.api import call as calls
from kittycorner.gateway.api.bodies import OpenedRoom, SettingsBody
from kittycorner.gateway.api.call import ThisCall, read_code
from kittycorner.gateway.api.classes.bodies import ClassBody, OpenedClass
from kittycorner.gateway.api.classes.callers import ItsTeacher, command_from
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.api.rooms.routes import opening_of
from kittycorner.gateway.auth.tokens import Device

router = APIRouter(prefix="/api", tags=["classes"])


@router.post("/classes", status_code=201)
async def open_class(call: ThisCall, body: ClassBody) -> OpenedClass:
    """The token is the teacher's. Where sign-in is on, only a teacher who is signed in may open a class."""
    staff = await call.gateway.teachers.signed_in(call.request)
    owner, school = (staff.account.owner, staff.school) if staff else (None, None)
    command = call.command_id(None, f"open class {owner or ''}", body)
    await call.admit("room", command)
    opened = await call.gateway.runtime.ask(
        commands.OpenClass(actor=VISITOR, command=command, name=body.name, school=school, owner=owner)
    )
    device = Device(opened.code, opened.device, staff.account.browser if staff else "")
    return OpenedClass(code=opened.code, token=call.gateway.signer.token_for(device))


@router.get("/classes/{code}", openapi_extra=WITH_TOKEN)
async def read_class(call: ThisCall, teacher: ItsTeacher) -> ClassView:
    """Its `version` rises with every change, whichever teacher made it. It isn't sent on sockets, so poll it."""
    ask = call.gateway.runtime.ask
    view = await ask(commands.ReadClass(actor=teacher.actor, code=teacher.code))
    tallies = (await ask(ReadTallies(profiles=tuple(profile_of(pupil.id) for pupil in view.pupils)))).by_profile
    pupils = [pupil.model_copy(update=dict(tallies.get(profile_of(pupil.id), {}))) for pupil in view.pupils]
    return view.model_copy(update={"pupils": pupils})


@router.patch("/classes/{code}", status_code=204, openapi_extra=WITH_TOKEN)
async def rename_class(call: ThisCall, teacher: ItsTeacher, body: ClassBody) -> None:
    await call.gateway.runtime.ask(commands.RenameClass(actor=teacher.actor, code=teacher.code, name=body.name))


@router.post("/classes/{code}/keep", status_code=204, openapi_extra=WITH_TOKEN)
async def keep_class(call: ThisCall, teacher: ItsTeacher) -> None:
    """Counts as a use, and so puts off `ends_at`."""
    await call.gateway.runtime.ask(commands.KeepClass(actor=teacher.actor, code=teacher.code))


@router.delete("/classes/{code}", status_code=204, openapi_extra=WITH_TOKEN)
async def end_class(call: ThisCall, teacher: ItsTeacher) -> None:
    """For its lead teacher. Erases every pupil, and then the class itself."""
    await call.gateway.runtime.ask(commands.EndClass(actor=teacher.actor, code=teacher.code))


@router.post("/classes/{code}/lessons", status_code=201, openapi_extra=WITH_TOKEN)
async def open_lesson(call: ThisCall, teacher: ItsTeacher, body: SettingsBody | None = None) -> OpenedRoom:
    """Opens a room for the class. Settings that are left out are as its latest lesson left them, but for the door."""
    ask, body = call.gateway.runtime.ask, body or SettingsBody()
    command = command_from(call, teacher, "lesson", body)
    await call.admit("room", command)
    opening = opening_of(body, command, teacher.group.school, teacher.owner)
    opened = await ask(
        commands.OpenLesson(
            actor=teacher.actor, code=teacher.code, opening=opening, chosen=tuple(body.model_fields_set)
        )
    )
    return await _lesson_token(call, Device(opened.code, opened.device, teacher.device.browser))


@router.post("/classes/{code}/lessons/{room}/teachers", openapi_extra=WITH_TOKEN)
async def enter_lesson(call: ThisCall, teacher: ItsTeacher, room: str) -> OpenedRoom:
    """Gives any of the class's teachers a token for one of its lessons. It works while they teach the class."""
    entered = await call.gateway.runtime.ask(
        commands.EnterLesson(actor=teacher.actor, code=teacher.code, room=read_code(room))
    )
    return await _lesson_token(call, Device(entered.code, entered.device, teacher.device.browser))


@router.get("/rooms/{code}/register", openapi_extra=WITH_TOKEN)
async def read_register(call: ThisCall, code: str) -> Register:
    """For any room's teacher: who is absent. It is safe to project, and isn't sent on sockets, so poll it."""
    calls.teacher(await call.member_of_room(code))
    room, seen = call.room, await call.gateway.presence.of_room(call.room.code)
    register = await call.gateway.runtime.ask(commands.ReadRegister(code=room.code)) if room.of_class else Register()
    return register.model_copy(update={"offline": [one for one in room.players if seen and not seen.is_online(one)]})


async def _lesson_token(call: calls.Call, device: Device) -> OpenedRoom:
    await call.gateway.limiter.vouch_for(call.address, device.room)
    return OpenedRoom(code=device.room, token=call.gateway.signer.token_for(device))
