"""What a class brings to a room: pupils who come in by their cards, and the teachers of its lessons."""

import hashlib
from collections.abc import Collection, Mapping
from datetime import datetime
from itertools import count

from kittycorner.domain.room.decide import door, people
from kittycorner.domain.room.events import (
    ClassOutlived,
    PlayerJoined,
    PlayerRemoved,
    PupilReturned,
    RoomDecision,
    RoomEvent,
    RosterChanged,
    TeacherAdmitted,
)
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.pupil import CardHolder
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.eventsourcing.core.refusal import Refusal


def device_for(room: Room, card: str) -> str:
    """A card stands for one device in each room, so showing it twice changes nothing. One that is shut out is spent."""
    devices = (hashlib.sha256(f"{room.code} {card} {number}".encode()).hexdigest()[:16] for number in count())
    return next(one for one in devices if one not in room.turned_away and one not in room.ended_devices)


def enter(room: Room | None, holder: CardHolder, now: datetime) -> RoomDecision:
    """A pupil who has joined gets the same seat back, whatever the door says."""
    if room is None or not room.purpose.in_class:
        return Refusal(code="wrong_code")
    if room.closed:
        return Refusal(code="room_closed")
    if room.awaits_teacher:
        return Refusal(code="room_locked")
    if player := room.player_of(holder.pupil):
        return Refusal(code="removed") if player in room.removed else move_seat(room, holder.pupil, holder.card)
    if room.of_class and room.of_class.school_class != holder.school_class:
        return Refusal(code="other_class")
    device = device_for(room, holder.card)
    entered = door.enter(room, device, "joining", now, pupil=holder.pupil)
    if isinstance(entered, Refusal) or not any(isinstance(event, PlayerJoined) for event in entered):
        return entered
    return [*entered, *door.with_allowance(device, holder.allowance)]


def showed_an_ended_card(room: Room, knock: str, cards: Mapping[str, str]) -> bool:
    """`cards` has the one that works now, for each pupil who still has one."""
    pupil = room.knocks[knock].pupil if knock in room.knocks else None
    return pupil is not None and (pupil not in cards or knock != device_for(room, cards[pupil]))


def move_seat(room: Room | None, pupil: str, card: str) -> RoomDecision:
    """To the card's device, which shuts out whoever came in by an earlier card."""
    if room is None or (player := room.player_of(pupil)) is None:
        return []
    device = device_for(room, card)
    return [] if room.latest_device[player] == device else [PupilReturned(player=player, device=device)]


def follow_class(room: Room | None, pupil: str, allowance: Allowance | None) -> RoomDecision:
    """After a pupil's name or notes have changed in their class. The allowance is None if that hasn't."""
    if room is None or room.closed or (player := room.player_of(pupil)) is None:
        return []
    given = people.set_allowance(room, player, allowance) if allowance else []
    return given if isinstance(given, Refusal) else [RosterChanged(), *given]


def devices_of(room: Room, pupils: Collection[str]) -> tuple[str, ...]:
    """Those that are in the room as these pupils, or at its door with their cards."""
    seated = (device for player, pupil in room.pupils.items() if pupil in pupils for device in room.devices_of(player))
    return (*seated, *(knock.knock for knock in room.knocks.values() if knock.pupil in pupils))


def erase(room: Room, devices: tuple[str, ...]) -> RoomDecision:
    """They leave a room that is still open, as they have left their class."""
    leaving = () if room.closed else (player for player in room.players if player in devices)
    removed: list[RoomEvent] = [PlayerRemoved(player=player) for player in leaving]
    erased = people.erase(room, devices)
    return erased if isinstance(erased, Refusal) else [*removed, *erased]


def outlive_class(room: Room | None, teachers: Mapping[str, str | None], former: Collection[str]) -> RoomDecision:
    if room is None or room.last_teachers is not None:
        return []
    signed_out = tuple(device for device in room.devices if room.teacher_at(device) in former)
    return [ClassOutlived(teachers=dict(teachers), signed_out=signed_out)]


def admit_teacher(room: Room | None, school_class: str, teacher: str) -> RoomDecision:
    """In its lessons, a class's teacher is the device that has their id."""
    if room is None or not room.is_lesson_of(school_class):
        return Refusal(code="wrong_code")
    if teacher in room.ended_devices or room.awaits_teacher:
        return Refusal(code="tokens_ended")
    return [] if room.why_shut_out(teacher) is None else [TeacherAdmitted(device=teacher)]
