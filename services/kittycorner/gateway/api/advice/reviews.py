"""Looking back at a finished game."""

from fastapi import APIRouter, Response

from kittycorner.domain.review import requests
from kittycorner.domain.review.view import ReviewView, Suggestions, TryView
from kittycorner.domain.shared.choices import Choices
from kittycorner.gateway.api.bodies import Id
from kittycorner.gateway.api.call import ThisCall, teacher
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.api.questions.bodies import CellsBody

router = APIRouter(prefix="/api", tags=["reviews"])


@router.get("/tables/{id}/review", response_model=ReviewView, openapi_extra=WITH_TOKEN)
async def read_review(call: ThisCall, id: str, player: Id | None = None) -> Response:
    """For a player there, or the teacher, once the game is over. Ask again while it is `working`.

    The teacher gets the table's costliest moments, or one `player`'s. So does a device that several people shared.
    """
    member = await call.member_at_table(id)
    return await call.forward(requests.ReadReview(actor=member.actor, table=id, player=player))


@router.get("/tables/{id}/review/{move}/choices", response_model=Choices, openapi_extra=WITH_TOKEN)
async def read_moment_choices(call: ThisCall, id: str, move: int) -> Response:
    """The pieces in hand at a moment of the review, and where each fits."""
    member = await call.member_at_table(id)
    return await call.forward(requests.ReadMoment(actor=member.actor, table=id, move=move))


@router.post("/tables/{id}/review/{move}/tries", response_model=TryView, openapi_extra=WITH_TOKEN)
async def try_again(call: ThisCall, id: str, move: int, body: CellsBody) -> Response:
    """How another move at a moment of the review compares. Nothing is stored."""
    member = await call.member_at_table(id)
    return await call.forward(requests.TryAgain(actor=member.actor, table=id, move=move, cells=tuple(body.cells)))


@router.get("/rooms/{code}/moments", response_model=Suggestions, openapi_extra=WITH_TOKEN)
async def suggest_moments(call: ThisCall, code: str) -> Response:
    """For the teacher: three moments to ask the class, from the latest round's finished games."""
    return await call.forward(requests.SuggestMoments(code=teacher(await call.member_of_room(code)).room))
