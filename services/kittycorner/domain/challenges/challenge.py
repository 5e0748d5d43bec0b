"""What a challenge is."""

from typing import Literal

from pydantic import Field

from kittycorner.domain.shared.terms import SetUpPiece, Terms
from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine import Position

EndingGoal = Literal["place_all", "single_last", "shut_in", "comeback", "only_move"]
MarkedGoal = Literal["reach", "make_corners", "keep_corners", "block", "slip", "save_piece"]
"""In an opening or a middle game. It is marked on the board or in the hand, and settled within a few moves."""
Goal = Literal[MarkedGoal, EndingGoal]
Difficulty = Literal["easy", "medium", "hard"]
Theme = Literal["centre", "corners", "block", "slip", "save", "finish", "trap", "win"]
"""In the order of the path, from the opening to the end of a game."""

THEME_OF: dict[Goal, Theme] = {
    "reach": "centre",
    "make_corners": "corners",
    "keep_corners": "corners",
    "block": "block",
    "slip": "slip",
    "save_piece": "save",
    "place_all": "finish",
    "single_last": "finish",
    "shut_in": "trap",
    "comeback": "win",
    "only_move": "win",
}


class Task(Message):
    """A position and a goal: all that a player is told. Every seat has one colour."""

    variant: str
    setup: tuple[SetUpPiece, ...]
    colour: int = Field(description="The player's, which moves first.")
    goal: Goal
    rival: int | None = Field(default=None, description="The colour to `block` or `shut_in`.")
    within: int | None = Field(default=None, description="How many moves the player has, if they are counted.")
    stars: tuple[str, ...] = Field(default=(), description="The cells to `reach`, `slip` through to, or `block`.")
    piece: str | None = Field(default=None, description="For `save_piece`, the piece to play last.")
    corners: int | None = Field(default=None, description="How many touch points to make or keep.")

    @property
    def opening(self) -> Position:
        return Terms(setup=self.setup, first_colour=self.colour).opening(self.variant, reserve_starts=False)


class Puzzle(Task):
    key: tuple[str, ...] | None = None
    """For `only_move`, that move. It never leaves the server."""


class Grade(Message):
    """What was measured when the challenge was made."""

    moves: int
    """The player's, in the solver's line."""
    first_moves: int
    sound_first_moves: int
    """After these the goal can still be forced."""
    luck: float
    """The share of tries with random moves that succeed. For a marked goal, of likely first moves that are sound."""
    greed: float
    """The same, for the player that looks one move ahead."""


class Challenge(Puzzle):
    id: str
    difficulty: Difficulty
    grade: Grade
    answers: tuple[tuple[str, ...], ...]
    """Every sound first move, likeliest first."""

    @property
    def answer(self) -> tuple[str, ...]:
        return self.answers[0]

    @property
    def theme(self) -> Theme:
        return THEME_OF[self.goal]
