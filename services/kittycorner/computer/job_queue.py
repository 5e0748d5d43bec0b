"""The line in which queries wait for a worker: who goes next, and how hard to think. Pure."""

from collections import deque
from dataclasses import dataclass
from typing import Literal, get_args

from kittycorner.computer.queries import MoveQuery, Query
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner_engine import VARIANTS
from kittycorner_engine.search.player import usual_seconds

JobKind = Literal["class", "casual", "counted", "hint", "analysis"]
JOB_KINDS: tuple[JobKind, ...] = get_args(JobKind)
"""In the order in which they are served. Casual turns can be made quick, so they go before those that count."""

MOST_WAITING = 150
"""Of each kind. A follower has 500 logs in hand at most, so turns outside class can't take them all."""
_FULL_EFFORT: tuple[JobKind, ...] = ("counted", "analysis")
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

    def take(self, *, search_is_ready: bool) -> Job | None:
        for kind, jobs in self._waiting.items():
            if jobs and (search_is_ready or kind not in _FULL_EFFORT):
                return jobs.popleft()
        return None

    def effort_for(self, job: Job, now: float) -> float:
        """For a job just taken. It shares with those behind it what is left of the longest waiter's patience."""
        if job.kind in _FULL_EFFORT or not isinstance(job.query, MoveQuery):
            return 1.0
        behind = self._blocking()
        waited = now - min(each.asked_at for each in (job, *behind))
        if not behind and waited < _NOTICEABLE_SECONDS:
            return 1.0
        share = (_BUDGET_SECONDS - waited) / (1 + len(behind) / self._workers)
        usual = usual_seconds(VARIANTS[job.query.spec.variant], job.query.level)
        return min(1.0, max(share, _LEAST_SECONDS) / usual)

    def should_hurry(self, job: Job, now: float) -> bool:
        """For a job under way. Its effort allowed neither for those who came later, nor for a busy machine."""
        is_late = now - job.asked_at > _LONGEST_SECONDS
        is_in_the_way = any(now - other.asked_at > _NOTICEABLE_SECONDS for other in self._blocking())
        return job.kind not in _FULL_EFFORT and (is_late or is_in_the_way)

    def _blocking(self) -> list[Job]:
        """Those that hold up a game."""
        return [job for kind, jobs in self._waiting.items() if kind != "analysis" for job in jobs]
