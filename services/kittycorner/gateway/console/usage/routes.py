"""The console's routes for usage."""

from fastapi import APIRouter, Response

from kittycorner.domain.usage.commands import ReadUsage, SchoolWeek, Usage
from kittycorner.gateway.api.rooms.downloads import CsvFile, saved_as
from kittycorner.gateway.console.operator_call import ThisOperator
from kittycorner.gateway.console.usage.csv_file import usage_csv

router = APIRouter()

# Years of a district's rows wouldn't fit in one NATS message.
ROWS_AT_ONCE = 2_000


@router.get("/usage")
async def read_usage(call: ThisOperator) -> Usage:
    """A round is counted when it ends, in the week in which it began."""
    await call.record("read usage")
    rows: list[SchoolWeek] = []
    while page := (await call.runtime.ask(ReadUsage(offset=len(rows), limit=ROWS_AT_ONCE))).rows:
        rows += page
    return Usage(rows=rows)


@router.get("/usage.csv", response_class=CsvFile)
async def download_usage(call: ThisOperator) -> Response:
    # Without the byte-order mark, Excel would read it in the computer's own code page.
    return CsvFile(usage_csv((await read_usage(call)).rows).encode("utf-8-sig"), headers=saved_as("usage.csv"))
