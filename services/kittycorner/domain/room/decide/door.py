"""Getting into a room: joining, knocking, and the teacher's answers."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import count

from kittycorner.domain.room.commands import Answer
from kittycorner.domain.room.events import (
    AllowanceSet,
    KnockAnswered,
    Knocked,
    KnockFor,
    PauseOrdered,
    PlayerJoined,
    RoomDecision,
    RoomEvent,
    TeacherDevicesReplaced,
    TokensEnded,
)
from kittycorner.domain.room.evolve import evolve
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.eventsourcing.core.refusal import Refusal

MOST_TEACHERS_WAITING = 5
KEPT_FOR_A_PLAYER = 2
"""Extra places at the door for knocks in a player's name, so that strangers can't keep a child from their seat."""
MOST_RECOVERIES = 200
"""On top of the format's devices, so that a room whose door has jammed can still be recovered."""
LESSON = timedelta(hours=1)
"""A child who was let in longer ago than this may be coming back for another lesson."""


def enter(
    room: Room | None,
    device: str,
    wants: KnockFor,
    now: datetime,
    namesakes: Sequence[str] = (),
    pupil: str | None = None,
) -> RoomDecision:
    """The namesakes are the players whose name matches the one that was typed. A pupil has shown a card instead."""
    if room is None or not room.purpose.in_class:
        return Refusal(code="wrong_code")
    if device in room.devices or device in room.knocks or device in room.turned_away:
        return []
    if room.closed:
        return Refusal(code="room_closed")
    if len(room.devices) >= room.format.most_devices:
        return Refusal(code="too_many_joins")
    may_be_back = room.adjourned or any(_is_awaited(room, player, now) for player in namesakes)
    if wants == "joining" and pupil is None and (may_be_back or (room.of_class and namesakes)):
        wants = "seat"  # The teacher can still let them in as new.
    if wants == "joining" and room.settings.door == "locked":
        return Refusal(code="room_locked")
    if wants == "joining" and (full := no_room_in(room)):
        return full
    # In a class's lesson a card is all the approval that is needed, and a name is never enough.
    if wants == "joining" and (pupil if room.of_class else room.settings.door == "open"):
        return [PlayerJoined(player=device, pupil=pupil)]
    if not _has_a_place(room, wants, namesakes):
        return Refusal(code="too_many_knocks")
    number, namesake = _free_number(room, device), next(iter(namesakes), None)
    return [Knocked(knock=device, wants=wants, number=number, namesake=namesake, pupil=pupil)]


def no_room_in(room: Room) -> Refusal | None:
    most = room.format.most_players
    because = f"That room is full: it has {most} players already."
    return Refusal(code="room_full", because=because) if len(room.players) >= most else None


def with_allowance(player: str, allowance: Allowance) -> list[RoomEvent]:
    """For a pupil who has just joined: the extra time that their class gives them."""
    return [] if allowance == "usual" else [AllowanceSet(player=player, allowance=allowance)]


def replace_teacher_devices(room: Room | None, device: str, key_of: str | None) -> RoomDecision:
    """It changes the recovery key too, since a lost browser can show the old one. A closed room still has names."""
    if room is None or not room.purpose.in_class:
        return Refusal(code="wrong_code")
    if key_of not in room.key_holders:
        return Refusal(code="wrong_recovery_key")
    if len(room.devices) >= room.format.most_devices + MOST_RECOVERIES:
        return Refusal(code="too_many_joins")
    return [TeacherDevicesReplaced(device=device, added_by=key_of if room.of_class else None)]


def end_tokens(room: Room) -> RoomDecision:
    """Games are paused, or their clocks would run while nobody can move."""
    if not room.knocks and room.devices.keys() <= room.ended_devices:
        return []
    turned_away = [KnockAnswered(knock=knock, let_in=False) for knock in room.knocks]
    pause = [PauseOrdered(paused=True)] if (room.playing or room.club) and not room.closed else []
    return [*turned_away, *pause, TokensEnded()]


def answer(room: Room, answers: Sequence[Answer], device: str | None, now: datetime) -> RoomDecision:
    """All or nothing. A knock that was answered already is passed over, so a double click is harmless."""
    answered: list[RoomEvent] = []
    for given in answers:
        outcome = _answer_one(room, given, device) if given.knock in room.knocks else []
        if isinstance(outcome, Refusal):
            return outcome
        for event in outcome:
            room = evolve(room, event, now)
        answered += outcome
    return answered


def _has_a_place(room: Room, wants: KnockFor, namesakes: Sequence[str]) -> bool:
    """Only the teacher's answer frees a place. So nobody is pushed out, and a flood adds little to the log."""
    waiting = [knock for knock in room.knocks.values() if knock.wants == wants]
    in_this_name = sum(knock.namesake in namesakes for knock in waiting)
    kept = KEPT_FOR_A_PLAYER * len(namesakes) if wants == "seat" else 0
    most = MOST_TEACHERS_WAITING if wants == "teacher" else room.format.most_players
    return len(waiting) < most or in_this_name < kept


def _is_awaited(room: Room, player: str, now: datetime) -> bool:
    """Whether the room was saved, and this child has yet to come back to it for this lesson."""
    return room.arrivals is not None and (player not in room.arrivals or now - room.arrivals[player] > LESSON)


def _answer_one(room: Room, given: Answer, device: str | None) -> RoomDecision:
    wants = room.knocks[given.knock].wants
    if not given.let_in:
        return [KnockAnswered(knock=given.knock, let_in=False)]
    if wants == "teacher":
        return [KnockAnswered(knock=given.knock, let_in=True, added_by=device if room.of_class else None)]
    pupil = room.knocks[given.knock].pupil or given.pupil
    if pupil and (player := room.player_of(pupil)):
        if player in room.removed:
            return Refusal(code="unknown_player", because="That pupil was removed. Let them back in first.")
        return [KnockAnswered(knock=given.knock, let_in=True, player=player)]
    if wants == "seat" and given.player is not None:
        if given.player not in room.players:
            return Refusal(code="unknown_player")
        return [KnockAnswered(knock=given.knock, let_in=True, player=given.player)]
    if full := no_room_in(room):
        return full
    joined = PlayerJoined(player=given.knock, pupil=pupil)
    return [KnockAnswered(knock=given.knock, let_in=True), joined, *with_allowance(given.knock, given.allowance)]


def _free_number(room: Room, device: str) -> int:
    taken = {knock.number for knock in room.knocks.values()}
    numbers = (1_000 + step % 9_000 for step in count(int(device, 16)))
    return next(number for number in numbers if number not in taken)
