"""Refuses a bad file with its cause and place apart, so that a page can say them in its own language."""

from http import HTTPStatus

from fastapi import Response
from pydantic import Field

from kittycorner.eventsourcing.core.refusal import Refusal
from kittycorner.gateway.api.bodies import Problem
from kittycorner.gateway.middleware.problems import MEDIA_TYPE
from kittycorner.gateway.middleware.reasons import status_of
from kittycorner_engine.sgf import GameFileError


class FileProblem(Problem):
    """The `Problem` whose code is `bad_game_file`."""

    cause: str = Field(description="What is wrong with the file. For an illegal move, the code that a table gives.")
    line: int | None
    move: int | None = Field(description="An illegal move's number, from 1.")


def file_problem(error: GameFileError) -> Response:
    refusal = Refusal(code="bad_game_file")
    body = FileProblem(
        title=HTTPStatus(status_of(refusal)).phrase,
        status=status_of(refusal),
        code=refusal.code,
        detail=str(error),
        cells=(),
        cause=error.code,
        line=error.line,
        move=error.move,
    )
    return Response(body.model_dump_json(), status_of(refusal), media_type=MEDIA_TYPE)
