"""Who teaches a class: recovery keys, co-teachers, handing it over, and a signed-in teacher's list."""

import asyncio
from hmac import compare_digest

from fastapi import APIRouter

from kittycorner.domain.school_class import commands
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.shared.actor import VISITOR, new_device
from kittycorner.domain.shared.ids import is_class_code
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.addresses import address_for_children
from kittycorner.gateway.api.bodies import RecoveryBody
from kittycorner.gateway.api.call import Call, ThisCall, read_letters
from kittycorner.gateway.api.classes import bodies
from kittycorner.gateway.api.classes.callers import ItsTeacher, command_from
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.auth.tokens import Device, Signer

router = APIRouter(prefix="/api", tags=["classes"])


@router.get("/classes/{code}/key", openapi_extra=WITH_TOKEN)
async def read_class_key(call: ThisCall, teacher: ItsTeacher) -> bodies.ClassKey:
    return bodies.ClassKey(key=call.gateway.signer.class_key(teacher.code, teacher.device.id))


@router.post("/classes/{code}/recovery")
async def recover_class(call: ThisCall, code: str, body: RecoveryBody) -> bodies.OpenedClass:
    """Gives a teacher's token for their recovery key. With sign-in on, it becomes the signed-in teacher's."""
    gateway, code = call.gateway, read_letters(code)
    staff = await gateway.teachers.signed_in(call.request)
    owner, browser = (staff.account.owner, staff.account.browser) if staff else (None, "")
    async with gateway.lanes.slowing_refusals(call.address, "class keys"):
        group = (await gateway.classes.read(code)).state if is_class_code(code) else None
        if group is None or group.ended:
            raise Refused("wrong_class_key")
        teacher = _holder_of_key(gateway.signer, group, body.key)
        if teacher is None or body.sign_out_others or group.teachers[teacher].owner != owner:
            # Even with a wrong key, since this may repeat the request that changed it.
            command = call.command_id(None, f"recover {code}", body)
            old, teacher = teacher, new_device(command)
            await gateway.runtime.ask(
                commands.ReplaceTeacher(
                    actor=VISITOR, code=code, command=command, old=old, teacher=teacher, owner=owner
                )
            )
    return _opened(call, Device(code, teacher, browser))


@router.post("/classes/{code}/invitations", status_code=201, openapi_extra=WITH_TOKEN)
async def invite_teacher(call: ThisCall, teacher: ItsTeacher, body: bodies.InviteBody) -> bodies.TeacherInvitation:
    """For the lead teacher: a link for a co-teacher, or for whoever is to take the class over."""
    gateway, command = call.gateway, command_from(call, teacher, "invite", body)
    link = new_device(command)
    await gateway.runtime.ask(
        commands.InviteTeacher(
            actor=teacher.actor, code=teacher.code, command=command, invitation=link, hands_over=body.hands_over
        )
    )
    address, _ = address_for_children(gateway.runtime.settings.public_url, gateway.listening, call.request.url)
    invitation = gateway.signer.class_invitation(teacher.code, link)
    return bodies.TeacherInvitation(
        invitation=invitation, url=f"{address}/class/{teacher.code}/invitation#{invitation}"
    )


@router.delete("/classes/{code}/invitations/{id}", status_code=204, openapi_extra=WITH_TOKEN)
async def withdraw_invitation(call: ThisCall, teacher: ItsTeacher, id: str) -> None:
    await call.gateway.runtime.ask(commands.WithdrawInvitation(actor=teacher.actor, code=teacher.code, invitation=id))


@router.post("/classes/{code}/teachers", status_code=201)
async def join_as_teacher(call: ThisCall, code: str, body: bodies.JoinClassBody) -> bodies.OpenedClass:
    """Uses an invitation. Where sign-in is on, only a teacher who is signed in may."""
    gateway, code = call.gateway, read_letters(code)
    staff = await gateway.teachers.signed_in(call.request)
    owner, browser = (staff.account.owner, staff.account.browser) if staff else (None, "")
    link = body.invitation.partition(".")[0]
    if not compare_digest(body.invitation.encode(), gateway.signer.class_invitation(code, link).encode()):
        raise Refused("bad_class_link")
    command = call.command_id(None, f"teach {code} {owner or ''}", body)
    teacher = new_device(command)
    await gateway.runtime.ask(
        commands.JoinAsTeacher(actor=VISITOR, code=code, command=command, invitation=link, teacher=teacher, owner=owner)
    )
    return _opened(call, Device(code, teacher, browser))


@router.post("/classes/{code}/teachers/{id}/lead", status_code=204, openapi_extra=WITH_TOKEN)
async def hand_class_over(call: ThisCall, teacher: ItsTeacher, id: str) -> None:
    """For the lead teacher, who stays on as a co-teacher."""
    command = command_from(call, teacher, f"lead {id}")
    await call.gateway.runtime.ask(
        commands.HandOver(actor=teacher.actor, code=teacher.code, command=command, teacher=id)
    )


@router.delete("/classes/{code}/teachers/{id}", status_code=204, openapi_extra=WITH_TOKEN)
async def remove_teacher(call: ThisCall, teacher: ItsTeacher, id: str) -> None:
    """The lead teacher removes a co-teacher, or a co-teacher leaves. Their tokens for its lessons end too."""
    await call.gateway.runtime.ask(commands.RemoveTeacher(actor=teacher.actor, code=teacher.code, teacher=id))


@router.get("/staff/classes", tags=["staff"])
async def list_own_classes(call: ThisCall) -> bodies.OwnClasses:
    """For a teacher who is signed in: the classes that they teach."""
    gateway = call.gateway
    if (staff := await gateway.teachers.signed_in(call.request)) is None:
        raise Refused("not_found", "This site has no sign-in.")
    account = staff.account
    listed = await gateway.runtime.ask(commands.ListClasses(owner=account.owner))
    groups = [one.state for one in await asyncio.gather(*map(gateway.classes.read, listed.codes))]
    return bodies.OwnClasses(
        classes=[
            bodies.OwnClass(**dict(_opened(call, Device(group.code, one, account.browser))), opened_at=group.opened_at)
            for group in groups
            if group and not group.ended
            for one, teacher in group.teachers.items()
            if teacher.is_listed_for(account.owner, account.signed_in_at)
        ]
    )


def _holder_of_key(signer: Signer, group: SchoolClass, typed: str) -> str | None:
    key = read_letters(typed).encode(errors="replace")
    return next(
        (one for one in group.teachers if compare_digest(key, signer.class_key(group.code, one).encode())), None
    )


def _opened(call: Call, device: Device) -> bodies.OpenedClass:
    return bodies.OpenedClass(code=device.room, token=call.gateway.signer.token_for(device))
