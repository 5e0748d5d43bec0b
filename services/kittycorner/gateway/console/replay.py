"""A table's log, unfolded into one step for each event."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from pydantic import Field

from kittycorner.domain.room.state import Ruling
from kittycorner.domain.shared.points import Points
from kittycorner.domain.table import events
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.domain.table.view import MoveView
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.console.cast import Cast
from kittycorner.gateway.console.wording import words_for, words_for_ruling


class ReplayStep(Message):
    version: int = Field(description="Which entry of the log holds the event. One entry can hold several.")
    at: datetime
    type: str
    who: str
    what: str
    why: str | None
    colour: int | None
    cells: tuple[str, ...] = Field(description="Those that the event covered or uncovered.")
    board: list[int] = Field(description="The board after the event, as indexes into the replay's `moves`.")
    points: list[Points] = Field(description="By seat.")


class ReplaySeat(Message):
    name: str
    colours: tuple[int, ...]


class Replay(Message):
    id: str
    round: int
    number: int
    variant: str
    finished: bool
    seats: list[ReplaySeat]
    moves: list[MoveView] = Field(description="Every piece that was set up, and every move, undone or not.")
    steps: list[ReplayStep]


def replay_of(
    commits: Sequence[Commit[events.TableEvent]], names: Mapping[str, str], rulings: Sequence[Ruling] = ()
) -> Replay:
    """The teacher's rulings are from the room's log, and come last."""
    moves: list[MoveView] = []
    board: list[int] = []
    steps = []
    for version, at, event, before, table in unfold(commits):
        if isinstance(event, events.GameStarted):
            moves = [MoveView(colour=piece.colour, cells=piece.cells) for piece in event.terms.setup]
            board = list(range(len(moves)))
        if isinstance(event, events.PiecePlaced):
            board = [*board, len(moves)]
            moves.append(MoveView(colour=event.colour, cells=event.cells))
        board = board[: len(table.position.moves)]
        steps.append(
            ReplayStep(
                version=version,
                at=at,
                type=event.type,
                **words_for(event, Cast(before, names), at)._asdict(),
                colour=getattr(event, "colour", None),
                cells=getattr(event, "cells", ()),
                board=board,
                points=table.points,
            )
        )
    for ruling in rulings:
        words = words_for_ruling(ruling.event, Cast(table, names))._asdict()
        changes = {"at": ruling.at, "type": ruling.event.type, "colour": None, "cells": (), **words}
        steps.append(steps[-1].model_copy(update=changes))
    return Replay(
        id=table.id,
        round=table.round,
        number=table.number,
        variant=table.position.variant.id,
        finished=table.finished,
        seats=_seats(Cast(table, names)),
        moves=moves,
        steps=steps,
    )


def _seats(cast: Cast) -> list[ReplaySeat]:
    table = cast.table
    return [ReplaySeat(name=cast.player(player), colours=table.colours_of(player)) for player in table.players]


def unfold(
    commits: Sequence[Commit[events.TableEvent]],
) -> Iterator[tuple[int, datetime, events.TableEvent, Table, Table]]:
    """Each event's version and time, the event, and the table before and after it."""
    before = None
    for version, commit in enumerate(commits, start=1):
        for event, after in TABLE_LOG.replay(before, commit):
            yield version, commit.at, event, before or after, after
            before = after
