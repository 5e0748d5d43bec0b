"""What retention does to a room when its time comes."""

from datetime import datetime

from kittycorner.domain.room.decide import rounds
from kittycorner.domain.room.events import NamesErased, RoomClosed, RoomDecision
from kittycorner.domain.room.retention import RoomRetention
from kittycorner.domain.room.state import Room


def when_idle(
    retention: RoomRetention,
    room: Room | None,
    now: datetime,
    last_at_tables: datetime | None,
    table_paused: bool = False,
) -> RoomDecision:
    """A lesson that the teacher paused, as a whole or at a table, is saved. Any other room closes."""
    if room is None or room.closed:
        return []
    step, due = retention.next_step(room, last_at_tables, table_paused)
    if due > now:
        return []
    return rounds.save(room, now) if step == "save" else [RoomClosed(because="idle")]


def when_names_are_due(retention: RoomRetention, room: Room | None, _now: datetime) -> RoomDecision:
    return [NamesErased(keeps_pupils=True)] if room and retention.names_due(room) else []
