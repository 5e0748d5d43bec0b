"""The console's route for the audit trail."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import AwareDatetime, Field

from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.console.audit.trail import AuditEntry, read_trail
from kittycorner.gateway.console.operator_call import ThisOperator

router = APIRouter()

_EARLIEST, _LATEST = datetime(2000, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)


class AuditPage(Message):
    entries: list[AuditEntry]
    next: datetime | None = Field(description="The next page's `before`, if there are more entries.")


@router.get("/audit")
async def read_audit_trail(
    call: ThisOperator,
    about: Annotated[str | None, Query(max_length=100, description="A room's code, or any other id.")] = None,
    before: Annotated[AwareDatetime | None, Query(gt=_EARLIEST, lt=_LATEST)] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> AuditPage:
    """Who read, exported, changed or erased what, here or from the command line. Newest first."""
    entries = await read_trail(call.runtime, about, None, before, limit + 1)
    return AuditPage(entries=entries[:limit], next=entries[limit - 1].at if len(entries) > limit else None)
