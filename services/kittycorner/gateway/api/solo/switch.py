"""A district can switch off everything outside class but the practice board and homework."""

from contextlib import suppress

from fastapi import Depends

from kittycorner.domain.shared.exercise import Exercise
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call, ThisCall
from kittycorner.gateway.api.classes.callers import class_named, teacher_with, this_pupil


async def _refuse_if_off(call: ThisCall) -> None:
    if not call.gateway.runtime.settings.solo:
        raise Refused("switched_off")


async def _refuse_if_off_outside_a_class(call: ThisCall) -> None:
    """For what a teacher has to read to set homework, and a pupil to do it."""
    if call.gateway.runtime.settings.solo:
        return
    if call.gateway.signer.card_of(call.token):
        await this_pupil(call)
        return
    with suppress(Refused):
        await teacher_with(call, call.token)
        return
    raise Refused("switched_off")


async def refuse_if_off_unless_set(call: Call, exercise: Exercise) -> None:
    if call.gateway.runtime.settings.solo:
        return
    holder = await this_pupil(call) if call.gateway.signer.card_of(call.token) else None
    if holder is None or not (await class_named(call, holder.school_class)).exercise_set(exercise.id):
        raise Refused("switched_off")


IF_SWITCHED_ON = [Depends(_refuse_if_off)]
IF_SWITCHED_ON_OR_IN_A_CLASS = [Depends(_refuse_if_off_outside_a_class)]
