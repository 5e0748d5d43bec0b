"""Every activity. Profiles and homework hold their ids, so an id never changes."""

from collections.abc import Mapping

from kittycorner.domain.activities.kinds import Activity, Fill, Find, Perimeter, Sort
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner_engine.teaching.puzzle import puzzle

_TETROMINOES = "I4 L4 O T4 Z4"
_PENTOMINOES = "F I5 L5 N P T5 U V5 W X Y Z5"


def _box(width: int, height: int) -> str:
    return " ".join(["#" * width] * height)


_ALL: tuple[Activity, ...] = (
    Find(puzzle("find-tetrominoes", _box(4, 4), _TETROMINOES)),
    Find(puzzle("find-pentominoes", _box(5, 5), _PENTOMINOES)),
    Sort(puzzle("sort-mirrors", _box(5, 5), f"V3 {_TETROMINOES} P U"), by="mirror_or_not"),
    Sort(puzzle("sort-mirror-lines", _box(5, 5), _PENTOMINOES), by="mirror_lines"),
    Sort(puzzle("sort-turns", _box(5, 5), f"{_TETROMINOES} F I5 W X Z5"), by="turning_order"),
    Fill(puzzle("fill-rectangle", _box(4, 3), "V3 L4 P")),
    Fill(puzzle("fill-heart", ".##.##. ####### .#####. ..###.. ...#...", "I3 V3 T4 P Y")),
    Fill(puzzle("fill-cat", "#...# ##### ##### ##### .###.", "T5 V5 P Y")),
    Fill(puzzle("fill-square", _box(5, 5), "L5 P U X T5")),
    Perimeter(puzzle("perimeter-two", _box(6, 6), "L4 P"), smallest=12),
    Perimeter(puzzle("perimeter-three", _box(7, 7), "T4 U P"), smallest=16),
    Perimeter(puzzle("perimeter-four", _box(8, 8), "V3 Z4 X U"), smallest=18),
)

ACTIVITIES: Mapping[str, Activity] = {activity.puzzle.id: activity for activity in _ALL}
"""By id, and from easy to hard within each kind."""

GUIDED_GAME = "guided-game"
TASKS = (GUIDED_GAME, *ACTIVITIES)
"""What a teacher can put on every child's screen."""


def activity_named(activity_id: str) -> Activity:
    if activity_id not in ACTIVITIES:
        raise Refused("unknown_activity")
    return ACTIVITIES[activity_id]
