"""`kittycorner rooms` and `kittycorner tables`."""

from kittycorner.domain.room.commands import ListRooms
from kittycorner.domain.room.evolve import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.evolve import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.lobby.store import ListingStore
from kittycorner.operations.installation import database_of, installation, room_named, state_of
from kittycorner.operations.terminal import Row, print_rows, progress
from kittycorner.runtime.settings import Settings


async def list_rooms(settings: Settings, school: str | None, limit: int, as_json: bool) -> None:
    rooms = []
    async with installation(settings) as runtime:
        listings = ListingStore(await database_of(runtime, "lobby"))
        listed = await listings.find(ListRooms(school=school, limit=limit))
        with progress("Reading rooms", len(listed)) as advance:
            for listing in listed:
                if room := await state_of(runtime, ROOM_LOG, listing.code):
                    rooms.append(room)
                advance(1)
    rooms.sort(key=lambda room: room.school or "")
    print_rows([_room_row(room) for room in rooms], as_json, "No rooms.")


async def list_tables(settings: Settings, code: str, as_json: bool) -> None:
    async with installation(settings) as runtime:
        room = await room_named(runtime, code)
        tables = [await state_of(runtime, TABLE_LOG, plan.id) for played in room.rounds for plan in played.tables]
    print_rows([_table_row(table) for table in tables if table], as_json, "No tables yet.")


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
        "status": "finished" if table.finished else "paused" if table.pause else "playing",
        "ending": table.ended_because,
        "moves": len(table.position.moves),
        "points": table.points,
    }
