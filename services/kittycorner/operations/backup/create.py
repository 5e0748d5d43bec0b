"""`kittycorner backup`."""

import sys
from collections.abc import Callable, Container, Iterable
from contextlib import aclosing
from pathlib import Path

from sqlmodel import Session, select

from kittycorner.domain.profile.state import Profile
from kittycorner.domain.table.evolve import TABLE_LOG
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import Entry, EventStore
from kittycorner.lobby.store import Name, Pair
from kittycorner.operations.backup.file import Deleted, Erased, Line, Personal, Start, Stored, start_of, writing
from kittycorner.operations.backup.key import key_in_use
from kittycorner.operations.installation import database_of, installation, rooms_and_profiles
from kittycorner.operations.replay import Survey
from kittycorner.operations.terminal import count_logs, in_words, print_summary, progress
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.settings import Settings


async def back_up(settings: Settings, path: Path, with_names: bool, as_json: bool) -> None:
    async with installation(settings) as runtime:
        database = await database_of(runtime, "lobby")
        erasures = await ErasureStore.open(runtime, patient=False)
        key, fingerprint = key_in_use(settings)
        # A district's operator keeps its key, with the servers' passwords.
        if not with_names or (settings.nats_url and settings.secret_key):
            key = None
        try:
            _check_replaceable(path)
            with writing(path) as write:
                write(Start(made_at=runtime.now(), with_names=with_names, key_fingerprint=fingerprint, secret_key=key))
                for erased, at in (await erasures.read()).items():
                    write(Erased(id=erased, at=at))
                counts = await _write_logs(runtime.store, write)
                # A name is stored before the event that refers to it, so reading the names last misses none.
                personal = await database.run(_personal_rows) if with_names else []
                for line in personal:
                    write(line)
        except OSError as error:
            raise Failure(f"Can't write {path}: {error.strerror}.") from None
    counts["names"] = sum(line.table == "names" for line in personal)
    print_summary(counts, as_json, f"Backed up {in_words(counts)} to {path}.")
    secrets = f"children's names and teachers' notes{', and the key that signs every token' if key else ''}"
    holds = f"The file is a secret: it holds {secrets}." if with_names else "It holds no names or notes."
    keep = "" if key else " Keep the secret key too: a restore needs it."
    print(holds + keep, file=sys.stderr if as_json else sys.stdout)


def _check_replaceable(path: Path) -> None:
    """A nightly job may replace its last backup, but a slip of the hand mustn't replace anything else."""
    try:
        if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or start_of(path))):
            raise Failure
    except Failure:
        raise Failure(f"{path} exists, and isn't a backup. Choose another name.") from None


async def _write_logs(store: EventStore, write: Callable[[Line], None]) -> dict[str, int]:
    versions: dict[LogId, int] = {}
    profiles = Survey(TABLE_LOG.apply)

    def take(entry: Entry) -> None:
        versions[entry.log] = entry.cursor.version
        write(Stored.of(entry))
        if entry.log.kind == "profile":
            profiles.take(entry)

    with progress("Backing up", await store.count()) as advance:
        async with aclosing(store.scan()) as pages:
            async for page in pages:
                for entry in page:
                    take(entry)
                advance(len(page))
    for log in _games_missed(profiles.profiles.values(), versions):
        for entry in (await store.read(log))[versions.get(log, 0) :]:
            take(entry)
    deleted = {log.root for log in versions if log.kind != "aside"} - await rooms_and_profiles(store)
    for room in sorted(deleted):
        write(Deleted(room=room))
    return count_logs(log for log in versions if log.root not in deleted)


def _games_missed(profiles: Iterable[Profile], written: Container[LogId]) -> list[LogId]:
    """A game can begin after its room's stream was read, and before its profile's. Left out, it would count as lost."""
    tables = (LogId("table", table) for profile in profiles for table in profile.undecided)
    # The room comes first, so that it never tells of an ending which its table lacks.
    return [log for table in tables if table not in written for log in (LogId("room", table.root), table)]


def _personal_rows(session: Session) -> list[Personal]:
    names = [Personal(table="names", row=row.model_dump()) for row in session.exec(select(Name))]
    return names + [Personal(table="pairs", row=row.model_dump()) for row in session.exec(select(Pair))]
