"""Writing a backup. Games may go on meanwhile."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import Entry
from kittycorner.operations.audit import record
from kittycorner.operations.backup.file import Deleted, Erased, Line, Personal, Start, Stored, start_of, writing
from kittycorner.operations.backup.key import key_in_use
from kittycorner.operations.installation import Installation
from kittycorner.operations.rebuild import stored_rows
from kittycorner.runtime.failure import Failure


@dataclass(frozen=True)
class BackedUp:
    logs: dict[str, int]
    personal_rows: dict[str, int]
    holds_key: bool


async def back_up(installation: Installation, path: Path, with_names: bool) -> BackedUp:
    settings, erasures, personal = installation.settings, await installation.erasures(), {}
    key, fingerprint = key_in_use(settings)
    # A district's operator keeps its key, with the servers' passwords.
    if not with_names or (settings.nats_url and settings.secret_key):
        key = None
    try:
        _check_replaceable(path)
        with writing(path) as write:
            await record(installation, "backed up with names" if with_names else "backed up without names")
            now = installation.runtime.now()
            write(Start(made_at=now, with_names=with_names, key_fingerprint=fingerprint, secret_key=key))
            for erased, at in (await erasures.read()).items():
                write(Erased(id=erased, at=at))
            logs = await _write_logs(installation, write)
            # A personal row is stored before the event that refers to it, so reading the rows last misses none.
            for name, table in installation.catalogue.personal_rows.items() if with_names else ():
                rows = await stored_rows(installation, table)
                personal[name] = len(rows)
                for row in rows:
                    write(Personal(table=name, row=dict(row)))
    except OSError as error:
        raise Failure(f"Can't write {path}: {error.strerror}.") from None
    return BackedUp(installation.count(logs), personal, holds_key=key is not None)


def _check_replaceable(path: Path) -> None:
    """A nightly job may replace its last backup, but a slip of the hand mustn't replace anything else."""
    try:
        if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or start_of(path))):
            raise Failure
    except Failure:
        raise Failure(f"{path} exists, and isn't a backup. Choose another name.") from None


async def _write_logs(installation: Installation, write: Callable[[Line], None]) -> list[LogId]:
    catalogue, written = installation.catalogue, set()

    def take(entry: Entry) -> None:
        written.add(entry.log)
        write(Stored.of(entry))

    await installation.scan("Backing up", take)
    deleted = {log.root for log in written if catalogue.get(log.kind)} - await installation.root_ids()
    for root in sorted(deleted):
        write(Deleted(room=root))
    return [log for log in written if log.root not in deleted]
