"""Reading the audit trail from its logs."""

from datetime import datetime

from pydantic import Field

from kittycorner.domain.audit.events import Action, Channel
from kittycorner.domain.audit.log import AUDIT_LOG, day_id
from kittycorner.eventsourcing.core.message import Message
from kittycorner.runtime.runtime import Runtime


class AuditEntry(Message):
    at: datetime
    operator: str = Field(description='An address, a hash if none is verified, "token", or an account on the server.')
    channel: Channel
    action: Action
    school: str | None
    about: tuple[str, ...] = Field(description="The ids of rooms, tables, profiles or children.")


async def read_trail(
    runtime: Runtime, about: str | None, since: datetime | None, before: datetime | None, limit: int
) -> list[AuditEntry]:
    """Newest first. `about` takes in what belongs to it, such as a room's tables and children."""
    entries: list[AuditEntry] = []
    for day in sorted((log.id for log in await runtime.store.logs(AUDIT_LOG.name)), reverse=True):
        if len(entries) >= limit or (since and day < day_id(since)):
            break
        if before is None or day <= day_id(before):
            entries += [
                AuditEntry(at=at, **event.model_dump(exclude={"type"}))
                for at, event in (await runtime.repository(AUDIT_LOG).read(day)).state or ()
                if (since is None or since <= at) and (before is None or at < before)
                if about is None or any(f"{one}-".upper().startswith(f"{about}-".upper()) for one in event.about)
            ]
    return sorted(entries, key=lambda entry: entry.at, reverse=True)[:limit]
