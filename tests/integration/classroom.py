"""A teacher and children who use the public API, as a program written against it would."""

import asyncio
import json
import random
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import httpx
from websockets.asyncio.client import connect

PATIENCE_SECONDS = 40


@dataclass
class Person:
    http: httpx.AsyncClient
    token: str
    id: str | None = None

    async def send(self, method, path, body=None, key=None) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"} | ({"Idempotency-Key": key} if key else {})
        return await self.http.request(method, f"/api/{path}", json=body, headers=headers)

    async def get(self, path):
        return succeeded(await self.send("GET", path))

    async def post(self, path, body=None, key=None):
        return succeeded(await self.send("POST", path, body, key))

    async def move(self, table_id, choose=random.choice):
        legal = await self.get(f"tables/{table_id}/legal-moves")
        return await self.post(f"tables/{table_id}/moves", {"turn": legal["turn"], "cells": choose(legal["moves"])})

    @asynccontextmanager
    async def live(self, **hello):
        async with socket_to(self.http) as socket:
            await socket.send(json.dumps({"token": self.token, **hello}))
            yield Live(socket)


@dataclass
class Live:
    socket: object
    heard: list = field(default_factory=list)

    async def until(self, kind, wanted=lambda _: True):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                message = json.loads(await self.socket.recv())
                self.heard.append(message)
                if message["type"] == kind and wanted(message):
                    return message

    async def move(self, table, turn, cells, key):
        await self.socket.send(json.dumps({"type": "move", "key": key, "table": table, "turn": turn, "cells": cells}))
        return await self.until("answer")


@dataclass
class Classroom:
    code: str
    teacher: Person
    children: list[Person] = field(default_factory=list)

    @classmethod
    async def open(cls, http, children=0, **settings):
        opened = succeeded(await http.post("/api/rooms", json={"turn_seconds": None, **settings}))
        room = cls(opened["code"], Person(http, opened["token"]))
        for number in range(1, children + 1):
            await room.join(f"Child {number}")
        return room

    @property
    def path(self):
        return f"rooms/{self.code}"

    async def knock(self, name, **options) -> httpx.Response:
        return await self.teacher.http.post(f"/api/{self.path}/players", json={"name": name}, **options)

    async def join(self, name) -> Person:
        joined = succeeded(await self.knock(name))
        self.children.append(Person(self.teacher.http, joined["token"], joined["player_id"]))
        return self.children[-1]

    def child(self, player_id) -> Person:
        return next(child for child in self.children if child.id == player_id)

    async def view(self):
        return await self.teacher.get(self.path)

    async def table(self, table_id):
        return await self.teacher.get(f"tables/{table_id}")

    async def start(self, number=1) -> list[str]:
        return [table["id"] for table in (await self.teacher.post(f"{self.path}/rounds", {"round": number}))["tables"]]

    async def end_now(self, number=1):
        await self.teacher.post(f"{self.path}/rounds/{number}/end")
        return await self.results()

    async def results(self):
        return await eventually(self.view, lambda room: room["podiums"])

    async def play_out(self, table_id):
        table = await self.table(table_id)
        while table["status"] != "finished":
            table = await eventually(lambda: self.table(table_id), lambda seen: not is_computers_turn(seen))
            if table["to_move"]:
                table = await self.child(table["to_move"]).move(table_id)
        return table


def is_computers_turn(table):
    return any(seat["computer"] and seat["player_id"] == table["to_move"] for seat in table["seats"])


def socket_to(http, **options):
    return connect(f"ws://{http.base_url.netloc.decode()}/api/live", proxy=None, **options)


def succeeded(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refused(response):
    assert response.headers["content-type"] == "application/problem+json", response.text
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["detail"]
    return response.status_code, problem["code"]


async def eventually(look, holds):
    """Looks until it holds, and returns what it saw."""
    deadline = asyncio.get_running_loop().time() + PATIENCE_SECONDS
    while not holds(seen := await look()):
        assert asyncio.get_running_loop().time() < deadline, f"still {seen}"
        await asyncio.sleep(0.05)
    return seen


def client_of(site):
    return httpx.AsyncClient(base_url=site.url, timeout=30, trust_env=False)
