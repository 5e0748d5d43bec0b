"""Scoring a game as it ends. The result is stored in `GameEnded`, so this runs once for each game."""

from collections.abc import Sequence

from kittycorner.domain.shared.purpose import Purpose
from kittycorner.domain.table.events import ColourResult, GameResult, SeatResult
from kittycorner.domain.table.state import Table


def result_of(table: Table) -> GameResult:
    """A game that nobody played has points, but no places."""
    return scored(table, ranked(table) if _is_decided(table) else [None] * len(table.seats))


def scored(table: Table, places: Sequence[int | None]) -> GameResult:
    position = table.position
    seats = (
        SeatResult(
            points=position.seat_points(seat),
            printed_points=sum(map(position.printed_points, table.colours_of(player))),
            place=places[seat],
            removed=player in table.attendance.removed,
        )
        for seat, player in enumerate(table.players)
    )
    colours = (
        ColourResult(points=position.points(each), bonus=position.bonus(each)) for each in table.colours_after(0)
    )
    return GameResult(seats=tuple(seats), colours=tuple(colours))


def ranked(table: Table) -> list[int]:
    """Each seat's place. Those who resigned or were removed come behind all the rest, whatever their points."""
    places: dict[int, int] = {}
    for gone in (False, True):
        group = [seat for seat, player in enumerate(table.players) if (player in table.attendance.gone) == gone]
        above = max(places.values(), default=0)
        within = table.position.variant.places([table.position.seat_points(seat) for seat in group])
        places |= {seat: above + place for seat, place in zip(group, within, strict=True)}
    return [places[seat] for seat in range(len(table.seats))]


def _is_decided(table: Table) -> bool:
    """Resigning concedes a game even before the first move, but a rating is at stake only once the player has moved."""
    return table.was_played or (bool(table.attendance.resigned) and table.terms.purpose is not Purpose.RATED)
