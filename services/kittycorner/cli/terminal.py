"""How the commands print: results on standard output, and progress on standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from time import monotonic

from rich.cells import cell_len

from kittycorner.runtime.failure import printable

SECONDS_BETWEEN_LINES = 10

Row = Mapping[str, object]


def print_rows(rows: Sequence[Row], as_json: bool, when_empty: str) -> None:
    """Columns are never cut or wrapped, so that ids can be copied and searched for."""
    if as_json or not rows:
        print(json.dumps(rows, default=datetime.isoformat) if as_json else when_empty)
        return
    lines = [[heading.upper() for heading in rows[0]], *([shown(value) for value in row.values()] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
        print("  ".join(cells).rstrip())


def print_summary(counts: Row, as_json: bool, sentence: str) -> None:
    print(json.dumps(counts) if as_json else printable(sentence))


def in_words(counts: Mapping[str, int]) -> str:
    """Such as "1 room, 2 games and 0 profiles"."""
    *first, last = (
        f"{count:,} {re.sub('(?<=ss)es$|s$', '', things) if count == 1 else things}" for things, count in counts.items()
    )
    return f"{', '.join(first)} and {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@contextmanager
def progress(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount done. A scheduled job gets a line now and then instead of a bar."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(doing, total=total)
            yield lambda amount: bar.advance(task, amount)
        return
    done, printed_at = 0, monotonic()

    def advance(amount: int) -> None:
        nonlocal done, printed_at
        done += amount
        if monotonic() - printed_at >= SECONDS_BETWEEN_LINES:
            printed_at = monotonic()
            print(f"{doing}: {done / max(done, total, 1):.0%}", file=sys.stderr)

    yield advance


def shown(value: object) -> str:
    match value:
        case None:
            return "-"
        case datetime():
            return f"{value.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
        case bool():
            return "yes" if value else "no"
        case list():
            return " ".join(map(shown, value))
    return printable(str(value))
