"""All that is held about one pupil, apart from their rooms. It names no other child."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

from pydantic import Field

from kittycorner.domain.profile.awards import Award, awards_of
from kittycorner.domain.profile.events import ProfileEvent
from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.progress.homework import MarkedHomework, view_marked
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.school_class.commands import PupilNotes, ReadPupilNotes
from kittycorner.domain.school_class.log import CLASS_LOG
from kittycorner.domain.shared.ids import ChildId
from kittycorner.domain.shared.pupil import profile_of
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.progress.reading import profile_in
from kittycorner.gateway.console.children.facts import Fact, ReportLine, note_facts
from kittycorner.runtime.runtime import Runtime

ReadPupil = Callable[[ReadPupilNotes], Awaitable[PupilNotes]]


class Deed(ReportLine):
    event: ProfileEvent = Field(description="As it is stored.")


class PupilReport(PupilNotes):
    id: str = Field(description="The class's code, a dash, and the pupil's id.")
    facts: list[Fact]
    homework: list[MarkedHomework]
    awards: list[Award]
    progress: list[Deed] = Field(description="Their profile's whole log: lessons, games, challenges and the rest.")


async def report_on_pupil(runtime: Runtime, read_pupil: ReadPupil, pupil: ChildId) -> tuple[PupilReport, list[ChildId]]:
    """The report, and who they are in each room that is still stored."""
    notes = await read_pupil(ReadPupilNotes(code=pupil.code, pupil=pupil.child))
    commits = [
        PROFILE_LOG.parse(entry.data) for entry in await runtime.store.read(PROFILE_LOG.log(profile_of(pupil.child)))
    ]
    progress = [Deed(at=commit.at, what=_in_words(event), event=event) for commit in commits for event in commit.events]
    rooms = [(await runtime.repository(ROOM_LOG).read(code)).state for code in notes.rooms]
    players = [ChildId(room.code, player) for room in rooms if room and (player := room.player_of(pupil.child))]
    notes = notes.model_copy(update={"rooms": tuple(player.code for player in players)})
    facts = [Fact(label="Name", value=notes.name), Fact(label="On the class's list", value=notes.listed_as)]
    facts += note_facts(notes.kept_apart_from, notes.allowance)
    if (group := (await runtime.repository(CLASS_LOG).read(pupil.code)).state) is None:
        raise Refused("unknown_pupil")
    profile = await profile_in(runtime, group, pupil.child)
    homework, awards = (
        [view_marked(one, profile.efforts) for one in group.homework_for(pupil.child)],
        awards_of(profile),
    )
    facts += [Fact(label="Awards", value=", ".join(awards).replace("_", " ") or "None"), *map(_homework_fact, homework)]
    return PupilReport(
        **dict(notes), id=str(pupil), facts=facts, homework=homework, awards=awards, progress=progress
    ), players


def _homework_fact(homework: MarkedHomework) -> Fact:
    marked = zip(homework.exercises, homework.marks, strict=True)
    marks = "; ".join(f"{exercise.id.replace('.', ' ')}: {mark.status.replace('_', ' ')}" for exercise, mark in marked)
    return Fact(label=f"Homework due {homework.due}", value=marks)


def _in_words(event: ProfileEvent) -> str:
    """From the event itself, so that no kind of event can be left out of a report."""
    fields = event.model_dump(exclude={"type", "player", "profile", "work", "ratings"}, exclude_none=True)
    details = ", ".join(
        f"{name.replace('_', ' ')} {_plainly(value)}" for name, value in fields.items() if value not in ((), {})
    )
    return f"{event.type.replace('_', ' ').capitalize()}{f': {details}' if details else ''}"


def _plainly(value: object) -> str:
    """For a parent, who doesn't read Python."""
    match value:
        case bool():
            return "yes" if value else "no"
        case datetime():
            return f"{value.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
        case dict():
            return f"({', '.join(f'{_plainly(name)} {_plainly(each)}' for name, each in value.items())})"
        case tuple() | list():
            return f"({', '.join(map(_plainly, value))})"
        case _:
            return str(value).replace("_", " ")
