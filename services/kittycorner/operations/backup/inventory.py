"""What a backup or an installation holds, in brief."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from kittycorner.eventsourcing.catalogue import Catalogue
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.core.retention import Expiry, Retention
from kittycorner.eventsourcing.store.interface import START, Cursor, Entry
from kittycorner.operations.backup.file import Deleted, Erased, Personal, Stored, lines_in
from kittycorner.operations.installation import Progress
from kittycorner.operations.log_lines import TOO_NEW
from kittycorner.operations.replay import FullReplay
from kittycorner.runtime.erasures import person_id
from kittycorner.runtime.failure import Failure

ErasedAt = tuple[str, datetime]
"""The id of a family, or of a person in one, and when it was erased."""


@dataclass(frozen=True, slots=True)
class LogDigest:
    """Stands for a log's entries so far."""

    end: Cursor = START
    digest: bytes = b""

    def then(self, entry: Entry) -> "LogDigest":
        return LogDigest(entry.cursor, hashlib.sha256(self.digest + entry.data).digest())


@dataclass(frozen=True, slots=True)
class Family:
    root: LogId
    state: Any
    began_at: datetime
    retention: Retention[Any, Any]
    expiry: Expiry


class Inventory:
    def __init__(self, catalogue: Catalogue, erasures: Mapping[str, datetime]) -> None:
        self.logs: dict[LogId, LogDigest] = {}
        self.deleted: set[str] = set()
        self.personal: list[Personal] = []
        self._catalogue = catalogue
        self._child_kinds = {one.kind.name for one in catalogue if one.kind.parent}
        self._roots = FullReplay(catalogue)
        self._recorded = dict(erasures)
        self._latest_child_entry: dict[str, Entry] = {}
        self._merged_kinds = {one.kind.name for one in catalogue if one.merged_on_restore}
        self._commits: dict[LogId, set[bytes]] = {}

    def read_file(self, path: Path, others: Mapping[LogId, LogDigest], progress: Progress) -> set[LogId]:
        """Raises Failure unless the backup is whole. Gives those of `others` that aren't the beginning of its logs."""
        unmatched = set(others)
        with progress("Checking", path.stat().st_size) as advance:
            for line in lines_in(path, advance):
                if isinstance(line, Stored):
                    self.take(entry := line.entry())
                    if entry.log in unmatched and others[entry.log].digest == self.logs[entry.log].digest:
                        unmatched.remove(entry.log)
                elif isinstance(line, Erased):
                    self._recorded[line.id] = line.at
                elif isinstance(line, Deleted):
                    self.deleted.add(line.room)
                elif isinstance(line, Personal):
                    self.personal.append(line)
        # Retention can't be worked out for these, and no service could open them.
        if newer := next((one for one in self._roots.broken.values() if one.what.endswith(TOO_NEW)), None):
            raise Failure(f"{path} holds {newer}. Upgrade, then restore.")
        if unknown := {line.table for line in self.personal} - self._catalogue.personal_rows.keys():
            raise Failure(f"{path} holds rows of `{min(unknown)}`, so {TOO_NEW}. Upgrade, then restore.")
        return unmatched

    def take(self, entry: Entry) -> None:
        log = entry.log
        self.logs[log] = self.logs.get(log, LogDigest()).then(entry)
        if log.kind in self._merged_kinds:
            self._commits.setdefault(log, set()).add(_digest(entry))
        if log.kind in self._child_kinds:
            self._latest_child_entry[log.root] = entry
        else:
            self._roots.take(entry)

    def can_merge(self, log: LogId) -> bool:
        return log in self._commits and log not in self._roots.broken

    def holds_commit(self, entry: Entry) -> bool:
        """For a log that can merge, whether it has this commit at any version."""
        return _digest(entry) in self._commits[entry.log]

    def families(self) -> dict[str, Family]:
        families, retentions = {}, self._catalogue.retentions
        for log, root in self._roots.logs.items():
            if root.began_at and (retention := retentions.get(log.kind)):
                expiry = retention.expiry(root.state, self._children_active_at(log.id))
                families[log.id] = Family(log, root.state, root.began_at, retention, expiry)
        return families

    def erasures(self) -> Iterator[ErasedAt]:
        """The logs tell of them too, even if the SQL was lost or 0.1.0 did the erasing."""
        yield from self._recorded.items()
        for kind, retention in self._catalogue.retentions.items():
            states = self._roots.states(kind)
            yield from ((root, at) for root, state in states.items() if (at := retention.last_erasure(state)))
            for root, state in states.items():
                yield from ((person_id(root, person), at) for person, at in retention.erased_people(state).items())

    def _children_active_at(self, root: str) -> datetime | None:
        with suppress(ValueError, KeyError):
            entry = self._latest_child_entry[root]
            return self._catalogue[entry.log.kind].kind.parse(entry.data).at
        return None


def _digest(entry: Entry) -> bytes:
    return hashlib.blake2b(entry.data, digest_size=16).digest()
