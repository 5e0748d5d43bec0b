"""What is decided about one child."""

from kittycorner.domain.room.decide.door import no_room_in
from kittycorner.domain.room.events import (
    AllowanceSet,
    ChildErased,
    KnockAnswered,
    PlayerRemoved,
    PlayerRestored,
    RoomDecision,
)
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.eventsourcing.core.refusal import Refusal


def remove(room: Room, player: str) -> RoomDecision:
    if player not in room.joined:
        return Refusal(code="unknown_player")
    return [] if player in room.removed else [PlayerRemoved(player=player)]


def restore(room: Room, player: str) -> RoomDecision:
    if player not in room.joined:
        return Refusal(code="unknown_player")
    if player not in room.removed:
        return []
    return no_room_in(room) or [PlayerRestored(player=player)]


def erase(room: Room, devices: tuple[str, ...]) -> RoomDecision:
    """A player plays on without a name. A device at the door is turned away, since nobody can tell whose it is."""
    turned_away = [KnockAnswered(knock=device, let_in=False) for device in devices if device in room.knocks]
    return [] if set(devices) <= room.erased_devices.keys() else [*turned_away, ChildErased(devices=devices)]


def set_allowance(room: Room, player: str, allowance: Allowance) -> RoomDecision:
    if player not in room.joined:
        return Refusal(code="unknown_player")
    return (
        [] if room.allowances.get(player, "usual") == allowance else [AllowanceSet(player=player, allowance=allowance)]
    )
