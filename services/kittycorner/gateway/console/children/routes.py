"""The console's routes for a parent's request."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from kittycorner.domain.room.commands import EraseChild, FindChildren, FoundChildren
from kittycorner.domain.school_class.commands import RemovePupil
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.bodies import Body
from kittycorner.gateway.console.children.report import ChildReport, child_id, report_on_child
from kittycorner.gateway.console.operator_call import SCHOOL, ThisOperator

router = APIRouter(prefix="/children")

MOST_IDS = 100


class ChildSearchBody(Body):
    school: str = Field(pattern=SCHOOL, description="Empty for no school.")
    name: str = Field(max_length=400)


@router.post("/search")
async def find_children(call: ThisOperator, body: ChildSearchBody) -> FoundChildren:
    """A POST, so that the name is in no URL. It ignores case, accents and punctuation, as a room's door does."""
    found = await call.runtime.ask(FindChildren(school=body.school, name=body.name))
    school = body.school if found.children else None
    await call.record("searched for a child", [child.id for child in found.children], school or None)
    return found


@router.get("")
async def read_child_report(
    call: ThisOperator, id: Annotated[list[str], Query(min_length=1, max_length=MOST_IDS)]
) -> ChildReport:
    """All that is held about one child, who has an `id` in each room or class. It names no other child."""
    report = await report_on_child(call.runtime, call.runtime.ask, call.runtime.ask, id)
    await call.record("read about a child", [part.id for part in report.parts], report.parts[0].school)
    return report


@router.delete("/{id}", status_code=204)
async def erase_child(call: ThisOperator, id: str) -> None:
    """Erases their name and the notes on them for good. Their moves stay in the games, under a colour.

    A pupil's id erases them from their class and from every room, with their card and their profile.
    """
    found = child_id(id)
    if found.is_a_pupil:
        if (group := (await call.gateway.classes.read(found.code)).state) is None:
            raise Refused("unknown_pupil")
        await call.runtime.ask(RemovePupil(actor=call.actor, code=group.code, pupil=found.child))
        school = group.school
    else:
        room = await call.room(found.code)
        await call.runtime.ask(EraseChild(actor=call.actor, code=room.code, child=found.child))
        school = room.school
    await call.record("erased a child", [str(found)], school)
