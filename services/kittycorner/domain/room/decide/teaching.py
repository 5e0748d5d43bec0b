"""The teacher's slides, and her place in a lesson's plan. Children's screens show neither."""

from kittycorner.domain.room.events import PlanStepTaken, PlanTakenUp, RoomDecision, SlideShown
from kittycorner.domain.room.state import Room
from kittycorner.domain.room.teaching import LessonPlan, PlanStep, Slide
from kittycorner.eventsourcing.core.refusal import Refusal

_NO_PLAN = Refusal(code="bad_request", because="Choose one of the six lessons first.")


def show_slide(room: Room, slide: Slide | None) -> RoomDecision:
    if slide and slide.is_of_a_plan and room.plan is None:
        return _NO_PLAN
    return [] if slide == room.slide else [SlideShown(slide=slide)]


def take_up_plan(room: Room, plan: LessonPlan | None) -> RoomDecision:
    if plan == (room.plan.plan if room.plan else None):
        return []
    outdated = [SlideShown(slide=None)] if room.slide and room.slide.is_of_a_plan else []
    return [*outdated, PlanTakenUp(plan=plan)]


def note_step(room: Room, step: PlanStep) -> RoomDecision:
    if room.plan is None:
        return _NO_PLAN
    return [] if step in room.plan.taken else [PlanStepTaken(step=step)]
