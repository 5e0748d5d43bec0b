"""A club's own rules: getting ready, tables that start by themselves, and being open or shut."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import count

from kittycorner.domain.room import commands, events
from kittycorner.domain.room.decide.rounds import SHORTEST_ROUND
from kittycorner.domain.room.events import RoomDecision, RoomEvent
from kittycorner.domain.room.evolve import evolve
from kittycorner.domain.room.formats import matching
from kittycorner.domain.room.formats.club import LONG_WAIT, Club
from kittycorner.domain.room.planning import next_round, plan_table, usual_size
from kittycorner.domain.room.seating import Apart
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refusal

MOST_GAMES = 10_000
LONGEST_WAIT = timedelta(minutes=5)
"""A child who has been ready for longer has probably left, and would keep an opponent waiting."""
LONGEST_OPEN = timedelta(hours=3)
"""Children who play on can't keep open a club that their teacher forgot to shut."""


def decide(room: Room, command: commands.RoomCommand, now: datetime, apart: Apart) -> RoomDecision | None:
    match command:
        case commands.GetReady():
            return _get_ready(room, command, now, apart)
        case commands.StopWaiting(actor=actor):
            return [events.PlayerStoppedWaiting(player=actor.id)] if actor.id in _club(room).ready else []
        case commands.PauseRoom(paused=paused):
            spent = [events.BellChosen(bell=None)] if not paused and _is_closing_time(room, now) else []
            return [*spent, events.PauseOrdered(paused=paused)]
        case commands.CutRoundShort(round=number):
            return _end_games(room, [number]) if 0 < number <= room.round_number else Refusal(code="stale_round")
        case commands.StartRound() | commands.CallLastTurns() | commands.MovePlayer() | commands.Reseat():
            return Refusal(code="wrong_format", because="A club has no rounds. Its tables start by themselves.")
        case commands.SaveRoom():
            return Refusal(code="wrong_format", because="A club lasts the term without being saved. Shut it instead.")
    return None


def when_due(room: Room, now: datetime, idle_at: datetime, apart: Apart) -> list[RoomEvent]:
    """What time alone does. Shutting pauses the games, and they end once the club has been idle."""
    if room.closed:
        return []
    if now >= idle_at:
        return [*([] if room.paused else [events.PauseOrdered(paused=True)]), *_end_games(room, room.in_play)]
    if room.paused:
        return []
    if now >= _shuts_at(room):
        return [events.PauseOrdered(paused=True)]
    gone = (player for player, wish in _club(room).ready.items() if now >= wish.since + LONGEST_WAIT)
    return _with_tables(room, [events.PlayerStoppedWaiting(player=player) for player in gone], now, apart)


def next_due(room: Room, now: datetime, idle_at: datetime) -> datetime | None:
    """When `when_due` may next have something to do."""
    if room.closed or (room.paused and all(played.cut_short for played in room.rounds_in_play)):
        return None
    waits = (matching.SHORT_WAIT, LONG_WAIT, LONGEST_WAIT)
    ends_of_waits = (end for wish in _club(room).ready.values() for wait in waits if (end := wish.since + wait) > now)
    return idle_at if room.paused else min(idle_at, _shuts_at(room), *ends_of_waits)


def _get_ready(room: Room, command: commands.GetReady, now: datetime, apart: Apart) -> RoomDecision:
    player, wish = command.actor.id, _club(room).ready.get(command.actor.id)
    if room.paused or now >= _shuts_at(room):
        return Refusal(code="club_shut")
    if room.table_of(player):
        return []
    if _is_closing_time(room, now):
        return Refusal(code="closing_time")
    if room.round_number >= MOST_GAMES:
        return Refusal(code="bad_request", because=f"A club can play {MOST_GAMES:,} games. Open a new one.")
    if command.computer:
        return [_game_of(room, [player])] if wish and now >= wish.since + LONG_WAIT else Refusal(code="too_soon")
    friend = room.joined[command.friend - 1] if command.friend and command.friend <= len(room.joined) else None
    if command.friend is not None and (friend in (None, player) or friend in room.removed):
        return Refusal(code="unknown_friend")
    ready = [] if wish and wish.friend == friend else [events.PlayerReady(player=player, friend=friend)]
    return _with_tables(room, ready, now, apart)


def _with_tables(room: Room, so_far: Sequence[RoomEvent], now: datetime, apart: Apart) -> list[RoomEvent]:
    """These events, and then every game that can start."""
    for event in so_far:
        room = evolve(room, event, now)
    club = _club(room)
    others_may_come = any(player not in club.ready and not room.table_of(player) for player in room.players)
    table = matching.next_table(club, usual_size(room.settings), apart, now, others_may_come)
    if table is None or _is_closing_time(room, now):
        return list(so_far)
    return [*so_far, *_with_tables(room, [_game_of(room, matching.in_playing_order(club, table))], now, apart)]


def _game_of(room: Room, players: Sequence[str]) -> events.RoundStarted:
    in_use = {plan.number for plan in room.tables}
    return next_round(room, [plan_table(room, next(number for number in count(1) if number not in in_use), players)])


def _end_games(room: Room, numbers: Sequence[int]) -> list[RoomEvent]:
    going_on = (played.number for played in room.rounds_in_play if not played.cut_short)
    return [events.RoundCutShort(round=number) for number in going_on if number in numbers]


def _shuts_at(room: Room) -> datetime:
    latest = _club(room).opened_at + LONGEST_OPEN
    return min(latest, room.bell or latest)


def _is_closing_time(room: Room, now: datetime) -> bool:
    return room.bell is not None and room.bell - now <= SHORTEST_ROUND


def _club(room: Room) -> Club:
    if room.club is None:
        raise TypeError(f"room {room.code} isn't a club")
    return room.club
