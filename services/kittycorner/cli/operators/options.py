"""The options that the operators' commands share, and the installation that they name."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from kittycorner.cli.terminal import progress
from kittycorner.runtime.failure import Failure, printable

if TYPE_CHECKING:
    from kittycorner.operations.installation import Installation
    from kittycorner.runtime.settings import Settings

T = TypeVar("T")

Data = Annotated[Path | None, typer.Option(help="Where `serve` keeps games.  [default: kittycorner-data]")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Code = Annotated[str, typer.Argument(metavar="CODE", help="A room's code.")]
AnyCode = Annotated[str | None, typer.Argument(metavar="[CODE]", help="A room, or a profile. By default, all.")]
Limit = Annotated[int, typer.Option(min=1, max=1_000_000, help="How many of the newest.")]
Since = Annotated[
    datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The first day, in UTC.")
]
Until = Annotated[
    datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The last day, in UTC.")
]


def decodable(argument: str | None) -> str | None:
    """Bytes that aren't in the terminal's encoding would break an SQL query."""
    return argument and argument.encode(errors="replace").decode()


def span_of(since: datetime | None, until: datetime | None) -> tuple[datetime | None, datetime | None]:
    """From the first day's start to the last day's end."""
    if since and until and until < since:
        raise typer.BadParameter("--until is before --since.")
    ends = until.replace(tzinfo=UTC) + timedelta(days=1) if until and until.date() < date.max else None
    return since and since.replace(tzinfo=UTC), ends


def settings_for(data: Path | None) -> "Settings":
    """`--data` must never be passed over for a district that the environment happens to name."""
    from kittycorner.runtime.data_folder import LOGS_FILE
    from kittycorner.runtime.settings import read_settings, unknown_settings

    settings = read_settings(data=data)
    if data and settings.nats_url and (settings.database_url or (data / LOGS_FILE).is_file()):
        raise Failure(
            f"--data names {data}, but KITTYCORNER_NATS_URL names a district. "
            "Leave out --data, or unset KITTYCORNER_NATS_URL and KITTYCORNER_DATABASE_URL."
        )
    for misspelling in unknown_settings():
        print(f"kittycorner: {printable(misspelling)}", file=sys.stderr)
    return settings


def run_on(data: Path | None, work: Callable[["Installation"], Awaitable[T]]) -> T:
    from kittycorner.operations.installation import open_installation

    async def opened() -> T:
        async with open_installation(settings_for(data), progress) as installation:
            return await work(installation)

    return asyncio.run(opened())
