"""The handlers of teachers' logs."""

from functools import partial

from kittycorner.domain.teacher.commands import Identify, SignOut, TeacherCommand
from kittycorner.domain.teacher.decide import decide
from kittycorner.domain.teacher.log import TEACHER_LOG
from kittycorner.eventsourcing.core.request import Done
from kittycorner.runtime.runtime import Runtime


async def start(runtime: Runtime) -> None:
    async def obey(command: TeacherCommand) -> Done:
        await runtime.repository(TEACHER_LOG).execute(command.teacher, partial(decide, command))
        return Done()

    for command in (Identify, SignOut):
        await runtime.answer(command, obey)
