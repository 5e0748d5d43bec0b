"""What the handlers of classes share: their logs, their rows, and the way to give a command."""

from kittycorner.domain.school_class.commands import AnyClassCommand
from kittycorner.domain.school_class.decide import decide
from kittycorner.domain.school_class.decide.permissions import NO_SUCH_CLASS, forbids
from kittycorner.domain.school_class.log import CLASS_LOG
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.lobby.classes.store import ClassStore
from kittycorner.runtime.runtime import Runtime


class Classes:
    def __init__(self, runtime: Runtime, store: ClassStore) -> None:
        self.runtime = runtime
        self.logs = runtime.repository(CLASS_LOG)
        self.store = store

    async def read(self, code: str) -> SchoolClass | None:
        return (await self.logs.read(code)).state

    async def open_to(self, command: AnyClassCommand) -> SchoolClass:
        """For reading, and for a change whose SQL is written before the log, so that permission is asked first."""
        group = await self.read(command.code)
        if group is None:
            raise Refused(NO_SUCH_CLASS)
        if refusal := forbids(group, command):
            raise Refused(refusal)
        return group

    async def execute(self, command: AnyClassCommand) -> None:
        await self.logs.execute(command.code, lambda group, now: decide(group, command, now), command.command)
