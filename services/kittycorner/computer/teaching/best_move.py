"""A process manager: once the teacher has called for the computer's move, it finds one and tells the question."""

from typing import cast

from kittycorner.computer.pool import WorkerPool
from kittycorner.computer.position_spec import PositionSpec
from kittycorner.computer.teaching.queries import BestMoveQuery, ExplainedMove
from kittycorner.domain.question.commands import GiveBestMove
from kittycorner.domain.question.events import BestMove
from kittycorner.domain.question.state import Question, grouped
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.ids import room_of
from kittycorner.domain.shared.reason import Reason
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.errors import Outage
from kittycorner.runtime.runtime import Runtime


async def find_best_move(runtime: Runtime, pool: WorkerPool, id: str, question: Question, _version: int) -> None:
    if not question.awaits_computer:
        return
    asked = question.asked
    spec = PositionSpec(asked.variant, asked.colour, setup=question.position.moves)
    query = BestMoveQuery(spec, answers=tuple(cells for cells, _ in grouped(question.answers.values())))
    try:
        found = cast(ExplainedMove, await pool.ask("teaching", query))
    except Refused as refused:
        raise Outage("the computer's queue is full") from refused
    best = BestMove(cells=found.cells, reason=Reason.of(found.reason) if found.reason else None)
    try:
        await runtime.ask(GiveBestMove(actor=Actor(role="computer"), code=room_of(id), question=id, best=best))
    except Refused as refused:
        # The room may have been deleted meanwhile.
        if refused.refusal.code != "unknown_question":
            raise
