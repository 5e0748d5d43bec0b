"""Challenges: the path, the positions, a try at one, and how that try went."""

from functools import cache

from fastapi import APIRouter, Response
from pydantic import TypeAdapter

from kittycorner.domain.challenges import challenges
from kittycorner.domain.challenges.challenge import Theme
from kittycorner.domain.challenges.collection import challenge_named
from kittycorner.domain.challenges.view import (
    ChallengeHint,
    ChallengeView,
    OutcomeView,
    PathStep,
    path,
    view_challenge,
    view_hint,
    view_outcome,
)
from kittycorner.domain.profile.commands import ChallengeChoice
from kittycorner.domain.shared.exercise import Exercise
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.openapi import WITH_ANY_TOKEN, WITH_TOKEN
from kittycorner.gateway.api.profile.bodies import StartBody
from kittycorner.gateway.api.profile.games import start_game
from kittycorner.gateway.api.solo.bodies import SoloGame
from kittycorner.gateway.api.solo.switch import IF_SWITCHED_ON_OR_IN_A_CLASS, refuse_if_off_unless_set

router = APIRouter(prefix="/api", tags=["challenges"])


@router.get(
    "/challenges",
    response_model=list[ChallengeView],
    openapi_extra=WITH_ANY_TOKEN,
    dependencies=IF_SWITCHED_ON_OR_IN_A_CLASS,
)
async def list_challenges(theme: Theme | None = None) -> Response:
    """From easy to hard. A profile lists those that it has solved.

    Where play outside class is switched off, it takes the token of a pupil or of a class's teacher.
    """
    return Response(_listing(theme), media_type="application/json")


@router.get("/challenges/path", openapi_extra=WITH_ANY_TOKEN, dependencies=IF_SWITCHED_ON_OR_IN_A_CLASS)
async def read_path() -> list[PathStep]:
    """The same list without its positions, in the order in which they are suggested."""
    return list(path().values())


@router.get("/challenges/{id}/hint", openapi_extra=WITH_ANY_TOKEN, dependencies=IF_SWITCHED_ON_OR_IN_A_CLASS)
async def read_hint(id: str) -> ChallengeHint:
    """The app offers it after a missed try."""
    return view_hint(challenge_named(id))


@router.post("/challenges/{id}/games", status_code=201, openapi_extra=WITH_TOKEN)
async def start_challenge(call: ThisCall, id: str, body: StartBody | None = None) -> SoloGame:
    """With a profile's token. The game ends as soon as the goal is met or missed.

    If the player has moved in an unfinished try, the answer is `game_under_way`, unless `give_up` names that try.
    """
    await refuse_if_off_unless_set(call, Exercise.challenge(id))
    return await start_game(call, ChallengeChoice(challenge=id), body)


@router.get("/tables/{id}/outcome", openapi_extra=WITH_TOKEN)
async def read_outcome(call: ThisCall, id: str) -> OutcomeView:
    """With the token of a challenge's game."""
    await call.member_at_table(id)
    return view_outcome(await call.gateway.table(id))


@cache
def _listing(theme: Theme | None) -> bytes:
    views = [view_challenge(challenge) for challenge in challenges().values() if theme in (None, challenge.theme)]
    return TypeAdapter(list[ChallengeView]).dump_json(views)
