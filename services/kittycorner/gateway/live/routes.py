"""Live updates: the socket, and the heartbeat that stands in for it where sockets are blocked."""

from fastapi import APIRouter, WebSocket

from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.live.connection import followed_tables
from kittycorner.gateway.live.messages import Heartbeat
from kittycorner.gateway.live.socket import serve_socket

router = APIRouter(prefix="/api", tags=["live"])


@router.websocket("/live")
async def live(socket: WebSocket) -> None:
    await serve_socket(socket, socket.app.state.gateway)


@router.get("/heartbeat", openapi_extra=WITH_TOKEN)
async def read_heartbeat(call: ThisCall, all_tables: bool = False) -> Heartbeat:
    """The versions of the caller's room and tables."""
    member = await call.member()
    call.gateway.presence.seen(member.room, [member.player])
    if member.player:
        call.gateway.beats.seen(member.room, member.player, polls=True)
    tables = [await call.gateway.tables.read(table) for table in followed_tables(call.room, member, all_tables)]
    versions = {table.log.id: table.version for table in tables if table.version}
    return Heartbeat(now=call.gateway.runtime.now(), room=call.room_version, tables=versions)
