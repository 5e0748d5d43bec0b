"""Fills a site's storage quickly: one room is really played, and its logs and SQL rows are copied under new codes.

Each room holds four children and one whole game of Classic.
"""

import asyncio
from pathlib import Path

from sqlalchemy import MetaData, create_engine, make_url, text

from kittycorner.domain.room.codes import codes_from
from kittycorner.domain.shared.ids import CODE_LENGTH, table_id
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.runtime.data_folder import SQL_FILE
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.settings import Settings
from kittycorner.timer.service import SWEEP_POLL_SECONDS
from kittycorner.tools.load.client import client_of
from kittycorner.tools.load.games import prepare_game
from kittycorner.tools.load.machine import run
from kittycorner.tools.load.playing import play_to_podiums
from kittycorner.tools.load.rooms import seated
from kittycorner.tools.load.stats import Stats
from kittycorner.wiring import runtime_for
from tests.benchmarks.copied_logs import copy_in_nats, copy_in_sqlite
from tests.rig.fleet import Fleet
from tests.rig.site import Site


def fill(site: Site, rooms: int, marker: Path):
    """If the marker exists the rooms are there already, and only followers that are new have to skip them."""
    if not marker.exists() and (marker.parent / "logs").exists():
        raise Failure(f"{marker.parent} is half filled. Delete it, and try again.")
    print(f"Filling {marker.parent}")
    with site:
        code = None if marker.exists() else run(_play_one_room(site.url))
        site.stop()
        copies = _other_codes(code, rooms - 1) if code else []
        if isinstance(site, Fleet):
            run(copy_in_nats(site.settings, run(_logs_of(site.settings, code)), copies))
            url = make_url(site.postgres.url).set(drivername="postgresql+psycopg")
        else:
            copy_in_sqlite(site.data, run(_logs_of(Settings(data=site.data, nats_url=None), code)), copies)
            url = f"sqlite:///{site.data / SQL_FILE}"
        if code:
            _copy_rows(url, code, copies)
    marker.touch()


def _other_codes(taken: str, count: int) -> list[str]:
    codes, source = set(), codes_from("finished rooms", CODE_LENGTH)
    while len(codes) < count:
        codes |= {next(source)} - {taken}
    return list(codes)


async def _play_one_room(url: str) -> str:
    stats = Stats()
    async with client_of(url) as client, seated(client, tables=1, turn_seconds=60) as (room,):
        await play_to_podiums([room], [prepare_game(0)], pause=0, seconds=600, stats=stats)
        if stats.errors:
            raise Failure(stats.errors[0])
    # Until the lobby has looked at the closed room, its reminder is due, and so would every copy's be.
    await asyncio.sleep(3 * SWEEP_POLL_SECONDS)
    return room.code


async def _logs_of(settings: Settings, code: str | None):
    bus = runtime_for(settings).store
    await bus.open()
    try:
        logs = [LogId("room", code), LogId("table", table_id(code, 1, 1))] if code else []
        return [entry for log in logs for entry in await bus.read(log)]
    finally:
        await bus.close()


def _copy_rows(url, code: str, copies: list[str]):
    """Every row that mentions the room, in whichever service's tables."""
    engine, schema = create_engine(url), MetaData()
    schema.reflect(engine)
    with engine.begin() as sql:
        # A game's last reminder goes within one turn's time of its end, so rooms that finished long ago have none.
        sql.execute(text("DELETE FROM timer_reminders WHERE kind = 'table'"))
        for table in schema.sorted_tables:
            for row in sql.execute(table.select()).mappings().all():
                if naming := [name for name, value in row.items() if isinstance(value, str) and code in value]:
                    rows = [{**row, **{name: row[name].replace(code, copy) for name in naming}} for copy in copies]
                    sql.execute(table.insert(), rows)
    engine.dispose()
