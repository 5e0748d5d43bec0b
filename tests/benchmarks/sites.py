"""The site that a benchmark measures, and the options that choose it."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from deploy.local.errors import CannotStart
from deploy.local.process import Process
from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.machine import allow_open_files
from tests.rig.fleet import Fleet
from tests.rig.site import Site, embedded_site

NatsProgram = Annotated[
    Path | None,
    typer.Option("--nats", resolve_path=True, help="A nats-server. Only 2.10 and later can sync every write."),
]
Embedded = Annotated[bool, typer.Option("--embedded", help="Measure `kittycorner serve` instead of a district.")]
Tables = Annotated[int, typer.Option(min=1, max=2_000)]
Seconds = Annotated[float, typer.Option(min=1, max=3_600)]

OPEN_FILES = 12_000


def site_in(folder: Path, nats: Path | None, embedded: bool, copies: Mapping[str, int] | None = None, **settings):
    """Not yet started."""
    return embedded_site(folder, **settings) if embedded else Fleet(folder, nats, copies=copies, **settings)


@contextmanager
def new_site(nats: Path | None, embedded: bool = False, copies=None, **settings) -> Iterator[Site]:
    with (
        tempfile.TemporaryDirectory(prefix="kittycorner-benchmark-") as folder,
        site_in(Path(folder), nats, embedded, copies, **settings) as site,
    ):
        print(described(site))
        yield site


def described(site: Site) -> str:
    machine = f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}"
    if not isinstance(site, Fleet):
        return f"Embedded, on SQLite synced on every write ({machine})"
    node = site.nats[0]
    syncing = "synced on every write" if node.syncs_every_write else "NOT synced on every write"
    return f"A district on NATS {'.'.join(map(str, node.version))}, {syncing} ({machine})"


def services_of(site: Site) -> list[Process]:
    return [service.process for service in site.services.values()]


def processes_of(site: Site) -> list[Process]:
    return services_of(site) + [server.process for server in (site.servers if isinstance(site, Fleet) else ())]


def run_benchmark(main: Callable[..., None]):
    sys.stdout.reconfigure(line_buffering=True)
    try:
        allow_open_files(OPEN_FILES)
        typer.run(main)
    except (CannotStart, Failure) as failure:
        sys.exit(str(failure))
