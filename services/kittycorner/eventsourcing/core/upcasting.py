"""Upcasting: reading what earlier releases stored as if today's had written it. Stored commits are never rewritten."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any

from kittycorner.eventsourcing.core.commit import SCHEMA_VERSION, Commit, EventT
from kittycorner.eventsourcing.core.decider import StateT

Upcaster = Callable[[StateT | None, EventT, datetime], Sequence[EventT]]
"""Turns an event of one schema into the next schema's, given the state before it."""


def upcast(
    upcasters: Mapping[int, Upcaster[StateT, EventT]], state: StateT | None, event: EventT, commit: Commit[EventT]
) -> Sequence[EventT]:
    events: Sequence[EventT] = (event,)
    for version in range(commit.schema_version, SCHEMA_VERSION):
        if upcaster := upcasters.get(version):
            events = [newer for older in events for newer in upcaster(state, older, commit.at)]
    return events


def body_hash(commit: Commit[Any]) -> str | None:
    """None for schema 1, which hashed a Python repr that can't be made again. There, the key alone marks a repeat."""
    return commit.command.body if commit.command and commit.schema_version > 1 else None
