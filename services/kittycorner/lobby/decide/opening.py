"""Opening a room."""

from kittycorner.contracts.refusal import Refusal
from kittycorner.contracts.room.events import RoomOpened
from kittycorner.contracts.room.requests import OpenRoom
from kittycorner.contracts.room.state import Room
from kittycorner.lobby.decide.outcome import Outcome


def open_room(room: Room | None, code: str, teacher: str, request: OpenRoom) -> Outcome:
    if room is not None:
        return Refusal(code="code_taken")
    return [
        RoomOpened(code=code, teacher=teacher, settings=request.settings, school=request.school, owner=request.owner)
    ]
