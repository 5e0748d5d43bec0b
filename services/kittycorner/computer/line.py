"""The line in which questions wait for a worker: who goes next, and how hard to think. Pure."""

from collections import deque
from dataclasses import dataclass
from typing import Literal, get_args

from kittycorner.computer.thinking import Question, WhichMove
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner_engine import VARIANTS
from kittycorner_engine.search.player import usual_seconds

Kind = Literal["class", "casual", "counted", "hint", "analysis"]
KINDS: tuple[Kind, ...] = get_args(Kind)
"""In the order in which they are served. Casual turns can be made quick, so they go before those that count."""

MOST_WAITING = 150
"""Of each kind. A follower has 500 logs in hand at most, so turns outside class can't take them all."""
_IN_FULL: tuple[Kind, ...] = ("counted", "analysis")
_PATIENCE_SECONDS = 0.7
_NOTICEABLE_SECONDS = 0.3
_LONGEST_SECONDS = 4.0
_LEAST_SECONDS = 0.005


@dataclass(frozen=True, eq=False)
class Job:
    kind: Kind
    question: Question
    asked_at: float


class Line:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._waiting: dict[Kind, deque[Job]] = {kind: deque() for kind in KINDS}

    def length(self, kind: Kind) -> int:
        return len(self._waiting[kind])

    def join(self, job: Job) -> None:
        if job.kind != "class" and self.length(job.kind) >= MOST_WAITING:
            raise Refused("computer_busy")
        self._waiting[job.kind].append(job)

    def take(self, *, search_is_ready: bool) -> Job | None:
        for kind, jobs in self._waiting.items():
            if jobs and (search_is_ready or kind not in _IN_FULL):
                return jobs.popleft()
        return None

    def effort_for(self, job: Job, now: float) -> float:
        """For a job just taken. It shares with those behind it what is left of the longest waiter's patience."""
        if job.kind in _IN_FULL or not isinstance(job.question, WhichMove):
            return 1.0
        behind = self._awaited()
        waited = now - min(each.asked_at for each in (job, *behind))
        if not behind and waited < _NOTICEABLE_SECONDS:
            return 1.0
        share = (_PATIENCE_SECONDS - waited) / (1 + len(behind) / self._workers)
        usual = usual_seconds(VARIANTS[job.question.scene.variant], job.question.level)
        return min(1.0, max(share, _LEAST_SECONDS) / usual)

    def should_hurry(self, job: Job, now: float) -> bool:
        """For a job under way. Its effort allowed neither for those who came later, nor for a busy machine."""
        is_late = now - job.asked_at > _LONGEST_SECONDS
        is_in_the_way = any(now - other.asked_at > _NOTICEABLE_SECONDS for other in self._awaited())
        return job.kind not in _IN_FULL and (is_late or is_in_the_way)

    def _awaited(self) -> list[Job]:
        """Those that hold up a game."""
        return [job for kind, jobs in self._waiting.items() if kind != "analysis" for job in jobs]
