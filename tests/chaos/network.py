"""Reaching the gateways as a browser behind a proxy does: any of them, again and again until one answers."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from random import Random

from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.client import Client, HttpError
from tests.chaos.record import Record

RETRY_SECONDS = 0.5
TRY_SECONDS = 10
WORTH_RETRYING = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)


@dataclass
class Network:
    gateways: list[Client]
    record: Record
    rng: Random
    unhealthy: int | None = None

    async def tries(self) -> AsyncIterator[Client]:
        """For ever. Each gateway is tried before a pause, so no run of bad luck keeps a child from a live one."""
        while True:
            for number in self.rng.sample(range(len(self.gateways)), len(self.gateways)):
                if number != self.unhealthy:
                    yield self.gateways[number]
            await asyncio.sleep(self.rng.uniform(0, 2 * RETRY_SECONDS))

    @contextmanager
    def routing_round(self, number):
        """Sockets that are open already stay where they are."""
        self.unhealthy = number
        try:
            yield
        finally:
            self.unhealthy = None

    async def insist(self, method, path, token="", body=None, key=None):
        """Raises HttpError for a refusal. Every try has the same key, so only one may take effect."""
        key, gateways = key or secrets.token_hex(16), self.tries()
        while True:
            gateway = await anext(gateways)
            try:
                async with asyncio.timeout(TRY_SECONDS):
                    return json.loads(await gateway.send(method, path, token, body, key))
            except (Failure, TimeoutError) as failure:
                if isinstance(failure, HttpError) and failure.status not in WORTH_RETRYING:
                    failure.add_note(f"{method} {path}")
                    raise
            self.record.retries += 1
