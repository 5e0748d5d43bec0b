"""A championship's own rules: Swiss rounds, and the teacher's rulings on their results."""

from datetime import datetime

from kittycorner.domain.room import commands
from kittycorner.domain.room.decide import rounds
from kittycorner.domain.room.events import GameForfeited, ResultCorrected, RoomDecision, RoomEvent, SettingsChanged
from kittycorner.domain.room.formats import swiss
from kittycorner.domain.room.formats.championship import records_of, rounds_in, ruled_points
from kittycorner.domain.room.planning import next_round, plan_table
from kittycorner.domain.room.seating import FEWEST_AT_A_TABLE, Apart
from kittycorner.domain.room.state import Room, Ruling
from kittycorner.eventsourcing.core.refusal import Refusal

MOST_RULINGS_AT_A_TABLE = 20


def decide(room: Room, command: commands.RoomCommand, now: datetime, apart: Apart) -> RoomDecision | None:
    match command:
        case commands.StartRound(round=number, absent=absent):
            return rounds.start(room.without(absent), number, now, lambda here: _pair(here, rounds_in(room), apart))
        case commands.ForfeitGame(table_id=table, player=player):
            return _rule(room, GameForfeited(table=table, player=player), player, now)
        case commands.CorrectResult(table_id=table, winner=winner):
            return _rule(room, ResultCorrected(table=table, winner=winner), winner, now)
        case commands.MovePlayer() | commands.Reseat():
            return Refusal(code="wrong_format", because="A championship pairs its players by their points.")
    return None


def _pair(room: Room, last_round: int, apart: Apart) -> RoomDecision:
    if room.round_number >= last_round:
        return Refusal(code="championship_over")
    if len(room.players) < FEWEST_AT_A_TABLE:
        return Refusal(code="too_few_players")
    seed, rounds_after = f"{room.teacher} {room.round_number}", last_round - room.round_number - 1
    pairing = swiss.pair(room.players, records_of(room), apart, seed, rounds_after)
    if pairing is None:
        return Refusal(code="cannot_pair")
    tables = [plan_table(room, number, players) for number, players in enumerate(pairing.tables, start=1)]
    # Round 1 settles how many there are, so that a late entrant doesn't add one.
    settled: list[RoomEvent] = [SettingsChanged(settings=room.settings.model_copy(update={"rounds": last_round}))]
    return [*(settled if room.settings.rounds is None else ()), next_round(room, tables, pairing.bye)]


def _rule(room: Room, event: GameForfeited | ResultCorrected, about: str | None, now: datetime) -> RoomDecision:
    """On a game of any round. One that is still being played ends there."""
    if (plan := room.plan_of(event.table)) is None:
        return Refusal(code="unknown_table")
    if about is not None and about not in plan.players:
        return Refusal(code="unknown_player", because="That child didn't play at this table.")
    earlier = room.rulings.get(plan.id, ())
    if earlier and ruled_points(plan, earlier) == ruled_points(plan, (*earlier, Ruling(event, now))):
        return []
    if len(earlier) >= MOST_RULINGS_AT_A_TABLE:
        return Refusal(code="bad_request", because=f"A result can be changed {MOST_RULINGS_AT_A_TABLE} times.")
    return [event]
