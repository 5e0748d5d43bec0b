"""What to ask a worker, for a turn, a hint or an analysis. Pure."""

from zlib import crc32

from kittycorner.computer.defence import DefenceQuery
from kittycorner.computer.job_queue import JobKind
from kittycorner.computer.position_spec import PositionSpec
from kittycorner.computer.queries import ADVICE_LEVEL, MoveQuery, VerdictQuery
from kittycorner.domain.challenges.collection import challenge_at
from kittycorner.domain.shared.advice import Analyse
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner_engine import VARIANTS, Move

USUAL_LEVEL = 2


def kind_of_turn(table: Table) -> JobKind:
    if challenge_at(table):
        return "casual"  # The solver defends it, and needn't wait for the search to load.
    if table.terms.purpose.counts or table.terms.seed is not None:
        return "counted"
    return "class" if table.terms.purpose.in_class else "casual"


def turn_query(table: Table) -> MoveQuery | DefenceQuery:
    if challenge := challenge_at(table):
        return DefenceQuery(table_spec(table), challenge)
    seat, seed = table.seat_moving(table.colour), table.terms.seed
    level = seat.level or USUAL_LEVEL
    return MoveQuery(table_spec(table), level, _seed_of_turn(table) if seed is None else seed, seat.style)


def table_hint_query(table: Table, turn: int, player: str) -> MoveQuery:
    """Raises Refused unless this player may have a hint now."""
    if not table.terms.purpose.allows_help:
        raise Refused("no_hints_here")
    if turn != table.turn or table.finished:
        raise Refused("stale_turn")
    if table.to_move is None or table.to_move.holder != player:
        raise Refused("not_your_turn")
    return hint_query(table_spec(table))


def hint_query(spec: PositionSpec) -> MoveQuery:
    return MoveQuery(spec, ADVICE_LEVEL, seed=0)


def analysis_queries(request: Analyse) -> dict[int, VerdictQuery]:
    """By the index of the position."""
    setup = tuple(Move(piece.colour, piece.cells) for piece in request.setup)
    moves = tuple(Move(move.colour, move.cells) for move in request.moves)
    colours = [move.colour for move in request.moves]
    colours.append(colours[-1] % len(VARIANTS[request.variant].colours) + 1 if colours else request.first_colour)

    def spec(index: int) -> PositionSpec:
        return PositionSpec(request.variant, colours[index], setup, request.first_colour, moves[:index])

    asked = range(len(colours))[request.first : request.first + request.count]
    return {
        index: VerdictQuery(spec(index), spec(index + 1) if index < len(request.moves) else None) for index in asked
    }


def table_spec(table: Table) -> PositionSpec:
    position, terms = table.position, table.terms
    setup, moves = position.moves[: len(terms.setup)], position.moves[len(terms.setup) :]
    return PositionSpec(
        position.variant.id, table.colour, setup, terms.first_colour, moves, table.reserve_starts, position.withdrawn
    )


def _seed_of_turn(table: Table) -> int:
    """The same for a repeat of the turn, so that two copies of the service agree on the move."""
    return crc32(f"{table.id}/{table.turn}".encode())
