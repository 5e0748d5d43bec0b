"""How many lessons and games each pupil's profile holds, so that a class's page needn't read them all."""

from sqlmodel import Field, col, select

from kittycorner.domain.profile.commands import ReadTallies, Tallies, Tally
from kittycorner.domain.profile.events import LessonAttended, LessonGamePlayed, ProfileEvent
from kittycorner.domain.profile.state import Profile
from kittycorner.eventsourcing.projection import Projection, Row, SqlTable
from kittycorner.runtime.database import Database
from kittycorner.scoreboard.store import SCHEMA, Model


class TallyRow(Model, table=True):
    __tablename__ = "scoreboard_tallies"

    profile: str = Field(primary_key=True)
    lessons: int
    games: int


def tally_rows(profile_id: str, profile: Profile, _version: int) -> list[Row]:
    lessons, games = profile.record.lesson_count, profile.record.game_count
    return [{"profile": profile_id, "lessons": lessons, "games": games}] if lessons else []


TALLIES: Projection[Profile, ProfileEvent] = Projection(
    SqlTable("tallies", SCHEMA, TallyRow, ("profile",)),
    tally_rows,
    subscriber="tallies",
    wakes=lambda event: isinstance(event, LessonAttended | LessonGamePlayed),
)


class TallyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, request: ReadTallies) -> Tallies:
        query = select(TallyRow).where(col(TallyRow.profile).in_(request.profiles))
        rows = await self._database.run(lambda session: session.exec(query).all())
        return Tallies(by_profile={row.profile: Tally(lessons=row.lessons, games=row.games) for row in rows})
