"""What a teacher and a child send about a question."""

from typing import Self

from pydantic import Field, model_validator

from kittycorner.domain.question.commands import ChallengeChoice, GivenPosition, ReadyMadeChoice, Source
from kittycorner.domain.room.teaching import LessonPlan
from kittycorner.gateway.api.advice.analysis import MOST_PIECES
from kittycorner.gateway.api.bodies import Body, CellNames, Colour, PieceBody, VariantId, pieces_in

LONGEST_PROMPT = 300


class QuestionBody(Body):
    """It has one of `variant`, `position` and `challenge`."""

    variant: VariantId | None = None
    setup: list[PieceBody] = Field(
        default=[], max_length=MOST_PIECES, fail_fast=True, description="On the board before any move."
    )
    first_colour: Colour = Field(default=1, description="Whose turn it is, if there are no moves.")
    moves: list[PieceBody] = Field(
        default=[], max_length=MOST_PIECES, fail_fast=True, description="Each is legal, in or out of turn."
    )
    colour: Colour | None = Field(default=None, description="Who is to play, if it isn't the next colour that can.")
    position: str | None = Field(default=None, max_length=64, description="The id of a ready-made position.")
    challenge: str | None = Field(default=None, max_length=64, description="The id of a challenge.")
    prompt: str | None = Field(default=None, max_length=LONGEST_PROMPT, description="It is erased with the names.")
    warm_up: LessonPlan | None = Field(default=None, description="Each child reads that lesson's question.")

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if [self.variant, self.position, self.challenge].count(None) != 2:
            raise ValueError("give one of variant, position and challenge")
        if self.variant is None and self.model_fields_set & {"setup", "first_colour", "moves", "colour"}:
            raise ValueError("a ready-made position or a challenge brings its own pieces and colour")
        return self

    def source(self) -> Source:
        if self.position is not None:
            return ReadyMadeChoice(ready_made=self.position)
        if self.challenge is not None:
            return ChallengeChoice(challenge=self.challenge)
        return GivenPosition(
            variant=self.variant or "",
            setup=pieces_in(self.setup),
            first_colour=self.first_colour,
            moves=pieces_in(self.moves),
            colour=self.colour,
        )


class CellsBody(Body):
    cells: CellNames


class ShowBody(Body):
    cells: CellNames | None = Field(description="One of the answers, or null for all of them together.")
