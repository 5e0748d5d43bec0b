"""The checks that are particular to classes."""

from collections.abc import Iterator

from kittycorner.domain.school_class.events import ClassEvent, DeparturesFinished, PupilsAdded, PupilsRemoved
from kittycorner.domain.school_class.log import CLASS_LOG
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.operations.replay import Difference, FullReplay, Objection


def fold_class(code: str, group: SchoolClass | None, commit: Commit[ClassEvent]) -> SchoolClass:
    for event, after in CLASS_LOG.replay(group, commit):
        if group:
            _check(group, event)
        group = after
    if group is None or group.code != code:
        raise Objection("it doesn't open this class")
    if group.lead not in group.teachers:
        raise Objection("it leaves the class without its lead teacher")
    if len({lesson.room for lesson in group.lessons[-2:]}) < len(group.lessons[-2:]):
        raise Objection("it opens the same lesson a second time")
    return group


def pupils_in_two_classes(replay: FullReplay) -> Iterator[Difference]:
    """A pupil who moves while the logs are read is in both, but with one more earlier class in the second."""
    seen: dict[tuple[str, int], str] = {}
    for code, group in replay.states(CLASS_LOG.name).items():
        for pupil in group.pupils.values():
            if (other := seen.setdefault((pupil.id, len(pupil.earlier_classes)), code)) != code:
                yield Difference(code, None, f"its pupil {pupil.id} is in {other} too")


def _check(group: SchoolClass, event: ClassEvent) -> None:
    if group.ended and not isinstance(event, DeparturesFinished | PupilsAdded | PupilsRemoved):
        raise Objection("it comes after the class's end")
    for pupil in event.pupils if isinstance(event, PupilsAdded) else ():
        if pupil.id in group.pupils or pupil.id in group.erased:
            raise Objection(f"it adds pupil {pupil.id} a second time")
