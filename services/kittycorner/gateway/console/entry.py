"""Entering and leaving the console."""

from fastapi import APIRouter, Response
from pydantic import Field

from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.bodies import Body
from kittycorner.gateway.api.call import ThisCall
from kittycorner.runtime.logs import log

router = APIRouter(prefix="/api/console/entry", tags=["console"])


class ConsoleEntry(Message):
    by_token: bool
    by_sign_in: bool
    operator: str | None = Field(description="The caller's name, if the console is open to them.")


class OperatorTokenBody(Body):
    token: str


@router.get("")
async def read_console_entry(call: ThisCall) -> ConsoleEntry:
    """The ways in. With neither, the console is closed."""
    door = call.gateway.console
    operator = door.find_operator(call.request)
    name = operator.name if operator else None
    return ConsoleEntry(by_token=door.takes_token, by_sign_in=door.takes_sign_in, operator=name)


@router.post("", status_code=204)
async def enter_console(call: ThisCall, response: Response, body: OperatorTokenBody) -> None:
    """Trades the operator token for a cookie, which the console's other routes ask for."""
    door = call.gateway.console
    # Every try counts before it is checked, so guesses that are sent together can't slip past the limit.
    await call.admit("operator_token")
    try:
        door.passes.write(call.request, response, door.holder_of(body.token))
    except Refused:
        log.warning("refused an operator token", address=call.address)
        raise


@router.delete("", status_code=204)
async def leave_console(call: ThisCall, response: Response) -> None:
    """Signs this browser out, whichever way it came in."""
    call.gateway.console.passes.clear(call.request, response)
    await call.gateway.teachers.sign_out(call.request, response)
