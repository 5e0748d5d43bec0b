"""Judging a learner's moves in the guided game."""

from collections.abc import Sequence

from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner_engine import Cells
from kittycorner_engine.teaching.guide import LEARNER, Step


def check_moves(guide: Sequence[Step], moves: Sequence[Cells]) -> None:
    """Raises Refused unless each move does what its step asks. An illegal move gets the same reason as at a table."""
    if len(moves) > len(guide):
        raise Refused("bad_request", f"moves: This guided game has {len(guide)} steps.")
    for step, cells in zip(guide, moves, strict=False):
        if step.is_met_by(cells):
            continue
        if fault := step.position.fault(LEARNER, cells):
            raise Refused(Refusal(code=fault.code, about=fault.cells))
        raise Refused("blocks_nothing" if step.kind == "block" else "not_the_marked_place")
