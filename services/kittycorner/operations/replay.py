"""Replays every log in one pass. A log that has ended leaves only its projections' rows in memory."""

import gc
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import ValidationError

from kittycorner.eventsourcing.catalogue import Catalogue, Declaration
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.dead_letters import DEAD_LETTER_LOG
from kittycorner.eventsourcing.projection import Projection, Row
from kittycorner.eventsourcing.store.interface import Entry
from kittycorner.operations.installation import Installation
from kittycorner.operations.log_lines import TOO_NEW, first_cause

Fold = Callable[[str, Any, Commit[Any]], Any]
"""Takes a log's id, its state and its next commit, and gives the next state. It may raise Objection."""


class Objection(Exception):
    """Says why a commit shouldn't have come next."""


@dataclass(frozen=True, slots=True)
class Difference:
    log: str
    version: int | None
    what: str

    def __str__(self) -> str:
        return f"{self.log}, version {self.version}: {self.what}" if self.version else f"{self.log}: {self.what}"


@dataclass(slots=True)
class Replayed:
    version: int = 0
    state: Any = None
    began_at: datetime | None = None
    changed_at: datetime | None = None
    final_rows: dict[str, list[Row]] | None = None
    """By table, in place of the state, once the log has ended."""


class FullReplay:
    def __init__(
        self, catalogue: Catalogue, tables: Container[str] = (), folds: Mapping[str, Fold] | None = None
    ) -> None:
        """`tables` names the projections whose rows are wanted. `folds` take the place of some kinds' `evolve`."""
        self.logs: dict[LogId, Replayed] = {}
        self.broken: dict[LogId, Difference] = {}
        self._catalogue = catalogue
        self._tables = tables
        self._folds = folds or {}

    async def read(self, installation: Installation, doing: str) -> None:
        with collecting_seldom():
            await installation.scan(doing, self.take)
        await self.forget_purged(installation)

    async def forget_purged(self, installation: Installation) -> None:
        """We may have seen only a part of a family that was purged meanwhile."""
        roots = self._catalogue.retentions
        purged = {log.id for log in self.logs if log.kind in roots} - await installation.root_ids()
        for log in [log for log in self.logs if log.root in purged]:
            del self.logs[log]
            self.broken.pop(log, None)

    def take(self, entry: Entry) -> None:
        log, version = entry.log, entry.cursor.version
        replayed = self.logs.get(log) or self.logs.setdefault(log, Replayed())
        expected, replayed.version = replayed.version + 1, version
        if self.broken and log in self.broken:
            return
        try:
            if version != expected:
                raise Objection(f"version {expected} should have come here")
            self._apply(entry, replayed)
        except Objection as objection:
            self.broken[log] = Difference(log.id, version, str(objection))
        except ValidationError as invalid:
            self.broken[log] = Difference(log.id, version, f"it can't be read: {first_cause(invalid)}")
        except (ValueError, LookupError) as error:
            self.broken[log] = Difference(log.id, version, f"it can't be replayed: {error}")

    def states(self, kind: str) -> dict[str, Any]:
        """Of the logs that haven't ended, as far as each could be replayed."""
        return {log.id: one.state for log, one in self.logs.items() if log.kind == kind and one.state is not None}

    def rows(self, log: LogId, table: str) -> list[Row]:
        replayed, declared = self.logs[log], self._catalogue.get(log.kind)
        if replayed.final_rows is not None:
            return replayed.final_rows.get(table, [])
        if declared is None or replayed.state is None:
            return []
        return [row for one in declared.projections if one.table.name == table for row in _rows(one, log, replayed)]

    def _apply(self, entry: Entry, replayed: Replayed) -> None:
        log, declared = entry.log, self._catalogue.get(entry.log.kind)
        if declared is None:
            if log.kind != DEAD_LETTER_LOG.name:
                raise Objection(f"no kind of log is called {log.kind}, so {TOO_NEW}")
            DEAD_LETTER_LOG.parse(entry.data)
            return
        if replayed.final_rows is not None:
            raise Objection("it comes after the log's end")
        commit, fold = declared.kind.parse(entry.data), self._folds.get(log.kind)
        state = fold(log.id, replayed.state, commit) if fold else declared.kind.apply(replayed.state, commit)
        if state is None:
            raise Objection("it has no events")
        replayed.state = declared.summarise(state)
        replayed.began_at, replayed.changed_at = replayed.began_at or commit.at, commit.at
        # Retention needs a root's state to the last.
        if declared.kind.parent and declared.kind.is_terminal(state):
            self._finish(log, declared, replayed)

    def _finish(self, log: LogId, declared: Declaration[Any, Any], replayed: Replayed) -> None:
        wanted = (one for one in declared.projections if one.table.name in self._tables)
        replayed.final_rows = {one.table.name: _rows(one, log, replayed) for one in wanted}
        replayed.state = None


def _rows(projection: Projection[Any, Any], log: LogId, replayed: Replayed) -> list[Row]:
    return list(projection.rows(log.id, replayed.state, replayed.version))


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """The garbage collector would keep looking through every state so far. This saves a tenth of `verify`'s time."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
