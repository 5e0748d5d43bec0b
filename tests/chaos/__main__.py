"""`make chaos`: plays through every fault, and exits with 1 if anything was lost."""

import secrets
import shutil
import sys
import tempfile
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from deploy.local import programs
from deploy.local.errors import CannotStart
from kittycorner.tools.load.machine import run
from tests.chaos.plan import Plan
from tests.chaos.run import run_chaos
from tests.rig.deployed_nats import OLDEST_DEPLOYABLE, version_of

SHOWN_PROBLEMS = 30


def main(
    seed: Annotated[int | None, typer.Option(help="Fixes the order of the faults, and their victims.")] = None,
    tables: Annotated[int, typer.Option(min=2, max=500)] = Plan.tables,
    nats: Annotated[Path | None, typer.Option(help="A nats-server. From 2.10 on, three run as a cluster.")] = None,
    nats_outage: Annotated[float, typer.Option(min=0, max=3600, help="Seconds without NATS.")] = Plan.nats_outage,
):
    began = monotonic()

    def say(news):
        print(f"{monotonic() - began:4.0f} s  {news}", flush=True)

    try:
        nats = nats.absolute() if nats else programs.NATS.path()
        version = version_of(nats)
        nodes = 3 if version >= OLDEST_DEPLOYABLE else 1
        seed = secrets.randbelow(10_000) if seed is None else seed
        shape = "a cluster of three" if nodes > 1 else "one node, since a cluster needs 2.10"
        folder = Path(tempfile.mkdtemp(prefix="kittycorner-chaos-"))
        say(f"Seed {seed}, {tables} tables, NATS {'.'.join(map(str, version))} as {shape}. Logs are in {folder}/logs")
        plan = Plan(seed, tables, nats_outage=nats_outage, nats_program=nats, nats_nodes=nodes)
        problems = run(run_chaos(plan, folder, say))
    except CannotStart as error:
        sys.exit(str(error))
    if problems:
        print(*problems[:SHOWN_PROBLEMS], sep="\n")
        sys.exit(f"FAILED with {len(problems)} problems. The data and logs stay in {folder}")
    shutil.rmtree(folder)
    say("Passed: no move lost or doubled, every game ended, every podium right, and no turn lost to an outage")


if __name__ == "__main__":
    typer.run(main)
