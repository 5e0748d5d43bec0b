"""The bodies of Quick play's and Giant's routes."""

from typing import Annotated, Literal

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.api.bodies import Body, Colour, Id, Invitation, PieceBody, TimedBody, TurnSeconds, VariantId

MOST_SET_UP = 100


class SeatBody(Body):
    kind: Literal["person", "friend", "computer"] = Field(description="A person is at the caller's device.")
    level: Annotated[int, Field(ge=1, le=9)] | None = Field(default=None, description="For a computer.")


class GiantBody(TimedBody):
    variant: VariantId
    seats: list[SeatBody] = Field(min_length=2, max_length=4, description="In the order of play, with a person.")
    turn_seconds: TurnSeconds | None = None


class SoloBody(GiantBody):
    setup: list[PieceBody] = Field(
        default=[], max_length=MOST_SET_UP, fail_fast=True, description="Pieces to start with."
    )
    first_colour: Colour = 1


class ResignationBody(Body):
    player_id: Id | None = Field(default=None, description="Which of this device's players. By default, the caller.")


class FriendBody(Body):
    player_id: Id


class GuestBody(Body):
    invitation: str = Field(max_length=200, description="What the link has after its #.")
    retry_key: Annotated[str, Field(pattern="^[0-9a-f]{32}$")] | None = Field(
        default=None, description="Random, and kept by the browser. It stands in for the Idempotency-Key."
    )


class SoloSwitch(Message):
    switched_on: bool = Field(description="Whether the district allows play outside class.")
    keep_days: float = Field(description="How long a game that nobody touches is kept.")


class SoloGame(Message):
    code: str
    token: str
    table_id: str = Field(description="The first game's table. It exists once every friend has come.")
    players: list[str] = Field(description="The players whose pieces this token moves.")


class FriendInvitation(Invitation):
    player_id: str
