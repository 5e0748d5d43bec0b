"""The three things that `replay` reads: a game file, an exported log and a stored table."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from kittycorner.cli.operators.options import run_on
from kittycorner.domain.shared.ids import is_code, is_table_id
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.store.interface import Entry
from kittycorner.operations.log_lines import entries_in, first_cause
from kittycorner.runtime.failure import Failure
from kittycorner_engine import Move, Position
from kittycorner_engine.sgf import MAX_BYTES, GameFileError, read_games
from kittycorner_engine.sgf.decoding import decode


@dataclass(frozen=True)
class ReplayedGame:
    positions: list[Position]
    """Before any move, and then after each."""
    moves: list[Move]
    names: dict[int, str]
    finished: bool


def read_replay(source: str, data: Path | None, game: int | None) -> ReplayedGame:
    path = Path(source)
    if is_table_id(source.upper()) and not path.exists():
        return _of_log(_stored(source.upper(), data))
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


def _stored(table: str, data: Path | None) -> list[tuple[int, Entry]]:
    # Imported here, so that replaying a file doesn't wait for the NATS and SQL libraries to load.
    from kittycorner.operations.reading import entries_of

    entries = run_on(data, lambda installation: entries_of(installation, TABLE_LOG.log(table), "replayed a table"))
    return list(enumerate(entries, start=1))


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
