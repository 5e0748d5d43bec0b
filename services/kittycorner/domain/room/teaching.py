"""Where the teacher has got to. It is in the room's log so that her desk and her projector follow each other."""

from typing import Literal

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message

LessonPlan = Literal["corners", "same-shape", "mirrors", "turns", "area", "perimeter"]
PlanStep = Literal["warmUp", "activity", "game", "discussion", "homework"]


class Slide(Message):
    topic: Literal["rules", "discussion", "homework"]
    page: int = Field(default=0, ge=0, le=99, description="Which rule, from 0.")

    @property
    def is_of_a_plan(self) -> bool:
        return self.topic != "rules"


class PlanInHand(Message):
    """One of the six lessons. Their words and steps are the browser's."""

    plan: LessonPlan
    taken: tuple[PlanStep, ...] = ()

    def after(self, step: PlanStep) -> "PlanInHand":
        return PlanInHand(plan=self.plan, taken=(*self.taken, step))
