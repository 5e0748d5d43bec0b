"""Backs a browser's tokens with cookies, and hands them back to our own page."""

import asyncio
from datetime import timedelta

from fastapi import APIRouter, Response
from pydantic import Field

from kittycorner.domain.shared.ids import is_class_code
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call, ThisCall
from kittycorner.gateway.auth.csrf import refuse_other_sites
from kittycorner.gateway.auth.staff.cookies import is_https
from kittycorner.gateway.auth.token_cookies import Remembered, is_key

router = APIRouter(tags=["browser"])

PATH = "/api/remembered"
# The longest that browsers allow.
LIFETIME = timedelta(days=400)
# By default nginx refuses an answer whose headers pass 4 kB, so many changes take several requests.
MOST_CHANGES = 12


class RememberBody(Message):
    keep: Remembered = Field(default=Remembered(), description="What the page holds. It replaces older copies.")
    forget: list[str] = Field(
        default=[], description="Rooms' and classes' codes, the first eight characters of profiles' ids, and `pupil`."
    )


class RememberAnswer(Remembered):
    more: bool = Field(description="Some cookies are still to be written or cleared. Send the request again.")


@router.post(PATH)
async def remember(call: ThisCall, body: RememberBody, response: Response) -> RememberAnswer:
    """For our own pages. Answers with what was sent, and whatever else the browser's cookies still hold."""
    request, public_url = call.request, call.gateway.runtime.settings.public_url
    refuse_other_sites(request, public_url)
    secure = is_https(request, public_url)
    # The prefix stops a plain-HTTP answer from planting one. `__Host-` would need a path that every request matches.
    prefix = "__Secure-kc-" if secure else "kc-"
    received = {
        key: value
        for name, value in request.cookies.items()
        if name.startswith(prefix) and is_key(key := name.removeprefix(prefix))
    }
    remembered = body.keep.filled_from(Remembered.from_cookies(received), body.forget)
    if call.gateway.sign_in:
        ended = await asyncio.gather(*(_has_ended(call, room.token) for room in remembered.rooms))
        rooms = [room for room, has_ended in zip(remembered.rooms, ended, strict=True) if not has_ended]
        remembered = remembered.model_copy(update={"rooms": rooms})

    wanted = dict.fromkeys(received, "") | remembered.as_cookies()
    # A profile can be in use for longer than a cookie lasts, so each visit renews its cookie.
    renewed = next((profile.key for profile in remembered.profiles if profile.in_use), None)
    changes = [(key, value) for key, value in wanted.items() if key == renewed or value != received.get(key)]
    for key, value in sorted(changes, key=lambda change: bool(change[1]))[:MOST_CHANGES]:
        seconds = int(LIFETIME.total_seconds()) if value else 0
        response.set_cookie(prefix + key, value, seconds, path=PATH, secure=secure, httponly=True, samesite="strict")
    return RememberAnswer(**dict(remembered), more=len(changes) > MOST_CHANGES)


async def _has_ended(call: Call, token: str) -> bool:
    """An unknown token is kept, since restoring the server's data or its key makes it work again."""
    try:
        device = call.gateway.signer.device_of(token)
    except Refused:
        return False
    gateway = call.gateway
    if is_class_code(device.room):
        reason = await gateway.class_teachers.why_shut_out(device, (await gateway.classes.read(device.room)).state)
    else:
        reason = await gateway.members.why_shut_out(device, (await gateway.rooms.read(device.room)).state)
    return reason in ("signed_out", "left_staff")
