"""Fetching what the views of progress are made from."""

from kittycorner.domain.profile.commands import ReadEfforts, ReadSummaries
from kittycorner.domain.profile.efforts import Effort
from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.profile.summary import Summary
from kittycorner.domain.school_class.homework import Homework
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.shared.pupil import profile_of
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.runtime.runtime import Runtime


def homework_in(group: SchoolClass, homework: str) -> Homework:
    if homework not in group.homework:
        raise Refused("unknown_homework")
    return group.homework[homework]


async def profile_in(runtime: Runtime, group: SchoolClass, pupil: str) -> Profile:
    """A blank one for a pupil who has done nothing yet."""
    if pupil not in group.pupils:
        raise Refused("unknown_pupil")
    stored = await runtime.repository(PROFILE_LOG).read(profile_of(pupil))
    return stored.state or Profile(profile_of(pupil), runtime.now(), of_pupil=True)


async def summaries_of(runtime: Runtime, group: SchoolClass) -> dict[str, Summary]:
    found = (await runtime.ask(ReadSummaries(profiles=tuple(map(profile_of, group.pupils))))).by_profile
    return {pupil: found.get(profile_of(pupil)) or Summary() for pupil in group.pupils}


async def efforts_at(runtime: Runtime, group: SchoolClass, homework: Homework | None) -> dict[str, dict[str, Effort]]:
    exercises = tuple(exercise.id for exercise in homework.exercises) if homework else ()
    read = await runtime.ask(ReadEfforts(profiles=tuple(map(profile_of, group.pupils)), exercises=exercises))
    return {pupil: read.by_profile.get(profile_of(pupil), {}) for pupil in group.pupils}
