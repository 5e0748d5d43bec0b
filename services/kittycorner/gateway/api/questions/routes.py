"""Asking the class a question, answering it, and looking at the answers together."""

import asyncio

from fastapi import APIRouter, Response

from kittycorner.domain.question import commands
from kittycorner.domain.question.log import QUESTION_LOG
from kittycorner.domain.question.ready_made import ReadyMadeView, ready_made_positions
from kittycorner.domain.question.state import Question
from kittycorner.domain.question.view import ChildsAnswer, QuestionView, view_answers
from kittycorner.domain.shared.choices import Choices, choices_in
from kittycorner.domain.shared.ids import room_of
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call, ThisCall, teacher
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.api.questions.bodies import CellsBody, QuestionBody, ShowBody
from kittycorner.gateway.auth.members import Member

router = APIRouter(prefix="/api", tags=["questions"])


@router.get("/positions")
async def list_positions() -> list[ReadyMadeView]:
    """The ready-made positions, each of which makes one point."""
    return list(ready_made_positions().values())


@router.post("/rooms/{code}/questions", status_code=201, response_model=QuestionView, openapi_extra=WITH_TOKEN)
async def ask_question(call: ThisCall, code: str, body: QuestionBody) -> Response:
    """For the teacher, unless a round is being played and isn't paused. It closes the question before it."""
    member = await call.member_of_room(code)
    command = call.command_id(member, "question", body)
    response = await call.forward(
        commands.AskQuestion(
            actor=member.actor,
            code=member.room,
            command=command,
            source=body.source(),
            prompt=body.prompt or "",
            warm_up=body.warm_up,
        )
    )
    response.status_code = 201
    return response


@router.get("/questions/{id}", response_model=QuestionView, openapi_extra=WITH_TOKEN)
async def read_question(call: ThisCall, id: str) -> Response:
    member = await _member(call, id)
    return await call.forward(commands.ReadQuestion(actor=member.actor, code=member.room, question=id))


@router.get("/questions/{id}/choices", openapi_extra=WITH_TOKEN)
async def read_question_choices(call: ThisCall, id: str) -> Choices:
    """The pieces in hand, and where each fits."""
    await _member(call, id)
    question = await _question(call, id)
    return await call.gateway.runtime.tasks.single_flight(
        ("choices", id), lambda: asyncio.to_thread(choices_in, question.position, question.asked.colour)
    )


@router.put("/questions/{id}/answer", response_model=QuestionView, openapi_extra=WITH_TOKEN)
async def give_answer(call: ThisCall, id: str, body: CellsBody) -> Response:
    """For a player, who may change it until the reveal. An illegal one is refused as a move would be."""
    member = await _member(call, id)
    cells = tuple(body.cells)
    return await call.forward(commands.GiveAnswer(actor=member.actor, code=member.room, question=id, cells=cells))


@router.get("/questions/{id}/answers", openapi_extra=WITH_TOKEN)
async def read_answers(call: ThisCall, id: str) -> list[ChildsAnswer]:
    """For the teacher's desk: who answered what, in join order."""
    teacher(await _member(call, id))
    return view_answers(await _question(call, id), call.room)


@router.post("/questions/{id}/reveal", response_model=QuestionView, openapi_extra=WITH_TOKEN)
async def reveal_answers(call: ThisCall, id: str) -> Response:
    """For the teacher. Answers can't change after this."""
    member = await _member(call, id)
    return await call.forward(commands.Reveal(actor=member.actor, code=member.room, question=id))


@router.post("/questions/{id}/show", response_model=QuestionView, openapi_extra=WITH_TOKEN)
async def show_answer(call: ThisCall, id: str, body: ShowBody) -> Response:
    """For the teacher, after the reveal. Every screen follows."""
    member = await _member(call, id)
    command, cells = call.command_id(member, f"show {id}", body), None if body.cells is None else tuple(body.cells)
    return await call.forward(
        commands.ShowAnswer(actor=member.actor, code=member.room, question=id, command=command, cells=cells)
    )


@router.post("/questions/{id}/best", response_model=QuestionView, openapi_extra=WITH_TOKEN)
async def call_for_best_move(call: ThisCall, id: str) -> Response:
    """For the teacher, after the reveal. `best` is filled in once the computer has answered."""
    member = await _member(call, id)
    command = call.command_id(member, f"best {id}")
    return await call.forward(
        commands.CallForBestMove(actor=member.actor, code=member.room, question=id, command=command)
    )


@router.post("/questions/{id}/close", response_model=QuestionView, openapi_extra=WITH_TOKEN)
async def close_question(call: ThisCall, id: str) -> Response:
    """For the teacher. Starting, resuming or ending a round closes it too, and so does saving or closing the room."""
    member = await _member(call, id)
    return await call.forward(commands.CloseQuestion(actor=member.actor, code=member.room, question=id))


async def _member(call: Call, id: str) -> Member:
    member = await call.member()
    if not QUESTION_LOG.is_id(id):
        raise Refused("unknown_question")
    if room_of(id) != member.room:
        raise Refused("other_room")
    return member


async def _question(call: Call, id: str) -> Question:
    question = (await call.gateway.runtime.repository(QUESTION_LOG).read(id)).state
    if question is None:
        raise Refused("unknown_question")
    return question
