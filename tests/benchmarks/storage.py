"""Whether old rooms slow a site down: `python -m tests.benchmarks.storage FOLDER`.

FOLDER keeps a site of each size between runs, so the slow part can be done beforehand with `--fill-only`.
"""

from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer

from tests.benchmarks.finished_rooms import fill
from tests.benchmarks.measuring import measure_play, prepared_games
from tests.benchmarks.sites import (
    Embedded,
    NatsProgram,
    Seconds,
    Tables,
    described,
    processes_of,
    run_benchmark,
    site_in,
)
from tests.benchmarks.usage import usage_of
from tests.rig.site import Site

PAUSE_SECONDS = 2
SIZES = (1_000, 10_000)


def main(
    folder: Annotated[Path, typer.Argument(resolve_path=True, file_okay=False)],
    nats: NatsProgram = None,
    embedded: Embedded = False,
    rooms: Annotated[tuple[int, int], typer.Option(help="The two sizes to compare.")] = SIZES,
    tables: Tables = 200,
    seconds: Seconds = 15,
    fill_only: Annotated[bool, typer.Option("--fill-only", help="Also brings the followers up to date.")] = False,
):
    prepared_games()
    homes = {size: folder / f"{'embedded' if embedded else 'district'}-{size}" for size in rooms}
    for size, home in homes.items():
        if fill_only or not (home / "filled").exists():
            fill(site_in(home, nats, embedded), size, home / "filled")
    if not fill_only:
        for size, home in homes.items():
            measure(site_in(home, nats, embedded), size, tables, seconds)


def measure(site: Site, size: int, tables: int, seconds: float):
    began = perf_counter()
    with site:
        ready, at_start = perf_counter() - began, usage_of(processes_of(site))
        spent = ", ".join(f"{name} {usage.seconds:.1f}" for name, usage in at_start.items())
        print(f"{described(site)}\n{size} finished rooms: ready after {ready:.1f} s. Processor seconds: {spent}")
        began = perf_counter()
        measured = measure_play(site, tables, PAUSE_SECONDS, seconds)
        print(f"  {measured}")
        print(f"  Seating {tables} tables and closing: {perf_counter() - began - measured.stats.elapsed:.1f} s")


if __name__ == "__main__":
    run_benchmark(main)
