"""Learning stores nothing by itself. With a token, the work is noted for a profile or in a room."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from kittycorner.domain.activities import activity_named
from kittycorner.domain.activities.guided_game import check_moves
from kittycorner.domain.activities.work import Work
from kittycorner.domain.room.commands import NotePlanStep, SetTask, ShowSlide, TakeUpPlan
from kittycorner.domain.room.teaching import LessonPlan, PlanStep, Slide
from kittycorner.domain.room.view import RoomView
from kittycorner.domain.shared.given_game import variant_named
from kittycorner.gateway.api.bodies import Body, CellNames
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.learning.credit import credit_guided_game, credit_try
from kittycorner.gateway.api.learning.piece_facts import FlatFacts, SolidFacts, facts_of
from kittycorner.gateway.api.learning.views import (
    ActivityView,
    GuideProgress,
    GuideView,
    MarkedWork,
    mark,
    view_activities,
    view_guide,
)
from kittycorner.gateway.api.openapi import WITH_ANY_TOKEN, WITH_TOKEN
from kittycorner.gateway.api.worker_thread import WorkerThread
from kittycorner_engine.teaching.guide import LEARNER, guide_to

router = APIRouter(prefix="/api", tags=["learning"])

MOST_SHAPES = 24

# A whole class asks at once for a guided game that takes a moment to work out. One thread works it out once.
_ENGINE = WorkerThread("learning", longest_queue=512)


class GuideBody(Body):
    moves: list[CellNames] = Field(min_length=1, max_length=MOST_SHAPES, description="One for each step so far.")


class WorkBody(Body):
    shapes: list[CellNames] = Field(
        default_factory=list, max_length=MOST_SHAPES, description="Those drawn, or the pieces placed, in order."
    )
    groups: dict[Annotated[str, Field(max_length=16)], int] = Field(
        default_factory=dict, max_length=MOST_SHAPES, description="For a `sort`: each piece's group."
    )


class TaskBody(Body):
    task: str | None = Field(max_length=64, description="An activity's id, or `guided-game`. Null ends the task.")


class SlideBody(Body):
    slide: Slide | None = Field(description="Null takes it down.")


class PlanBody(Body):
    plan: LessonPlan | None = Field(description="Null puts it away.")


@router.get("/guides/{variant}")
async def read_guide(variant: str) -> GuideView:
    """A guided first game of a few steps, in any variant."""
    return await _ENGINE.run(lambda: view_guide(variant_named(variant)))


@router.post("/guides/{variant}/moves", openapi_extra=WITH_ANY_TOKEN)
async def play_guide(call: ThisCall, variant: str, body: GuideBody) -> GuideProgress:
    """An illegal move is refused as at a table. Another gets `not_the_marked_place` or `blocks_nothing`.

    With a player's token, their teacher sees when they have finished.
    """
    await call.admit("study")
    guide = await _ENGINE.run(lambda: guide_to(variant_named(variant)))
    check_moves(guide, [tuple(cells) for cells in body.moves])
    finished = len(body.moves) == len(guide)
    if finished:
        await credit_guided_game(call)
    return GuideProgress(finished=finished, fault=guide[len(body.moves) - 1].position.fault(LEARNER, body.moves[-1]))


@router.get("/variants/{variant}/pieces")
async def read_piece_facts(variant: str) -> list[FlatFacts] | list[SolidFacts]:
    """The measures and symmetries of each piece."""
    return await _ENGINE.run(lambda: facts_of(variant_named(variant)))


@router.get("/activities")
async def list_activities() -> list[ActivityView]:
    """A profile lists those that it has solved."""
    return await _ENGINE.run(view_activities)


@router.post("/activities/{id}/tries", openapi_extra=WITH_ANY_TOKEN)
async def try_activity(call: ThisCall, id: str, body: WorkBody) -> MarkedWork:
    """Send all the work so far, after each step. A piece that can't go there is refused as at a table.

    It counts for the profile or pupil whose token is sent. With a player's, their teacher sees when it is solved.
    """
    await call.admit("study")
    activity, work = activity_named(id), Work(shapes=tuple(map(tuple, body.shapes)), groups=body.groups)
    marked = await _ENGINE.run(lambda: mark(activity, work))
    await credit_try(call, id, work, marked.verdict)
    return marked


@router.put("/rooms/{code}/task", openapi_extra=WITH_TOKEN)
async def set_task(call: ThisCall, code: str, body: TaskBody) -> RoomView:
    """For the teacher, before or between rounds. It ends a pause and any question, and lasts until a round starts."""
    member = await call.member_of_room(code)
    return await call.order(SetTask(actor=member.actor, code=member.room, task=body.task))


@router.put("/rooms/{code}/slide", openapi_extra=WITH_TOKEN)
async def show_slide(call: ThisCall, code: str, body: SlideBody) -> RoomView:
    """For the teacher. It is on all her screens, until a task, a question, or the start or end of a round."""
    member = await call.member_of_room(code)
    return await call.order(ShowSlide(actor=member.actor, code=member.room, slide=body.slide))


@router.put("/rooms/{code}/plan", openapi_extra=WITH_TOKEN)
async def take_up_plan(call: ThisCall, code: str, body: PlanBody) -> RoomView:
    """For the teacher: which of the six lessons the room is having."""
    member = await call.member_of_room(code)
    return await call.order(TakeUpPlan(actor=member.actor, code=member.room, plan=body.plan))


@router.put("/rooms/{code}/plan/steps/{step}", openapi_extra=WITH_TOKEN)
async def note_plan_step(call: ThisCall, code: str, step: PlanStep) -> RoomView:
    """For the teacher. It only ticks the step off."""
    member = await call.member_of_room(code)
    return await call.order(NotePlanStep(actor=member.actor, code=member.room, step=step))
