"""The game editor. It keeps its game in the browser, and comes here for files and for the rules."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from kittycorner.gateway.call import Call, ThisCall
from kittycorner.gateway.routes.downloads import GameFile
from kittycorner.gateway.solo_switch import IF_SWITCHED_ON
from kittycorner.gateway.study.bodies import StudyFile, StudyGame, StudyLine, StudyPlacements, StudyPositions
from kittycorner.gateway.study.files import read_file, write_file
from kittycorner.gateway.study.lane import Lane
from kittycorner.gateway.study.positions import view_placements, view_positions

router = APIRouter(prefix="/api/study", tags=["study"], dependencies=IF_SWITCHED_ON)

# Apart, so that one person's large file doesn't hold up everybody's moves.
_FILES = Lane("study-files", longest_queue=32)
_POSITIONS = Lane("study-positions", longest_queue=128)
_BYTES = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}}


@router.post("/read", response_model=StudyFile, openapi_extra=_BYTES)
async def read_game_file(call: ThisCall, game: Annotated[int | None, Query(ge=0)] = None) -> Response:
    """Takes the bytes of a `.blksgf` file. Where it has several games, ask again for one of them, from 0."""
    data = await call.request.body()
    return await _answer(call, _FILES, lambda: read_file(data, game))


@router.post("/write", response_class=GameFile)
async def write_game_file(call: ThisCall, body: StudyGame) -> Response:
    """The game as a file that Pentobi reads."""
    await call.admit("study")
    return GameFile(await _FILES.run(lambda: write_file(body)))


@router.post("/positions", response_model=StudyPositions)
async def read_positions(call: ThisCall, body: StudyLine) -> Response:
    """Scores, pieces and turns along one line of play. An illegal move is refused as it is at a table."""
    return await _answer(call, _POSITIONS, lambda: view_positions(body))


@router.post("/placements", response_model=StudyPlacements)
async def read_study_placements(call: ThisCall, body: StudyLine) -> Response:
    """Where the colour to play can move, at the end of a line of play."""
    return await _answer(call, _POSITIONS, lambda: view_placements(body))


async def _answer(call: Call, lane: Lane, view: Callable[[], BaseModel]) -> Response:
    await call.admit("study")
    return Response(await lane.run(lambda: view().model_dump_json()), media_type="application/json")
