"""A solo profile, with its ratings and its World Tour. Its token opens these routes, and no room."""

from fastapi import APIRouter

from kittycorner.domain.profile import commands
from kittycorner.domain.profile.view import RatingView, TourView
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.exercise import Exercise
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.openapi import WITH_ANY_TOKEN, WITH_TOKEN
from kittycorner.gateway.api.profile.bodies import ProfileKeys, ProfileView, RatedGameBody, RecoveryCodeBody, StartBody
from kittycorner.gateway.api.profile.games import start_game, unfinished
from kittycorner.gateway.api.profile.owner import (
    owner_by_code,
    owner_if_any,
    owner_of,
    profile_behind,
    read_recovery_code,
)
from kittycorner.gateway.api.solo.bodies import SoloGame
from kittycorner.gateway.api.solo.switch import IF_SWITCHED_ON, IF_SWITCHED_ON_OR_IN_A_CLASS, refuse_if_off_unless_set

router = APIRouter(prefix="/api", tags=["profile"])


@router.post("/profile", status_code=201, dependencies=IF_SWITCHED_ON)
async def open_profile(call: ThisCall) -> ProfileKeys:
    signer, command = call.gateway.signer, call.command_id(None, "profile")
    await call.admit("profile", command)
    recovery_code = signer.recovery_code(command)
    profile = await profile_behind(recovery_code)
    await call.gateway.runtime.ask(commands.OpenProfile(actor=Actor(role="owner", id=profile)))
    return ProfileKeys(token=signer.profile_token(profile), recovery_code=recovery_code)


@router.post("/profile/recoveries", dependencies=IF_SWITCHED_ON)
async def recover_profile(call: ThisCall, body: RecoveryCodeBody) -> ProfileKeys:
    """Wrong codes count towards the same limit as wrong room codes."""
    await call.admit("profile")
    recovery_code = read_recovery_code(body.recovery_code)
    profile = await owner_by_code(call, recovery_code)
    return ProfileKeys(token=call.gateway.signer.profile_token(profile), recovery_code=recovery_code)


@router.get("/profile", openapi_extra=WITH_TOKEN, dependencies=IF_SWITCHED_ON_OR_IN_A_CLASS)
async def read_profile(call: ThisCall) -> ProfileView:
    read = await call.gateway.runtime.ask(commands.ReadProfile(profile=(await owner_of(call)).id))
    # Where solo play is off, only homework goes on, and the Tour is never homework.
    playing = [
        begun for begun in read.undecided if call.gateway.runtime.settings.solo or begun.purpose is not Purpose.TOUR
    ]
    return ProfileView(**dict(read.progress), playing=[unfinished(call, begun) for begun in playing])


@router.delete("/profile", status_code=204, openapi_extra=WITH_TOKEN)
async def erase_profile(call: ThisCall) -> None:
    """Its token and its code stop working at once. Its log and its games are deleted within seconds.

    It works where play outside class is switched off, too. A pupil's is erased with the pupil, by their teacher.
    """
    await call.gateway.runtime.ask(commands.EraseProfile(actor=await owner_of(call)))


@router.get("/ratings/{variant}", openapi_extra=WITH_ANY_TOKEN, dependencies=IF_SWITCHED_ON)
async def read_rating(call: ThisCall, variant: str) -> RatingView:
    """Without a token, a newcomer's."""
    return await call.gateway.runtime.ask(commands.ReadRating(profile=await owner_if_any(call), variant=variant))


@router.post("/ratings/{variant}/games", status_code=201, openapi_extra=WITH_TOKEN)
async def start_rated_game(call: ThisCall, variant: str, body: RatedGameBody) -> SoloGame:
    """An unfinished rated game, in any variant, is void if the player hasn't moved in it. Otherwise the answer is
    `game_under_way`, unless `give_up` names that game, which is then lost.

    The same choice again within ten seconds, before the player has moved, gets the same game.
    """
    await refuse_if_off_unless_set(call, Exercise.beating(variant, body.level))
    return await start_game(call, commands.RatedChoice(variant=variant, level=body.level), body)


@router.get("/tour", openapi_extra=WITH_ANY_TOKEN, dependencies=IF_SWITCHED_ON)
async def read_tour(call: ThisCall) -> TourView:
    """Without a token, a newcomer's."""
    return await call.gateway.runtime.ask(commands.ReadTour(profile=await owner_if_any(call)))


@router.post("/tour/{stop}/games", status_code=201, openapi_extra=WITH_TOKEN, dependencies=IF_SWITCHED_ON)
async def start_tour_game(call: ThisCall, stop: str, body: StartBody | None = None) -> SoloGame:
    """The stop's next match, which is resumed if it is under way.

    An unfinished match at another stop is void if the player hasn't moved in it. Otherwise the answer is
    `game_under_way`, unless `give_up` names that match, which is then lost.
    """
    return await start_game(call, commands.TourChoice(stop=stop), body)
