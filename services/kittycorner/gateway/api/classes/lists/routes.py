"""Adding pupils: from a file in one step, or by reading it, previewing it and saving it."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query

from kittycorner.domain.school_class.commands import AddPupils, PreviewList
from kittycorner.domain.school_class.view import ListPreview, PupilCards
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call, ThisCall
from kittycorner.gateway.api.classes.bodies import ListBody, ListedChildBody
from kittycorner.gateway.api.classes.callers import ItsTeacher, command_from
from kittycorner.gateway.api.classes.lists.faults import BadList
from kittycorner.gateway.api.classes.lists.reading import ListFault, ListReading, read_list
from kittycorner.gateway.api.openapi import TAKES_BYTES, WITH_TOKEN
from kittycorner.gateway.api.worker_thread import WorkerThread

router = APIRouter(prefix="/api/classes/{code}", tags=["classes"])

_READER = WorkerThread("class-lists", longest_queue=16)

Column = Annotated[int | None, Query(ge=1, le=100, description="The one with the first names, from 1.")]
SurnameFirst = Annotated[bool, Query(description='For whole names with no comma, such as "Lovelace Ada".')]
TwoOnALine = Annotated[
    bool | None, Query(description='Whether a line like "Ada Lovelace, Alan Turing" is two children, or "Last, First".')
]


@router.post("/pupils", status_code=201, openapi_extra=WITH_TOKEN | TAKES_BYTES)
async def add_pupils(
    call: ThisCall,
    teacher: ItsTeacher,
    column: Column = None,
    surname_first: SurnameFirst = False,
    two_on_a_line: TwoOnALine = None,
) -> PupilCards:
    """Takes a class list's bytes: names on lines, CSV, .xlsx or OneRoster's `users.csv`. Answers with those who were
    added, in the list's order. Children who are pupils already aren't added again.
    """
    try:
        reading = await _read(call, lambda data: read_list(data, column, surname_first, two_on_a_line))
    except BadList as bad:
        raise Refused(bad.refusal) from None
    if reading.column is None and reading.one_or_two:
        because = f"Line {reading.one_or_two.line} could be one child or two. Add ?two_on_a_line=true, or false."
        raise Refused("ambiguous_column", because)
    if reading.column is None:
        choices = " or ".join(str(one.column) for one in reading.columns)
        because = f'The first names could be in column {choices}. Add a row of headings with "First name", or ?column=.'
        raise Refused("ambiguous_column", because)
    listed = [ListedChildBody(first_name=child.first_name, initial=child.initial) for child in reading.children]
    return await save_list(call, teacher, ListBody(children=listed))


@router.post("/lists/read", openapi_extra=WITH_TOKEN | TAKES_BYTES)
async def read_class_list(
    call: ThisCall,
    _: ItsTeacher,
    column: Column = None,
    surname_first: SurnameFirst = False,
    two_on_a_line: TwoOnALine = None,
) -> ListReading:
    """Says what a class list holds, and keeps none of it."""
    try:
        return await _read(call, lambda data: read_list(data, column, surname_first, two_on_a_line))
    except BadList as bad:
        return ListReading(fault=ListFault(cause=bad.cause, line=bad.line))


@router.post("/lists/preview", openapi_extra=WITH_TOKEN)
async def preview_list(call: ThisCall, teacher: ItsTeacher, body: ListBody) -> ListPreview:
    """Says what saving these children would do."""
    return await call.gateway.runtime.ask(PreviewList(actor=teacher.actor, code=teacher.code, children=body.listed()))


@router.post("/lists", status_code=201, openapi_extra=WITH_TOKEN)
async def save_list(call: ThisCall, teacher: ItsTeacher, body: ListBody) -> PupilCards:
    """Adds the new children, as the preview showed. The answer is `class_changed` if pupils have come or gone since."""
    return await call.gateway.runtime.ask(
        AddPupils(
            actor=teacher.actor,
            code=teacher.code,
            command=command_from(call, teacher, "list", body),
            children=body.listed(),
            list_version=body.list_version,
        )
    )


async def _read(call: Call, read: Callable[[bytes], ListReading]) -> ListReading:
    data = await call.request.body()
    return await _READER.run(lambda: read(data))
