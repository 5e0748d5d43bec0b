"""Opening a room."""

from datetime import datetime

from kittycorner.domain.room.commands import OpenRoom
from kittycorner.domain.room.decide.seats import misfit_in
from kittycorner.domain.room.events import RoomDecision, RoomOpened
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refusal


def open_room(request: OpenRoom, code: str, teacher: str, room: Room | None, _now: datetime) -> RoomDecision:
    if room is not None:
        return Refusal(code="code_taken")
    return misfit_in(request.settings) or [
        RoomOpened(
            code=code,
            teacher=teacher,
            settings=request.settings,
            school=request.school,
            owner=request.owner,
            of_class=request.of_class,
        )
    ]
