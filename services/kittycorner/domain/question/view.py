"""What the members of a room see of a question. Only `view_answers` says whose an answer is."""

from typing import Literal

from pydantic import Field

from kittycorner.domain.challenges import challenges
from kittycorner.domain.challenges.view import ChallengeView, view_challenge
from kittycorner.domain.question.events import BestMove, Theme
from kittycorner.domain.question.state import Question, grouped
from kittycorner.domain.room.state import Room
from kittycorner.domain.room.teaching import LessonPlan
from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner.eventsourcing.core.message import Message, Omissible
from kittycorner_engine import Cells


class Group(Message):
    cells: tuple[str, ...]
    count: int
    works: Omissible[bool] = Field(
        default=None, description="For a challenge, along with `best`: its goal can still be forced after this move."
    )


class QuestionView(Message):
    id: str
    revision: int = Field(description="It rises whenever the caller's screen has to change.")
    status: Literal["open", "revealed", "closed"]
    variant: str
    pieces: tuple[SetUpPiece, ...] = Field(description="The board: the set-up, and then the moves.")
    colour: int = Field(description="The colour that everybody plays.")
    prompt: str | None = Field(description="The teacher's own words, until the room's names are erased.")
    theme: Theme | None = Field(description="What a ready-made position is about.")
    challenge: ChallengeView | None
    warm_up: LessonPlan | None = Field(description="The lesson whose warm-up it is.")
    answered: int
    yours: tuple[str, ...] | None
    groups: list[Group] = Field(description="From the most chosen. A player gets none until the reveal.")
    showing: Literal["all", "best", "answer"] = Field(description="What every screen shows after the reveal.")
    shown: tuple[str, ...] | None = Field(description="The answer that is being shown, if one is.")
    best: BestMove | None = Field(description="Null until the teacher has called for it, and it is known.")


class ChildsAnswer(Message):
    player_id: str
    cells: tuple[str, ...] | None


def view_question(id: str, question: Question, room: Room, viewer: str | None, prompt: str | None) -> QuestionView:
    """The viewer is a player's id, or None for the teacher."""
    asked, answers, showing = question.asked, _answers_that_count(question, room), question.showing
    groups = grouped(answers.values()) if question.revealed or viewer is None else []
    challenge = challenges().get(asked.challenge or "")
    sound = challenge.answers if challenge and question.best_called else None
    return QuestionView(
        id=id,
        revision=question.revision_for(viewer),
        status="closed" if room.question != id else "revealed" if question.revealed else "open",
        variant=asked.variant,
        pieces=asked.pieces,
        colour=asked.colour,
        prompt=prompt,
        theme=asked.theme,
        challenge=view_challenge(challenge) if challenge else None,
        warm_up=asked.warm_up,
        answered=len(answers),
        yours=answers.get(viewer or ""),
        groups=[
            Group(cells=cells, count=count, works=None if sound is None else cells in sound) for cells, count in groups
        ],
        showing=showing if isinstance(showing, str) else "answer",
        shown=None if isinstance(showing, str) else showing,
        best=question.best if question.best_called else None,
    )


def view_answers(question: Question, room: Room) -> list[ChildsAnswer]:
    """For the teacher's desk alone."""
    return [ChildsAnswer(player_id=player, cells=question.answers.get(player)) for player in room.players]


def _answers_that_count(question: Question, room: Room) -> dict[str, Cells]:
    return {player: cells for player, cells in question.answers.items() if player not in room.removed}
