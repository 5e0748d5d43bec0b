"""One pupil's progress: their own page, and their teacher's report. Neither names or ranks a classmate."""

from datetime import datetime

from pydantic import Field

from kittycorner.domain.profile.awards import Award, awards_of
from kittycorner.domain.profile.events import LessonGamePlayed
from kittycorner.domain.profile.record import Placed
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.profile.summary import Standards, Summary
from kittycorner.domain.profile.view import RatingSummary
from kittycorner.domain.profile.viewing import view_ratings
from kittycorner.domain.progress.homework import MarkedHomework, view_marked
from kittycorner.domain.progress.overview import Attendance
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.shared.ids import room_of
from kittycorner.eventsourcing.core.message import Message

OWN_GAMES_SHOWN = 20
OVERDUE_SHOWN_FOR_DAYS = 14


class RecordedGame(Message):
    table_id: str
    at: datetime
    format: Format
    variant: str
    seats: int
    place: int | None
    pieces: int
    pieces_in_all: int
    share: int = Field(description="The percent of their squares that they placed.")
    in_trend: bool = Field(description="False if the computer stood in, or it ended much sooner than their others.")


class PupilProgress(Standards):
    awards: list[Award]
    trophies: int = Field(description="How many of the Tour's.")
    ratings: list[RatingSummary]
    games: list[RecordedGame] = Field(description="In lessons, championships and clubs, oldest first.")
    homework: list[MarkedHomework] = Field(description="The soonest due comes first.")


class LessonMark(Message):
    at: datetime
    present: bool


class ProgressReport(PupilProgress):
    attendance: list[LessonMark]


def games_of(profile: Profile) -> list[LessonGamePlayed]:
    return sorted(profile.record.games.values(), key=lambda game: game.started_at)


def format_of(profile: Profile, game: LessonGamePlayed) -> Format:
    attended = profile.record.attendance.get(room_of(game.table))
    return attended.format if attended else Format.LESSON


def view_own(group: SchoolClass, pupil: str, profile: Profile, now: datetime) -> PupilProgress:
    """Only their latest games, and the homework that is still worth doing."""
    current = (one for one in group.homework_for(pupil) if one.days_overdue(now) <= OVERDUE_SHOWN_FOR_DAYS)
    homework = [view_marked(one, profile.efforts) for one in current]
    return _progress(profile, games_of(profile)[-OWN_GAMES_SHOWN:], homework)


def view_report(group: SchoolClass, pupil: str, profile: Profile, attendance: Attendance) -> ProgressReport:
    homework = [view_marked(one, profile.efforts) for one in group.homework_for(pupil)]
    marks = [LessonMark(at=lesson.opened_at, present=present) for lesson, present in attendance.of(pupil)]
    return ProgressReport(**dict(_progress(profile, games_of(profile), homework)), attendance=marks)


def _progress(profile: Profile, games: list[LessonGamePlayed], homework: list[MarkedHomework]) -> PupilProgress:
    return PupilProgress(
        **dict(Summary.of(profile).standards),
        awards=awards_of(profile),
        trophies=len(profile.trophies),
        ratings=view_ratings(profile),
        games=[_game(profile, game) for game in games],
        homework=homework,
    )


def _game(profile: Profile, game: LessonGamePlayed) -> RecordedGame:
    return RecordedGame(
        table_id=game.table,
        at=game.started_at,
        format=format_of(profile, game),
        variant=game.variant,
        seats=game.seats,
        place=game.place,
        pieces=game.pieces,
        pieces_in_all=game.pieces_in_all,
        share=game.share,
        in_trend=profile.record.makes_the_trend(Placed.of(game)),
    )
