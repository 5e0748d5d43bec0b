"""The bodies of the routes for homework and for a pupil's own page."""

from datetime import date
from typing import Annotated

from pydantic import Field

from kittycorner.domain.progress.homework import GridRow, HomeworkView
from kittycorner.domain.school_class.homework import MOST_EXERCISES, Assignment, LevelToBeat
from kittycorner.domain.school_class.state import MOST_PUPILS
from kittycorner.gateway.api.bodies import Body

Name = Annotated[str, Field(max_length=64)]


class LevelBody(Body):
    variant: Name
    level: int = Field(ge=1, le=9)


class HomeworkBody(Body):
    challenges: list[Name] = Field(default=[], max_length=MOST_EXERCISES)
    activities: list[Name] = Field(default=[], max_length=MOST_EXERCISES)
    levels: list[LevelBody] = Field(default=[], max_length=MOST_EXERCISES, description="The computer's, to be beaten.")
    due: date = Field(strict=False, description="It can still be done afterwards.")

    def assignment(self) -> Assignment:
        """What is named twice is set once."""
        return Assignment(
            challenges=tuple(dict.fromkeys(self.challenges)),
            activities=tuple(dict.fromkeys(self.activities)),
            levels=tuple(dict.fromkeys(LevelToBeat(**dict(level)) for level in self.levels)),
            due=self.due,
        )


class CatBody(Body):
    cat: int = Field(ge=0, lt=MOST_PUPILS)


class LinkedHomework(HomeworkView):
    url: str = Field(description="The same for every pupil. It asks for their card, and names nobody.")


class HomeworkGrid(LinkedHomework):
    pupils: list[GridRow]
