"""Who is calling about a class: one of its teachers, or a pupil."""

from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel

from kittycorner.domain.school_class.commands import CheckCard
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.shared.pupil import CardHolder
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call, ThisCall, canonical, read_letters
from kittycorner.gateway.auth.class_teachers import Teaching


async def teacher_with(call: Call, token: str | None) -> Teaching:
    signer = call.gateway.signer
    if signer.card_of(token):
        raise Refused("teacher_only")
    try:
        device = signer.device_of(token)
    except Refused:
        raise Refused("no_class_token") from None
    return await call.gateway.class_teachers.identify(device)


async def _its_teacher(call: ThisCall, code: str) -> Teaching:
    teacher = await teacher_with(call, call.token)
    if read_letters(code) != teacher.code:
        raise Refused("other_class")
    return teacher


ItsTeacher = Annotated[Teaching, Depends(_its_teacher)]
"""For a route with the class's `{code}` in its path."""


def command_from(call: Call, teacher: Teaching, route: str, body: BaseModel | None = None) -> CommandId:
    key = call.request.headers.get("idempotency-key")
    return call.gateway.signer.command_id(teacher.device, route, key, canonical(body))


async def class_named(call: Call, code: str) -> SchoolClass:
    """For a caller who has been found to belong to it."""
    if (group := (await call.gateway.classes.read(code)).state) is None:
        raise Refused("class_ended")
    return group


def card_shown(call: Call) -> tuple[str, str]:
    """The ids of the pupil and the card in the caller's token. Only the lobby knows whether that card still works."""
    if shown := call.gateway.signer.card_of(call.token):
        return shown
    raise Refused("card_ended" if call.token else "no_token")


async def this_pupil(call: ThisCall) -> CardHolder:
    pupil, card = card_shown(call)
    return await call.gateway.runtime.ask(CheckCard(pupil=pupil, card=card))


ThisPupil = Annotated[CardHolder, Depends(this_pupil)]
