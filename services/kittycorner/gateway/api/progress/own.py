"""A pupil's own page, with their token."""

from fastapi import APIRouter

from kittycorner.domain.profile.commands import BringProgress, Brought
from kittycorner.domain.progress.homework import MarkedHomework, view_marked
from kittycorner.domain.progress.pupil import PupilProgress, view_own
from kittycorner.domain.progress.tries import PlayedBoard, view_board
from kittycorner.domain.school_class.commands import ChooseCat
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.pupil import profile_of
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import ThisCall, canonical
from kittycorner.gateway.api.classes.callers import ThisPupil, class_named
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.api.profile.bodies import RecoveryCodeBody
from kittycorner.gateway.api.profile.owner import as_device, owner_by_code, owner_of, read_recovery_code
from kittycorner.gateway.api.progress.bodies import CatBody
from kittycorner.gateway.api.progress.reading import homework_in, profile_in
from kittycorner.gateway.api.solo.switch import IF_SWITCHED_ON

router = APIRouter(prefix="/api/pupil", tags=["homework"])


@router.get("/progress", openapi_extra=WITH_TOKEN)
async def read_own_progress(call: ThisCall, holder: ThisPupil) -> PupilProgress:
    """With their latest 20 games, and homework until 14 days after it was due."""
    runtime, group = call.gateway.runtime, await class_named(call, holder.school_class)
    return view_own(group, holder.pupil, await profile_in(runtime, group, holder.pupil), runtime.now())


@router.get("/homework/{id}", openapi_extra=WITH_TOKEN)
async def read_own_homework(call: ThisCall, holder: ThisPupil, id: str) -> MarkedHomework:
    group = await class_named(call, holder.school_class)
    return view_marked(homework_in(group, id), (await profile_in(call.gateway.runtime, group, holder.pupil)).efforts)


@router.get("/games/{id}", openapi_extra=WITH_TOKEN)
async def read_own_game(call: ThisCall, holder: ThisPupil, id: str) -> PlayedBoard:
    """The moves of one of their `games`, until its room is deleted."""
    profile = await profile_in(call.gateway.runtime, await class_named(call, holder.school_class), holder.pupil)
    game = profile.record.games.get(id)
    table = game and await call.gateway.table(id)
    # A deleted room's code may have gone to another.
    if not (game and table and table.started_at == game.started_at):
        raise Refused("unknown_table")
    return view_board(table, game.player)


@router.put("/cat", status_code=204, openapi_extra=WITH_TOKEN)
async def choose_cat(call: ThisCall, holder: ThisPupil, body: CatBody) -> None:
    actor = Actor(role="owner", id=profile_of(holder.pupil))
    await call.gateway.runtime.ask(ChooseCat(actor=actor, code=holder.school_class, pupil=holder.pupil, cat=body.cat))


@router.post("/profiles", openapi_extra=WITH_TOKEN, dependencies=IF_SWITCHED_ON)
async def bring_profile(call: ThisCall, _holder: ThisPupil, body: RecoveryCodeBody) -> Brought:
    """Copies what the pupil lacks from a profile that they already have, which stays as it is."""
    await call.admit("profile")
    owner, other = await owner_of(call), await owner_by_code(call, read_recovery_code(body.recovery_code))
    command = call.gateway.signer.command_id(as_device(owner.id), "bring", call.idempotency_key, canonical(body))
    return await call.gateway.runtime.ask(BringProgress(actor=owner, command=command, other=other))
