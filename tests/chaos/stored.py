"""Reads every log of a run straight from the bus, past all the services' caches, and audits it."""

from collections import Counter

from kittycorner.domain.room.events import PlayerJoined
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.eventsourcing.core.kind import LogKind
from kittycorner.eventsourcing.dead_letters import DEAD_LETTER_LOG
from kittycorner.eventsourcing.store.interface import EventStore
from kittycorner.runtime.settings import Settings
from kittycorner.wiring import runtime_for
from tests.chaos.audit import audit_table
from tests.chaos.record import Record


async def audit_logs(settings: Settings, record: Record) -> Counter[str]:
    """Adds to the record's problems, and counts the tables' events by type and cause."""
    counts = Counter()
    bus = runtime_for(settings).store
    await bus.open()
    try:
        for table in record.tables:
            log = await events_of(bus, TABLE_LOG, table)
            counts.update(f"{event.type} {getattr(event, 'because', '')}".strip() for event in log)
            record.problems += audit_table(table, log, record) if log else [f"{table}: lost: it has no log"]
        for code, confirmed in record.joined.items():
            stored = [event.player for event in await events_of(bus, ROOM_LOG, code) if isinstance(event, PlayerJoined)]
            if sorted(stored) != sorted(confirmed):
                record.problems.append(f"{code}: {len(confirmed)} children joined, but the log has {stored}")
            record.problems += [f"{code}: set aside: {event}" for event in await events_of(bus, DEAD_LETTER_LOG, code)]
    finally:
        await bus.close()
    return counts


async def events_of(bus: EventStore, kind: LogKind, log_id: str) -> list:
    entries = await bus.read(kind.log(log_id))
    return [event for entry in entries for event in kind.parse(entry.data).events]
