"""What a profile keeps of its owner's work on one activity."""

from dataclasses import dataclass, replace
from datetime import datetime

from kittycorner.domain.activities.work import Verdict, Work
from kittycorner.domain.profile.events import ActivityTried

MOST_TRIES_STORED = 40
LATEST_TRIES_KEPT = 5


@dataclass(frozen=True)
class ActivityRecord:
    tries: int = 0
    furthest: int = 0
    """The greatest `done` of any try's verdict."""
    latest: tuple[tuple[datetime, ActivityTried], ...] = ()
    """Oldest first."""
    solved_at: datetime | None = None

    def after(self, tried: ActivityTried, at: datetime) -> "ActivityRecord":
        latest = (*self.latest, (at, tried))[-LATEST_TRIES_KEPT:]
        return replace(self, tries=self.tries + 1, furthest=max(self.furthest, tried.verdict.done), latest=latest)

    def is_news(self, work: Work, verdict: Verdict) -> bool:
        """A screen sends its work at every step. Only the start, mistakes, progress and the solution are stored."""
        if self.solved_at or work.is_blank or any(tried.work == work for _, tried in self.latest):
            return False
        if verdict.solved or verdict.done > self.furthest or not self.tries:
            return True
        return verdict.code != "unfinished" and self.tries < MOST_TRIES_STORED
