"""A term's games as a CSV file for Excel."""

import csv
import io
from collections.abc import Sequence
from datetime import date, tzinfo
from typing import NamedTuple

from kittycorner.domain.profile.events import LessonGamePlayed
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.progress.pupil import format_of, games_of
from kittycorner.gateway.api.rooms.results_csv import as_text

HEADER = (
    *("date", "time", "name", "played_in", "game", "percent_placed", "squares", "squares_in_all"),
    *("pieces", "pieces_in_all", "place", "players", "note"),
)


class Term(NamedTuple):
    first: date
    last: date
    zone: tzinfo


def progress_csv(pupils: Sequence[tuple[str, Profile]], term: Term) -> bytes:
    """Each pupil comes with their name."""
    games = [(game, name, profile) for name, profile in pupils for game in games_of(profile)]
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(HEADER)
    for game, name, profile in sorted(games, key=lambda each: each[0].started_at):
        at = game.started_at.astimezone(term.zone)
        if term.first <= at.date() <= term.last:
            about = at.date(), f"{at:%H:%M}", as_text(name), format_of(profile, game), game.variant
            placed = game.share, game.squares, game.squares_in_all, game.pieces, game.pieces_in_all
            writer.writerow((*about, *placed, game.place, game.seats, _note(game)))
    # Without the byte-order mark, Excel would read it in the computer's own code page.
    return file.getvalue().encode("utf-8-sig")


def _note(game: LessonGamePlayed) -> str:
    """Blank for a game that they played themselves, to its end."""
    if not game.moved:
        return "made no move"
    return "computer stood in" if game.stood_in else "ended early" if game.had_moves_left else ""
