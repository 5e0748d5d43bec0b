"""Rooms that belong to a school, without going through sign-in, and a browser in the console."""

import secrets

from kittycorner.domain.room.commands import OpenRoom
from kittycorner.domain.room.events import RoomSettings
from kittycorner.domain.shared.actor import VISITOR
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.gateway.auth.tokens import Device, Signer
from tests.integration.classroom import Classroom, Person, succeeded
from tests.operators.installation import SECRET_KEY
from tests.staff.operating import OPERATOR_TOKEN, enter

WITH_CONSOLE = {"operator_token": OPERATOR_TOKEN, "secret_key": SECRET_KEY}


async def with_console(site):
    """Starts it. Its `http` is then in the console."""
    site.given |= WITH_CONSOLE
    await site.start()
    succeeded(await enter(site.http))
    return site


async def room_at(site, school, *names, table_size=2) -> Classroom:
    settings = RoomSettings(table_size=table_size, turn_seconds=None, game="classic")
    command = CommandId(key=secrets.token_hex(16), body="")
    opened = await site.runtime.ask(OpenRoom(actor=VISITOR, command=command, settings=settings, school=school))
    room = Classroom(opened.code, Person(site.http, Signer(SECRET_KEY).token_for(Device(opened.code, opened.device))))
    for name in names:
        await room.join(name)
    return room


async def move_at(room, *tables):
    for table in tables:
        await room.child((await room.table(table))["to_move"]).move(table)


async def play_round(room, number=1):
    """One move at each table."""
    await move_at(room, *await room.start(number))
    await room.end_now(number)
