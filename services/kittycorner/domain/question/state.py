"""A question's state. `evolve` makes it from the log."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from kittycorner.domain.question.events import BestMove, QuestionAsked
from kittycorner_engine import Cells, Position


@dataclass(frozen=True)
class Question:
    asked: QuestionAsked
    position: Position
    best: BestMove | None
    answers: Mapping[str, Cells] = field(default_factory=dict)
    times_answered: Mapping[str, int] = field(default_factory=dict)
    revealed: bool = False
    best_called: bool = False
    showing: Literal["all", "best"] | Cells = "all"
    """What every screen shows after the reveal: all the answers, the computer's move, or one answer."""
    steps: int = 1
    """How many events, other than answers, there have been."""

    @property
    def awaits_computer(self) -> bool:
        return self.best_called and self.best is None

    def revision_for(self, viewer: str | None) -> int:
        """It rises when this viewer's screen has to change. So a child hears nothing of other children's answers."""
        answers = self.times_answered.get(viewer, 0) if viewer else sum(self.times_answered.values())
        return self.steps + answers


def grouped(answers: Iterable[Cells]) -> list[tuple[Cells, int]]:
    """From the most chosen. Ties go by their cells, since the order of answering could tell whose each is."""
    return Counter(sorted(answers)).most_common()
