"""One chaos run: start a district, play through every fault, and audit what was stored."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from time import monotonic

from deploy.local.errors import CannotStart
from deploy.local.services import SERVICE_NAMES
from kittycorner.tools.load.client import client_of
from kittycorner.tools.load.games import SEATS
from tests.chaos.faults import Fault, faults_of, mend
from tests.chaos.lesson import Lesson
from tests.chaos.network import Network
from tests.chaos.plan import Plan
from tests.chaos.record import Record
from tests.chaos.stored import audit_logs
from tests.rig.breaking import HostClock
from tests.rig.fleet import Fleet

TABLES_IN_A_ROOM = 5
PATIENCE_SECONDS = 60
ENDING_SECONDS = 300

Say = Callable[[str], object]


class Stalled(Exception):
    pass


async def run_chaos(plan: Plan, folder: Path, say: Say) -> list[str]:
    """Returns what went wrong."""
    record = Record()
    copies = dict.fromkeys(SERVICE_NAMES, 2)
    fleet, clock = Fleet(folder, plan.nats_program, plan.nats_nodes, copies), HostClock(folder)
    fleet.env |= clock.environment() if plan.thorough else {}
    with fleet:
        try:
            await _play_through_faults(plan, fleet, clock, record, say)
        except* Exception as failures:
            record.problems += _causes(failures)
        await asyncio.to_thread(mend, fleet)
        counts = await audit_logs(fleet.settings, record)
    say(
        f"{len(record.tables)} games, {counts['piece_placed']} moves, {record.races} races between two tabs, "
        f"{record.by_socket['answered']} moves answered on a socket and {record.by_socket['sent again']} sent again, "
        f"{record.retries} retries, {counts['clock_set outage']} clocks given time back, "
        f"{counts['turn_missed timed_out']} turns timed out ({len(record.dawdled)} on purpose)"
    )
    if not counts["clock_set outage"]:
        record.problems.append("No clock was given time back, although an outage outlasted a turn")
    if not record.by_socket["answered"]:
        record.problems.append("No move was answered on a socket")
    return record.problems


async def _play_through_faults(plan: Plan, fleet: Fleet, clock: HostClock, record: Record, say: Say):
    rng = Random(plan.seed)
    bell = asyncio.Event()
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
        gateways = [await stack.enter_async_context(client_of(copy.url)) for copy in fleet.copies["gateway"]]
        network = Network(gateways, record, Random(rng.random()))
        faults = faults_of(plan, fleet, network, clock, rng)
        lessons = _lessons(plan, network, rng, bell)
        teaching = [group.create_task(lesson.teach()) for lesson in lessons]
        async with _within(PATIENCE_SECONDS, "The first rounds didn't start"):
            await asyncio.gather(*(lesson.started.wait() for lesson in lessons))
        for fault in faults:
            say(f"{len(record.confirmed):6} moves confirmed. Next: {fault.name}")
            await _live_through(fault, fleet, network, moves=plan.tables)
        bell.set()
        say(f"{len(record.confirmed):6} moves confirmed. Playing every game out")
        async with _within(ENDING_SECONDS, "Not every round reached its podiums"):
            await asyncio.wait(teaching)


def _lessons(plan: Plan, network: Network, rng: Random, bell: asyncio.Event) -> list[Lesson]:
    sizes = [SEATS * min(TABLES_IN_A_ROOM, plan.tables - first) for first in range(0, plan.tables, TABLES_IN_A_ROOM)]
    if plan.thorough:
        sizes.append(1)  # A lone child plays the computer.
    # Each room has a pace of its own, so that rounds end and start during different faults.
    paces = [plan.turn_seconds * rng.uniform(0.02, 0.15) for _ in sizes]
    return [
        Lesson(network, Random(rng.random()), size, plan.turn_seconds, pace, bell, has_dawdler=index % 2 == 0)
        for index, (size, pace) in enumerate(zip(sizes, paces, strict=True))
    ]


async def _live_through(fault: Fault, fleet: Fleet, network: Network, moves: int):
    await asyncio.to_thread(fault.strike)
    mend_at = monotonic() + fault.seconds
    try:
        if fault.play_goes_on:
            await _see_play(network, moves, f"Play stopped at “{fault.name}”")
        await asyncio.sleep(mend_at - monotonic())
    finally:
        await asyncio.to_thread(fault.undo)
    await asyncio.to_thread(mend, fleet)
    await _see_play(network, moves, f"Play didn't resume after “{fault.name}”")
    for service in fleet.services.values():
        service.process.check_running()


async def _see_play(network: Network, moves: int, otherwise: str):
    """A new class can gather, and the old ones make that many more moves."""
    enough = len(network.record.confirmed) + moves
    async with _within(PATIENCE_SECONDS, otherwise):
        room = await network.insist("POST", "rooms")
        joined = await network.insist("POST", f"rooms/{room['code']}/players", body={"name": "Visitor"})
        network.record.joined[room["code"]].add(joined["player_id"])
        while len(network.record.confirmed) < enough:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


@asynccontextmanager
async def _within(seconds: float, otherwise: str):
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise Stalled(f"{otherwise}: waited {seconds} seconds") from None


def _causes(error: BaseException) -> list[str]:
    if isinstance(error, BaseExceptionGroup):
        return [cause for inner in error.exceptions for cause in _causes(inner)]
    words = str(error) if isinstance(error, Stalled | CannotStart) else f"{type(error).__name__}: {error}"
    return [" ".join([words, *getattr(error, "__notes__", ())])]
