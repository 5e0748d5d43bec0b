"""Activities that mark themselves, and the guided game, which a class can be set in the same way."""

from kittycorner.domain.activities.collection import ACTIVITIES, GUIDED_GAME, TASKS, activity_named

__all__ = ["ACTIVITIES", "GUIDED_GAME", "TASKS", "activity_named"]
