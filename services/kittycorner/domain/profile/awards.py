"""Awards. Each is for something that was really done, never for turning up, and none can be lost."""

from collections.abc import Callable
from typing import Literal

from kittycorner.domain.profile.state import Profile

Award = Literal["every_piece", "smallest_last", "pentominoes", "ten_challenges", "level_3", "level_6", "gold_trophy"]

_EARNED: dict[Award, Callable[[Profile], bool]] = {
    "every_piece": lambda profile: "every_piece" in profile.feats,
    "smallest_last": lambda profile: "smallest_last" in profile.feats,
    "pentominoes": lambda profile: "find-pentominoes" in profile.solved_activities,
    "ten_challenges": lambda profile: len(profile.challenges) >= 10,
    "level_3": lambda profile: any(level >= 3 for level in profile.levels_beaten.values()),
    "level_6": lambda profile: any(level >= 6 for level in profile.levels_beaten.values()),
    "gold_trophy": lambda profile: "gold" in profile.trophies.values(),
}


def awards_of(profile: Profile) -> list[Award]:
    return [award for award, is_earned in _EARNED.items() if is_earned(profile)]
