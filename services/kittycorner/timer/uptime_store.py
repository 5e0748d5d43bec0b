"""What the gateways' beats have told: when each was up, and whose updates come through it."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import BigInteger, bindparam
from sqlmodel import Field, Session, col, delete, select

from kittycorner.domain.shared.uptime import Beat, Span
from kittycorner.runtime.database import Database
from kittycorner.runtime.milliseconds import from_milliseconds, to_milliseconds
from kittycorner.timer.downtime import Link, Uptimes
from kittycorner.timer.store import Model

KEPT_FOR = timedelta(days=1)


class UptimeRow(Model, table=True):
    __tablename__ = "timer_uptimes"

    gateway: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    since: int = Field(sa_type=BigInteger)
    until: int = Field(sa_type=BigInteger)


class LinkRow(Model, table=True):
    __tablename__ = "timer_links"

    room: str = Field(primary_key=True)
    player: str = Field(primary_key=True)
    gateway: str
    since: int = Field(sa_type=BigInteger)
    lost_since: int = Field(sa_type=BigInteger)


class UptimeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, rooms: Collection[str], now: datetime) -> tuple[Uptimes, dict[str, list[Link]]]:
        def read(session: Session) -> tuple[Uptimes, dict[str, list[Link]]]:
            links: dict[str, list[Link]] = {}
            for row in session.exec(select(LinkRow).where(col(LinkRow.room).in_(rooms))):
                since, lost_since = from_milliseconds(row.since), from_milliseconds(row.lost_since)
                links.setdefault(row.room, []).append(Link(row.player, row.gateway, since, lost_since))
            return _uptimes(session, now), links

        return await self._database.run(read)

    async def record(self, beat: Beat) -> set[str] | None:
        """Gives the rooms for which this beat ends an outage, or None if it ends one for all."""
        return await self._database.run(lambda session: self._record(session, beat))

    async def prune(self, now: datetime) -> None:
        def prune(session: Session) -> None:
            kept = col(UptimeRow.until).between(to_milliseconds(now - KEPT_FOR), to_milliseconds(now + KEPT_FOR))
            session.exec(delete(UptimeRow).where(~kept))
            session.exec(delete(LinkRow).where(col(LinkRow.gateway).not_in(select(UptimeRow.gateway))))

        await self._database.run(prune)

    async def forget_uptimes(self) -> None:
        """After a restore. No move made since the backup is stored, so all that time counts as an outage."""
        await self._database.run(lambda session: session.exec(delete(UptimeRow)))

    def _record(self, session: Session, beat: Beat) -> set[str] | None:
        rows = [
            {"gateway": beat.gateway, "number": one.number}
            | {"since": to_milliseconds(one.since), "until": to_milliseconds(one.until)}
            for one in beat.uptimes
        ]
        is_new = session.get(UptimeRow, (beat.gateway, beat.uptimes[-1].number)) is None
        session.connection().execute(self._database.upsert(UptimeRow), rows)
        if beat.left:
            seat = (col(LinkRow.room) == bindparam("code"), col(LinkRow.player) == bindparam("id"))
            forget = delete(LinkRow).where(col(LinkRow.gateway) == beat.gateway, *seat)
            session.connection().execute(forget, [{"code": room, "id": player} for room, player in beat.left])
        if not (is_new or beat.arrived):
            return set()
        uptimes = _uptimes(session, beat.uptimes[-1].until)
        rooms = self._link(session, beat, uptimes)
        if not is_new:
            return rooms
        starts = {row["since"] for row in rows}
        if any(to_milliseconds(gap.until) in starts for gap in uptimes.for_everybody()):
            return None
        return rooms | set(session.exec(select(LinkRow.room).where(LinkRow.gateway == beat.gateway).distinct()))

    def _link(self, session: Session, beat: Beat, uptimes: Uptimes) -> set[str]:
        """Gives the rooms of those who have come over from a silent gateway."""
        known = select(LinkRow).where(col(LinkRow.room).in_({room for room, _ in beat.arrived}))
        before = {(row.room, row.player): row for row in session.exec(known)}
        now, rows, rooms = to_milliseconds(uptimes.now), [], set()
        for room, player in sorted(beat.arrived):
            old = before.get((room, player))
            if old and old.gateway == beat.gateway:
                continue
            lost_since = now
            if old and uptimes.is_silent(old.gateway) and uptimes.now < uptimes.waited_for_until(old.gateway):
                lost_since = to_milliseconds(uptimes.last_heard(old.gateway))
                rooms.add(room)
            rows.append(
                {"room": room, "player": player, "gateway": beat.gateway, "since": now, "lost_since": lost_since}
            )
        if rows:
            session.connection().execute(self._database.upsert(LinkRow), rows)
        return rooms


def _uptimes(session: Session, now: datetime) -> Uptimes:
    by_gateway: dict[str, list[Span]] = {}
    for gateway, since, until in session.exec(select(UptimeRow.gateway, UptimeRow.since, UptimeRow.until)):
        by_gateway.setdefault(gateway, []).append(Span(since=from_milliseconds(since), until=from_milliseconds(until)))
    return Uptimes(by_gateway, now)
