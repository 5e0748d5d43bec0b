"""A class's teacher and pupils, who use the public API."""

from dataclasses import dataclass, field

import httpx

from tests.integration.classroom import Classroom, Person, succeeded


@dataclass
class SchoolClass:
    code: str
    teacher: Person
    pupils: dict[str, dict] = field(default_factory=dict)
    """By name, as they were added."""

    @classmethod
    async def open(cls, http, *names, called="7B maths"):
        opened = succeeded(await http.post("/api/classes", json={"name": called}))
        group = cls(opened["code"], Person(http, opened["token"]))
        if names:
            await group.add(*names)
        return group

    @property
    def path(self):
        return f"classes/{self.code}"

    async def upload(self, data, route="pupils", key=None) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.teacher.token}", "Content-Type": "application/octet-stream"}
        headers |= {"Idempotency-Key": key} if key else {}
        return await self.teacher.http.post(f"/api/{self.path}/{route}", content=data, headers=headers)

    async def add(self, *lines) -> list[str]:
        added = succeeded(await self.upload("\n".join(lines).encode()))["pupils"]
        self.pupils |= {pupil["name"]: pupil for pupil in added}
        return [pupil["name"] for pupil in added]

    async def view(self):
        return await self.teacher.get(self.path)

    async def column(self, name):
        return {pupil["name"]: pupil[name] for pupil in (await self.view())["pupils"]}

    def path_of(self, name):
        return f"{self.path}/pupils/{self.pupils[name]['id']}"

    async def show_card(self, name) -> httpx.Response:
        return await self.teacher.http.post("/api/cards", json={"card": self.pupils[name]["card"]})

    async def sign_in(self, name) -> Person:
        keys = succeeded(await self.show_card(name))
        return Person(self.teacher.http, keys["token"], keys["pupil_id"])

    async def lesson(self, *here, **settings) -> Classroom:
        opened = await self.teacher.post(f"{self.path}/lessons", {"turn_seconds": None, **settings})
        room = Classroom(opened["code"], Person(self.teacher.http, opened["token"]))
        for name in here:
            await self.join(room, name)
        return room

    async def join(self, room, name) -> Person:
        joined = await (await self.sign_in(name)).post(f"{room.path}/players", {})
        room.children.append(Person(self.teacher.http, joined["token"], joined["player_id"]))
        return room.children[-1]

    async def invite(self, hands_over=False) -> "SchoolClass":
        """The same class, as the teacher who used the link has it."""
        link = await self.teacher.post(f"{self.path}/invitations", {"hands_over": hands_over})
        http = self.teacher.http
        joined = succeeded(await http.post(f"/api/{self.path}/teachers", json={"invitation": link["invitation"]}))
        return SchoolClass(self.code, Person(http, joined["token"]), self.pupils)


async def play_a_little(room, number=1, moves=2):
    """A round that the teacher ends after a few moves at each table."""
    tables = await room.start(number)
    for table in tables:
        for _ in range(moves):
            await room.child((await room.table(table))["to_move"]).move(table, lambda legal: max(legal, key=len))
    await room.end_now(number)
    return tables


async def names_in(room):
    return [player["name"] for player in (await room.view())["players"]]
