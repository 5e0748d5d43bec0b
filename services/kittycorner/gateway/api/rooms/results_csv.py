"""A room's results as a CSV file for Excel."""

import csv
import io
import re
from collections.abc import Mapping

from kittycorner.domain.shared.podium import Result, Results
from kittycorner.domain.table.events import EndedBecause

HEADER = (
    *("round", "table", "game", "name", "colour", "points", "place", "note"),
    *("round_percent", "overall_percent", "overall_place"),
)

_ENDED_EARLY: dict[EndedBecause, str] = {
    "cut_short": "ended early: by the teacher",
    "last_turns": "ended early: last turns",
    "bell": "ended early: bell",
    "away": "ended early: players away",
    "room_closed": "ended early: room closed",
}

# Where Excel splits on semicolons, what follows one starts a cell too.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')


def results_csv(results: Results, names: Mapping[str, str]) -> bytes:
    standings = {standing.player_id: standing for standing in results.standings}
    file = io.StringIO()
    writer = csv.DictWriter(file, HEADER)
    writer.writeheader()
    for result in (result for result in results.results if not result.computer):
        colours = " and ".join(result.colours)
        standing = standings.get(result.player_id)
        writer.writerow(
            {
                "round": result.round,
                "table": result.number,
                "game": result.variant,
                "name": as_text(names.get(result.player_id, colours.capitalize())),
                "colour": colours,
                "points": result.points,
                "place": result.place,
                "note": _note(result),
                "round_percent": _percent(result.score),
                "overall_percent": _percent(standing.score if standing else None),
                "overall_place": standing.place if standing else None,
            }
        )
    # Without the byte-order mark, Excel would read it in the computer's own code page.
    return file.getvalue().encode("utf-8-sig")


def _note(result: Result) -> str:
    if result.place is None:
        return "removed" if result.removed else "not played"
    return _ENDED_EARLY.get(result.ended_because, "")


def _percent(share: float | None) -> int | None:
    """Whole, because Excel reads a decimal point as something else in many countries."""
    return None if share is None else round(share * 100)


def as_text(name: str) -> str:
    """So that a spreadsheet doesn't run it as a formula."""
    return _FORMULA.sub(r"\1'", name)
