"""How a class's log is named and read."""

from kittycorner.domain.school_class.events import ClassEvent
from kittycorner.domain.school_class.evolve import evolve
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.shared.ids import CLASS_CODE
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogKind

CLASS_LOG: LogKind[SchoolClass, ClassEvent] = LogKind(
    name="class",
    id_pattern=CLASS_CODE,
    example_id="BCDFGHJK",
    commit=Commit[ClassEvent],
    evolve=evolve,
    snapshot_as=SchoolClass,
)
