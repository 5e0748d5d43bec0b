"""How a table's log is named and read."""

from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.shared.ids import ROUND_AND_TABLE
from kittycorner.domain.table.events import TableEvent
from kittycorner.domain.table.evolve import evolve
from kittycorner.domain.table.state import Table
from kittycorner.domain.table.upcasting import from_schema_1
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogKind

TABLE_LOG: LogKind[Table, TableEvent] = LogKind(
    name="table",
    parent=ROOM_LOG,
    id_pattern=ROUND_AND_TABLE,
    example_id="BCDFGH-1-3",
    commit=Commit[TableEvent],
    evolve=evolve,
    is_terminal=lambda table: table.finished,
    upcasters={1: from_schema_1},
)
