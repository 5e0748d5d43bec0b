"""Sends every request to the API through the slow lanes, before any route spends anything on it."""

from contextlib import suppress

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from kittycorner.domain.shared.pupil import profile_of
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call
from kittycorner.gateway.api.profile.owner import as_device
from kittycorner.gateway.auth.tokens import Device
from kittycorner.gateway.middleware.problems import problem


class Throttle:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http" and scope["path"].startswith("/api/"):
            try:
                await _admit(Call(Request(scope)))
            except Refused as refused:
                app = problem(refused.refusal)
        await app(scope, receive, send)


async def _admit(call: Call) -> None:
    if device := _device_of(call):
        await call.gateway.lanes.admit(device)
    else:
        await call.gateway.lanes.admit_without_token(call.address)


def _device_of(call: Call) -> Device | None:
    if shown := call.gateway.signer.card_of(call.token):
        return as_device(profile_of(shown[0]))
    with suppress(Refused):
        return call.gateway.signer.device_of(call.token)
    with suppress(Refused):
        return as_device(call.gateway.signer.profile_of(call.token))
    return None
