"""A class's steps before it is deleted. Its pupils' profiles, and their names in rooms, go with it."""

from datetime import datetime
from functools import partial

from kittycorner.domain.school_class.decide import end_if_unused
from kittycorner.domain.school_class.events import ClassEvent
from kittycorner.domain.school_class.log import CLASS_LOG
from kittycorner.domain.school_class.retention import ClassRetention
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.lobby.classes.departures import Departures
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.retention import RetentionSweeper
from kittycorner.runtime.runtime import Runtime


class ClassSweeper(RetentionSweeper[SchoolClass, ClassEvent]):
    retention: ClassRetention

    def __init__(self, runtime: Runtime, erasures: ErasureStore, departures: Departures) -> None:
        super().__init__(runtime, CLASS_LOG, erasures)
        self._departures = departures

    async def advance(self, root: str, state: SchoolClass) -> datetime | None:
        """The log ends first, so that a new lesson can't race with its deletion."""
        group = (await self.logs.execute(root, partial(end_if_unused, self.retention))).state
        if group is None or group.ended:
            return None
        await self._departures.drop_strays(root)
        return self.retention.ends_at(group)

    async def before_purge(self, root: str, state: SchoolClass) -> None:
        await self._departures.reconcile(root)
        await super().before_purge(root, state)
