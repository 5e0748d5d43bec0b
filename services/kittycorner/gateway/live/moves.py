"""Answering a move that comes on a socket."""

from pydantic import BaseModel, ValidationError

from kittycorner.domain.table.commands import PlacePiece, Stored, SubmitMove
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.eventsourcing.errors import Outage
from kittycorner.gateway.api.tables.moves import make_move
from kittycorner.gateway.auth.tokens import Device
from kittycorner.gateway.gateway import Gateway
from kittycorner.gateway.live.messages import Answer, MoveMessage
from kittycorner.gateway.middleware.problems import bad_field, problem_of, refusal_in
from kittycorner.runtime.logs import log


class Keyed(BaseModel):
    key: str


async def answer_to(text: str, device: Device, gateway: Gateway) -> Answer | None:
    """None for a message with no key, which nothing could be matched to."""

    async def submit(move: PlacePiece) -> Stored:
        return await gateway.runtime.ask(SubmitMove(table=move.table, move=move))

    try:
        await gateway.lanes.admit(device)
        move = MoveMessage.model_validate_json(text)
        stored = await make_move(gateway, device, move.table, move.key, move, submit)
        return Answer(key=move.key, version=stored.version)
    except Refused as refused:
        refusal = refused.refusal
    except ValidationError as invalid:
        refusal = bad_field(invalid.errors()[0]["loc"], invalid.errors()[0]["msg"])
    except Outage as outage:
        refusal = refusal_in(outage)
    except Exception:
        log.exception("a move broke the gateway")
        refusal = Refusal(code="broken")
    try:
        return Answer(key=Keyed.model_validate_json(text).key, problem=problem_of(refusal))
    except ValidationError:
        return None
