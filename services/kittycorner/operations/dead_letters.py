"""`kittycorner set-aside` and `kittycorner retry`."""

import asyncio
from time import monotonic

from kittycorner.domain.shared.ids import room_of
from kittycorner.eventsourcing.dead_letters import DEAD_LETTER_LOG, DeadLetters, RetryOrdered, SetAside
from kittycorner.operations.installation import installation, log_named, services_are_running, state_of
from kittycorner.operations.terminal import counted, print_rows
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings

LOOK_SECONDS = 0.2


async def list_set_aside(settings: Settings, code: str | None, as_json: bool) -> None:
    async with installation(settings) as runtime:
        messages = await _messages(runtime, await _rooms(runtime, code))
    rows = [
        message.model_dump(exclude={"type"}) | {"status": "retrying" if _is_ordered(message) else "set aside"}
        for message in messages
    ]
    print_rows(rows, as_json, "Nothing is set aside.")


async def retry_set_aside(settings: Settings, code: str | None, wait: float) -> None:
    async with installation(settings) as runtime:
        ordered = await _messages(runtime, await _rooms(runtime, code))
        if not ordered:
            print("Nothing is set aside.")
            return
        rooms = sorted({room_of(message.log) for message in ordered})
        for room in rooms:
            await runtime.dead_letters.order_retries(room)
        if not await services_are_running(runtime):
            print(f"The services will retry {counted(len(ordered), 'message')} when they start.")
            return
        give_up = monotonic() + wait
        while any(map(_is_ordered, left := await _messages(runtime, rooms))):
            if monotonic() >= give_up:
                raise Failure(f"No outcome after {wait:g} s. The retry stays ordered: see `kittycorner set-aside`.")
            await asyncio.sleep(LOOK_SECONDS)
    if left:
        first = f"{left[0].follower} on {left[0].log}, with {left[0].error}"
        raise Failure(f"{counted(len(left), 'message')} failed again. The first: {first}. See that service's log.")
    print(f"Handled {counted(len(ordered), 'message')}.")


def _is_ordered(message: SetAside | RetryOrdered) -> bool:
    return isinstance(message, RetryOrdered)


async def _rooms(runtime: Runtime, code: str | None) -> list[str]:
    # The room's own log isn't read, because it may be the very thing that is broken.
    return [log_named(code).root] if code else sorted(log.id for log in await runtime.store.logs("aside"))


async def _messages(runtime: Runtime, rooms: list[str]) -> DeadLetters:
    return tuple([message for room in rooms for message in await state_of(runtime, DEAD_LETTER_LOG, room) or ()])
