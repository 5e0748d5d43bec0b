"""Reading a table, playing at it, and what the teacher can do there."""

from fastapi import APIRouter, Response

from kittycorner.domain.table import commands
from kittycorner.domain.table.view import LegalMovesView, PlacementsView, TableView
from kittycorner.gateway.api.bodies import MoveBody, PauseBody, StandInBody, TurnBody
from kittycorner.gateway.api.call import ThisCall, player
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.api.solo.bodies import ResignationBody
from kittycorner.gateway.api.tables.moves import make_move

router = APIRouter(prefix="/api/tables/{id}", tags=["tables"])


@router.post("/moves", response_model=TableView, openapi_extra=WITH_TOKEN)
async def place_piece(call: ThisCall, id: str, body: MoveBody) -> Response:
    """For the player whose turn it is. A refusal's `cells` are those at fault."""
    device = call.gateway.signer.device_of(call.token)
    return await make_move(call.gateway, device, id, call.idempotency_key, body, call.forward)


@router.get("", response_model=TableView, openapi_extra=WITH_TOKEN)
async def read_table(call: ThisCall, id: str) -> Response:
    member = await call.member_at_table(id)
    return await call.forward(commands.ReadTable(table=id, viewer=member.player))


@router.get("/legal-moves", response_model=LegalMovesView, openapi_extra=WITH_TOKEN)
async def read_legal_moves(call: ThisCall, id: str) -> Response:
    """For a player at the table: the moves of their next colour, on turn or not."""
    return await call.forward(commands.ReadLegalMoves(table=id, player=player(await call.member_at_table(id))))


@router.get("/placements", response_model=PlacementsView, openapi_extra=WITH_TOKEN)
async def read_placements(call: ThisCall, id: str) -> Response:
    """The same moves as `legal-moves`, in a compact form."""
    return await call.forward(commands.ReadPlacements(table=id, player=player(await call.member_at_table(id))))


@router.post("/here", response_model=TableView, openapi_extra=WITH_TOKEN)
async def give_sign_of_life(call: ThisCall, id: str) -> Response:
    """For a player who has tapped or pressed a key since timing out. It brings back one who is away."""
    member = await call.member_at_table(id)
    command = call.command_id(member, f"here {id}")
    return await call.forward(commands.GiveSignOfLife(actor=member.actor, table=id, command=command))


@router.post("/skips", response_model=TableView, openapi_extra=WITH_TOKEN)
async def skip_turn(call: ThisCall, id: str, body: TurnBody) -> Response:
    """For the teacher. The player misses this turn, and plays again next time round."""
    member = await call.member_at_table(id)
    command = call.command_id(member, f"skip {id}", body)
    return await call.forward(commands.SkipTurn(actor=member.actor, table=id, turn=body.turn, command=command))


@router.post("/undos", response_model=TableView, openapi_extra=WITH_TOKEN)
async def undo_move(call: ThisCall, id: str, body: TurnBody) -> Response:
    """The last person to move gets their piece back, and a new turn, while the game lasts.

    For the teacher, and for a player in practice, Giant, or Quick play at one device.
    """
    member = await call.member_at_table(id)
    command = call.command_id(member, f"undo {id}", body)
    return await call.forward(commands.UndoMove(actor=member.actor, table=id, turn=body.turn, command=command))


@router.post("/resignations", response_model=TableView, openapi_extra=WITH_TOKEN)
async def resign(call: ThisCall, id: str, body: ResignationBody) -> Response:
    """For a player outside class. They come last, and the game goes on if a person and an opponent are left."""
    member = await call.member_at_table(id)
    resigning = body.player_id or member.actor.id
    command = call.command_id(member, f"resign {id}", body)
    return await call.forward(commands.Resign(actor=member.actor, table=id, player=resigning, command=command))


@router.post("/pause", response_model=TableView, openapi_extra=WITH_TOKEN)
async def pause_table(call: ThisCall, id: str, body: PauseBody) -> Response:
    """For the teacher, and for a player who may undo. Pauses or resumes this table alone."""
    member = await call.member_at_table(id)
    command = call.command_id(member, f"pause {id}", body)
    return await call.forward(commands.PauseTable(actor=member.actor, table=id, paused=body.paused, command=command))


@router.put("/stand-ins/{player_id}", response_model=TableView, openapi_extra=WITH_TOKEN)
async def hand_seat_over(call: ThisCall, id: str, player_id: str, body: StandInBody) -> Response:
    """For the teacher. Lets the computer play a child's seat for the rest of this game, or gives it back."""
    member = await call.member_at_table(id)
    return await call.forward(
        commands.HandSeatOver(actor=member.actor, table=id, player=player_id, to_computer=body.computer)
    )
