"""A toy aggregate, defined wholly here. Its one declaration has it kept, backed up, restored, verified and purged."""

import asyncio
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import pytest
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

from kittycorner import wiring
from kittycorner.eventsourcing.catalogue import Catalogue, Declaration
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogKind
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.retention import Expiry, Retention
from kittycorner.eventsourcing.projection import Projection, Schema, SqlTable
from kittycorner.runtime.declared import start_declared
from kittycorner.runtime.settings import Settings
from tests.integration.classroom import eventually
from tests.operators.conftest import in_this_process  # noqa: F401
from tests.operators.installation import Installation


class Watered(Message):
    litres: int


@dataclass(frozen=True)
class Plot:
    litres: int
    watered_at: datetime


def evolve(plot, event, at):
    return Plot((plot.litres if plot else 0) + event.litres, at)


class KeptForAYear(Retention):
    longest = timedelta(days=365)

    def expiry(self, state, children_active_at):
        return Expiry(logs=state.watered_at + self.longest, personal_rows=state.watered_at + timedelta(days=100))

    def may_bring_forward(self, event):
        return True


class Model(SQLModel, registry=registry()):
    pass


class Gardener(Model, table=True):
    __tablename__ = "garden_gardeners"
    garden: str = Field(primary_key=True)
    name: str


class Total(Model, table=True):
    __tablename__ = "garden_totals"
    garden: str = Field(primary_key=True)
    bed: int = Field(primary_key=True)
    litres: int


MIGRATION = """
from alembic import op

revision, down_revision = "0001", None

def upgrade():
    op.execute("CREATE TABLE garden_gardeners (garden TEXT PRIMARY KEY, name TEXT)")
    op.execute("CREATE TABLE garden_totals (garden TEXT, bed INTEGER, litres INTEGER, PRIMARY KEY (garden, bed))")
"""

GARDEN = LogKind(name="garden", id_pattern="G[0-9]{3}", example_id="G001", commit=Commit[Watered], evolve=evolve)
BED = replace(GARDEN, name="bed", parent=GARDEN, id_pattern="[1-9]", example_id="G001-1")


def total_rows(bed_id, bed, _version):
    garden, number = bed_id.split("-")
    if bed.litres == 0:
        raise ValueError("a dry bed breaks the projection")
    return [{"garden": garden, "bed": int(number), "litres": bed.litres}]


@pytest.fixture
def schema(tmp_path, monkeypatch):
    (tmp_path / "migrations").mkdir()
    (tmp_path / "migrations/0001.py").write_text(MIGRATION)
    schema = Schema("garden", tmp_path / "migrations")
    gardeners = SqlTable("gardeners", schema, Gardener, ("garden",))
    totals = Projection(SqlTable("totals", schema, Total, ("garden", "bed")), total_rows, subscriber="garden")
    toys = [
        Declaration(GARDEN, "garden", "gardens", retention=KeptForAYear(), personal_rows=(gardeners,)),
        Declaration(BED, "garden", "beds", projections=(totals,)),
    ]
    declarations = wiring.declarations
    monkeypatch.setattr(wiring, "declarations", lambda settings: [*declarations(settings), *toys])
    return schema


@pytest.fixture(params=["sqlite", pytest.param("nats", marks=pytest.mark.quick)])
async def site(request, tmp_path, schema):
    """Garden G001, with a gardener and two beds."""
    servers = {"nats_url": "fresh_nats_url", "database_url": "fresh_postgres_url"} if request.param == "nats" else {}
    given = {setting: request.getfixturevalue(fixture) for setting, fixture in servers.items()}
    async with Installation(tmp_path / "site", **given) as site:
        await start(site, schema)
        await site.sql("INSERT INTO garden_gardeners VALUES ('G001', 'Mary')")
        for kind, log_id, litres in [(GARDEN, "G001", 1), (BED, "G001-1", 2), (BED, "G001-2", 3), (BED, "G001-1", 4)]:
            await water(site, kind, log_id, litres)
        await eventually(lambda: rows(site), lambda found: found == ALL_ROWS)
        yield site


ALL_ROWS = [[("G001", "Mary")], [("G001", 1, 6), ("G001", 2, 3)]]


async def start(site, schema):
    await site.start(["timer"])
    await start_declared(site.runtime, schema)


async def water(site, kind, log_id, litres):
    await site.runtime.repository(kind).execute(log_id, lambda *_: [Watered(litres=litres)])


async def rows(site):
    return [await site.sql(f"SELECT * FROM garden_{table}") for table in ("gardeners", "totals")]


async def test_it_is_backed_up_and_restored(site, tmp_path):
    logs = await site.logs()
    made = await site.json("backup", tmp_path / "backup")
    assert (made["gardens"], made["beds"]) == (1, 2)
    await site.stop()
    async with site.bus() as store:
        await store.purge("G001")
    for table in ("gardeners", "totals"):
        await site.sql(f"DELETE FROM garden_{table}")
    await site.run("restore", tmp_path / "backup", "--new-key")
    assert (await site.logs(), await rows(site)) == (logs, ALL_ROWS)
    assert (await site.json("verify"))["differences"] == []


async def test_it_is_verified_and_rebuilt(site):
    await site.sql("INSERT INTO garden_totals VALUES ('G002', 1, 1)")
    assert "G002-1: the view `totals` has rows for it, but it has no log" in await site.failure("verify")
    assert await site.json("rebuild", "totals") == {"totals": 2}
    assert await rows(site) == ALL_ROWS
    await site.store({BED.log("G001-3"): [b'{"at": "2026-01-01T00:00:00Z", "events": [{"litres": 1}]}']})
    await eventually(lambda: site.sql("SELECT 1 FROM garden_totals WHERE bed = 3"), bool)
    await site.sql("UPDATE garden_totals SET litres = 9 WHERE bed = 3")
    assert "G001-3: the view `totals` has litres 9, but the log gives 1" in await site.failure("verify")
    await site.store({BED.log("G001-4"): [b'{"at": "2026-01-01T00:00:00Z", "events": [{"litres": "wet"}]}']})
    assert "G001-4, version 1: it can't be read" in await site.failure("verify")


async def test_it_loses_its_names_and_is_purged_a_year_on_and_a_restore_keeps_the_names_erased(site, tmp_path):
    await site.run("backup", tmp_path / "backup")
    site.wait(days=101)
    await eventually(lambda: rows(site), lambda found: found == [[], ALL_ROWS[1]])
    assert len(await site.logs()) == 3
    site.wait(days=265)
    await eventually(lambda: site.sql("SELECT * FROM timer_reminders WHERE kind = 'garden'"), lambda found: not found)
    assert (await site.logs(), await rows(site)) == ({}, [[], []])
    await site.stop()
    assert "left out: the names of 1 garden" in await site.run("restore", tmp_path / "backup", "--new-key")
    assert await rows(site) == [[], ALL_ROWS[1]]


async def test_it_has_live_updates_and_dead_letters(site):
    heard = asyncio.Queue()
    await site.runtime.store.watch("G001", heard.put_nowait)
    await water(site, BED, "G001-2", -3)
    assert (await heard.get()).log == BED.log("G001-2")
    (letter,) = await eventually(lambda: site.json("set-aside", "G001"), bool)
    assert (letter["follower"], letter["log"], letter["error"]) == ("garden", "G001-2", "ValueError")
    await water(site, BED, "G001-2", 3)
    assert await site.run("retry", "G001") == "Handled 1 message.\n"


def test_kinds_whose_ids_look_alike_are_refused():
    twin = Declaration(
        replace(GARDEN, name="twin", id_pattern="[A-Z]{6}", example_id="AEIOUY"), "a", "b", KeptForAYear()
    )
    with pytest.raises(ValueError, match="twin and room can't be told apart"):
        Catalogue([*wiring.declarations(Settings()), twin])
