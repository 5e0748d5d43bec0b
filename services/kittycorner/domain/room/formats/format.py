"""How a room is played, and the limits that follow from that."""

from datetime import timedelta
from enum import StrEnum

SAVED_FOR = timedelta(days=35)
HOLIDAY = timedelta(days=60)


class Format(StrEnum):
    """A lesson and a championship move in rounds. A club's games start and end one by one."""

    LESSON = "lesson"
    CHAMPIONSHIP = "championship"
    CLUB = "club"

    @property
    def spans_days(self) -> bool:
        """It waits between meetings without being saved, and a child who types a known name may be coming back."""
        return self is not Format.LESSON

    @property
    def keeps_podiums(self) -> bool:
        """In its own log, since they decide who plays whom next. A lesson leaves its results to the scoreboard."""
        return self is not Format.LESSON

    @property
    def waits_for(self) -> timedelta:
        """How long a save lasts. One that spans days waits as long without."""
        return HOLIDAY if self.spans_days else SAVED_FOR

    @property
    def most_players(self) -> int:
        return 256 if self.spans_days else 60

    @property
    def most_devices(self) -> int:
        """Removed players free their places, so this is what keeps a room's state small."""
        return 8_000 if self.spans_days else 1_000
