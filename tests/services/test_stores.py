"""The services' SQL, on SQLite and PostgreSQL."""

import asyncio
from datetime import timedelta

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from kittycorner import wiring
from kittycorner.eventsourcing.support.tasks import Tasks
from kittycorner.lobby import schema as lobby
from kittycorner.runtime import erasures
from kittycorner.runtime.milliseconds import from_milliseconds
from kittycorner.runtime.settings import Settings
from kittycorner.scoreboard import store as scoreboard
from kittycorner.timer import store as timer
from tests.services.story import MORNING


def after(seconds):
    return MORNING + timedelta(seconds=seconds)


async def test_migrations_can_race_and_make_just_what_each_services_models_say(database):
    wiring.declarations(Settings())  # It loads every model.
    stores = {"lobby": lobby, "timer": timer, "scoreboard": scoreboard, "erasures": erasures}
    await asyncio.gather(*(database.migrate(store.SCHEMA) for store in [*stores.values()] * 2))
    for name, store in stores.items():

        def is_its_own(table, kind, _parent, name=name):
            return kind != "table" or (table.startswith(name) and not table.endswith("schema_version"))

        def differences(session, store=store, is_its_own=is_its_own):
            context = MigrationContext.configure(session.connection(), opts={"include_name": is_its_own})
            return compare_metadata(context, store.Model.metadata)

        assert all(table.startswith(name) for table in store.Model.metadata.tables)
        assert await database.run(differences) == []


async def test_a_late_change_never_replaces_a_newer_reminder_and_a_claim_runs_out(database):
    await database.migrate(timer.SCHEMA)
    reminders = timer.ReminderStore(database, Tasks())
    await reminders.set("table", "T", 5, after(60), turn=5)
    await reminders.set("table", "T", 4, after(1), turn=4)
    await reminders.set("table", "T", 4, None)
    assert await reminders.claim("table", after(59), after(59)) == []

    claims = await asyncio.gather(*(reminders.claim("table", after(61), after(61)) for _ in range(4)))
    assert [(row.turn, from_milliseconds(row.at)) for claim in claims for row in claim] == [(5, after(60))]
    assert len(await reminders.claim("table", after(64), after(64))) == 1
    await reminders.set("table", "T", 6, None)
    assert await reminders.claim("table", after(99), after(99)) == []
