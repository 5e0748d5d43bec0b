"""What only the teacher's own screen may show. None of it is in a room's view, a table's view or a socket."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from statistics import fmean

from pydantic import Field

from kittycorner.domain.room.events import KnockFor
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.room.planning import plan_round
from kittycorner.domain.room.roster import Roster
from kittycorner.domain.room.seating import clashes
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.live.presence import Sightings

SLOW = timedelta(seconds=45)
MANY_REFUSALS = 3
# A Classic table makes about 65 of its 84 possible placements.
USUAL_SHARE_PLACED = 0.8


class DeskPlayer(Message):
    id: str
    name: str
    flagged: bool = Field(description="The name looks rude, and other screens don't show it yet.")
    removed: bool
    allowance: Allowance
    online: bool | None = Field(description="Null while that can't be known.")
    away: bool
    slow: bool = Field(description="Their turn has lasted for 45 seconds or three quarters of the timer.")
    refused: bool = Field(description="Three or more of their tries were refused this turn.")


class DeskKnock(Message):
    id: str
    wants: KnockFor
    number: int
    name: str
    flagged: bool
    namesakes: list[str] = Field(description="For a seat, the players of that name.")
    suggested: str | None = Field(
        description="The player, if just one has the name, no other device claims them, and they aren't playing now."
    )


class DeskPair(Message):
    players: tuple[str, str]
    together: bool = Field(description="They would share a table next round all the same.")


class DeskView(Message):
    players: list[DeskPlayer] = Field(description="In join order, removed ones too.")
    knocks: list[DeskKnock]
    apart: list[DeskPair]
    progress: dict[str, float] = Field(description="For each table, an estimate of how far it has got, from 0 to 1.")
    recovery_key: str | None = Field(description="Null once names are erased.")


def view_desk(
    room: Room, roster: Roster, tables: Sequence[Table], seen: Sightings | None, key: str, now: datetime
) -> DeskView:
    playing = [table for table in tables if not table.finished]
    at_turn = {table.to_move.player: table for table in playing if table.to_move and not table.pace.pause}
    players = [
        DeskPlayer(
            id=player,
            name=roster.names.get(player, ""),
            flagged=player in roster.flagged,
            removed=player in room.removed,
            allowance=room.allowances.get(player, "usual"),
            online=seen.is_online(player) if seen else None,
            away=any(player in table.attendance.away for table in playing),
            slow=player in at_turn and _is_slow(at_turn[player], now),
            refused=player in at_turn and _is_refused(at_turn[player], seen),
        )
        for player in room.joined
    ]
    all_stopped = room.paused and all(table.pace.pause for table in playing)
    planned = plan_round(room, roster.apart) if roster.apart and room.format is Format.LESSON else ()
    return DeskView(
        players=players,
        knocks=_knocks(room, roster, in_use={player.id for player in players if player.online and not all_stopped}),
        apart=[
            DeskPair(players=pair, together=any(clashes(plan.players, [pair]) for plan in planned))
            for pair in roster.apart
        ],
        progress={table.id: _progress(table) for table in tables},
        recovery_key=key if room.has_recovery_key else None,
    )


def _knocks(room: Room, roster: Roster, in_use: set[str]) -> list[DeskKnock]:
    claims = Counter(player for namesakes in roster.namesakes.values() for player in namesakes)
    knocks = []
    for knock in room.knocks.values():
        namesakes = list(roster.namesakes.get(knock.knock, ()))
        plain = len(namesakes) == 1 and claims[namesakes[0]] == 1
        knocks.append(
            DeskKnock(
                id=knock.knock,
                wants=knock.wants,
                number=knock.number,
                name=roster.knock_names.get(knock.knock, ""),
                flagged=knock.knock in roster.flagged,
                namesakes=namesakes,
                suggested=namesakes[0] if plain and namesakes[0] not in in_use else None,
            )
        )
    return knocks


def _is_slow(table: Table, now: datetime) -> bool:
    turn_length = table.pace.time_control.turn_length()
    most_of_the_timer = 0.75 * turn_length if turn_length else SLOW
    return now - table.current.clock.started >= min(SLOW, most_of_the_timer)


def _is_refused(table: Table, seen: Sightings | None) -> bool:
    return seen is not None and seen.refusals(table.id, table.turn) >= MANY_REFUSALS


def _progress(table: Table) -> float:
    if table.finished:
        return 1
    usual = USUAL_SHARE_PLACED * sum(piece.count for piece in table.position.variant.pieces)
    placed = Counter(move.colour for move in table.position.moves)
    shares = [min(0.95, placed[colour] / usual) if table.in_play(colour) else 1 for colour in table.colours_after(0)]
    return round(fmean(shares), 2)
