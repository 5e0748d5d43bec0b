"""A class's progress, for its teachers alone."""

import asyncio
from datetime import date, timedelta, timezone
from typing import Annotated

from fastapi import APIRouter, Query, Response

from kittycorner.domain.progress.overview import Attendance, ClassOverview, last_due, view_overview
from kittycorner.domain.progress.pupil import ProgressReport, view_report
from kittycorner.domain.school_class.commands import ReadClass
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.classes.callers import ItsTeacher
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.api.progress.progress_csv import Term, progress_csv
from kittycorner.gateway.api.progress.reading import efforts_at, profile_in, summaries_of
from kittycorner.gateway.api.rooms.downloads import CsvFile, saved_as

router = APIRouter(prefix="/api/classes/{code}", tags=["homework"])


@router.get("/progress", openapi_extra=WITH_TOKEN)
async def read_class_progress(call: ThisCall, teacher: ItsTeacher) -> ClassOverview:
    """Never for a projector. It isn't sent on sockets, so poll it."""
    runtime, group = call.gateway.runtime, teacher.group
    now = runtime.now()
    efforts = await efforts_at(runtime, group, last_due(group, now))
    return view_overview(group, await summaries_of(runtime, group), efforts, now)


@router.get("/pupils/{id}/progress", openapi_extra=WITH_TOKEN)
async def read_pupil_progress(call: ThisCall, teacher: ItsTeacher, id: str) -> ProgressReport:
    runtime, group = call.gateway.runtime, teacher.group
    profile = await profile_in(runtime, group, id)
    return view_report(group, id, profile, Attendance(group, await summaries_of(runtime, group)))


@router.get("/progress.csv", response_class=CsvFile, openapi_extra=WITH_TOKEN)
async def download_progress(
    call: ThisCall,
    teacher: ItsTeacher,
    first: Annotated[date, Query(alias="from", description="The term's first day.", default_factory=lambda: date.min)],
    last: Annotated[date, Query(alias="to", description="Its last day.", default_factory=lambda: date.max)],
    utc_offset: Annotated[int, Query(ge=-720, le=840, description="The school's, in minutes east.")] = 0,
) -> Response:
    """A header, then a row for each pupil and finished game in a lesson, a championship or a club, oldest first."""
    if last < first:
        raise Refused("bad_request", "to: The last day comes before the first.")
    runtime, group = call.gateway.runtime, teacher.group
    named = (await runtime.ask(ReadClass(actor=teacher.actor, code=teacher.code))).pupils
    pupils = [(one.name, await profile_in(runtime, group, one.id)) for one in named if one.id in group.pupils]
    file = await asyncio.to_thread(progress_csv, pupils, Term(first, last, timezone(timedelta(minutes=utc_offset))))
    return CsvFile(file, headers=saved_as(f"{teacher.code}-progress.csv"))
