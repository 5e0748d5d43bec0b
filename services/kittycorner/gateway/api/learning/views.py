"""What a browser needs for the guided game and the activities."""

from functools import cache
from typing import Literal

from pydantic import Field

from kittycorner.domain.activities import ACTIVITIES
from kittycorner.domain.activities.kinds import Activity, Fill, Perimeter, Sort, SortedBy, laid_out
from kittycorner.domain.activities.work import Verdict, Work
from kittycorner.domain.table.view import MoveView
from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.api.games.variant_view import VariantView, view_variant
from kittycorner_engine import Cells, Fault, Variant
from kittycorner_engine.teaching.guide import LEARNER, RIVAL, Step, StepKind, guide_to

Handles = dict[str, list[list[int]]]
"""As in a table's placements."""


class GuideStep(Message):
    kind: StepKind
    moves: list[MoveView] = Field(description="What is on the board.")
    pieces: tuple[str, ...] = Field(description="Those that the learner may pick.")
    cells: Cells = Field(description="The move that is asked for. In a block, any other that blocks will do as well.")
    blocked: Cells = Field(description="Where the rival could grow, and that move stops it.")
    touch_points: Cells
    handles: Handles


class GuideView(Message):
    variant: str
    colour: int = Field(description="The learner's.")
    rival: int
    steps: list[GuideStep]


class GuideProgress(Message):
    finished: bool
    fault: Fault | None = Field(description="Why the last move is refused, where the step asked for such a move.")


class ActivityView(Message):
    id: str
    kind: Literal["find", "sort", "fill", "perimeter"]
    puzzle: VariantView = Field(description="Its board and pieces. In a `find`, the pieces are the shapes to be found.")
    sorted_by: SortedBy | None
    groups: list[int] = Field(description="For a `sort`: the numbers of mirror lines, or the orders of turning.")


class MarkedWork(Message):
    verdict: Verdict
    handles: Handles = Field(description="Where each piece that is left can go, in a `fill` or a `perimeter`.")


@cache
def view_guide(variant: Variant) -> GuideView:
    return GuideView(variant=variant.id, colour=LEARNER, rival=RIVAL, steps=list(map(_view_step, guide_to(variant))))


@cache
def view_activities() -> list[ActivityView]:
    return [
        ActivityView(
            id=activity_id,
            kind=activity.kind,
            puzzle=view_variant(activity.puzzle),
            sorted_by=activity.by if isinstance(activity, Sort) else None,
            groups=activity.groups if isinstance(activity, Sort) else [],
        )
        for activity_id, activity in ACTIVITIES.items()
    ]


def mark(activity: Activity, work: Work) -> MarkedWork:
    verdict = activity.judge(work)
    places_pieces = isinstance(activity, Fill | Perimeter)
    return MarkedWork(
        verdict=verdict, handles=laid_out(activity.puzzle, work).legal_handles(1) if places_pieces else {}
    )


def _view_step(step: Step) -> GuideStep:
    position = step.position
    pieces = position.pieces_left(LEARNER) if step.kind == "block" else (step.piece.name,)
    return GuideStep(
        kind=step.kind,
        moves=[MoveView(colour=move.colour, cells=move.cells) for move in position.moves],
        pieces=pieces,
        cells=step.cells,
        blocked=step.blocked,
        touch_points=position.touch_points(LEARNER),
        handles={name: handles for name, handles in position.legal_handles(LEARNER).items() if name in pieces},
    )
