"""What a class's teacher does about one pupil, or two."""

from fastapi import APIRouter

from kittycorner.domain.school_class import commands
from kittycorner.domain.shared.ids import ChildId
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.classes.bodies import MoveToClassBody, PupilBody
from kittycorner.gateway.api.classes.callers import ItsTeacher, command_from, teacher_with
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.console.children.report import ChildReport, report_on_child

router = APIRouter(prefix="/api/classes/{code}", tags=["classes"])


@router.patch("/pupils/{id}", status_code=204, openapi_extra=WITH_TOKEN)
async def change_pupil(call: ThisCall, teacher: ItsTeacher, id: str, body: PupilBody) -> None:
    """A lesson that is under way follows at once."""
    await call.gateway.runtime.ask(commands.ChangePupil(actor=teacher.actor, code=teacher.code, pupil=id, **dict(body)))


@router.get("/pupils/{id}/export", openapi_extra=WITH_TOKEN)
async def export_pupil(call: ThisCall, teacher: ItsTeacher, id: str) -> ChildReport:
    """All that is held about them, for their parent. It names no other child."""
    if id not in teacher.group.pupils:
        raise Refused("unknown_pupil")
    runtime = call.gateway.runtime
    return await report_on_child(runtime, runtime.ask, runtime.ask, [str(ChildId(teacher.code, id))])


@router.delete("/pupils/{id}", status_code=204, openapi_extra=WITH_TOKEN)
async def erase_pupil(call: ThisCall, teacher: ItsTeacher, id: str) -> None:
    """Erases their name here and in every room, the notes on them, their card and their profile, for good."""
    await call.gateway.runtime.ask(commands.RemovePupil(actor=teacher.actor, code=teacher.code, pupil=id))


@router.post("/pupils/{id}/move", status_code=204, openapi_extra=WITH_TOKEN)
async def move_pupil(call: ThisCall, teacher: ItsTeacher, id: str, body: MoveToClassBody) -> None:
    """To another of the caller's classes. Their id, card, extra time and progress go with them."""
    other, command = await teacher_with(call, body.token), command_from(call, teacher, f"move {id}", body)
    await call.gateway.runtime.ask(
        commands.MovePupil(actor=teacher.actor, code=teacher.code, command=command, pupil=id, to=other.code)
    )


@router.put("/apart/{one}/{other}", status_code=204, openapi_extra=WITH_TOKEN)
async def keep_pupils_apart(call: ThisCall, teacher: ItsTeacher, one: str, other: str) -> None:
    """In every room that they both join."""
    await call.gateway.runtime.ask(
        commands.KeepPupilsApart(actor=teacher.actor, code=teacher.code, pupils=(one, other), apart=True)
    )


@router.delete("/apart/{one}/{other}", status_code=204, openapi_extra=WITH_TOKEN)
async def stop_keeping_pupils_apart(call: ThisCall, teacher: ItsTeacher, one: str, other: str) -> None:
    await call.gateway.runtime.ask(
        commands.KeepPupilsApart(actor=teacher.actor, code=teacher.code, pupils=(one, other), apart=False)
    )
