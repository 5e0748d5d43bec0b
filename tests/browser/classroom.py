"""The people whom a test doesn't need a browser for: they use the HTTP API."""

import random
from dataclasses import dataclass, field

import httpx

from tests.integration.classroom import eventually

NAMES = [
    *("Ada", "Ben", "Chloé", "Dev", "Emeka", "Farah", "Gus", "Hana", "Iván", "Jun", "Kai", "Lena", "Mateo"),
    *("Noor", "Olive", "Priya", "Quinn", "Rosa", "Sam", "Tariq", "Uma", "Viktor", "Wei", "Ximena", "Yusuf"),
    *("Zoe", "Alexandria", "Bo", "ليلى", "Maximilian"),
]


@dataclass
class Classroom:
    http: httpx.AsyncClient
    code: str
    teacher: str
    tokens: dict[str, str] = field(default_factory=dict)
    dice: random.Random = field(default_factory=lambda: random.Random(1))

    @classmethod
    async def open(cls, http: httpx.AsyncClient, **settings) -> "Classroom":
        opened = (await http.post("/api/rooms", json={"turn_seconds": None, **settings})).raise_for_status().json()
        return cls(http, opened["code"], opened["token"])

    async def call(self, method: str, path: str, body: dict | None = None, player: str | None = None):
        token = self.tokens[player] if player else self.teacher
        answer = await self.http.request(method, path, json=body, headers={"Authorization": f"Bearer {token}"})
        assert answer.is_success, f"{method} {path}: {answer.text}"
        return answer.json() if answer.content else None

    async def join(self, *names: str) -> list[str]:
        for name in names:
            joined = await self.call("POST", f"/api/rooms/{self.code}/players", {"name": name})
            self.tokens[joined["player_id"]] = joined["token"]
        return list(self.tokens)[-len(names) :]

    async def keep_online(self):
        """As the children's browsers would. The teacher's Start leaves out those who are offline."""
        for player in self.tokens:
            await self.call("GET", "/api/heartbeat", player=player)

    async def room(self) -> dict:
        return await self.call("GET", f"/api/rooms/{self.code}")

    async def start(self, round_number: int = 1):
        await self.call("POST", f"/api/rooms/{self.code}/rounds", {"round": round_number})

    async def end(self, round_number: int = 1):
        """The round is over only once each table has told the room."""
        await self.call("POST", f"/api/rooms/{self.code}/rounds/{round_number}/end")
        await eventually(self.room, lambda room: room["status"] != "playing")

    async def table(self, number: int = 1, round_number: int = 1) -> dict:
        return await self.call("GET", f"/api/tables/{self.code}-{round_number}-{number}")

    async def skip(self, number: int = 1) -> dict:
        table = await self.table(number)
        return await self.call("POST", f"/api/tables/{table['id']}/skips", {"turn": table["turn"]})

    async def choose_move(self, table: dict) -> list[str]:
        """One of the largest pieces that fit, for whoever is on turn."""
        legal = await self.call("GET", f"/api/tables/{table['id']}/legal-moves", player=table["to_move"])
        largest = max(map(len, legal["moves"]))
        return self.dice.choice([move for move in legal["moves"] if len(move) == largest])

    async def play(self, table: dict, cells: list[str] | None = None) -> dict:
        body = {"turn": table["turn"], "cells": cells or await self.choose_move(table)}
        return await self.call("POST", f"/api/tables/{table['id']}/moves", body, player=table["to_move"])

    async def open_every_game(self):
        """One piece at each table, since a game that nobody played has no places."""
        for table in (await self.room())["tables"]:
            await self.play_on(table["number"], moves=1)

    async def play_on(self, number: int = 1, moves: int = 1_000) -> dict:
        """Plays every seat of a table, for this many moves or to the end."""
        table = await self.table(number)
        for _ in range(moves):
            if table["status"] == "finished":
                break
            table = await self.play(table)
        return table
