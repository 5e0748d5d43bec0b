"""Keeps the sockets that follow one table up to date. Each update is encoded once, for all who get the same one."""

from typing import NamedTuple

from kittycorner.domain.table.state import Table
from kittycorner.domain.table.view import looks_different_to, next_colours, view_placements_of, view_table
from kittycorner.gateway.live.connection import Connection
from kittycorner.gateway.live.messages import TableUpdate
from kittycorner_engine import MoveSet


class Held(NamedTuple):
    """How much of a table a browser has."""

    version: int = 0
    moves: int = 0
    undos: int = 0


class HeldPlacements(NamedTuple):
    colour: int
    moves: MoveSet


class TableFeed:
    def __init__(self) -> None:
        self.held: dict[Connection, Held] = {}
        self._placements: dict[Connection, HeldPlacements] = {}

    def add(self, connection: Connection) -> None:
        self.held[connection] = Held()

    def remove(self, connection: Connection) -> None:
        del self.held[connection]
        self._placements.pop(connection, None)

    def send(self, table: Table, version: int) -> None:
        """To each socket that is behind, and has been shown its room."""
        up_to_date, colours = Held(version, len(table.position.moves), table.history.undos), next_colours(table)
        updates: dict[tuple[Held, str | None], str] = {}
        placements: dict[int, str] = {}
        for connection, held in self.held.items():
            if held.version >= version or not connection.room_version:
                continue
            player = connection.member.player
            viewer = player if looks_different_to(table, player) else None
            if (text := updates.get((held, viewer))) is None:
                text = updates[held, viewer] = _update(table, version, held, viewer)
            colour = colours.get(player) if player and connection.hello.placements else None
            if colour and self._note_placements(connection, table, colour):
                if colour not in placements:
                    placements[colour] = view_placements_of(table, version, colour).model_dump_json()
                text = f'{text[:-1]},"placements":{placements[colour]}}}'
            connection.send(text)
            self.held[connection] = up_to_date

    def _note_placements(self, connection: Connection, table: Table, colour: int) -> bool:
        """Says whether they differ from those that the browser has. A game's end takes them all away."""
        if table.finished:
            return True
        moves, held = table.position.move_set(colour), self._placements.get(connection)
        self._placements[connection] = HeldPlacements(colour, moves)
        return held is None or held.colour != colour or not moves.is_unchanged_from(held.moves)


def _update(table: Table, version: int, held: Held, viewer: str | None) -> str:
    kept = held.moves if held.undos == table.history.undos else 0
    view = view_table(table, version, viewer, first_move=kept)
    return TableUpdate(since=held.version or None, kept_moves=kept, table=view).model_dump_json()
