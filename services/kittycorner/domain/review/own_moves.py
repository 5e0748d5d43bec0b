"""The moves of a game that a person can be told about. Only the table's log knows who placed each piece."""

from collections.abc import Iterable
from dataclasses import dataclass

from kittycorner.domain.table.events import MoveUndone, PiecePlaced, TableEvent
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner_engine import Cells


@dataclass(frozen=True)
class OwnMove:
    player: str
    before: Table
    cells: Cells


def own_moves(commits: Iterable[Commit[TableEvent]]) -> dict[int, OwnMove]:
    """By index. Not what was undone, what the computer played, or a shared colour, which scores for nobody."""
    moves: dict[int, OwnMove] = {}
    before: Table | None = None
    for commit in commits:
        for event, after in TABLE_LOG.replay(before, commit):
            if isinstance(event, MoveUndone):
                moves.pop(len(after.position.moves), None)
            elif isinstance(event, PiecePlaced) and before:
                seat = before.seat_moving(event.colour)
                if not before.is_computer(seat) and event.colour in before.colours_of(seat.player):
                    moves[len(before.position.moves)] = OwnMove(seat.player, before, event.cells)
            before = after
    return moves
