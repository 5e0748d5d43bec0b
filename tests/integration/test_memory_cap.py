"""A real `kittycorner serve`, with little memory to spare, beside callers who stall in every way."""

import asyncio
import re
import resource
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from yarl import URL

from kittycorner.runtime.open_files import raise_open_file_limit
from tests.integration.classroom import Classroom, client_of
from tests.rig.site import embedded_site

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="It needs /proc and prlimit.")]

MB = 2**20
SPARE = 200 * MB
UPGRADE = (
    b"GET /api/live HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def upload(path, size):
    return f"POST /api/{path} HTTP/1.1\r\nHost: x\r\nContent-Length: {size}\r\n\r\n".encode() + bytes(size - 1)


STALLS = {
    "large uploads": (100, upload("study/read", 4 * MB)),
    "small uploads": (12_000, upload("rooms", 8_000)),
    "endless heads": (100, b"GET / HTTP/1.1\r\nCookie: " + b"a" * 4 * MB),
    "half-sent heads": (12_000, b"GET / HTTP/1.1\r\nCookie: " + b"a" * 30_000),
    "unread answers": (100, b"GET /api/variants HTTP/1.1\r\nHost: x\r\n\r\n" * 5_000),
    "silent sockets": (12_000, UPGRADE),
}


def memory(pid, field):
    return 1024 * int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


@pytest.mark.parametrize("stall", STALLS)
async def test_a_class_plays_on_within_the_cap(tmp_path, stall):
    count, sent = STALLS[stall]
    assert raise_open_file_limit(count + 1_000)
    with embedded_site(tmp_path) as site:
        pid, url, writers = site.services["serve"].process.pid, URL(site.url), []
        async with client_of(site) as http:
            room = await Classroom.open(http, children=2)
            (table,) = await room.start()
            before, cap = memory(pid, "VmHWM"), memory(pid, "VmData") + SPARE
            resource.prlimit(pid, resource.RLIMIT_DATA, (cap, cap))
            async with room.teacher.live() as live:
                await live.until("table")
                try:
                    for _ in range(count):
                        writers.append((await asyncio.open_connection(url.host, url.port))[1])
                        with suppress(ConnectionError):
                            writers[-1].write(sent)
                            await writers[-1].drain()
                    async with client_of(site) as newcomer:
                        await Classroom.open(newcomer, children=1)
                        mover = room.child((await room.table(table))["to_move"])
                        moved = await mover.move(table)
                    await live.until("table", lambda update: update["table"]["turn"] == moved["turn"])
                finally:
                    for writer in writers:
                        writer.transport.abort()
        print("GREW", stall, (memory(pid, "VmHWM") - before) // MB)
        assert memory(pid, "VmHWM") - before < SPARE
        assert "MemoryError" not in site.output()
