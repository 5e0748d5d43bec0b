"""The class's task: an activity or the guided game, before or between rounds."""

from datetime import datetime

from kittycorner.domain.activities import TASKS
from kittycorner.domain.room.decide import rounds
from kittycorner.domain.room.events import RoomDecision, TaskDone, TaskSet
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refusal


def set_task(room: Room, task: str | None, now: datetime) -> RoomDecision:
    """A task is there to be done, so setting one ends a pause and takes down a question or a slide."""
    if task is None:
        return [TaskSet(task=None)] if room.task else []
    if task not in TASKS:
        return Refusal(code="unknown_activity")
    if room.club:
        return Refusal(code="wrong_format", because="A club's games start by themselves, so it can't be set a task.")
    if room.playing:
        return Refusal(code="round_in_progress")
    resumed = rounds.pause(room, False, now) if room.paused else []
    if isinstance(resumed, Refusal):
        return resumed
    return [*resumed, TaskSet(task=task)] if resumed or room.question or room.slide or task != room.task else []


def note_done(room: Room, task: str, player: str) -> RoomDecision:
    is_news = player in room.players and player not in room.tasks_done.get(task, ())
    return [TaskDone(task=task, player=player)] if is_news else []
