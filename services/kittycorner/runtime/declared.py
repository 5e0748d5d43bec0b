"""Starts the work that the catalogue gives to a service: its kinds' retention, and its projections."""

from collections.abc import Sequence
from typing import Any

from kittycorner.eventsourcing.core.retention import ForgetRows, Sweep
from kittycorner.eventsourcing.projection import Schema
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.projector import Projector
from kittycorner.runtime.retention import RetentionSweeper
from kittycorner.runtime.runtime import Runtime


async def start_declared(runtime: Runtime, schema: Schema, sweepers: Sequence[RetentionSweeper[Any, Any]] = ()) -> None:
    """`sweepers` take the place of the plain one for their kinds."""
    database, erasures = await runtime.database(schema), await ErasureStore.open(runtime)
    own_sweepers = {sweeper.logs.kind: sweeper for sweeper in sweepers}
    for declared in runtime.catalogue:
        kind, logs = declared.kind, runtime.repository(declared.kind)
        if declared.retention and declared.owner == schema.service:
            sweeper = own_sweepers.get(kind) or RetentionSweeper(runtime, kind, erasures)
            await runtime.answer(Sweep, sweeper.sweep, topic=kind.name)
        for projection in declared.projections:
            if projection.table.schema == schema and not projection.is_schedule:
                projector = Projector(projection, logs, database)
                await runtime.answer(ForgetRows, projector.forget, topic=projection.table.name)
                if projection.subscriber:
                    await runtime.subscribe(projection.subscriber, logs, projector.project, projection.wakes)
