"""Live updates: the socket, and the requests that stand in for it where sockets are blocked."""

from fastapi import APIRouter, Response, WebSocket

from kittycorner.domain.question.log import QUESTION_LOG
from kittycorner.domain.table.view import view_placements, view_table
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.live.connection import followed_tables
from kittycorner.gateway.live.messages import Heartbeat, TableUpdate
from kittycorner.gateway.live.question_feed import question_update
from kittycorner.gateway.live.socket import serve_socket

router = APIRouter(prefix="/api", tags=["live"])


async def live(socket: WebSocket) -> None:
    await serve_socket(socket, socket.app.state.gateway)


# Starlette's plain route, since FastAPI's would hold its means of injecting dependencies for as long as each socket.
router.add_websocket_route("/api/live", live)


@router.get("/heartbeat", openapi_extra=WITH_TOKEN)
async def read_heartbeat(call: ThisCall, all_tables: bool = False) -> Heartbeat:
    """The versions of the caller's room, tables and question."""
    member = await call.member()
    call.gateway.presence.seen(member.room, [member.player])
    if member.player:
        call.gateway.beats.seen(member.room, member.player, polls=True)
    tables = [await call.gateway.tables.read(table) for table in followed_tables(call.room, member, all_tables)]
    versions = {table.log.id: table.version for table in tables if table.version}
    questions = call.gateway.runtime.repository(QUESTION_LOG)
    question = question_update(await questions.read(call.room.question), member) if call.room.question else None
    return Heartbeat(now=call.gateway.runtime.now(), room=call.room_version, tables=versions, question=question)


@router.get("/tables/{id}/update", response_model=TableUpdate, openapi_extra=WITH_TOKEN)
async def read_table_update(call: ThisCall, id: str) -> Response:
    """The whole table and, for a player there, their placements at the very same version."""
    player = (await call.member_at_table(id)).player
    aggregate = await call.gateway.tables.read(id)
    table, version = aggregate.state, aggregate.version
    if table is None:
        raise Refused("unknown_table")
    placements = view_placements(table, version, player) if player and table.held_by(player) else None
    update = TableUpdate(since=None, kept_moves=0, table=view_table(table, version, player), placements=placements)
    return Response(update.model_dump_json(), media_type="application/json")
