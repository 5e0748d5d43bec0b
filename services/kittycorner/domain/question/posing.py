"""Turns what the teacher chose into a question's first event. It raises Refused, and may take a moment."""

from kittycorner.domain.challenges.collection import challenge_named
from kittycorner.domain.question import commands
from kittycorner.domain.question.events import BestMove, QuestionAsked
from kittycorner.domain.question.ready_made import ready_made_positions
from kittycorner.domain.room.teaching import LessonPlan
from kittycorner.domain.shared.given_game import played, set_up, variant_named
from kittycorner.domain.shared.reason import Reason
from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner_engine.reasons import merits


def pose(source: commands.Source, has_prompt: bool, warm_up: LessonPlan | None = None) -> QuestionAsked:
    match source:
        case commands.GivenPosition():
            asked = _given(source)
        case commands.ReadyMadeChoice(ready_made=id):
            asked = _ready_made(id)
        case commands.ChallengeChoice(challenge=id):
            asked = _challenge(id)
    return asked.model_copy(update={"has_prompt": has_prompt, "warm_up": warm_up})


def _given(given: commands.GivenPosition) -> QuestionAsked:
    variant = variant_named(given.variant)
    if not variant.flat:
        raise Refused("bad_request", "variant: A question needs a flat board.")
    position = played(set_up(variant, given.setup, given.first_colour), given.moves)
    colour = given.colour or position.to_play
    if colour is None or colour > len(variant.colours) or not position.can_move(colour):
        raise Refused("nothing_to_ask")
    pieces = tuple(SetUpPiece(colour=move.colour, cells=move.cells) for move in position.moves)
    return QuestionAsked(variant=variant.id, pieces=pieces, colour=colour)


def _ready_made(id: str) -> QuestionAsked:
    if (made := ready_made_positions().get(id)) is None:
        raise Refused("not_found", "position: There is no such ready-made position.")
    return QuestionAsked(variant=made.variant, pieces=made.moves, colour=made.colour, theme=made.theme, best=made.best)


def _challenge(id: str) -> QuestionAsked:
    """The best move is one that is proved to reach the goal, which isn't always the one that scores most."""
    challenge = challenge_named(id)
    opening, colour, cells = challenge.opening, challenge.colour, challenge.answer
    best = BestMove(cells=cells, reason=next(map(Reason.of, merits(opening, colour, cells)), None))
    return QuestionAsked(variant=challenge.variant, pieces=challenge.setup, colour=colour, challenge=id, best=best)
