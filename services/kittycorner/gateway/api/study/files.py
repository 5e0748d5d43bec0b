"""Opens and saves the editor's files. A bad one raises GameFileError."""

from pydantic import ValidationError

from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.study.bodies import MOST_PIECES, MOST_PROPERTIES, StudyFile, StudyGame, StudyHeading
from kittycorner.gateway.api.study.judging import judge_tree
from kittycorner.gateway.api.study.nodes import flattened, grown
from kittycorner_engine.sgf import Game, GameFileError, read_games, write

LARGEST_GAME = 3_000_000
"""In bytes of JSON. Whatever opens has to fit in the request that saves it, with room for edits."""
_LONGEST_HEADING = 80


def read_file(data: bytes, wanted: int | None) -> StudyFile:
    """Only the wanted game is judged, so one bad game doesn't lock the others away."""
    games = read_games(data)
    if wanted is not None and wanted >= len(games):
        raise Refused("bad_request", f"game: The file's games are numbered from 0 to {len(games) - 1}.")
    chosen = None if wanted is None and len(games) > 1 else _opened(games[wanted or 0])
    return StudyFile(games=list(map(_heading, games)), game=chosen)


def write_file(flat: StudyGame) -> str:
    # Reading it back gives a fault its line, and means that no file is handed out which wouldn't open.
    (game,) = read_games(write(grown(flat)).encode())
    judge_tree(game)
    return write(game)


def _opened(game: Game) -> StudyGame:
    judge_tree(game)
    try:
        flat = flattened(game)
    except ValidationError:
        limits = f"{MOST_PIECES} pieces or {MOST_PROPERTIES:,} properties"
        raise GameFileError("bad_set_up", f"a node has a malformed piece, or more than {limits}") from None
    if len(flat.model_dump_json().encode()) > LARGEST_GAME:
        reason = f"the game is too large to edit: the limit is {LARGEST_GAME:,} bytes once it is read"
        raise GameFileError("over_limit", reason)
    return flat


def _heading(game: Game) -> StudyHeading:
    return StudyHeading(
        variant=game.variant.id,
        title=(game.root.value("GN") or "")[:_LONGEST_HEADING],
        names=[name[:_LONGEST_HEADING] for name in game.names.values()],
        moves=len(game.main_moves()),
    )
