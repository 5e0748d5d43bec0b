"""The one place where services, stores and kinds of log are put together. A service loads only when it starts."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from kittycorner.domain.audit.log import AUDIT_LOG, AuditRetention
from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.profile.retention import ProfileRetention
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.question.log import QUESTION_LOG
from kittycorner.domain.review.log import REVIEW_LOG
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.retention import RoomRetention
from kittycorner.domain.school_class.log import CLASS_LOG
from kittycorner.domain.school_class.retention import ClassRetention
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.teacher.log import TEACHER_LOG
from kittycorner.domain.teacher.retention import TeacherRetention
from kittycorner.domain.usage.log import USAGE_LOG, KeptForEver
from kittycorner.eventsourcing.store.nats.connection import NatsConnection
from kittycorner.eventsourcing.store.nats.store import NatsStore
from kittycorner.eventsourcing.store.nats.subjects import StreamLayout
from kittycorner.eventsourcing.store.nats.transport import NatsTransport
from kittycorner.eventsourcing.store.sqlite.store import SqliteStore
from kittycorner.eventsourcing.store.sqlite.transport import InProcessTransport
from kittycorner.eventsourcing.support.tasks import retry_with_backoff
from kittycorner.runtime import data_folder, unfinished_restore
from kittycorner.runtime.clock import SteadyClock
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings

if TYPE_CHECKING:
    from kittycorner.eventsourcing.catalogue import Catalogue, Declaration

# The gateway comes last, so that its first beat finds the others there.
SERVICES = ("lobby", "table", "timer", "scoreboard", "computer", "gateway")


def declarations(settings: Settings) -> "list[Declaration[Any, Any]]":
    """Every kind of log. One that is added here is swept, backed up, restored, verified and rebuilt."""
    # Imported here, so that the services without SQL never load it.
    from kittycorner.eventsourcing.catalogue import Declaration
    from kittycorner.lobby.classes.tables import CLASS_ROWS, TEACHING
    from kittycorner.lobby.store import LISTINGS, NAMES_AND_NOTES
    from kittycorner.scoreboard.store import SCORES, USAGE_TOTALS
    from kittycorner.scoreboard.tallies import EFFORTS, TALLIES
    from kittycorner.timer.store import TURN_REMINDERS

    rooms_kept = RoomRetention(
        idle=timedelta(seconds=settings.room_idle_seconds),
        names=timedelta(days=settings.keep_names_days),
        logs=timedelta(days=settings.keep_logs_days),
        practice=timedelta(days=settings.keep_practice_days),
        solo=timedelta(days=settings.keep_solo_days),
    )
    classes_kept = ClassRetention(timedelta(days=settings.keep_classes_days))
    return [
        Declaration(
            ROOM_LOG,
            owner="lobby",
            counted_as="rooms",
            retention=rooms_kept,
            personal_rows=NAMES_AND_NOTES,
            projections=(LISTINGS,),
        ),
        Declaration(TABLE_LOG, owner="table", counted_as="games", projections=(SCORES, TURN_REMINDERS)),
        Declaration(REVIEW_LOG, owner="computer", counted_as=None),
        Declaration(QUESTION_LOG, owner="lobby", counted_as=None),
        Declaration(
            PROFILE_LOG,
            owner="scoreboard",
            counted_as="profiles",
            retention=ProfileRetention(timedelta(days=settings.keep_profiles_days), 2 * classes_kept.unused_for),
            projections=(TALLIES, EFFORTS),
            summarise=Profile.without_past_games,
        ),
        Declaration(
            CLASS_LOG,
            owner="lobby",
            counted_as="classes",
            retention=classes_kept,
            personal_rows=CLASS_ROWS,
            projections=(TEACHING,),
        ),
        Declaration(TEACHER_LOG, owner="lobby", counted_as=None, retention=TeacherRetention(rooms_kept.logs)),
        Declaration(
            USAGE_LOG,
            owner="scoreboard",
            counted_as=None,
            retention=KeptForEver(),
            projections=(USAGE_TOTALS,),
            merged_on_restore=True,
        ),
        Declaration(
            AUDIT_LOG,
            owner="lobby",
            counted_as=None,
            retention=AuditRetention(timedelta(days=settings.keep_audit_days)),
            merged_on_restore=True,
        ),
    ]


def runtime_for(settings: Settings, clock: SteadyClock | None = None) -> Runtime:
    clock, declare = clock or SteadyClock(), partial(_catalogue, settings)
    if settings.nats_url:
        nats = NatsConnection(settings.nats_url, StreamLayout(settings.streams, settings.stream_replicas))
        return Runtime(settings, NatsStore(nats), NatsTransport(nats), clock, declare)
    return Runtime(settings, SqliteStore(settings.data / data_folder.LOGS_FILE), InProcessTransport(), clock, declare)


async def start_services(runtime: Runtime, services: Sequence[str]) -> None:
    runtime.clock.report_skew()
    await runtime.store.open()
    await retry_with_backoff(lambda: unfinished_restore.refuse_if_marked(runtime.store))
    for service in services:
        await import_module(f"kittycorner.{service}.service").start(runtime)
        await runtime.declare_ready(service)


def _catalogue(settings: Settings) -> "Catalogue":
    from kittycorner.eventsourcing.catalogue import Catalogue
    from kittycorner.timer.store import sweep_reminders

    return Catalogue(
        replace(one, projections=(*one.projections, sweep_reminders(one.kind.name))) if one.retention else one
        for one in declarations(settings)
    )
