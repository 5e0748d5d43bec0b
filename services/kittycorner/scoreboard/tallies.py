"""What a class's pages need of each pupil's profile, so that they needn't replay a year of thirty logs."""

from collections import defaultdict
from datetime import datetime

from sqlalchemy import BigInteger
from sqlmodel import Field, col, select

from kittycorner.domain.profile import commands, events
from kittycorner.domain.profile.efforts import Effort
from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.profile.summary import Summary
from kittycorner.eventsourcing.projection import Projection, Row, SqlTable
from kittycorner.runtime.database import Database
from kittycorner.runtime.milliseconds import from_milliseconds, to_milliseconds
from kittycorner.runtime.projector import Projector
from kittycorner.runtime.runtime import Runtime
from kittycorner.scoreboard.store import SCHEMA, Model


class TallyRow(Model, table=True):
    __tablename__ = "scoreboard_tallies"

    profile: str = Field(primary_key=True)
    lessons: int
    games: int
    summary: str
    """A `Summary`, as JSON."""


class EffortRow(Model, table=True):
    __tablename__ = "scoreboard_efforts"

    profile: str = Field(primary_key=True)
    exercise: str = Field(primary_key=True)
    tried_at: int | None = Field(sa_type=BigInteger)
    solved_at: int | None = Field(sa_type=BigInteger)
    brought: bool


def tally_rows(profile_id: str, profile: Profile, _version: int) -> list[Row]:
    if not profile.of_pupil or profile.ended:
        return []
    record, summary = profile.record, Summary.of(profile).model_dump_json()
    return [{"profile": profile_id, "lessons": record.lesson_count, "games": record.game_count, "summary": summary}]


def effort_rows(profile_id: str, profile: Profile, _version: int) -> list[Row]:
    return [
        {
            "profile": profile_id,
            "exercise": exercise,
            "tried_at": effort.tried_at and to_milliseconds(effort.tried_at),
            "solved_at": effort.solved_at and to_milliseconds(effort.solved_at),
            "brought": effort.brought,
        }
        for exercise, effort in profile.efforts.items()
        if profile.of_pupil and not profile.ended
    ]


TALLIES: Projection[Profile, events.ProfileEvent] = Projection(
    SqlTable("tallies", SCHEMA, TallyRow, ("profile",)),
    tally_rows,
    subscriber="tallies",
    wakes=lambda event: not isinstance(event, events.ProfileVisited),
)
EFFORTS: Projection[Profile, events.ProfileEvent] = Projection(
    SqlTable("efforts", SCHEMA, EffortRow, ("profile",)),
    effort_rows,
    subscriber="efforts",
    wakes=lambda event: not isinstance(event, events.ProfileVisited | events.RoomFact),
)


class TallyStore:
    def __init__(self, runtime: Runtime, database: Database) -> None:
        self._runtime = runtime
        self._database = database
        profiles = runtime.repository(PROFILE_LOG)
        self._tallies, self._efforts = Projector(TALLIES, profiles, database), Projector(EFFORTS, profiles, database)

    async def answer_requests(self) -> None:
        await self._runtime.answer(commands.ReadTallies, self._read_tallies)
        await self._runtime.answer(commands.ReadSummaries, self._read_summaries)
        await self._runtime.answer(commands.ReadEfforts, self._read_efforts)

    async def after_game_in_class(self, profile_id: str) -> None:
        """The projection's subscriber would do this in a moment, but the teacher may look at once."""
        await self._tallies.project(profile_id)

    async def after_exercise(self, profile_id: str) -> None:
        await self._tallies.project(profile_id)
        await self._efforts.project(profile_id)

    async def _read_tallies(self, request: commands.ReadTallies) -> commands.Tallies:
        query = select(TallyRow.profile, TallyRow.lessons, TallyRow.games)
        query = query.where(col(TallyRow.profile).in_(request.profiles))
        rows = await self._database.run(lambda session: session.exec(query).all())
        tallies = {profile: commands.Tally(lessons=lessons, games=games) for profile, lessons, games in rows}
        return commands.Tallies(by_profile=tallies)

    async def _read_summaries(self, request: commands.ReadSummaries) -> commands.Summaries:
        query = select(TallyRow.profile, TallyRow.summary).where(col(TallyRow.profile).in_(request.profiles))
        rows = await self._database.run(lambda session: session.exec(query).all())
        return commands.Summaries(by_profile={profile: Summary.model_validate_json(json) for profile, json in rows})

    async def _read_efforts(self, request: commands.ReadEfforts) -> commands.Efforts:
        query = EFFORTS.table.table.select().where(
            col(EffortRow.profile).in_(request.profiles), col(EffortRow.exercise).in_(request.exercises)
        )
        efforts: defaultdict[str, dict[str, Effort]] = defaultdict(dict)
        for row in await self._database.run(lambda session: session.connection().execute(query).all()):
            effort = Effort(tried_at=_time(row.tried_at), solved_at=_time(row.solved_at), brought=row.brought)
            efforts[row.profile][row.exercise] = effort
        return commands.Efforts(by_profile=efforts)


def _time(milliseconds: int | None) -> datetime | None:
    return None if milliseconds is None else from_milliseconds(milliseconds)
