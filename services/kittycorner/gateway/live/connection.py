"""One socket: who it belongs to, and what it has been sent."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refusal
from kittycorner.gateway.auth.members import Member
from kittycorner.gateway.live.messages import Goodbye, Hello
from kittycorner.gateway.middleware.reasons import detail_of, status_of


@dataclass(eq=False)
class Connection:
    member: Member
    hello: Hello
    write: Callable[[str], None]
    """It never waits. A socket that stops reading is closed, and gets everything afresh when it reconnects."""
    room_version: int = 0
    room_fields: dict[str, str] = field(default_factory=dict)
    """The room as it was last sent: each field's JSON, but for `you`, which never changes. Sockets share these."""
    tables: list[str] = field(default_factory=list)
    """Those that it follows."""
    farewell: asyncio.Future[Goodbye] = field(default_factory=asyncio.Future)

    def send(self, text: str) -> None:
        if not self.farewell.done():
            self.write(text)

    def say_goodbye(self, refusal: Refusal) -> None:
        if not self.farewell.done():
            self.farewell.set_result(goodbye(refusal))


def goodbye(refusal: Refusal) -> Goodbye:
    return Goodbye(status=status_of(refusal), code=refusal.code, detail=detail_of(refusal))


def followed_tables(room: Room, member: Member, all_tables: bool) -> list[str]:
    if all_tables or member.player is None:
        return [plan.id for plan in room.tables]
    return [own.id] if (own := room.table_of(member.player)) else []
