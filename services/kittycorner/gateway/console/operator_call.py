"""One request to the console, from somebody who has been found to be an operator."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Depends

from kittycorner.domain.audit.commands import RecordAction
from kittycorner.domain.audit.events import Action
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.ids import is_code
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call, ThisCall

GONE = "Check the spelling. Old rooms are deleted with their tables."
SCHOOL = r"^[^\x00]{0,200}$"


class OperatorCall:
    def __init__(self, call: Call) -> None:
        self.gateway = call.gateway
        self.runtime = call.gateway.runtime
        self.actor = call.gateway.console.operator(call.request).actor

    async def room(self, code: str) -> Room:
        room = (await self.gateway.rooms.read(code)).state if is_code(code) else None
        if room is None:
            raise Refused("wrong_code", f"No room has that code. {GONE}")
        return room

    async def record(self, action: Action, about: Sequence[str] = (), school: str | None = None) -> None:
        """Call it before answering: what can't be put in the audit trail isn't shown."""
        await self.runtime.ask(
            RecordAction(actor=self.actor, channel="console", action=action, about=tuple(about), school=school)
        )


async def operator_call(call: ThisCall) -> OperatorCall:
    return OperatorCall(call)


ThisOperator = Annotated[OperatorCall, Depends(operator_call)]
