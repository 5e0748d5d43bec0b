"""Searches everything that a real process writes for a name, before and after it is erased."""

import subprocess
from contextlib import ExitStack

import pytest
import redis

from deploy.local.programs import POSTGRES, Program
from deploy.local.servers import Redis
from tests.classes.school_class import SchoolClass, play_a_little
from tests.integration.classroom import Classroom, client_of, succeeded
from tests.operators.installation import Installation
from tests.rig.installed import require
from tests.rig.servers import running
from tests.rig.site import embedded_site

PG_DUMP = Program("pg_dump", package=POSTGRES.package)
BY_TEACHER, MISSPELT, BY_OPERATOR, KNOCKER = "Quillonette", "Kwillonet", "Zebedorian", "Xanthippus"


@pytest.fixture(params=["embedded", "servers"])
def site(request, tmp_path):
    with ExitStack() as stack:
        servers = {}
        if request.param == "servers":
            servers = {
                "nats_url": request.getfixturevalue("fresh_nats_url"),
                "database_url": request.getfixturevalue("fresh_postgres_url"),
                "redis_url": stack.enter_context(running(Redis, tmp_path)).url,
            }
        site = stack.enter_context(embedded_site(tmp_path, log_level="debug", streams=2, **servers))
        site.operator = Installation(site.data, **servers)
        yield site


async def places(site):
    settings = site.operator.settings
    found = {
        "bus": b"".join(data for entries in (await site.operator.logs(but=())).values() for data in entries),
        "output": site.output().encode(),
        "files": b"".join(path.read_bytes() for path in site.data.iterdir() if path.is_file()),
    }
    return found | _in_servers(settings) if settings.nats_url else found


def _in_servers(settings):
    dump = subprocess.run([require(PG_DUMP), settings.database_url], capture_output=True, check=True).stdout
    with redis.from_url(settings.redis_url) as client:
        held = {
            key: client.hgetall(key) if client.type(key) == b"hash" else client.get(key) for key in client.scan_iter()
        }
    return {"pg_dump": dump, "redis": repr(held).encode()}


async def holding(site, word):
    return {place for place, content in (await places(site)).items() if word.lower().encode() in content.lower()}


@pytest.mark.slow
async def test_an_erased_name_is_nowhere(site):
    sql = "pg_dump" if site.operator.settings.nats_url else "files"
    async with client_of(site) as http:
        room, other = await Classroom.open(http, children=1), await Classroom.open(http)
        child = await room.join(MISSPELT)
        await other.join(BY_OPERATOR)
        succeeded(await room.teacher.send("PATCH", f"{room.path}/players/{child.id}", {"name": BY_TEACHER}))
        succeeded(await http.post(f"/api/{room.path}/knocks", json={"name": KNOCKER, "wants": "seat"}))
        assert not (await room.knock(BY_TEACHER * 4)).is_success
        async with child.live() as live:
            await live.until("room")
            (table,) = await room.start()
            await room.child((await room.table(table))["to_move"]).move(table)

        # Each search has to be able to find something, or finding nothing would prove nothing.
        for name in (BY_TEACHER, BY_OPERATOR, KNOCKER):
            assert await holding(site, name) == {sql}
        assert await holding(site, "Kittycorner is ready") == {"output"}
        assert await holding(site, child.id) >= {"bus", sql} | ({"redis"} if sql == "pg_dump" else set())

        succeeded(await room.teacher.send("DELETE", f"{room.path}/names"))
        for name in (BY_TEACHER, MISSPELT, KNOCKER):
            assert await holding(site, name) == set()
        assert await holding(site, BY_OPERATOR) == {sql}

        async with other.teacher.live() as live:
            await live.until("room", lambda update: BY_OPERATOR in str(update))
            await site.operator.run("erase-names", other.code)
            await live.until("room", lambda update: BY_OPERATOR not in str(update))
        assert await holding(site, BY_OPERATOR) == set()


@pytest.mark.slow
async def test_a_surname_is_never_anywhere_and_an_erased_pupil_is_nowhere(site):
    sql = "pg_dump" if site.operator.settings.nats_url else "files"
    private = ("Featherstonehaugh", "2015-03-04", "kid@school.example")
    rows = "".join(f"{name},{','.join(private)}\n" for name in (BY_TEACHER, BY_OPERATOR, KNOCKER))
    async with client_of(site) as http:
        group = await SchoolClass.open(http, f"First name,Surname,Born,Email\n{rows}", called="Marmalade set")
        for unreadable in (f'First,Last\n"{rows}', f"Name,Born\n{rows}"):
            assert not (await group.upload(unreadable.encode())).is_success
            succeeded(await group.upload(unreadable.encode(), "lists/read"))
        for _ in range(2):
            room = await group.lesson(BY_TEACHER, BY_OPERATOR)
            await play_a_little(room)
        knock = succeeded(await room.knock(KNOCKER))["player_id"]
        await room.teacher.post(f"{room.path}/answers", {"answers": [{"knock": knock, "let_in": True}]})

        cards = {name: pupil["card"].replace("-", "") for name, pupil in group.pupils.items()}
        for word in private:
            assert await holding(site, word) == set()
        for word in (*cards, *cards.values(), "Marmalade"):
            assert await holding(site, word) == {sql}

        succeeded(await group.teacher.send("DELETE", group.path_of(BY_TEACHER)))
        await site.operator.run("erase-child", f"{group.code}-{group.pupils[BY_OPERATOR]['id']}")
        for word in (BY_TEACHER, cards[BY_TEACHER], BY_OPERATOR, cards[BY_OPERATOR]):
            assert await holding(site, word) == set()
        assert await holding(site, KNOCKER) == {sql}

        succeeded(await group.teacher.send("DELETE", group.path))
        for word in (KNOCKER, cards[KNOCKER], "Marmalade"):
            assert await holding(site, word) == set()
