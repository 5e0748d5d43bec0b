"""The priority queue of jobs for the workers: which goes next, and with how much effort. Pure."""

from collections import deque
from dataclasses import dataclass
from typing import Literal, get_args

from kittycorner.computer.queries import MoveQuery, Query
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner_engine import VARIANTS
from kittycorner_engine.search.player import usual_seconds

JobKind = Literal["class", "casual", "counted", "hint", "teaching", "review", "analysis"]
JOB_KINDS: tuple[JobKind, ...] = get_args(JobKind)
"""By priority. Casual turns go before counted ones, such as rated games', because their searches can be cut short."""

MOST_WAITING = 150
"""Of each kind but class. A subscription handles 500 logs at once, and this keeps some of those free for classes."""
_FULL_EFFORT: tuple[JobKind, ...] = ("counted", "teaching", "review", "analysis")
_PATIENT: tuple[JobKind, ...] = ("review", "analysis")
_BUDGET_SECONDS = 0.7
_NOTICEABLE_SECONDS = 0.3
_LONGEST_SECONDS = 4.0
_LEAST_SECONDS = 0.005


@dataclass(frozen=True, eq=False)
class Job:
    kind: JobKind
    query: Query
    asked_at: float


class JobQueue:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._waiting: dict[JobKind, deque[Job]] = {kind: deque() for kind in JOB_KINDS}

    def length(self, kind: JobKind) -> int:
        return len(self._waiting[kind])

    def put(self, job: Job) -> None:
        if job.kind != "class" and self.length(job.kind) >= MOST_WAITING:
            raise Refused("computer_busy")
        self._waiting[job.kind].append(job)

    def take(self, *, search_is_ready: bool, class_only: bool = False) -> Job | None:
        for kind, jobs in self._waiting.items():
            if jobs and (search_is_ready or kind not in _FULL_EFFORT) and (kind == "class" or not class_only):
                return jobs.popleft()
        return None

    def effort_for(self, job: Job, now: float) -> float:
        """From 0 to 1. The job just taken and those behind it share what is left of the oldest one's time budget."""
        if job.kind in _FULL_EFFORT or not isinstance(job.query, MoveQuery):
            return 1.0
        behind = self._held_up_by(job)
        waited = now - min(each.asked_at for each in (job, *behind))
        if not behind and waited < _NOTICEABLE_SECONDS:
            return 1.0
        share = (_BUDGET_SECONDS - waited) / (1 + len(behind) / self._workers)
        usual = usual_seconds(VARIANTS[job.query.spec.variant], job.query.level)
        return min(1.0, max(share, _LEAST_SECONDS) / usual)

    def should_hurry(self, job: Job, now: float) -> bool:
        """Whether to stop a running search early, because it is overdue or other jobs are waiting for it."""
        is_late = now - job.asked_at > _LONGEST_SECONDS
        is_in_the_way = any(now - other.asked_at > _NOTICEABLE_SECONDS for other in self._held_up_by(job))
        return job.kind not in _FULL_EFFORT and (is_late or is_in_the_way)

    def _held_up_by(self, job: Job) -> list[Job]:
        """The waiting jobs that it should make haste for. Other games never weaken a class's computer."""
        if job.kind == "class":
            return list(self._waiting["class"])
        return [other for kind, jobs in self._waiting.items() if kind not in _PATIENT for other in jobs]
