"""A move's way through the gateway. It is the same by HTTP and by socket, so a retry may go by either."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from kittycorner.domain.table.commands import PlacePiece
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.bodies import MoveBody
from kittycorner.gateway.auth.tokens import Device
from kittycorner.gateway.gateway import Gateway
from kittycorner.runtime import metrics

T = TypeVar("T")


async def make_move(
    gateway: Gateway,
    device: Device,
    table: str,
    key: str | None,
    body: MoveBody,
    send: Callable[[PlacePiece], Awaitable[T]],
) -> T:
    """`send` takes the command to the table service, and asks for the kind of answer that the caller wants."""
    with metrics.MOVE_SECONDS.time():
        member, _, _ = await gateway.members.identify_device(device, trust_cache=True)
        member.check_table(table)
        asked = f"{body.turn} {','.join(body.cells)}"
        command = gateway.signer.command_id(device, f"move {table}", key, asked)
        try:
            return await send(
                PlacePiece(actor=member.actor, table=table, turn=body.turn, command=command, cells=tuple(body.cells))
            )
        except Refused as refused:
            if refused.refusal.about:
                gateway.presence.refused(member.room, table, body.turn)
            raise
