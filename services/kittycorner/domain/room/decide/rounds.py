"""Starting, pausing and ending rounds."""

from collections.abc import Callable
from datetime import datetime, timedelta

from kittycorner.domain.room.events import (
    BellChosen,
    LastTurnsOrdered,
    LessonSaved,
    PauseOrdered,
    RoomDecision,
    RoomEvent,
    RoundCutShort,
    RoundEnded,
)
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.podium import Podium
from kittycorner.domain.table.clocks import whole_milliseconds
from kittycorner.eventsourcing.core.refusal import Refusal

MOST_ROUNDS = 100
SHORTEST_ROUND = timedelta(minutes=2)
FURTHEST_BELL = timedelta(hours=12)
BELL_SPENT_AFTER = timedelta(hours=1)
"""A saved lesson that resumes this long after its bell is plainly another lesson."""


def start(room: Room, number: int, now: datetime, seat: Callable[[Room], RoomDecision]) -> RoomDecision:
    """`seat` is the format's way of saying who plays whom."""
    if number == room.round_number > 0:
        return []  # A double click.
    if number != room.round_number + 1:
        return Refusal(code="stale_round", because=f"The next round is round {room.round_number + 1}.")
    if room.playing:
        return Refusal(code="round_in_progress")
    if not room.players:
        return Refusal(code="nobody_here")
    if room.round_number >= MOST_ROUNDS:
        return Refusal(code="bad_request", because=f"A room can play {MOST_ROUNDS} rounds. Open a new one.")
    if room.bell and abs(room.bell - now) <= SHORTEST_ROUND:
        return Refusal(code="no_time_before_bell")
    spent: list[RoomEvent] = [BellChosen(bell=None)] if room.bell and room.bell < now else []
    return seated if isinstance(seated := seat(room), Refusal) else [*spent, *seated]


def end(room: Room, number: int, podiums: tuple[Podium, ...]) -> RoomDecision:
    """Even in a closed room, so that its last results are kept."""
    kept = podiums if room.format.keeps_podiums else ()
    return [RoundEnded(round=number, podiums=kept)] if number in room.in_play else []


def call_last_turns(room: Room, number: int) -> RoomDecision:
    if room.round is None or number != room.round_number:
        return Refusal(code="stale_round")
    if not room.playing or room.round.last_turns:
        return []
    # A paused table could never take its last turns, and would hold up the podiums.
    return [LastTurnsOrdered(round=number), PauseOrdered(paused=False)]


def cut_short(room: Room, number: int) -> RoomDecision:
    if room.round is None or number != room.round_number:
        return Refusal(code="stale_round")
    return [RoundCutShort(round=number)] if room.playing and not room.round.cut_short else []


def pause(room: Room, paused: bool, now: datetime) -> RoomDecision:
    """Even if the room is that way already, since single tables may not be."""
    order = PauseOrdered(paused=paused)
    if paused or room.bell is None or now < room.bell:
        return [order]
    if not room.adjourned:
        return call_last_turns(room, room.round_number) if room.playing and not room.rounds[-1].last_turns else [order]
    # The teacher saved these games to go on with them, so only the teacher may end them.
    if room.playing and now - room.bell < BELL_SPENT_AFTER:
        return Refusal(code="no_time_before_bell")
    return [BellChosen(bell=None), order]


def save(room: Room, now: datetime) -> RoomDecision:
    return [PauseOrdered(paused=True), LessonSaved(until=now + room.format.waits_for)]


def choose_bell(room: Room, bell: datetime | None, now: datetime) -> RoomDecision:
    if bell is not None and not now < bell <= now + FURTHEST_BELL:
        return Refusal(code="bell_out_of_range")
    bell = bell and whole_milliseconds(bell)
    return [] if bell == room.bell else [BellChosen(bell=bell)]
