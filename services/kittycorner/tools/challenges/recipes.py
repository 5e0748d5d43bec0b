"""What each challenge should be like. Profiles store these ids for good: add recipes, but never rename or reuse one."""

from dataclasses import dataclass

from kittycorner.domain.challenges.challenge import Difficulty, Goal, Grade


@dataclass(frozen=True)
class Band:
    least_luck: float
    most_luck: float
    most_greed: float
    first_moves: range

    def holds(self, grade: Grade) -> bool:
        return (
            self.least_luck <= grade.luck <= self.most_luck
            and grade.greed <= self.most_greed
            and grade.sound_first_moves * 2 <= grade.first_moves
        )


BANDS: dict[Difficulty, Band] = {
    "easy": Band(least_luck=0.1, most_luck=0.35, most_greed=1, first_moves=range(4, 15)),
    "medium": Band(least_luck=0.025, most_luck=0.095, most_greed=0.5, first_moves=range(8, 31)),
    "hard": Band(least_luck=0, most_luck=0.02, most_greed=0.25, first_moves=range(12, 61)),
}


@dataclass(frozen=True)
class Recipe:
    id: str
    """Also the seed."""
    difficulty: Difficulty
    goal: Goal
    variant: str
    moves: int
    """How many moves the player needs. The puzzle that is found may need one more."""


RECIPES = (
    Recipe("place-all-1", "easy", "place_all", "duo", moves=2),
    Recipe("comeback-1", "easy", "comeback", "duo", moves=1),
    Recipe("shut-in-1", "easy", "shut_in", "duo", moves=1),
    Recipe("single-last-1", "easy", "single_last", "duo", moves=2),
    Recipe("only-move-1", "easy", "only_move", "duo", moves=1),
    Recipe("place-all-2", "easy", "place_all", "junior", moves=2),
    Recipe("comeback-2", "easy", "comeback", "duo", moves=2),
    Recipe("shut-in-2", "easy", "shut_in", "classic", moves=1),
    Recipe("single-last-2", "easy", "single_last", "duo", moves=2),
    Recipe("only-move-2", "easy", "only_move", "duo", moves=2),
    Recipe("place-all-3", "easy", "place_all", "duo", moves=3),
    Recipe("comeback-3", "easy", "comeback", "junior", moves=2),
    Recipe("shut-in-3", "medium", "shut_in", "duo", moves=1),
    Recipe("place-all-4", "medium", "place_all", "duo", moves=3),
    Recipe("only-move-3", "medium", "only_move", "duo", moves=2),
    Recipe("single-last-3", "medium", "single_last", "duo", moves=4),
    Recipe("comeback-4", "medium", "comeback", "duo", moves=3),
    Recipe("shut-in-6", "medium", "shut_in", "duo", moves=2),
    Recipe("place-all-5", "medium", "place_all", "junior", moves=3),
    Recipe("only-move-4", "medium", "only_move", "callisto_2", moves=2),
    Recipe("comeback-5", "medium", "comeback", "classic", moves=2),
    Recipe("shut-in-7", "medium", "shut_in", "trigon_3", moves=1),
    Recipe("only-move-7", "medium", "only_move", "trigon_3", moves=1),
    Recipe("place-all-6", "hard", "place_all", "duo", moves=4),
    Recipe("shut-in-4", "hard", "shut_in", "duo", moves=2),
    Recipe("comeback-6", "hard", "comeback", "duo", moves=3),
    Recipe("single-last-5", "hard", "single_last", "duo", moves=4),
    Recipe("only-move-5", "hard", "only_move", "duo", moves=3),
    Recipe("comeback-7", "hard", "comeback", "callisto_2", moves=3),
    Recipe("single-last-6", "hard", "single_last", "classic", moves=3),
    Recipe("shut-in-5", "hard", "shut_in", "trigon_3", moves=2),
    Recipe("only-move-6", "hard", "only_move", "duo", moves=2),
    Recipe("place-all-7", "hard", "place_all", "duo", moves=5),
    Recipe("single-last-7", "hard", "single_last", "duo", moves=5),
)
