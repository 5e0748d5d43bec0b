"""Replays every log, and holds each projection's stored rows to it. Games may go on meanwhile."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from kittycorner.eventsourcing.catalogue import Catalogue
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.projection import Projection, Row, SqlTable
from kittycorner.operations.installation import Installation
from kittycorner.operations.rebuild import stored_rows
from kittycorner.operations.replay import Difference, FullReplay
from kittycorner.operations.verify.shards import judge_logs

# A projection follows its log, so it may not have heard yet of a commit that has just been stored.
LONGEST_LAG = timedelta(minutes=1)

RowsByLog = dict[str, list[Row]]


@dataclass(frozen=True)
class Verified:
    counts: dict[str, int]
    differences: list[Difference]


async def verify(installation: Installation) -> Verified:
    catalogue = installation.catalogue
    compared = [(one.kind.name, each) for one in catalogue for each in one.projections if not each.is_schedule]
    tables = {projection.table.name: projection.table for _, projection in compared}
    lagging_since = installation.runtime.now() - LONGEST_LAG
    before = {name: await _rows_by_log(installation, table) for name, table in tables.items()}
    replay, checks = await judge_logs(installation, set(tables))
    after = {name: await _rows_by_log(installation, table) for name, table in tables.items()}

    found = [*replay.broken.values(), *_without_a_root(catalogue, replay), *checks.differences(replay)]
    settled = checks.scored_tables(replay)
    for kind, projection in compared:
        name = projection.table.name
        found += _wrong_rows(replay, kind, projection, before[name], after[name], lagging_since, settled)
    known = {log.id for log in replay.logs}
    for name in tables:
        for log_id in sorted((before[name].keys() & after[name].keys()) - known):
            found.append(Difference(log_id, None, f"the view `{name}` has rows for it, but it has no log"))
    return Verified(installation.count(replay.logs), found)


async def _rows_by_log(installation: Installation, table: SqlTable) -> RowsByLog:
    rows: RowsByLog = {}
    for row in await stored_rows(installation, table):
        rows.setdefault(table.log_of(row), []).append(row)
    return rows


def _without_a_root(catalogue: Catalogue, replay: FullReplay) -> Iterator[Difference]:
    for log in replay.logs:
        if catalogue.get(log.kind) and (root := catalogue.root_of(log)) not in replay.logs:
            yield Difference(log.id, None, f"its {root.kind} has no log")


def _wrong_rows(
    replay: FullReplay,
    kind: str,
    projection: Projection[Any, Any],
    before: RowsByLog,
    after: RowsByLog,
    lagging_since: datetime,
    settled: Set[LogId],
) -> Iterator[Difference]:
    """Rows count as wrong only if they were so both before and after the logs were read."""
    table = projection.table
    for log, replayed in replay.logs.items():
        if log.kind != kind or log in replay.broken:
            continue
        wanted, stored = replay.rows(log, table.name), after.get(log.id, [])
        wrong = [_first_wrong(projection, rows, wanted) for rows in (before.get(log.id, []), stored)]
        is_recent = replayed.changed_at is not None and replayed.changed_at >= lagging_since
        # A log that has ended calls for its rows once, so they can be late but never out of date.
        may_lag = is_recent and log not in settled and not (stored and replayed.final_rows is not None)
        if all(wrong) and not may_lag:
            yield Difference(log.id, None, f"the view `{table.name}` has {wrong[1]}")


def _first_wrong(projection: Projection[Any, Any], stored: Sequence[Row], wanted: Sequence[Row]) -> str | None:
    if len(stored) != len(wanted):
        return f"{len(stored)} of its rows, but the log gives {len(wanted)}"
    key = [column.name for column in projection.table.table.primary_key]
    by_key = {tuple(row[name] for name in key): row for row in wanted}
    for row in stored:
        due = by_key.get(tuple(row[name] for name in key), {})
        for column, value in projection.comparable(row).items():
            if value != due.get(column):
                return f"{column} {value}, but the log gives {due.get(column)}"
    return None
