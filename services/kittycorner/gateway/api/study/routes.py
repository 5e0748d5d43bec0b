"""The game editor. It keeps its game in the browser, and comes here for files and for the rules."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query, Response

from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.api.call import Call, ThisCall
from kittycorner.gateway.api.openapi import TAKES_BYTES
from kittycorner.gateway.api.rooms.downloads import GameFile
from kittycorner.gateway.api.solo.switch import IF_SWITCHED_ON
from kittycorner.gateway.api.study.bodies import StudyFile, StudyGame, StudyLine, StudyPlacements, StudyPositions
from kittycorner.gateway.api.study.files import read_file, write_file
from kittycorner.gateway.api.study.parsing import parsed, takes
from kittycorner.gateway.api.study.positions import view_placements, view_positions
from kittycorner.gateway.api.study.problems import FileProblem, file_problem
from kittycorner.gateway.api.worker_thread import WorkerThread
from kittycorner_engine.sgf import GameFileError

router = APIRouter(prefix="/api/study", tags=["study"], dependencies=IF_SWITCHED_ON)

# Apart, so that one person's large file doesn't hold up everybody's moves.
_FILES = WorkerThread("study-files", longest_queue=32)
_POSITIONS = WorkerThread("study-positions", longest_queue=128)


class _Json(Response):
    media_type = "application/json"


@router.post("/read", response_model=StudyFile, responses={422: {"model": FileProblem}}, openapi_extra=TAKES_BYTES)
async def read_game_file(call: ThisCall, game: Annotated[int | None, Query(ge=0)] = None) -> Response:
    """Takes the bytes of a `.blksgf` file. Where it has several games, ask again for one of them, from 0.

    A bad file is refused with a `FileProblem`.
    """
    try:
        return _Json(await _answer(call, _FILES, lambda data: read_file(data, game).model_dump_json()))
    except GameFileError as error:
        return file_problem(error)


@router.post("/write", response_class=GameFile, openapi_extra=takes(StudyGame))
async def write_game_file(call: ThisCall) -> Response:
    """The game as a file that Pentobi reads."""
    try:
        return GameFile(await _answer(call, _FILES, lambda data: write_file(parsed(StudyGame, data))))
    except GameFileError as error:
        return file_problem(error)


@router.post("/positions", response_model=StudyPositions, openapi_extra=takes(StudyLine))
async def read_positions(call: ThisCall) -> Response:
    """Scores, pieces and turns along one line of play. An illegal move is refused as it is at a table."""
    return await _about_a_line(call, view_positions)


@router.post("/placements", response_model=StudyPlacements, openapi_extra=takes(StudyLine))
async def read_study_placements(call: ThisCall) -> Response:
    """Where the colour to play can move, at the end of a line of play."""
    return await _about_a_line(call, view_placements)


async def _about_a_line(call: Call, view: Callable[[StudyLine], Message]) -> Response:
    return _Json(await _answer(call, _POSITIONS, lambda data: view(parsed(StudyLine, data)).model_dump_json()))


async def _answer(call: Call, thread: WorkerThread, work: Callable[[bytes], str]) -> str:
    await call.admit("study")
    data = await call.request.body()
    return await thread.run(lambda: work(data))
