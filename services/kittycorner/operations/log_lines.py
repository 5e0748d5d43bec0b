"""Logs as lines of text: JSON Lines with one stored commit a line, or one event a line for a person."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import BaseModel, ValidationError

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import Cursor, Entry
from kittycorner.runtime.failure import Failure

TOO_NEW = "it was written by a newer Kittycorner"


class LogLine(BaseModel):
    kind: str
    log: str
    version: int
    commit: dict[str, Any]


def line_of(entry: Entry) -> str:
    """Plain ASCII, so it is safe on a terminal. An entry that isn't JSON comes as a string, for a person to look at."""
    try:
        commit = json.loads(entry.data)
    except ValueError:
        commit = entry.data.decode(errors="backslashreplace")
    return json.dumps({"kind": entry.log.kind, "log": entry.log.id, "version": entry.cursor.version, "commit": commit})


def entries_in(lines: Iterable[str]) -> Iterator[tuple[int, Entry]]:
    """Each entry with its line's number. Blank lines are passed over."""
    for number, text in enumerate(lines, start=1):
        if text.strip():
            try:
                line = LogLine.model_validate_json(text.strip().removeprefix("\ufeff"))
            except ValidationError as invalid:
                raise Failure(f"line {number}: {first_cause(invalid)}") from None
            data = json.dumps(line.commit, separators=(",", ":")).encode()
            yield number, Entry(LogId(line.kind, line.log), Cursor(line.version), data)


def first_cause(invalid: ValidationError) -> str:
    error = invalid.errors()[0]
    if error["type"] == "json_invalid":
        return "this isn't one whole JSON object, as each line of an export is. Was the file cut off or edited?"
    if error["loc"] == ("schema_version",) and isinstance(error["input"], int):
        return TOO_NEW
    return f"{'.'.join(map(str, error['loc']))}: {error['msg']}"[:200].removeprefix(": ")


def described(entry: Entry) -> Iterator[str]:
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
