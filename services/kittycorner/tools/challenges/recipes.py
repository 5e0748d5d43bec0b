"""What each challenge should be like. Profiles store these ids for good: add recipes, but never rename or reuse one."""

from dataclasses import dataclass, replace
from typing import get_args

from kittycorner.domain.challenges.challenge import (
    THEME_OF,
    Challenge,
    Difficulty,
    Goal,
    Grade,
    MarkedGoal,
    Puzzle,
    Theme,
)
from kittycorner.domain.challenges.solver import Solver
from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner_engine import Position


@dataclass(frozen=True)
class Band:
    least_luck: float
    most_luck: float
    most_greed: float
    first_moves: range
    most_sound: int = 30

    def holds(self, grade: Grade) -> bool:
        return (
            self.least_luck <= grade.luck <= self.most_luck
            and grade.greed <= self.most_greed
            and grade.sound_first_moves * 2 <= grade.first_moves
            and grade.sound_first_moves <= self.most_sound
        )


_ENDING_BANDS: dict[Difficulty, Band] = {
    "easy": Band(least_luck=0.1, most_luck=0.35, most_greed=1, first_moves=range(4, 15)),
    "medium": Band(least_luck=0.025, most_luck=0.095, most_greed=0.5, first_moves=range(8, 31)),
    "hard": Band(least_luck=0, most_luck=0.02, most_greed=0.25, first_moves=range(12, 61)),
}
_MARKED_BANDS: dict[Difficulty, Band] = {
    "easy": Band(least_luck=0.12, most_luck=0.4, most_greed=0.5, first_moves=range(20, 501)),
    "medium": Band(least_luck=0.04, most_luck=0.11, most_greed=0.25, first_moves=range(20, 601), most_sound=12),
    "hard": Band(least_luck=0, most_luck=0.035, most_greed=0, first_moves=range(30, 601), most_sound=3),
}
_FIRST_STEPS = Band(least_luck=0.5, most_luck=0.9, most_greed=1, first_moves=range(20, 501), most_sound=60)
"""A child who is new to stars has only to grasp the goal: most moves that go straight for it will do."""


@dataclass(frozen=True)
class Recipe:
    id: str
    """Also the seed."""
    difficulty: Difficulty
    goal: Goal
    variant: str
    moves: int
    """How many moves the player needs. An ending that is found may need one more."""
    is_a_first_step: bool = False

    @property
    def is_marked(self) -> bool:
        return self.goal in get_args(MarkedGoal)

    @property
    def band(self) -> Band:
        if self.is_a_first_step:
            return _FIRST_STEPS
        band = (_MARKED_BANDS if self.is_marked else _ENDING_BANDS)[self.difficulty]
        # The greedy player counts the corners of every move, so it is no careless player of this goal.
        return replace(band, most_greed=1, most_sound=2 * band.most_sound) if self.goal == "make_corners" else band

    @property
    def place_on_path(self) -> tuple[int, int]:
        return get_args(Difficulty).index(self.difficulty), get_args(Theme).index(THEME_OF[self.goal])

    def puzzle_in(self, position: Position, colour: int) -> Puzzle:
        setup = tuple(SetUpPiece(colour=move.colour, cells=move.cells) for move in position.moves)
        return Puzzle(variant=self.variant, setup=setup, colour=colour, goal=self.goal)

    def challenge_of(self, puzzle: Puzzle, grade: Grade) -> Challenge:
        posed = {name: getattr(puzzle, name) for name in Puzzle.model_fields}
        answers = tuple(Solver(puzzle).sound_moves(puzzle.opening))
        return Challenge(**posed, id=self.id, difficulty=self.difficulty, grade=grade, answers=answers)


def _run(first: int, difficulty: Difficulty, goal: Goal, moves: int, variants: str) -> list[Recipe]:
    """One for each variant, numbered on from `first` within the goal's theme."""
    numbered = enumerate(variants.split(), first)
    return [Recipe(f"{THEME_OF[goal]}-{number}", difficulty, goal, variant, moves) for number, variant in numbered]


def _first_steps(goal: Goal, variants: str) -> list[Recipe]:
    return [replace(recipe, is_a_first_step=True) for recipe in _run(1, "easy", goal, 1, variants)]


_MARKED = (
    *_first_steps("reach", "duo classic junior classic"),
    *_run(5, "easy", "reach", 2, "classic classic classic_three_colours classic"),
    *_run(9, "medium", "reach", 1, "duo classic trigon_3"),
    *_run(12, "medium", "reach", 2, "classic classic_three_colours junior classic_three_colours duo"),
    *_run(17, "hard", "reach", 1, "duo"),
    *_run(18, "hard", "reach", 2, "classic_three_colours classic classic junior classic duo classic"),
    *_run(1, "easy", "make_corners", 1, "classic duo junior classic duo"),
    *_run(6, "easy", "keep_corners", 1, "duo classic duo"),
    *_run(9, "medium", "make_corners", 1, "duo classic junior"),
    *_run(12, "medium", "keep_corners", 1, "duo classic duo junior duo"),
    *_run(17, "hard", "make_corners", 1, "classic duo"),
    *_run(19, "hard", "keep_corners", 1, "duo classic duo junior classic duo"),
    *_first_steps("block", "duo duo"),
    *_run(3, "easy", "block", 1, "classic junior duo classic trigon_3 duo"),
    *_run(9, "medium", "block", 1, "duo classic junior trigon_3 classic"),
    *_run(14, "medium", "block", 2, "duo junior duo"),
    *_run(17, "hard", "block", 1, "duo classic trigon_3 classic"),
    *_run(21, "hard", "block", 2, "duo junior duo duo"),
    *_first_steps("slip", "duo classic junior"),
    *_run(4, "easy", "slip", 2, "duo classic duo junior classic"),
    *_run(9, "medium", "slip", 2, "duo classic duo junior classic duo trigon_3 duo"),
    *_run(17, "hard", "slip", 2, "duo classic junior duo classic duo"),
    *_run(23, "hard", "slip", 3, "duo duo"),
    *_run(1, "easy", "save_piece", 2, "duo duo classic junior duo classic duo classic"),
    *_run(9, "medium", "save_piece", 2, "duo classic duo junior classic duo trigon_3 duo"),
    *_run(17, "hard", "save_piece", 2, "duo classic duo trigon_3 classic"),
    *_run(22, "hard", "save_piece", 3, "duo duo junior"),
)

_ENDINGS = (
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

RECIPES = sorted((*_MARKED, *_ENDINGS), key=lambda recipe: recipe.place_on_path)
