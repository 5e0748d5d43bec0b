"""What every rule of the lobby returns."""

from kittycorner.domain.room.events import RoomEvent
from kittycorner.eventsourcing.core.refusal import Refusal

Outcome = list[RoomEvent] | Refusal
