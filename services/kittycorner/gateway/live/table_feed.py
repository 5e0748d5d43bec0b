"""Keeps the sockets that follow one table up to date. Each update is encoded once, for all who get the same one.

So `TableUpdate` and its `PlacementsView` are put together here from JSON, and not made as models.
"""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic_core import to_json

from kittycorner.domain.table.state import Table
from kittycorner.domain.table.view import Viewed, next_colours, view_table, viewers_apart
from kittycorner.gateway.live.connection import Connection
from kittycorner_engine import Handles


class Held(NamedTuple):
    """How much of a table a browser has."""

    version: int = 0
    moves: int = 0
    undos: int = 0


@dataclass(slots=True)
class Follower:
    player: str | None
    wants_placements: bool
    held: Held
    colour: int | None = None
    """Whose placements it has. A player with several colours holds only one's at a time."""


class ColourFeed:
    """One colour's placements. Each position's are worked out once, from the last."""

    def __init__(self, colour: int, table: Table) -> None:
        self._colour = colour
        self._handles = Handles(table.position.variant)
        self._changed_at = 0

    def have_changed_since(self, earlier: int, table: Table, version: int) -> bool:
        if self._handles.update(table.position.move_set(self._colour)) or table.finished:
            self._changed_at = version
        return self._changed_at > earlier

    def as_json(self, table: Table, version: int) -> str:
        placements = {
            "version": version,
            "turn": table.turn,
            "colour": self._colour,
            "touch_points": () if table.finished else table.position.touch_points(self._colour),
            "handles": {} if table.finished else self._handles.by_piece(),
        }
        return to_json(placements).decode()


class TableFeed:
    def __init__(self) -> None:
        self.followers: dict[Connection, Follower] = {}
        self._colours: dict[int, ColourFeed] = {}
        self._latest: Viewed | None = None

    def add(self, connection: Connection) -> None:
        self.followers[connection] = Follower(connection.member.player, connection.hello.placements, Held())

    def remove(self, connection: Connection) -> None:
        del self.followers[connection]

    def send(self, table: Table, version: int) -> None:
        """To each socket that is behind, and has been shown its room."""
        up_to_date = Held(version, len(table.position.moves), table.history.undos)
        colours, apart = next_colours(table), viewers_apart(table)
        updates: dict[tuple[Held, str | None], str] = {}
        placements: dict[int, str] = {}
        for connection, follower in self.followers.items():
            held, player = follower.held, follower.player
            if held.version >= version or not connection.room_version:
                continue
            viewer = player if player in apart else None
            if (text := updates.get((held, viewer))) is None:
                text = updates[held, viewer] = self._update(table, version, held, viewer)
            if follower.wants_placements and player and (colour := colours.get(player)):
                feed = self._colours.get(colour) or self._colours.setdefault(colour, ColourFeed(colour, table))
                if feed.have_changed_since(held.version, table, version) or colour != follower.colour:
                    if colour not in placements:
                        placements[colour] = feed.as_json(table, version)
                    text, follower.colour = f'{text[:-1]},"placements":{placements[colour]}}}', colour
            connection.send(text)
            follower.held = up_to_date

    def _update(self, table: Table, version: int, held: Held, viewer: str | None) -> str:
        kept = held.moves if held.undos == table.history.undos else 0
        view = view_table(table, version, viewer, first_move=kept, earlier=self._latest)
        self._latest = Viewed(table, view)
        since = held.version or "null"
        return f'{{"type":"table","since":{since},"kept_moves":{kept},"table":{view.model_dump_json()}}}'
