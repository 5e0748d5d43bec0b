"""`kittycorner export` and `kittycorner follow`."""

import asyncio
import json
import sys
from collections.abc import Iterator
from itertools import count as for_ever

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import Entry, EventStore
from kittycorner.operations.installation import installation, log_named, room_named
from kittycorner.operations.log_lines import line_of
from kittycorner.runtime.failure import Failure, printable
from kittycorner.runtime.settings import Settings


async def export_log(settings: Settings, typed: str) -> None:
    log = log_named(typed)
    async with installation(settings) as runtime:
        entries = await _entries_of(runtime.store, log)
    for entry in entries:
        print(line_of(entry))


async def follow_events(settings: Settings, typed: str | None, count: int | None, as_json: bool) -> None:
    only = log_named(typed) if typed else None
    heard: asyncio.Queue[Entry] = asyncio.Queue()

    def hear(entry: Entry) -> None:
        if only is None or only.kind == "room" or entry.log == only:
            heard.put_nowait(entry)

    async with installation(settings) as runtime:
        if only and only.kind == "profile":
            await _entries_of(runtime.store, only)
        elif only:
            await room_named(runtime, only.root)
        await runtime.store.watch(only.root if only else None, hear)
        print(f"Following {only.id if only else 'every room'}. Press Ctrl-C to stop.", file=sys.stderr)
        for _ in range(count) if count else for_ever():
            entry = await heard.get()
            print(*([line_of(entry)] if as_json else map(printable, _described(entry))), sep="\n", flush=True)


async def _entries_of(store: EventStore, log: LogId) -> list[Entry]:
    if entries := await store.read(log):
        return entries
    raise Failure(f"No {log.kind} {log.id} is stored.")


def _described(entry: Entry) -> Iterator[str]:
    """From the JSON itself, so that it also shows events which this version doesn't know."""
    where = f"{entry.log.id} v{entry.cursor.version}"
    try:
        commit = json.loads(entry.data)
        for event in commit["events"]:
            facts = (f"{name}={_compact(value)}" for name, value in event.items() if name != "type")
            yield " ".join([f"{commit['at'][:19]}Z", where, event["type"], *facts])
    except (ValueError, LookupError, TypeError, AttributeError):
        yield f"{where} can't be read"


def _compact(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"), ensure_ascii=False)
