"""Setting, changing and removing homework."""

from collections.abc import Iterator

from kittycorner.domain.activities import ACTIVITIES
from kittycorner.domain.challenges import challenges
from kittycorner.domain.school_class import events
from kittycorner.domain.school_class.events import ClassDecision
from kittycorner.domain.school_class.homework import MOST_EXERCISES, Assignment
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.eventsourcing.core.refusal import Refusal
from kittycorner_engine import VARIANTS
from kittycorner_engine.search.levels import levels_in

MOST_HOMEWORK = 500
YEARS = range(2000, 3000)


def set_homework(group: SchoolClass, homework: str, assignment: Assignment) -> ClassDecision:
    if homework in group.homework:
        return []
    if len(group.homework) >= MOST_HOMEWORK:
        return Refusal(code="too_much_homework")
    return next(_faults(assignment), None) or [events.HomeworkSet(homework=homework, assignment=assignment)]


def change(group: SchoolClass, homework: str, assignment: Assignment) -> ClassDecision:
    if homework not in group.homework:
        return Refusal(code="unknown_homework")
    if assignment == group.homework[homework].assignment:
        return []
    return next(_faults(assignment), None) or [events.HomeworkChanged(homework=homework, assignment=assignment)]


def remove(group: SchoolClass, homework: str) -> ClassDecision:
    return [events.HomeworkRemoved(homework=homework)] if homework in group.homework else []


def _faults(assignment: Assignment) -> Iterator[Refusal]:
    if not 0 < len(assignment.challenges) + len(assignment.activities) + len(assignment.levels) <= MOST_EXERCISES:
        yield Refusal(code="bad_request", because=f"Choose 1 to {MOST_EXERCISES} challenges, activities or levels.")
    if assignment.due.year not in YEARS:
        yield Refusal(code="bad_request", because=f"due: Check the year, which is {assignment.due.year}.")
    for challenge in assignment.challenges:
        if challenge not in challenges():
            yield Refusal(code="unknown_challenge", because=f"There is no challenge called {challenge}.")
    for activity in assignment.activities:
        if activity not in ACTIVITIES:
            yield Refusal(code="unknown_activity", because=f"There is no activity called {activity}.")
    for one in assignment.levels:
        if one.variant not in VARIANTS:
            yield Refusal(code="not_found", because=f"There is no game called {one.variant}.")
        elif one.level > (levels := levels_in(VARIANTS[one.variant])):
            yield Refusal(code="bad_request", because=f"level: {one.variant} has {levels} levels.")
