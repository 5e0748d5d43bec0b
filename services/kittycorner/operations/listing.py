"""Listing rooms, and a room's tables."""

from kittycorner.domain.room.commands import ListRooms
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.projection import Row
from kittycorner.lobby.schema import SCHEMA
from kittycorner.lobby.store import ListingStore
from kittycorner.operations.audit import record
from kittycorner.operations.installation import Installation


async def list_rooms(installation: Installation, wanted: ListRooms) -> list[Row]:
    rooms = []
    listed = await ListingStore(await installation.database(SCHEMA)).find(wanted)
    with installation.progress("Reading rooms", len(listed)) as advance:
        for listing in listed:
            if room := await installation.state_of(ROOM_LOG, listing.code):
                rooms.append(room)
            advance(1)
    if rooms:
        await record(installation, "listed rooms", school=wanted.school or None)
    return [_room_row(room) for room in sorted(rooms, key=lambda room: room.school or "")]


async def list_tables(installation: Installation, code: str) -> list[Row]:
    room = await installation.room_named(code)
    await record(installation, "read a room", [room.code], room.school)
    tables = [await installation.state_of(TABLE_LOG, plan.id) for played in room.rounds for plan in played.tables]
    return [_table_row(table) for table in tables if table]


def _room_row(room: Room) -> Row:
    return {
        "school": room.school,
        "code": room.code,
        "opened": room.opened_at,
        "status": room.status,
        "game": room.settings.game,
        "players": len(room.players),
        "rounds": room.round_number,
    }


def _table_row(table: Table) -> Row:
    return {
        "id": table.id,
        "variant": table.position.variant.id,
        "status": "finished" if table.finished else "paused" if table.pace.pause else "playing",
        "ending": table.ended_because,
        "moves": len(table.position.moves),
        "points": table.points,
    }
