"""Noting marked work for whoever holds the request's token: a player in a room, or a profile's owner."""

from contextlib import suppress

from kittycorner.domain.activities import GUIDED_GAME
from kittycorner.domain.activities.work import Verdict, Work
from kittycorner.domain.profile.commands import OpenProfile, RecordActivityTry
from kittycorner.domain.room.commands import NoteTaskDone
from kittycorner.domain.shared.actor import SYSTEM, Actor
from kittycorner.domain.shared.pupil import profile_of
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call
from kittycorner.gateway.api.profile.owner import owner_of


async def credit_guided_game(call: Call) -> None:
    if player := await _player(call):
        await _note_done(call, GUIDED_GAME, player)


async def credit_try(call: Call, activity: str, work: Work, verdict: Verdict) -> None:
    """A pupil's work in a lesson goes into their profile too."""
    if call.token is None or work.is_blank:
        return
    if _has_room_token(call):
        player = await _player(call)
        if player and verdict.solved:
            await _note_done(call, activity, player)
        if player is None or (pupil := call.room.named_pupils.get(player)) is None:
            return
        owner = Actor(role="owner", id=profile_of(pupil))
        await call.gateway.runtime.ask(OpenProfile(actor=owner, of_pupil=True))
    else:
        owner = await owner_of(call)
    await call.gateway.runtime.ask(RecordActivityTry(actor=owner, activity=activity, work=work, verdict=verdict))


async def _note_done(call: Call, task: str, player: str) -> None:
    await call.gateway.runtime.ask(NoteTaskDone(actor=SYSTEM, code=call.room.code, task=task, player=player))


async def _player(call: Call) -> str | None:
    return (await call.member()).player if _has_room_token(call) else None


def _has_room_token(call: Call) -> bool:
    with suppress(Refused):
        call.gateway.signer.device_of(call.token)
        return True
    return False
