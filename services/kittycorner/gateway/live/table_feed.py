"""Keeps the sockets that follow one table up to date. Each update is encoded once, for all who get the same one."""

from typing import NamedTuple

from kittycorner.domain.table.state import Table
from kittycorner.domain.table.view import looks_different_to, next_colours, view_handles, view_table
from kittycorner.gateway.live.connection import Connection
from kittycorner.gateway.live.messages import TableUpdate
from kittycorner_engine import Handles


class Held(NamedTuple):
    """How much of a table a browser has."""

    version: int = 0
    moves: int = 0
    undos: int = 0


class ColourFeed:
    """One colour's placements. Each position's are worked out once, from the last."""

    def __init__(self, colour: int, table: Table) -> None:
        self._colour = colour
        self._handles = Handles(table.position.variant)
        self._version = 0
        self._encoded = ""
        self._holders: set[Connection] = set()

    def news_for(self, connection: Connection, table: Table, version: int) -> str | None:
        """Their JSON, unless that browser has the same ones already."""
        if version != self._version:
            self._version, self._encoded = version, ""
            if self._handles.update(table.position.move_set(self._colour)) or table.finished:
                self._holders.clear()
        if connection in self._holders:
            return None
        self._holders.add(connection)
        if not self._encoded:
            self._encoded = view_handles(table, version, self._colour, self._handles.by_piece()).model_dump_json()
        return self._encoded

    def forget(self, connection: Connection) -> None:
        self._holders.discard(connection)


class TableFeed:
    def __init__(self) -> None:
        self.held: dict[Connection, Held] = {}
        self._colours: dict[int, ColourFeed] = {}
        self._in_hand: dict[Connection, ColourFeed] = {}

    def add(self, connection: Connection) -> None:
        self.held[connection] = Held()

    def remove(self, connection: Connection) -> None:
        del self.held[connection]
        if feed := self._in_hand.pop(connection, None):
            feed.forget(connection)

    def send(self, table: Table, version: int) -> None:
        """To each socket that is behind, and has been shown its room."""
        behind = [(one, held) for one, held in self.held.items() if held.version < version and one.room_version]
        if not behind:
            return
        up_to_date, colours = Held(version, len(table.position.moves), table.history.undos), next_colours(table)
        updates: dict[tuple[Held, str | None], str] = {}
        for connection, held in behind:
            player = connection.member.player
            viewer = player if looks_different_to(table, player) else None
            if (text := updates.get((held, viewer))) is None:
                text = updates[held, viewer] = _update(table, version, held, viewer)
            if connection.hello.placements and player and player in colours:
                feed = self._take_in_hand(connection, colours[player], table)
                if placements := feed.news_for(connection, table, version):
                    text = f'{text[:-1]},"placements":{placements}}}'
            connection.send(text)
            self.held[connection] = up_to_date

    def _take_in_hand(self, connection: Connection, colour: int, table: Table) -> ColourFeed:
        """A player with several colours holds only one colour's placements at a time."""
        feed = self._colours.get(colour) or self._colours.setdefault(colour, ColourFeed(colour, table))
        if (earlier := self._in_hand.get(connection)) and earlier is not feed:
            earlier.forget(connection)
        self._in_hand[connection] = feed
        return feed


def _update(table: Table, version: int, held: Held, viewer: str | None) -> str:
    kept = held.moves if held.undos == table.history.undos else 0
    view = view_table(table, version, viewer, first_move=kept)
    return TableUpdate(since=held.version or None, kept_moves=kept, table=view).model_dump_json()
