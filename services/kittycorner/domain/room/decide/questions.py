"""When a question may be on the class's screens."""

from kittycorner.domain.room.events import QuestionPutUp, QuestionTakenDown, RoomDecision
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.actor import TEACHER, Actor
from kittycorner.eventsourcing.core.refusal import Refusal

MOST_QUESTIONS = 200


def put_up(room: Room, actor: Actor, question: str, has_prompt: bool) -> RoomDecision:
    if actor != TEACHER:
        return Refusal(code="teacher_only")
    if question in room.questions:
        return []
    if room.closed:
        return Refusal(code="room_closed", because="This room has closed.")
    # An open club could start a game at any moment, and that would take the question down.
    if (room.playing or room.club) and not room.paused:
        return Refusal(code="pause_first")
    if len(room.questions) >= MOST_QUESTIONS:
        return Refusal(code="bad_request", because=f"A room can ask {MOST_QUESTIONS} questions. Open a new one.")
    return [QuestionPutUp(question=question, has_prompt=has_prompt)]


def take_down(room: Room, actor: Actor, question: str) -> RoomDecision:
    """Naming the question keeps a late click from taking down the next one."""
    if actor != TEACHER:
        return Refusal(code="teacher_only")
    return [QuestionTakenDown()] if room.question == question else []
