"""The commands that only look."""

import itertools
import json
import sys
from typing import Annotated

import typer

from kittycorner.cli.operators.options import AsJson, Code, Data, Limit, Since, Until, decodable, run_on, span_of
from kittycorner.cli.terminal import print_rows
from kittycorner.runtime.failure import printable


def rooms(
    school: Annotated[str | None, typer.Option(callback=decodable, help="Only this school's.")] = None,
    since: Since = None,
    until: Until = None,
    limit: Limit = 50,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """List the classes' rooms, by school."""
    from kittycorner.domain.room.commands import ListRooms
    from kittycorner.operations.listing import list_rooms

    start, end = span_of(since, until)
    wanted = ListRooms(school=school, opened_since=start, opened_before=end, limit=limit)
    print_rows(run_on(data, lambda installation: list_rooms(installation, wanted)), as_json, "No rooms.")


def tables(code: Code, data: Data = None, as_json: AsJson = False) -> None:
    """List a room's tables, in every round."""
    from kittycorner.operations.listing import list_tables

    print_rows(run_on(data, lambda installation: list_tables(installation, code)), as_json, "No tables yet.")


def follow(
    only: Annotated[str | None, typer.Argument(metavar="[CODE_OR_TABLE_ID]", help="By default, everything.")] = None,
    count: Annotated[int | None, typer.Option(min=1, help="Stop after this many log entries.")] = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Print events as they are stored, until Ctrl-C."""
    from kittycorner.operations.installation import Installation
    from kittycorner.operations.log_lines import described, line_of
    from kittycorner.operations.reading import watch

    async def print_entries(installation: Installation) -> None:
        log = installation.log_named(only) if only else None
        heard = await watch(installation, log)
        print(f"Following {log.id if log else 'every room'}. Press Ctrl-C to stop.", file=sys.stderr)
        for _ in range(count) if count else itertools.count():
            entry = await heard.get()
            print(*([line_of(entry)] if as_json else map(printable, described(entry))), sep="\n", flush=True)

    run_on(data, print_entries)


def export(log: Annotated[str, typer.Argument(metavar="TABLE_ID_OR_CODE")], data: Data = None) -> None:
    """Print a log as JSON Lines. `replay` reads a table's. It takes a profile's id too."""
    from kittycorner.operations.log_lines import line_of
    from kittycorner.operations.reading import entries_of

    for entry in run_on(data, lambda site: entries_of(site, site.log_named(log), "exported a log")):
        print(line_of(entry))


def usage(data: Data = None, as_json: AsJson = False) -> None:
    """Print usage as CSV. It has each school's lessons, attendances and games in each week."""
    from kittycorner.gateway.console.usage.csv_file import usage_csv
    from kittycorner.operations import usage as totals

    rows = run_on(data, totals.usage)
    print(json.dumps([row.model_dump(mode="json") for row in rows]) if as_json else usage_csv(rows).rstrip("\n"))


def audit(
    about: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="Only this room, table, child or profile.")
    ] = None,
    since: Since = None,
    until: Until = None,
    limit: Limit = 50,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """List who read, exported, changed or erased what. It covers the console and these commands."""
    from kittycorner.operations.audit import audit_trail

    start, end = span_of(since, until)
    entries = run_on(data, lambda installation: audit_trail(installation, about, start, end, limit))
    print_rows([dict(entry) | {"about": list(entry.about)} for entry in entries], as_json, "Nothing is recorded.")
