"""Each kind of log is declared once, in the catalogue. Retention and the operators' commands work from that alone."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic

from kittycorner.eventsourcing.core.commit import EventT
from kittycorner.eventsourcing.core.decider import StateT
from kittycorner.eventsourcing.core.kind import LogId, LogKind
from kittycorner.eventsourcing.core.retention import Retention
from kittycorner.eventsourcing.projection import Projection, SqlTable


@dataclass(frozen=True)
class Declaration(Generic[StateT, EventT]):
    kind: LogKind[StateT, EventT]
    owner: str
    """The one service that appends to it."""
    counted_as: str | None
    """A plural, for operators. None leaves the kind out of their summaries."""
    retention: Retention[StateT, EventT] | None = None
    personal_rows: tuple[SqlTable, ...] = ()
    projections: tuple[Projection[StateT, EventT], ...] = ()
    summarise: Callable[[StateT], StateT] = lambda state: state
    """Drops what retention and projections don't need, so that a whole installation's states fit in memory."""
    merged_on_restore: bool = False
    """Its commits are facts that hold in any order. A restore keeps the stored ones, and adds those that it lacks."""

    def __post_init__(self) -> None:
        is_root = self.kind.parent is None
        if is_root != (self.retention is not None) or (self.personal_rows and not is_root):
            raise ValueError(
                f"{self.kind.name}: a kind needs a parent or a retention, and only a root has personal rows"
            )


class Catalogue:
    def __init__(self, declarations: Iterable[Declaration[Any, Any]]) -> None:
        self._declared: dict[str, Declaration[Any, Any]] = {}
        for declared in declarations:
            self._check(declared.kind)
            self._declared[declared.kind.name] = declared

    def __iter__(self) -> Iterator[Declaration[Any, Any]]:
        """Parents come before their children."""
        return iter(self._declared.values())

    def get(self, kind: str) -> Declaration[Any, Any] | None:
        return self._declared.get(kind)

    def __getitem__(self, kind: str) -> Declaration[Any, Any]:
        return self._declared[kind]

    def find(self, log_id: str) -> LogId | None:
        return next((one.kind.log(log_id) for one in self if one.kind.is_id(log_id)), None)

    def root_of(self, log: LogId) -> LogId:
        return self[log.kind].kind.lineage[0].log(log.root)

    @property
    def retentions(self) -> dict[str, Retention[Any, Any]]:
        """By the name of each kind that has no parent."""
        return {one.kind.name: one.retention for one in self if one.retention}

    @property
    def personal_rows(self) -> dict[str, SqlTable]:
        return {table.name: table for one in self for table in one.personal_rows}

    @property
    def projected(self) -> dict[str, SqlTable]:
        """Several kinds may project into one table."""
        return {projection.table.name: projection.table for one in self for projection in one.projections}

    def _check(self, kind: LogKind[Any, Any]) -> None:
        if kind.parent and kind.parent.name not in self._declared:
            raise ValueError(f"{kind.name} is declared before its parent")
        if not kind.is_id(kind.example_id):
            raise ValueError(f"{kind.name}'s example isn't one of its ids")
        for other in (one.kind for one in self):
            if other.name == kind.name or other.is_id(kind.example_id) or kind.is_id(other.example_id):
                raise ValueError(f"{kind.name} and {other.name} can't be told apart")
