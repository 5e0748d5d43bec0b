"""The bodies of the routes for profiles, ratings and the Tour."""

from pydantic import Field

from kittycorner.domain.profile.view import Progress
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.api.bodies import Body
from kittycorner.gateway.api.solo.bodies import SoloGame


class RecoveryCodeBody(Body):
    recovery_code: str = Field(max_length=200, description="15 digits. Spaces and dashes are ignored.")


class StartBody(Body):
    give_up: str | None = Field(
        default=None, max_length=64, description="The `table_id` of an unfinished game that this start may lose."
    )


class RatedGameBody(StartBody):
    level: int = Field(ge=1, le=9)


class ProfileKeys(Message):
    token: str
    recovery_code: str = Field(description="The server doesn't keep it, and can't show it again.")


class UnfinishedGame(Message):
    purpose: Purpose
    stake: str | None = Field(description='A challenge\'s id, or a stop of the Tour and its match, such as "dakar/2".')
    variant: str
    level: int
    game: SoloGame


class ProfileView(Progress):
    playing: list[UnfinishedGame] = Field(description="At most one for each purpose.")
