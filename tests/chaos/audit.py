"""Holds the stored logs against what people were told. The engine judges every move again, without the services."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from kittycorner.domain.table import events
from kittycorner_engine import VARIANTS, IllegalMove, Position
from tests.chaos.record import Record


@dataclass
class Replay:
    position: Position
    players: list[str]
    by_children: list[tuple[int, frozenset[str]]] = field(default_factory=list)
    """Each child's move, with its turn."""
    missed: dict[int, str] = field(default_factory=dict)
    ended_because: str | None = None


def audit_table(table: str, log: Sequence[events.TableEvent], record: Record) -> Iterator[str]:
    turns = Counter(event.turn for event in log if isinstance(event, events.TurnStarted))
    if doubled := [turn for turn, times in turns.items() if times > 1]:
        yield f"{table}: doubled: turns {doubled} are each in the log more than once"
        return
    try:
        replay = replay_of(log)
    except IllegalMove as illegal:
        yield f"{table}: illegal: the log holds a move that breaks {illegal.fault.code}"
        return
    for check in (check_moves, check_missed_turns, check_ending):
        yield from (f"{table}: {problem}" for problem in check(table, replay, record))


def replay_of(log: Sequence[events.TableEvent]) -> Replay:
    started, *rest = log
    position = Position.start(VARIANTS[started.variant], reserve_starts=started.reserve_starts)
    replay = Replay(position, [seat.player for seat in started.seats])
    for event in rest:
        match event:
            case events.TurnStarted():
                turn = event
            case events.PiecePlaced():
                replay.position = replay.position.play(event.colour, event.cells)
                if not turn.computer:
                    replay.by_children.append((turn.turn, frozenset(event.cells)))
            case events.TurnMissed():
                replay.missed[turn.turn] = event.because
            case events.GameEnded():
                replay.ended_because = event.because
    return replay


def check_moves(table: str, replay: Replay, record: Record) -> Iterator[str]:
    confirmed = {(turn, cells) for (at, turn), moves in record.confirmed.items() if at == table for cells in moves}
    for turn, cells in confirmed - set(replay.by_children):
        yield f"lost: {sorted(cells)} was confirmed for turn {turn}, and isn't in the log"
    for turn, cells in set(replay.by_children) - confirmed:
        yield f"unconfirmed: {sorted(cells)} is in the log for turn {turn}, but its child was never told so"
    stored = {(index, frozenset(move.cells)) for index, move in enumerate(replay.position.moves)}
    for index, cells in record.shown[table] - stored:
        yield f"phantom: a socket showed {sorted(cells)} as move {index + 1}, and it isn't in the log"


def check_missed_turns(table: str, replay: Replay, record: Record) -> Iterator[str]:
    for turn, because in replay.missed.items():
        if (table, turn) not in record.dawdled:
            yield f"unfair: a child who was trying to play lost turn {turn} ({because})"


def check_ending(table: str, replay: Replay, record: Record) -> Iterator[str]:
    if replay.ended_because != "played_out" or not replay.position.finished:
        yield f"unfinished: it stands at move {len(replay.position.moves)}, with the ending {replay.ended_because}"
        return
    points = {player: replay.position.seat_points(seat) for seat, player in enumerate(replay.players)}
    steps = sorted(set(points.values()), reverse=True)
    expected = sorted((player, score, steps.index(score) + 1) for player, score in points.items())
    shown = sorted((place["player_id"], place["points"], place["place"]) for place in record.podiums.get(table, ()))
    if shown != expected:
        yield f"podium: the teacher saw {shown}, and a replay gives {expected}"
