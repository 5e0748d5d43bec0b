"""One HTTP request, as a route sees it: who is calling, and what they may touch."""

import json
import unicodedata
from typing import Annotated, Any

import regex
from fastapi import Depends, Request, Response
from pydantic import BaseModel

from kittycorner.domain.room.commands import RoomCommand
from kittycorner.domain.room.state import Room
from kittycorner.domain.room.view import RoomView
from kittycorner.domain.shared.actor import TEACHER, Actor
from kittycorner.domain.shared.ids import is_code
from kittycorner.domain.table.commands import CatchUpWithRoom
from kittycorner.eventsourcing.core import request as contracts
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.auth.members import Member
from kittycorner.gateway.gateway import Gateway
from kittycorner.gateway.middleware.rate_limits import Opening

_SEPARATORS = regex.compile(r"[\s\p{Dash}\p{Default_Ignorable_Code_Point}]")


class Call:
    room: Room
    """Once the caller is known as a member: their room, as it was then."""
    room_version: int

    def __init__(self, request: Request) -> None:
        self.request = request
        self.gateway: Gateway = request.app.state.gateway

    @property
    def token(self) -> str | None:
        scheme, _, token = self.request.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else None

    @property
    def address(self) -> str:
        return self.request.client.host if self.request.client else ""

    @property
    def idempotency_key(self) -> str | None:
        return self.request.headers.get("idempotency-key")

    async def member(self) -> Member:
        member, self.room, self.room_version = await self.gateway.members.identify(self.token)
        return member

    async def member_of_room(self, code: str) -> Member:
        member = await self.member()
        if read_code(code) != member.room:
            raise Refused("other_room")
        return member

    async def member_at_table(self, table: str) -> Member:
        member = await self.member()
        member.check_table(table)
        return member

    async def admit(self, opening: Opening, command: CommandId | None = None) -> None:
        await self.gateway.limiter.admit_address(self.address, opening, command)

    def command_id(self, caller: Member | None, route: str, body: BaseModel | None = None) -> CommandId:
        device = caller.device if caller else None
        return self.gateway.signer.command_id(device, route, self.idempotency_key, canonical(body))

    async def forward(self, request: contracts.Request[Any]) -> Response:
        """Hands a service's answer straight to the caller."""
        return Response(await self.gateway.runtime.ask_for_json(request), media_type="application/json")

    async def order(self, command: RoomCommand) -> RoomView:
        """Has the lobby carry out a command, and answers once the room's tables have followed it."""
        await self.gateway.runtime.ask(command)
        return await self.once_followed(command.code, command.actor)

    async def once_followed(self, code: str, actor: Actor) -> RoomView:
        await self.gateway.runtime.ask(CatchUpWithRoom(code=code))
        return (await self.gateway.facts(code)).view(actor.player)


def teacher(member: Member) -> Member:
    """For reading what is private. Who may give a command is for its aggregate to decide."""
    if member.actor != TEACHER:
        raise Refused("teacher_only")
    return member


def player(member: Member) -> str:
    if member.player is None:
        raise Refused("not_your_table")
    return member.player


def canonical(body: BaseModel | None) -> str:
    """The same text for the same request, even after a release has renamed its class or added an optional field."""
    return json.dumps(body and body.model_dump(mode="json", exclude_defaults=True), sort_keys=True)


def read_letters(typed: str) -> str:
    """Ignores case, spaces and dashes."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed)).upper()


def read_code(typed: str) -> str:
    code = read_letters(typed)
    if not is_code(code):
        raise Refused("wrong_code")
    return code


async def _this_call(request: Request) -> Call:
    return Call(request)


ThisCall = Annotated[Call, Depends(_this_call)]
