"""A championship's standings, or a club's ladder, as a CSV file for Excel."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from kittycorner.domain.room.formats.championship import Game, TieBreak, records_of, standings_of
from kittycorner.domain.room.formats.club import Club
from kittycorner.domain.room.formats.view import ClubViews
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.points import plain
from kittycorner.gateway.api.rooms.results_csv import as_text

_TIE_BREAKS: dict[TieBreak | None, str] = {
    "opponents": "opponents' points",
    "meeting": "their own game",
    "squares": "squares",
    "shared": "shared place",
    None: "",
}


def championship_csv(room: Room, names: Mapping[str, str]) -> bytes:
    records, shown = records_of(room), _shown_names(room, names)
    rounds = [played.number for played in room.rounds if played.ended]

    def cells(game: Game | None) -> tuple[object, object]:
        return ("absent", None) if game is None else (shown.get(game.opponent or "", "bye"), plain(game.points))

    header = ["place", "name", "points", "opponents_points", "squares", "tie_break"]
    header += [f"round_{number}_{column}" for number in rounds for column in ("opponent", "points")]
    rows = (
        [
            *(place, shown[player], plain(score.points), plain(score.opponents), plain(score.squares)),
            _TIE_BREAKS[tie_break],
            *(cell for number in rounds for cell in cells(records[player].games.get(number))),
        ]
        for player, place, score, tie_break in standings_of(room.players, records)
    )
    return _file(header, rows)


def ladder_csv(room: Room, club: Club, names: Mapping[str, str]) -> bytes:
    shown, ladder = _shown_names(room, names), ClubViews(room, club, ()).of(None).ladder
    rows = ([rung.place, shown[rung.player_id], rung.points, rung.games] for rung in ladder)
    return _file(["place", "name", "points", "games"], rows)


def _shown_names(room: Room, names: Mapping[str, str]) -> dict[str, str]:
    """A child whose name was erased goes by their number."""
    return {player: as_text(names.get(player, f"#{number}")) for number, player in enumerate(room.joined, start=1)}


def _file(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([header, *rows])
    return file.getvalue().encode("utf-8-sig")
