"""Ways to break a running site without killing anything. Each lasts until its block ends."""

import resource
import signal
from contextlib import contextmanager
from pathlib import Path

import psycopg

from deploy.local.errors import CannotStart


@contextmanager
def hanging(process):
    process.signal_group(signal.SIGSTOP)
    try:
        yield
    finally:
        process.signal_group(signal.SIGCONT)


@contextmanager
def disk_full_for(process, beyond=0):
    """It can write nothing past that offset in any file. A real full disk would need root."""
    usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (beyond, usual[1]))
    try:
        yield
    finally:
        if process.pid:
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def read_only(database_url):
    """As in a failover: every connection is cut, and new ones reach a server that takes no writes."""
    with psycopg.connect(database_url, autocommit=True) as owner:
        name = owner.info.dbname
        owner.execute(f'ALTER DATABASE "{name}" SET default_transaction_read_only = on')
        others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        owner.execute(f"SELECT pg_terminate_backend(pid) FROM {others}")
        try:
            yield
        finally:
            owner.execute(f'ALTER DATABASE "{name}" RESET default_transaction_read_only')


class HostClock:
    """The wall clock of the processes that are started with `environment()`."""

    def __init__(self, folder: Path):
        self._file = folder / "clock"

    def environment(self):
        library = next(Path("/usr/lib").glob("**/faketime/libfaketimeMT.so.1"), None)
        if library is None:
            raise CannotStart("Making the clock jump needs Debian's libfaketime.")
        self._file.write_text("+0")
        options = {"TIMESTAMP_FILE": self._file, "CACHE_DURATION": 1, "DONT_FAKE_MONOTONIC": 1, "DISABLE_SHM": 1}
        # With this workaround on, threads spin for the GIL, and on a busy core the services with SQL stall.
        options["FORCE_MONOTONIC_FIX"] = 0
        return {"LD_PRELOAD": str(library), "NO_FAKE_STAT": "1"} | {
            f"FAKETIME_{name}": str(value) for name, value in options.items()
        }

    @contextmanager
    def wrong_by(self, offset: str):
        self._file.write_text(offset)
        try:
            yield
        finally:
            self._file.write_text("+0")
