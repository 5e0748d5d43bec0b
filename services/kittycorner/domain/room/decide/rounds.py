"""Starting, pausing and ending rounds."""

from collections.abc import Callable, Collection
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
    TablesAdded,
)
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.room.planning import plan_latecomers
from kittycorner.domain.room.seating import Apart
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


def seat_latecomers(room: Room, number: int, players: Collection[str], apart: Apart, now: datetime) -> RoomDecision:
    """Those who have a seat already are passed over, so a double click is harmless."""
    if room.format is not Format.LESSON:
        return Refusal(code="wrong_format", because="Only a lesson's round takes more tables.")
    if number not in room.in_play or room.rounds[-1].last_turns or room.rounds[-1].cut_short:
        return Refusal(code="stale_round", because="That round is over, or about to be.")
    if not set(players) <= set(room.players):
        return Refusal(code="unknown_player")
    if room.bell_in_force and room.bell_in_force - now <= SHORTEST_ROUND:
        return Refusal(code="no_time_before_bell")
    late = [player for player in room.waiting if player in players]
    return [TablesAdded(round=number, tables=plan_latecomers(room, late, apart))] if late else []


def end(room: Room, number: int, podiums: tuple[Podium, ...], tables: int | None) -> RoomDecision:
    """Even in a closed room, so that its last results are kept. But not if a table was added meanwhile."""
    if number not in room.in_play or tables not in (None, len(room.rounds[number - 1].tables)):
        return []
    return [RoundEnded(round=number, podiums=podiums if room.format.keeps_podiums else ())]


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
