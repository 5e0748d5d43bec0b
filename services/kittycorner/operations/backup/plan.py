"""Reads a whole backup before anything is written, and works out what of it may land."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import chain, islice
from pathlib import Path

from kittycorner.eventsourcing.store.interface import Cursor, Entry
from kittycorner.operations.backup.file import Erased, Start, lines_in, start_of
from kittycorner.operations.backup.inventory import ErasedAt, Family, Inventory, LogDigest
from kittycorner.operations.installation import Installation
from kittycorner.runtime.failure import Failure


class Plan:
    def __init__(self, installation: Installation, path: Path, present: Inventory) -> None:
        self._catalogue, self._now, self._present = installation.catalogue, installation.runtime.now(), present
        backup = self.backup = Inventory(self._catalogue, {})
        unmatched = backup.read_file(path, present.logs, installation.progress)
        families = self._families = backup.families()

        known = _latest(backup.erasures())
        self.erasures = _latest(chain(known.items(), present.erasures(), _erasures_in_later_backups(path)))
        since = {root: at for root, at in self.erasures.items() if root not in known or at > known[root]}
        # An earlier family may have had the same id.
        erased = [families[root] for root in families.keys() & since if since[root] >= families[root].began_at]
        self.erased = {family.root for family in erased if not self._catalogue[family.root.kind].personal_rows}
        """Erased whole since the backup."""
        self.rows_erased = {family.root for family in erased} - self.erased
        """These come back without their personal rows."""
        self.erased_people = _by_family(self.erasures)
        """By root id, the people who were erased by themselves, and when. No row about them comes back."""
        self.added = [
            *(entry for log in self.rows_erased for entry in self._note_erasure(families[log.id], since[log.id])),
            *(entry for root in families.keys() & self.erased_people for entry in self._note_people(families[root])),
        ]
        """Entries to follow the backup's own, so that those families' screens say so."""
        self.expired = {
            one.root for one in families.values() if one.expiry.logs <= self._now or one.root.id in backup.deleted
        }

        erased_ids = self._with_their_belongings({log.id for log in self.erased})
        left_out = erased_ids | self._with_their_belongings({log.id for log in self.expired}) | backup.deleted
        self.logs = {log for log in backup.logs if log.root not in left_out}
        self.conflicts = {
            log: "differs from the backup's" if log in backup.logs else "isn't in the backup"
            for log in sorted(unmatched, key=lambda log: log.id)
            if log.root not in erased_ids
            and not present.can_merge(log)
            and present.logs[log].digest != backup.logs.get(log, LogDigest()).digest
        }
        """The stored logs that aren't the beginning of one in the backup."""
        self.purged = (left_out & {log.root for log in present.logs}) | {log.root for log in self.conflicts}

    def is_missing(self, entry: Entry, end: Cursor) -> bool:
        """Whether one of the backup's entries is to be appended to a stored log that ends there."""
        if entry.log not in self.logs:
            return False
        if self._present.can_merge(entry.log):
            return not self._present.holds_commit(entry)
        return entry.cursor.version > end.version

    def keeping_rows(self) -> set[str]:
        """The backup's families whose personal rows come back with them."""
        return {
            root for root, family in self._families.items() if family.root in self.logs and self._keeps_rows(family)
        }

    def keeping_rows_here(self) -> set[str]:
        """The stored families that the backup's personal rows belong to."""
        began = {root: family.began_at for root, family in self._families.items()}
        stored = self._present.families().items()
        return {root for root, family in stored if began.get(root) == family.began_at and self._keeps_rows(family)}

    def _keeps_rows(self, family: Family) -> bool:
        return family.expiry.personal_rows > self._now and family.root not in self.rows_erased

    def _with_their_belongings(self, roots: set[str]) -> set[str]:
        return roots | {root for root, one in self._families.items() if one.retention.belongs_to(one.state) in roots}

    def _note_erasure(self, family: Family, at: datetime) -> Iterator[Entry]:
        return self._add(family, family.retention.note_erasure(family.state), at)

    def _note_people(self, family: Family) -> Iterator[Entry]:
        erased = self.erased_people[family.root.id]
        if unnoted := tuple(sorted(erased.keys() - family.retention.erased_people(family.state))):
            yield from self._add(family, family.retention.note_erased_people(unnoted), max(erased.values()))

    def _add(self, family: Family, events: Sequence[object], at: datetime) -> Iterator[Entry]:
        if events:
            commit = self._catalogue[family.root.kind].kind.commit(at=at, events=tuple(events))
            version = self.backup.logs[family.root].end.version + 1
            self.backup.take(entry := Entry(family.root, Cursor(version), commit.model_dump_json().encode()))
            yield entry


def _latest(erasures: Iterable[ErasedAt]) -> dict[str, datetime]:
    return dict(sorted(erasures, key=lambda erasure: erasure[1]))


def _by_family(erasures: Mapping[str, datetime]) -> dict[str, dict[str, datetime]]:
    people: dict[str, dict[str, datetime]] = {}
    for erased, at in erasures.items():
        root, _, person = erased.partition("-")
        if person:
            people.setdefault(root, {})[person] = at
    return people


def _erasures_in_later_backups(path: Path) -> Iterator[ErasedAt]:
    """Those in its folder. Only their first lines are read, so one that is damaged further on still counts."""
    start = start_of(path)
    for other in filter(Path.is_file, path.parent.iterdir()):
        with suppress(Failure):
            if _is_later(start_of(other), start):
                for line in islice(lines_in(other), 1, None):
                    if not isinstance(line, Erased):
                        break
                    yield line.id, line.at


def _is_later(other: Start, start: Start) -> bool:
    """Another installation, with its own key, may have used the same room codes."""
    return other.made_at > start.made_at and start.key_fingerprint in (None, other.key_fingerprint)
