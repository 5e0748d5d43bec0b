"""What the table service answers."""

from datetime import datetime

from kittycorner.domain.shared.actor import Command
from kittycorner.domain.shared.uptime import Downtime
from kittycorner.domain.table.view import LegalMovesView, PlacementsView, PracticeOpening, TableView
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import Done, Request


class TableCommand(Command[TableView]):
    service = "table"
    answer = TableView
    table: str


class PlacePiece(TableCommand):
    turn: int
    cells: tuple[str, ...]


class Stored(Message):
    version: int


class SubmitMove(Request[Stored]):
    """For a caller who follows the table's log, and so needs no view of it in the answer."""

    service = "table"
    answer = Stored
    table: str
    move: PlacePiece


class GiveSignOfLife(TableCommand):
    """The child tapped or pressed a key."""


class SkipTurn(TableCommand):
    turn: int


class UndoMove(TableCommand):
    turn: int


class Resign(TableCommand):
    """It does nothing to a game that is over."""

    player: str
    """The actor, or somebody who shares their device."""


class PauseTable(TableCommand):
    paused: bool


class HandSeatOver(TableCommand):
    player: str
    to_computer: bool


class NextReminder(Message):
    version: int
    turn: int
    at: datetime | None


class ExpireTurn(Command[NextReminder]):
    """From the timer: this table's reminder is due, or an outage has just ended."""

    service = "table"
    answer = NextReminder
    table: str
    turn: int
    due: datetime
    downtimes: tuple[Downtime, ...] = ()


class CatchUpWithRoom(Request[Done]):
    """Brings a room's tables into line with it now, for a caller who can't wait for its subscription to."""

    service = "table"
    answer = Done
    code: str


class ReadTable(Request[TableView]):
    service = "table"
    answer = TableView
    table: str
    viewer: str | None


class ReadLegalMoves(Request[LegalMovesView]):
    service = "table"
    answer = LegalMovesView
    table: str
    player: str


class ReadPlacements(Request[PlacementsView]):
    service = "table"
    answer = PlacementsView
    table: str
    player: str


class ReadPracticeOpening(Request[PracticeOpening]):
    service = "table"
    answer = PracticeOpening
    variant: str
