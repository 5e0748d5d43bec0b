"""A played game's date and result, as the SGF properties DT and RE spell them."""

from collections.abc import Sequence

from kittycorner.domain.table.state import Table


def game_info(table: Table) -> dict[str, list[str]]:
    """The date is the day, in UTC, on which the game began. A game that is still being played has no result."""
    info = {"DT": [table.started_at.date().isoformat()]}
    return info | {"RE": [_result_at(table)]} if table.finished else info


def _result_on_points(places: Sequence[int], points: Sequence[float]) -> str:
    """Such as "W+5", or "0" if first place is shared."""
    if places.count(1) > 1:
        return "0"
    lead = points[places.index(1)] - points[places.index(2)]
    # Callisto gives a tie to the later player, and SGF lets a win go without a score.
    return f"{_winner(places)}+{lead:g}" if lead else f"{_winner(places)}+"


def _result_at(table: Table) -> str:
    places, staying = table.places, len(table.seats) - len(table.attendance.gone)
    if not places:
        return "Void"
    if staying == 1:
        return f"{_winner(places)}+{'R' if table.attendance.resigned else 'F'}"
    return _result_on_points(places, table.points)


def _winner(places: Sequence[int]) -> str:
    """SGF has only B and W. Three or four players go by number, as their names do in P1 to P4."""
    return ("BW" if len(places) == 2 else "1234")[places.index(1)]
