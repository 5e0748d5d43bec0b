"""The lobby's SQL. Names and notes are here, and not in the logs, so that they can be erased."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import BigInteger, Index, func, literal, tuple_
from sqlmodel import Field, Session, col, delete, select, update

from kittycorner.domain.room.commands import ListedRoom, ListedSchool, ListRooms
from kittycorner.domain.room.events import RoomClosed, RoomEvent, RoomOpened
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.projection import Projection, Row, SqlTable
from kittycorner.lobby.classes.tables import PupilPair, PupilRow
from kittycorner.lobby.schema import SCHEMA, Model
from kittycorner.runtime.database import Database
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.milliseconds import from_milliseconds, to_milliseconds


class Name(Model, table=True):
    __tablename__ = "lobby_names"

    room: str = Field(primary_key=True)
    player: str = Field(primary_key=True)
    name: str
    flagged: bool


class Named(NamedTuple):
    """A row of `Name` as it is read. Every change to a room reads them all, and a model is slow to make."""

    player: str
    name: str
    flagged: bool


class Pair(Model, table=True):
    """Two children whom the teacher keeps apart."""

    __tablename__ = "lobby_pairs"

    room: str = Field(primary_key=True)
    one: str = Field(primary_key=True)
    other: str = Field(primary_key=True)


class Prompt(Model, table=True):
    """What a teacher wrote with a question. It may name a child."""

    __tablename__ = "lobby_prompts"

    room: str = Field(primary_key=True)
    question: str = Field(primary_key=True)
    text: str


class Listing(Model, table=True):
    """A projection of the rooms' logs, for finding them by owner or school."""

    __tablename__ = "lobby_rooms"
    __table_args__ = (
        Index("lobby_rooms_by_owner", "owner", "opened_at"),
        Index("lobby_rooms_by_school", "school", "opened_at"),
        Index("lobby_rooms_by_time", "opened_at"),
    )

    code: str = Field(primary_key=True)
    teacher: str
    school: str | None
    owner: str | None
    opened_at: int = Field(sa_type=BigInteger)
    closed: bool


def listing_rows(code: str, room: Room, _version: int) -> Iterator[Row]:
    if room.purpose.in_class:
        yield {
            "code": code,
            "teacher": room.teacher,
            "school": room.school,
            "owner": room.owner,
            "opened_at": to_milliseconds(room.opened_at),
            "closed": room.closed,
        }


NAMES_AND_NOTES = (
    SqlTable("names", SCHEMA, Name, ("room",), person_columns=("player",)),
    SqlTable("pairs", SCHEMA, Pair, ("room",), person_columns=("one", "other")),
    SqlTable("prompts", SCHEMA, Prompt, ("room",), free_text=True),
)
LISTINGS: Projection[Room, RoomEvent] = Projection(
    SqlTable("rooms", SCHEMA, Listing, ("code",)),
    listing_rows,
    subscriber="lobby",
    wakes=lambda event: isinstance(event, RoomOpened | RoomClosed),
)


class RosterStore:
    def __init__(self, database: Database, erasures: ErasureStore) -> None:
        self._database = database
        self._erasures = erasures

    async def add(self, name: Name) -> None:
        insert = self._database.insert(Name).values(name.model_dump()).on_conflict_do_nothing()
        await self._database.run(lambda session: session.exec(insert))

    async def rename(self, room: str, player: str, name: str) -> None:
        await self._database.run(
            lambda session: session.merge(Name(room=room, player=player, name=name, flagged=False))
        )

    async def unflag(self, room: str, player: str) -> None:
        seen = update(Name).where(col(Name.room) == room, col(Name.player) == player).values(flagged=False)
        await self._database.run(lambda session: session.exec(seen))

    async def forget(self, room: str, player: str) -> None:
        erase = delete(Name).where(col(Name.room) == room, col(Name.player) == player)
        await self._database.run(lambda session: session.exec(erase))

    async def keep_apart(self, room: str, players: tuple[str, str], apart: bool) -> None:
        one, other = sorted(players)
        add = self._database.insert(Pair).values(room=room, one=one, other=other).on_conflict_do_nothing()
        drop = delete(Pair).where(col(Pair.room) == room, col(Pair.one) == one, col(Pair.other) == other)
        await self._database.run(lambda session: session.exec(add if apart else drop))

    async def erase(self, room: str) -> None:
        await self._erasures.erase(NAMES_AND_NOTES, room)

    async def erase_devices(self, room: str, devices: Collection[str]) -> None:
        await self._erasures.erase_people(NAMES_AND_NOTES, room, devices)

    async def add_prompt(self, prompt: Prompt) -> None:
        insert = self._database.insert(Prompt).values(prompt.model_dump()).on_conflict_do_nothing()
        await self._database.run(lambda session: session.exec(insert))

    async def prompt(self, room: str, question: str) -> str | None:
        query = select(Prompt.text).where(Prompt.room == room, Prompt.question == question)
        return await self._database.run(lambda session: session.exec(query).first())

    async def of_school(self, school: str | None) -> Sequence[tuple[str, str, str]]:
        """Each room, device and name. Rooms that the list has yet to hear of come too, whatever their school."""
        query = (
            select(Name.room, Name.player, Name.name)
            .outerjoin(Listing, col(Listing.code) == Name.room)
            .where(col(Listing.code).is_(None) | (col(Listing.school) == school))
        )
        return await self._database.run(lambda session: session.exec(query).all())

    async def of_room(self, room: str) -> tuple[Sequence[Named], tuple[tuple[str, str], ...]]:
        names = select(Name.player, Name.name, Name.flagged).where(Name.room == room)
        pairs = select(Pair.one, Pair.other).where(Pair.room == room).order_by(col(Pair.one), col(Pair.other))
        rows, apart = await self._database.run(lambda session: (session.exec(names).all(), session.exec(pairs).all()))
        return list(map(Named._make, rows)), tuple((one, other) for one, other in apart)

    async def with_pupils(self, room: Room) -> tuple[Sequence[Named], tuple[tuple[str, str], ...]]:
        """The room's own rows, and its pupils' names and pairs as if they were too. Nothing of those is copied."""
        rows, apart = await self.of_room(room.code)
        players = {pupil: player for player, pupil in room.named_pupils.items()}
        devices = {knock.pupil: knock.knock for knock in room.knocks.values() if knock.pupil} | players
        if not devices:
            return rows, apart

        def read(session: Session) -> tuple[dict[str, Named], set[tuple[str, str]]]:
            named = select(PupilRow.pupil, PupilRow.name).where(col(PupilRow.pupil).in_(devices), PupilRow.name != "")
            pairs = select(PupilPair.one, PupilPair.other).where(col(PupilPair.one).in_(players))
            both_here = (
                sorted((players[one], players[other])) for one, other in session.exec(pairs) if other in players
            )
            return {
                devices[pupil]: Named(devices[pupil], name, flagged=False) for pupil, name in session.exec(named)
            }, {(one, other) for one, other in both_here}

        (theirs, pairs), own = await self._database.run(read), {row.player: row for row in rows}
        # The teacher of another room, such as a championship, may call a pupil something else there.
        names = own | theirs if room.of_class else theirs | own
        return list(names.values()), tuple(sorted({*apart, *pairs}))


class ListingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def still_open(self, codes: Collection[str]) -> Sequence[str]:
        query = select(Listing.code).where(col(Listing.code).in_(codes), ~col(Listing.closed))
        return await self._database.run(lambda session: session.exec(query).all())

    async def schools(self) -> list[ListedSchool]:
        query = select(Listing.school, func.count(), func.count().filter(~col(Listing.closed)))
        rows = await self._database.run(lambda session: session.exec(query.group_by(col(Listing.school))).all())
        schools = [ListedSchool(name=name, rooms=rooms, open_rooms=still_open) for name, rooms, still_open in rows]
        return sorted(schools, key=lambda school: (school.name is None, (school.name or "").casefold()))

    async def find(self, wanted: ListRooms) -> list[ListedRoom]:
        place = (col(Listing.opened_at), col(Listing.code))
        query = select(Listing).order_by(*(column.desc() for column in place)).limit(wanted.limit)
        if wanted.owner is not None:
            query = query.where(Listing.owner == wanted.owner)
        if wanted.school is not None:
            query = query.where(Listing.school == (wanted.school or None))
        if wanted.opened_since is not None:
            query = query.where(Listing.opened_at >= to_milliseconds(wanted.opened_since))
        if wanted.opened_before is not None:
            last_seen = (literal(to_milliseconds(wanted.opened_before), BigInteger), literal(wanted.before_code))
            query = query.where(tuple_(*place) < tuple_(*last_seen))
        rows = await self._database.run(lambda session: session.exec(query).all())
        return [ListedRoom(**row.model_dump() | {"opened_at": from_milliseconds(row.opened_at)}) for row in rows]
