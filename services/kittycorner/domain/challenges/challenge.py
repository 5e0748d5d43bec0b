"""What a challenge is."""

from typing import Literal

from pydantic import Field

from kittycorner.domain.shared.terms import SetUpPiece, Terms
from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine import Position

Goal = Literal["place_all", "single_last", "comeback", "shut_in", "only_move"]
Difficulty = Literal["easy", "medium", "hard"]


class Task(Message):
    """A position and a goal: all that a player is told. Every seat has one colour."""

    variant: str
    setup: tuple[SetUpPiece, ...]
    colour: int = Field(description="The player's, which moves first.")
    goal: Goal
    rival: int | None = Field(default=None, description="For `shut_in`, the colour to leave without a move.")
    within: int | None = Field(default=None, description="For `shut_in`, how many moves the player has for it.")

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
    """The share of tries with random moves that succeed."""
    greed: float
    """The same, for the player that looks one move ahead."""


class Challenge(Puzzle):
    id: str
    difficulty: Difficulty
    grade: Grade
