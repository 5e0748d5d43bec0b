"""The three things that `replay` reads: a game file, an exported log and a stored table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from kittycorner.cli.operators.options import run_on
from kittycorner.domain.room.events import GameForfeited
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.ids import is_code, is_table_id, room_of
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.store.interface import Entry
from kittycorner.operations.log_lines import entries_in, first_cause
from kittycorner.runtime.failure import Failure
from kittycorner_engine import VARIANTS, Move, Position
from kittycorner_engine.sgf import MAX_BYTES, GameFileError, read_games
from kittycorner_engine.sgf.decoding import decode


@dataclass(frozen=True)
class ReplayedGame:
    positions: list[Position]
    """Before any move, and then after each."""
    moves: list[Move]
    names: dict[int, str]
    finished: bool
    rulings: tuple[str, ...] = ()
    """A championship teacher's, in words. They are in the room's log, so only a stored table has them."""


def read_replay(source: str, data: Path | None, game: int | None) -> ReplayedGame:
    path = Path(source)
    if is_table_id(source.upper()) and not path.exists():
        return _of_stored(source.upper(), data)
    try:
        with path.open("rb") as file:
            text = decode(file.read(MAX_BYTES + 1))
        return _of_log(entries_in(text.splitlines())) if _is_log(text, path) else _of_game_file(text, game)
    except FileNotFoundError:
        if is_code(source.upper()):
            raise Failure(f"{source} names a room. `kittycorner tables {source}` lists its tables' ids.") from None
        raise Failure(f"{source} is neither a file nor a table's id, such as BCDFGH-1-3.") from None
    except OSError as error:
        raise Failure(f"Can't read {source}: {error.strerror}.") from None
    except (Failure, GameFileError) as error:
        raise Failure(f"{source}: {error}") from None


def _is_log(text: str, path: Path) -> bool:
    start = text.lstrip()[:1]
    return start == "{" or (start != "(" and path.suffix.lower() in (".jsonl", ".json"))


def _of_game_file(text: str, number: int | None) -> ReplayedGame:
    games = read_games(text)
    if (number is None and len(games) > 1) or (number or 1) > len(games):
        raise Failure(f"it holds {len(games)} game(s). Pick one with --game, from 1 to {len(games)}.")
    game = games[(number or 1) - 1]
    positions = game.main_line()
    return ReplayedGame(positions, game.main_moves(), game.names, positions[-1].finished)


def _of_stored(table: str, data: Path | None) -> ReplayedGame:
    # Imported here, so that replaying a file doesn't wait for the NATS and SQL libraries to load.
    from kittycorner.operations.installation import Installation
    from kittycorner.operations.reading import entries_of

    async def read(installation: Installation) -> tuple[list[Entry], Room | None]:
        entries = await entries_of(installation, TABLE_LOG.log(table), "replayed a table")
        return entries, await installation.state_of(ROOM_LOG, room_of(table))

    entries, room = run_on(data, read)
    return replace(_of_log(enumerate(entries, start=1)), rulings=tuple(_rulings_at(table, room)) if room else ())


def _rulings_at(table: str, room: Room) -> Iterator[str]:
    if (plan := room.plan_of(table)) is None:
        return
    colours = dict(zip(plan.players, VARIANTS[plan.variant].colours, strict=False))
    for event in (ruling.event for ruling in room.rulings.get(table, ())):
        if isinstance(event, GameForfeited):
            yield f"The teacher ruled that {colours[event.player]} forfeits."
        else:
            result = f"a win for {colours[event.winner]}" if event.winner else "a tie"
            yield f"The teacher corrected the result to {result}."


def _of_log(lines: Iterable[tuple[int, Entry]]) -> ReplayedGame:
    table: Table | None = None
    positions: list[Position] = []
    for version, (number, entry) in enumerate(lines, start=1):
        if entry.log.kind != "table" or (table and entry.log.id != table.id):
            raise Failure(f"line {number}: this is from {entry.log.kind} {entry.log.id}. Export one table's log.")
        if entry.cursor.version != version:
            raise Failure(f"line {number}: expected version {version}, but found {entry.cursor.version}")
        try:
            table = TABLE_LOG.apply(table, TABLE_LOG.parse(entry.data))
        except ValidationError as invalid:
            raise Failure(f"line {number}: {first_cause(invalid)}") from None
        except (ValueError, LookupError) as error:
            raise Failure(f"line {number}: this can't be replayed: {error}") from None
        if table:
            positions[len(table.position.moves) - len(table.terms.setup) :] = [table.position]
    if table is None:
        raise Failure("the log is empty")
    return ReplayedGame(positions, list(table.position.moves[len(table.terms.setup) :]), {}, table.finished)
