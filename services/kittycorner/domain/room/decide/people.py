"""What the teacher decides about one child."""

from kittycorner.domain.room.decide.door import MOST_PLAYERS
from kittycorner.domain.room.decide.outcome import Outcome
from kittycorner.domain.room.events import Allowance, AllowanceSet, PlayerRemoved, PlayerRestored
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refusal


def remove(room: Room, player: str) -> Outcome:
    if player not in room.joined:
        return Refusal(code="unknown_player")
    return [] if player in room.removed else [PlayerRemoved(player=player)]


def restore(room: Room, player: str) -> Outcome:
    if player not in room.joined:
        return Refusal(code="unknown_player")
    if player not in room.removed:
        return []
    return [PlayerRestored(player=player)] if len(room.players) < MOST_PLAYERS else Refusal(code="room_full")


def set_allowance(room: Room, player: str, allowance: Allowance) -> Outcome:
    if player not in room.joined:
        return Refusal(code="unknown_player")
    return (
        [] if room.allowances.get(player, "usual") == allowance else [AllowanceSet(player=player, allowance=allowance)]
    )
