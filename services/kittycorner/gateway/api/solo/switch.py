"""A district can switch off everything outside class but the practice board."""

from fastapi import Depends

from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import ThisCall


async def _refuse_if_off(call: ThisCall) -> None:
    if not call.gateway.runtime.settings.solo:
        raise Refused("switched_off")


IF_SWITCHED_ON = [Depends(_refuse_if_off)]
