"""Usage as CSV."""

import csv
import io
from collections.abc import Iterable

from kittycorner.domain.usage.commands import SchoolWeek
from kittycorner.gateway.api.rooms.results_csv import as_text
from kittycorner.runtime.failure import printable


def usage_csv(rows: Iterable[SchoolWeek]) -> str:
    file = io.StringIO()
    writer = csv.DictWriter(file, list(SchoolWeek.model_fields), lineterminator="\n")
    writer.writeheader()
    writer.writerows(row.model_dump() | {"school": as_text(printable(row.school or ""))} for row in rows)
    return file.getvalue()
