"""One socket: who it belongs to, what it has been sent, and what is waiting to go."""

import asyncio
from dataclasses import dataclass, field

from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refusal
from kittycorner.gateway.auth.members import Member
from kittycorner.gateway.live.messages import Goodbye, Hello
from kittycorner.gateway.middleware.reasons import detail_of, status_of

MOST_WAITING = 500


@dataclass(eq=False)
class Connection:
    member: Member
    hello: Hello
    room_version: int = 0
    room_fields: dict[str, str] = field(default_factory=dict)
    """The room as it was last sent: each field's JSON."""
    tables: list[str] = field(default_factory=list)
    """Those that it follows."""
    outbox: asyncio.Queue[str | Goodbye] = field(default_factory=asyncio.Queue)
    leaving: bool = False

    def send(self, text: str) -> None:
        if self.outbox.qsize() >= MOST_WAITING:
            # It isn't reading. When it reconnects it gets everything afresh.
            self.say_goodbye(Refusal(code="unavailable"))
        if not self.leaving:
            self.outbox.put_nowait(text)

    def say_goodbye(self, refusal: Refusal) -> None:
        if not self.leaving:
            self.leaving = True
            self.outbox.put_nowait(goodbye(refusal))


def goodbye(refusal: Refusal) -> Goodbye:
    return Goodbye(status=status_of(refusal), code=refusal.code, detail=detail_of(refusal))


def followed_tables(room: Room, member: Member, all_tables: bool) -> list[str]:
    if all_tables or member.player is None:
        return [plan.id for plan in room.tables]
    return [own.id] if (own := room.table_of(member.player)) else []
