"""A teacher who starts round after round until the bell, with a latecomer joining during each."""

import asyncio
from dataclasses import dataclass, field
from random import Random

from tests.chaos.child import Child
from tests.chaos.network import Network

LOOK_SECONDS = 0.5
DAWDLED_TURN = 3


@dataclass
class Lesson:
    network: Network
    rng: Random
    size: int
    turn_seconds: int
    pace: float
    """The longest that a child thinks, until the bell. Then they hurry."""
    bell: asyncio.Event
    has_dawdler: bool
    started: asyncio.Event = field(default_factory=asyncio.Event)

    async def teach(self):
        room = await self.network.insist("POST", "rooms", body={"turn_seconds": self.turn_seconds})
        self._code, self._token = room["code"], room["token"]
        dismissed = asyncio.Event()
        async with asyncio.TaskGroup() as children:
            for _ in range(self.size):
                children.create_task((await self._join()).attend(dismissed))
            number = 0
            while not self.bell.is_set():
                number += 1
                await self._start_round(number)
                if self.size > 1:
                    children.create_task((await self._join()).attend(dismissed))
                await self._see_podiums()
            dismissed.set()

    async def _join(self) -> Child:
        classmates = self.network.record.joined[self._code]
        name = f"Child {len(classmates) + 1}"
        joined = await self.network.insist("POST", f"rooms/{self._code}/players", body={"name": name})
        classmates.add(joined["player_id"])
        rng = Random(self.rng.random())
        return Child(joined["player_id"], joined["token"], self.network, rng, self._thinking_seconds, self._dawdles_at)

    async def _start_round(self, number):
        room = await self.network.insist("POST", f"rooms/{self._code}/rounds", self._token, {"round": number})
        self.network.record.tables += [table["id"] for table in room["tables"]]
        self.started.set()

    async def _see_podiums(self):
        podiums = []
        while not podiums:
            await asyncio.sleep(LOOK_SECONDS)
            podiums = (await self.network.insist("GET", f"rooms/{self._code}", self._token))["podiums"]
        self.network.record.podiums |= {podium["table_id"]: podium["places"] for podium in podiums}

    def _thinking_seconds(self):
        return 0 if self.bell.is_set() else self.rng.uniform(0, self.pace)

    def _dawdles_at(self, table, turn):
        """One turn has to run out, or a timer that never fired would pass for one that is fair."""
        return self.has_dawdler and (table, turn) == (f"{self._code}-1-1", DAWDLED_TURN)
